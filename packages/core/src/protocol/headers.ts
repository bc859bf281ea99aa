import type { Scheme } from "../events/delivery.js";
import { WebhookError } from "./errors.js";
import { type EnabledScheme, MAX_AHEAD_SECONDS, schemeNames, schemes } from "./schemes.js";

/** Reads a header by its lower-case name. */
export type HeaderReader = (name: string) => string | null | undefined;

/** A well-formed signature that a request offers. Nothing in it is trusted yet. */
export interface Signature {
  spec: EnabledScheme;
  /** 64 hex digits, in lower case. */
  digest: string;
  /** Exactly as it was sent, because these characters were signed. */
  timestamp: string;
  seconds: number;
}

/** One for each enabled scheme that the headers fit: outgoing and native look the same. */
export type Signatures = [Signature, ...Signature[]];

export const ageOf = ({ seconds }: Signature): number => Math.floor(Date.now() / 1000) - seconds;

/** Whether the timestamp is accepted now, or will be after `waitSeconds`. */
export function isFresh(signature: Signature, waitSeconds = 0): boolean {
  const age = ageOf(signature) + waitSeconds;
  return age <= signature.spec.toleranceSeconds && age >= -MAX_AHEAD_SECONDS;
}

const NOT_HEX = /[^\da-f]/i;
const MALFORMED =
  "The signature is malformed: it must be sha256=, v1= or v0=, then exactly 64 hex digits. Check the sender, and that no proxy repeats the header.";

/** The first receiver that a request meets decides, even if the request was meant for a later one. */
export const CHECK_MOUNTS =
  'If the app has two webhooks, check that they are not mounted on one path, and that neither path is a prefix of the other, as "/hook" is of "/hook/bot".';

export const notEnabled = (scheme: string): string =>
  `The ${scheme} scheme is not enabled. To accept it, add it to the \`scheme\` option. ${CHECK_MOUNTS}`;

export function readSignatures(header: HeaderReader, enabled: EnabledScheme[]): Signatures {
  const signatures: Signature[] = [];
  for (const spec of enabled) {
    const sent = header(spec.signatureHeader);
    if (!sent?.startsWith(spec.prefix)) continue;
    const digest = sent.slice(spec.prefix.length);
    const timestamp = header(spec.timestampHeader) ?? "";
    if (digest.length !== 64 || NOT_HEX.test(digest)) throw new WebhookError("invalid_signature", MALFORMED);
    if (!/^\d+$/.test(timestamp)) {
      throw new WebhookError(
        "invalid_timestamp",
        `The ${spec.timestampHeader} header is missing, or is not Unix time in whole seconds. Check the sender, and that no proxy drops it.`,
      );
    }
    signatures.push({ spec, digest: digest.toLowerCase(), timestamp, seconds: Number(timestamp) });
  }
  if (signatures.length === 0) throw noUsableSignature(header);
  return signatures as Signatures;
}

export const hasSignatureHeader = (header: HeaderReader): boolean =>
  schemeNames.some((scheme) => header(schemes[scheme].signatureHeader));

function noUsableSignature(header: HeaderReader): WebhookError {
  const sentAs = (scheme: Scheme): string => header(schemes[scheme].signatureHeader) ?? "";
  if (!hasSignatureHeader(header)) {
    return new WebhookError(
      "missing_signature",
      "The request has no signature header. Mount partyflowWebhook() on the webhook's route only, and check that no proxy drops the header.",
    );
  }
  const fitting = schemeNames.filter((scheme) => sentAs(scheme).startsWith(schemes[scheme].prefix));
  return new WebhookError("invalid_signature", fitting.length > 0 ? notEnabled(fitting.join(" or ")) : MALFORMED);
}

export function staleTimestamp(signature: Signature): WebhookError {
  const age = ageOf(signature);
  let hint = `The timestamp is ${age} s old. Check for clock drift, or accept later retries with toleranceSeconds: { ${signature.spec.scheme} }.`;
  if (age < 0) hint = `The timestamp is ${-age} s ahead. Check this machine and the sender for clock drift.`;
  if (signature.timestamp.length === 13) hint = "The timestamp is in milliseconds. The sender must use whole seconds.";
  return new WebhookError("stale_timestamp", hint);
}
