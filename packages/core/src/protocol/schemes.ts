import type { Scheme } from "../events/delivery.js";
import type { Rule } from "../lib/options.js";

interface SchemeSpec {
  signatureHeader: string;
  timestampHeader: string;
  /** What stands before the hex digest in the signature header. */
  prefix: string;
  /** What is signed ahead of the body. */
  lead: (timestamp: string) => string;
  /** The oldest timestamp accepted by default. */
  toleranceSeconds: number;
  /** Whether the body is a bare message, with no envelope and no retries. */
  incoming?: true;
}

/** A scheme that a receiver accepts, with that receiver's own tolerance. */
export interface EnabledScheme extends SchemeSpec {
  scheme: Scheme;
}

export const DAY_SECONDS = 86_400;
export const MAX_AHEAD_SECONDS = 300;
export const DELIVERY_ID_HEADER = "x-partyflow-delivery-id";

const partyflow = {
  signatureHeader: "x-partyflow-signature",
  timestampHeader: "x-partyflow-timestamp",
  toleranceSeconds: 300,
};

export const schemes: Record<Scheme, SchemeSpec> = {
  // A retry keeps its first timestamp, and can come hours later. Dedupe is what stops a replay.
  outgoing: { ...partyflow, prefix: "sha256=", lead: (ts) => `v1:${ts}:`, toleranceSeconds: DAY_SECONDS },
  // A bot's retries last for about 13 minutes, and the platform does not say that each is signed again.
  bot: { ...partyflow, prefix: "v1=", lead: (ts) => `${ts}.`, toleranceSeconds: 3600 },
  native: { ...partyflow, prefix: "sha256=", lead: (ts) => `${ts}.`, incoming: true },
  slack: {
    signatureHeader: "x-slack-signature",
    timestampHeader: "x-slack-request-timestamp",
    toleranceSeconds: 300,
    prefix: "v0=",
    lead: (ts) => `v0:${ts}:`,
    incoming: true,
  },
};

export const schemeNames = Object.keys(schemes) as Scheme[];

export const isScheme = (name: unknown): name is Scheme => schemeNames.includes(name as Scheme);

export const SCHEME: Rule = { expected: '"outgoing", "bot", "native" or "slack"', test: isScheme };
