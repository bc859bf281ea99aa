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
  return retryUnverified === true && hasSignatureHeader(header);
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

/** These two statuses say that the payload is wrong. They are how a route refuses an event for good. */
export const isFinalRefusal = (status: number): boolean => status === 400 || status === 422;

/**
 * The status to send when the app's own route ends a delivery with `status`. Any other status that PartyFlow would not
 * retry was probably copied from another service's error, or came from a missing route or a login check.
 */
export function statusForSender(status: number, scheme: Scheme): number {
  const isKept = isSuccess(status) || isRetried(status, scheme) || isFinalRefusal(status) || schemes[scheme].incoming;
  return isKept ? status : 500;
}
