// PartyFlow never retries a 4xx, apart from 429 and a subscription's 408, so it must never get one by accident.
// These rules change only the status of a failure. None of them lets a request through.
import type { Scheme } from "../events/delivery.js";
import { WebhookError } from "./errors.js";
import { type HeaderReader, hasSignatureHeader } from "./headers.js";
import { isRetried, isSuccess } from "./retries.js";
import { schemes } from "./schemes.js";

const PARTYFLOW_USER_AGENT = "PartyFlow-Webhook/";

function claimsToBePartyFlow(header: HeaderReader, retryUnverified: boolean | undefined): boolean {
  if (retryUnverified === false) return false;
  if (header("user-agent")?.startsWith(PARTYFLOW_USER_AGENT)) return true;
  if (retryUnverified) return hasSignatureHeader(header);
  // A proxy that replaces the User-Agent, as CloudFront can, names itself in Via.
  return Boolean(header("via") && header(schemes.outgoing.signatureHeader));
}

/**
 * A refusal cannot tell a forgery from a fault on our side, such as an old secret or a wrong clock, and a forger gains
 * nothing from being told to retry. So a request that says it comes from PartyFlow gets 503 in place of any 4xx.
 */
export function retryableRefusal(
  error: WebhookError,
  header: HeaderReader,
  retryUnverified: boolean | undefined,
): WebhookError {
  // A payload is refused only after its signature has proved that the sender really sent it.
  if (error.status >= 500 || error.code === "invalid_payload") return error;
  if (!claimsToBePartyFlow(header, retryUnverified)) return error;
  return new WebhookError(error.code, error.hint, { status: 503, ...("cause" in error && { cause: error.cause }) });
}

/** What shows that the app's work did not run to its end: an error that an adapter saw, or a `handler` that has not started. */
type Doubt = "error" | "handler skipped";

/**
 * Decides which status the sender of one verified delivery gets. A route cannot show whether it chose its 400 or copied
 * it from another service's error, so every failure that PartyFlow would not retry becomes a 500.
 */
export class StatusRule {
  /** While this is set, a 2xx from the app is a failure too. */
  doubt: Doubt | undefined;
  #isDone = false;
  #chosen: number | undefined;

  constructor(readonly scheme: Scheme) {}

  /** Whether this status of the app's shows that the delivery is done. */
  isSuccess(status: number): boolean {
    return isSuccess(status) && (this.#isDone || !this.doubt);
  }

  /** The status to send when the app responds with `status`. */
  forSender(status: number): number {
    const { scheme } = this;
    const isKept = this.isSuccess(status) || isRetried(status, scheme) || schemes[scheme].incoming;
    return isKept || status === this.#chosen ? status : 500;
  }

  /** Lets through a status that the library has chosen on purpose, such as the 422 for a `PermanentError`. */
  allow(status: number | undefined): void {
    this.#chosen ??= status;
  }

  /** Once the delivery is done, a later error is no reason to have it sent again. */
  markDone(): void {
    this.#isDone = true;
  }
}
