// Each way in which a request can end: what is reported, and what response is sent.
import { ReturnedFunctionError } from "../events/returned-value.js";
import { askedWaitOf, NotStoredError, PermanentError, WebhookError } from "../protocol/errors.js";
import type { Signature } from "../protocol/headers.js";
import { isRetried, isSuccess } from "../protocol/retries.js";
import { schemes } from "../protocol/schemes.js";
import type { StatusRule } from "../protocol/statuses.js";
import type { OwnResponse, RouteResult } from "./exchange.js";
import { errorResponse, jsonResponse } from "./responses.js";
import type { WebhookResult } from "./result.js";

export interface RequestOutcome extends Pick<WebhookResult, "status" | "code" | "hint" | "error"> {
  kind: WebhookResult["outcome"];
  /** Absent if the app responds by itself. */
  response?: OwnResponse;
}

export const HANDLED: RequestOutcome = { kind: "handled", status: 200, response: jsonResponse(200, { ok: true }) };

export const DUPLICATE: RequestOutcome = {
  kind: "duplicate",
  status: 200,
  response: jsonResponse(200, { ok: true, duplicate: true }),
};

export const OVERDUE: RequestOutcome = {
  kind: "failed",
  status: 500,
  hint: "The handler or route had not ended after `maxHandlerSeconds`, so a retry may now run. Check that it always ends, or move slow work to the inbox.",
};

export const respondedEarly = (own: number, rule: StatusRule): RequestOutcome => ({
  kind: "refused",
  status: rule.forSender(own),
  hint: `Another layer responded with ${own} before the handler could start, so the handler did not run. If that layer is a timeout, make it longer than the store needs.`,
});

export function routeEnded({ status: own, error }: RouteResult, rule: StatusRule): RequestOutcome {
  if (rule.isSuccess(own)) return { kind: "handled", status: own };
  const status = rule.forSender(own);
  return { kind: "failed", status, error, hint: hintForRoute(own, status, rule) };
}

function hintForRoute(own: number, sent: number, { scheme, doubt }: StatusRule): string {
  if (doubt === "handler skipped") {
    return `A hook responded with ${own} before the handler ran, so the delivery is not done. Make that hook skip the webhook's route. To drop an event on purpose, return from the handler.`;
  }
  if (isSuccess(own)) {
    return `The route or another layer threw, so the delivery is not done, although the app responded with ${own}. See the error for the cause. To drop an event on purpose, catch the error where it is thrown.`;
  }
  const lookAtError = "If it keeps failing, look at the route's error.";
  if (schemes[scheme].incoming) return `The route ended with ${own}, and the caller may try again. ${lookAtError}`;
  if (sent !== own) {
    return `The route ended with ${own}, which PartyFlow would never retry, so ${sent} was sent instead. Look for a missing route, a login check, a schema that does not fit, or another service's error. To drop an event on purpose, respond with a 2xx.`;
  }
  if (isRetried(own, scheme)) return `The route ended with ${own}, and PartyFlow will retry it. ${lookAtError}`;
  return `A second partyflowWebhook() on this path refused the event with ${own}, so PartyFlow will not retry. Its own log entry has the cause.`;
}

/** The handler has failed, but the sender already has a response that the app made. */
export function failedAfterResponse(failure: RequestOutcome, own: number, rule: StatusRule): RequestOutcome {
  const status = rule.forSender(own);
  const hint = isRetried(status, rule.scheme)
    ? failure.hint
    : `The handler failed after the app had responded with ${status}, so this event is not retried. Respond only once the work is done.`;
  // The response that the failure would have got is not sent.
  return { ...failure, status, hint, response: undefined };
}

function fromError(
  kind: RequestOutcome["kind"],
  error: WebhookError,
  signature: Signature | undefined,
): RequestOutcome {
  const { status, code, hint, cause } = error;
  return { kind, status, code, hint, error: cause, response: errorResponse(error, signature) };
}

function statusOfThrown(cause: unknown): [status: number, hint: string] {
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
  if (cause instanceof ReturnedFunctionError) return [500, cause.message];
  return [
    500,
    "The handler threw, or its `signal` aborted, so the delivery will be retried. See the error for the cause.",
  ];
}

/** Only three errors choose the status. Whatever else a handler throws is a 500, even a `WebhookError`. */
export function handlerThrew(cause: unknown, signature: Signature): RequestOutcome {
  if (cause instanceof NotStoredError) return fromError("failed", cause, signature);
  const [status, hint] = statusOfThrown(cause);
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
