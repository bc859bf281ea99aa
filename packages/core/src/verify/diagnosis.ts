// Says why no signature matched. It only ever explains a refusal: nothing here can let a request through.
import type { Scheme } from "../events/delivery.js";
import { sameDigest } from "../lib/hmac.js";
import { WebhookError } from "../protocol/errors.js";
import { CHECK_MOUNTS, notEnabled, type Signature, type Signatures } from "../protocol/headers.js";
import { schemeNames, schemes } from "../protocol/schemes.js";
import type { Body } from "./body.js";
import type { PreparedSecret, SecretsByScheme } from "./secrets.js";

/** Only a body up to this size is tried with the other schemes' secrets, so that a forgery is hardly dearer to refuse. */
const MAX_BYTES_FOR_OTHER_SECRETS = 32 * 1024;

const WRONG_SECRET = `The secret is wrong, or the bytes were changed on the way. Check that it is this webhook's latest secret, and that no proxy rewrites the body. ${CHECK_MOUNTS}`;

/** A mistake in the options, which is proved if one of these secrets signed the request in this scheme. */
interface Suspect {
  scheme: Scheme;
  secrets: PreparedSecret[];
  hint: string;
}

function* suspectsOf({ spec }: Signature, secrets: SecretsByScheme, body: Body): Generator<Suspect> {
  const own = secrets[spec.scheme]?.list ?? [];
  for (const other of schemeNames) {
    const list = secrets[other]?.list;
    if (!list && schemes[other].prefix === spec.prefix) yield { scheme: other, secrets: own, hint: notEnabled(other) };
    if (!list || body.bytes.length > MAX_BYTES_FOR_OTHER_SECRETS) continue;
    const hint = `This ${spec.scheme} request was signed with the secret that you gave as \`secret.${other}\`, so the secrets are swapped. Give each scheme its own webhook's secret.`;
    yield { scheme: spec.scheme, secrets: list.filter((secret) => !own.includes(secret)), hint };
  }
}

/** It costs one more HMAC for each secret of each suspect. */
async function findMistake(signature: Signature, all: SecretsByScheme, body: Body): Promise<string | undefined> {
  for (const { scheme, secrets, hint } of suspectsOf(signature, all, body)) {
    for (const { hmac } of secrets) {
      if (sameDigest(await hmac(schemes[scheme].lead(signature.timestamp), body.bytes), signature.digest)) return hint;
    }
  }
  return undefined;
}

const mismatch = (hint: string): WebhookError => new WebhookError("invalid_signature", hint);

/** Where the fault is known to be on this side, the error has the status 500, and does not blame the signature. */
export async function diagnose(signatures: Signatures, secrets: SecretsByScheme, body: Body): Promise<WebhookError> {
  const problem = signatures.map(({ spec }) => secrets[spec.scheme]?.problem).find(Boolean);
  if (problem) return new WebhookError("missing_secret", problem);
  // This comes before the check for an unknown tenant, so that the response does not reveal which tenants exist.
  if (body.mismatchHint) return new WebhookError("body_consumed", body.mismatchHint);

  const tried = signatures.flatMap(({ spec }) => secrets[spec.scheme]?.list ?? []);
  if (tried.length === 0) {
    return mismatch(
      `The \`secret\` function has no ${signatures[0].spec.scheme} secret for this request, so the tenant is unknown. Check the webhook's URL, and your list of tenants.`,
    );
  }
  const mistake = await findMistake(signatures[0], secrets, body);
  return mismatch(mistake ?? tried.find(({ flaw }) => flaw)?.flaw ?? WRONG_SECRET);
}
