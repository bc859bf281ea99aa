// Each way in which a request can end: what is reported, and what response is sent.
import type { Scheme } from "../events/delivery.js";
import { askedWaitOf, NotStoredError, PermanentError, WebhookError } from "../protocol/errors.js";
import type { Signature } from "../protocol/headers.js";
import { isRetried, isSuccess } from "../protocol/retries.js";
import { schemes } from "../protocol/schemes.js";
import { statusForSender } from "../protocol/statuses.js";
import { errorAnswer, jsonAnswer } from "./answers.js";
import type { Answer, RouteResult } from "./exchange.js";
import type { WebhookResult } from "./result.js";

export interface RequestOutcome extends Pick<WebhookResult, "status" | "code" | "hint" | "error"> {
  kind: WebhookResult["outcome"];
  /** Absent if the app responds by itself. */
  answer?: Answer;
}

export const HANDLED: RequestOutcome = { kind: "handled", status: 200, answer: jsonAnswer(200, { ok: true }) };

export const DUPLICATE: RequestOutcome = {
  kind: "duplicate",
  status: 200,
  answer: jsonAnswer(200, { ok: true, duplicate: true }),
};

export const OVERDUE: RequestOutcome = {
  kind: "failed",
  status: 500,
  hint: "The handler or route had not ended after `maxHandlerSeconds`, so a retry may now run. Check that it always ends, or move slow work to the inbox.",
};

export const answeredEarly = (status: number): RequestOutcome => ({
  kind: "refused",
  status,
  hint: `Another layer responded with ${status} before the handler could start, so the handler did not run. If that layer is a timeout, make it longer than the store needs.`,
});

export function routeEnded({ status: own, error }: RouteResult, scheme: Scheme): RequestOutcome {
  if (isSuccess(own)) return { kind: "handled", status: own, error };
  const status = statusForSender(own, scheme);
  return { kind: "failed", status, error, hint: hintForRoute(own, status, scheme) };
}

function hintForRoute(own: number, sent: number, scheme: Scheme): string {
  const lookAtError = "If it keeps failing, look at the route's error.";
  if (schemes[scheme].incoming) return `The route ended with ${own}, and the caller may try again. ${lookAtError}`;
  if (sent !== own) {
    return `The route ended with ${own}, which PartyFlow would never retry, so ${sent} was sent instead. Look for a missing route, a login check, or another service's error. To refuse an event on purpose, respond with 400 or 422.`;
  }
  if (isRetried(own, scheme)) return `The route ended with ${own}, and PartyFlow will retry it. ${lookAtError}`;
  return `PartyFlow will not retry a ${own}, so this event is lost. If you did not mean to refuse it, check the route's schema and the errors that it throws, or use the \`handler\` option, which responds to an error with 500.`;
}

/** The handler has failed, but the sender already has a response that the app made. */
export function failedAfterResponse(failure: RequestOutcome, own: number, scheme: Scheme): RequestOutcome {
  const status = statusForSender(own, scheme);
  const hint = isRetried(status, scheme)
    ? failure.hint
    : `The handler failed after the app had responded with ${status}, so this event is not retried. Respond only once the work is done.`;
  return { ...failure, status, hint };
}

function fromError(
  kind: RequestOutcome["kind"],
  error: WebhookError,
  signature: Signature | undefined,
): RequestOutcome {
  const { status, code, hint, cause } = error;
  return { kind, status, code, hint, error: cause, answer: errorAnswer(error, signature) };
}

function answerToThrow(cause: unknown): [status: number, hint: string] {
  if (cause instanceof PermanentError) {
    return [
      422,
      "The handler threw a PermanentError, so PartyFlow will not retry. Throw another error where a retry could succeed.",
    ];
  }
  if (askedWaitOf(cause) !== undefined) {
    return [
      429,
      "The handler threw a RetryAfterError, which uses one of PartyFlow's few attempts. If that is frequent, use the inbox.",
    ];
  }
  return [
    500,
    "The handler threw, or its `signal` aborted, so the delivery will be retried. See the error for the cause.",
  ];
}

/** Only three errors choose the status. Whatever else a handler throws is a 500, even a `WebhookError`. */
export function handlerThrew(cause: unknown, signature: Signature): RequestOutcome {
  if (cause instanceof NotStoredError) return fromError("failed", cause, signature);
  const [status, hint] = answerToThrow(cause);
  return fromError("failed", new WebhookError("handler_failed", hint, { cause, status }), signature);
}

export function dedupeKeyFailed(cause: unknown): never {
  const hint =
    "The `dedupeKey` function threw, or returned something that is not a string. See the error for the cause.";
  throw cause instanceof WebhookError ? cause : new WebhookError("handler_failed", hint, { cause });
}

export function asWebhookError(cause: unknown): WebhookError {
  const hint =
    "An unexpected error occurred before the handler ran, so the delivery will be retried. Look at its stack for an earlier layer or a runtime that changes the request.";
  return cause instanceof WebhookError ? cause : new WebhookError("handler_failed", hint, { cause });
}

export const refused = (error: WebhookError, signature: Signature | undefined): RequestOutcome =>
  fromError("refused", error, signature);
