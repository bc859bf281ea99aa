import { fixedMessage, leastWaitOf, type WebhookError } from "../protocol/errors.js";
import { ageOf, isFresh, type Signature } from "../protocol/headers.js";
import type { OwnResponse } from "./exchange.js";

const MIN_WAIT_SECONDS = 30;
/** PartyFlow ignores a longer Retry-After. */
const MAX_WAIT_SECONDS = 3600;

export const jsonResponse = (status: number, body: object): OwnResponse => ({
  status,
  headers: { "content-type": "application/json" },
  body: JSON.stringify(body),
});

/** The response to an error. It leaves out the hint, which is for the receiver's log and not for the sender. */
export function errorResponse(error: WebhookError, signature: Signature | undefined): OwnResponse {
  const { status, code } = error;
  const response = jsonResponse(status, { ok: false, error: code, message: fixedMessage(code) });
  if (status === 405) response.headers.allow = "POST";
  const wait = signature && retryAfterOf(error, signature);
  if (wait) response.headers["retry-after"] = `${wait}`;
  return response;
}

function retryAfterOf({ status, cause }: WebhookError, signature: Signature): number | undefined {
  if (status !== 429 && (status < 500 || signature.spec.scheme !== "outgoing")) return undefined;
  // Retry-After replaces PartyFlow's backoff, and there are only 8 attempts, so the wait grows with the delivery's age.
  // A timestamp that is too far ahead means that our clock is slow. Then the wait lasts until the timestamp is accepted.
  const age = ageOf(signature);
  const usual = (isFresh(signature) ? Math.max(age, 0) : Math.abs(age)) + MIN_WAIT_SECONDS;
  const wait = Math.min(Math.max(usual, Math.ceil(leastWaitOf(cause) ?? 0)), MAX_WAIT_SECONDS);
  // PartyFlow's retry may keep its timestamp, and must not be stale when it comes. Other callers sign each request again.
  return signature.spec.incoming || isFresh(signature, wait + 1) ? wait : undefined;
}
