import { brand, hasBrand } from "../lib/brand.js";
import { retryAfterSeconds } from "../lib/retry-after.js";

// PartyFlow retries a 5xx, so a fault on our side always gets one. statuses.ts says when a 4xx becomes 503 too.
const statuses = {
  method_not_allowed: 405,
  missing_signature: 401,
  invalid_timestamp: 401,
  stale_timestamp: 401,
  invalid_signature: 401,
  missing_delivery_id: 400,
  invalid_payload: 400,
  body_too_large: 413,
  unsupported_encoding: 415,
  body_incomplete: 503,
  in_progress: 503,
  store_unavailable: 503,
  secret_unavailable: 503,
  body_consumed: 500,
  missing_secret: 500,
  handler_failed: 500,
};

/** Why a request was not handled. Codes are stable; docs/reference/errors.md gives the cause and fix of each. */
export type ErrorCode = keyof typeof statuses;

export const fixedMessage = (code: ErrorCode): string => code.replaceAll("_", " ");

/**
 * Says why a request was not handled. `message` is fixed for each code, so it is safe to send back.
 *
 * @example
 * ```ts
 * import { WebhookError } from "@partyflow-webhooks/core";
 *
 * function toResponse(error: unknown): Response {
 *   if (!(error instanceof WebhookError)) throw error;
 *   console.warn(error.hint);
 *   return new Response(error.message, { status: error.status });
 * }
 * ```
 */
export class WebhookError extends Error {
  override name = "WebhookError";
  declare readonly code: ErrorCode;
  /** The HTTP status to respond with. */
  declare readonly status: number;
  /** The likely cause and its fix. It is for your log, not for the sender. */
  declare readonly hint: string;

  static {
    brand(WebhookError, "WebhookError");
  }

  constructor(code: ErrorCode, hint: string, options?: { cause?: unknown; status?: number }) {
    super(fixedMessage(code), options);
    this.code = code;
    this.status = options?.status ?? statuses[code];
    this.hint = hint;
  }
}

/**
 * Throw it from a handler when no retry can succeed. With the `handler` option the response is 422, which PartyFlow
 * does not retry. In the inbox, the job becomes a dead letter at once.
 *
 * @example
 * ```ts
 * import { createRouter, PermanentError } from "@partyflow-webhooks/core";
 *
 * createRouter().on("MESSAGE_CREATED", ({ event }) => {
 *   if (event.schema_version !== 1) throw new PermanentError("This schema version is not supported.");
 * });
 * ```
 */
export class PermanentError extends Error {
  override name = "PermanentError";

  static {
    brand(PermanentError, "PermanentError");
  }
}

const MAX_RETRY_AFTER_SECONDS = 86_400;

const isWait = (seconds: unknown): seconds is number =>
  typeof seconds === "number" && seconds >= 0 && seconds <= MAX_RETRY_AFTER_SECONDS;

interface RetryAfterOptions {
  /** In the inbox on BullMQ, `"namespace"` pauses the job's namespace for the same time, and `true` pauses every job. */
  pause?: boolean | "namespace";
  cause?: unknown;
}

/**
 * Throw it from a handler to run again after `seconds`, for example when another service responds with 429. With the
 * `handler` option the response is 429. In the inbox on BullMQ, the job waits without using an attempt.
 *
 * @example
 * ```ts
 * import { RetryAfterError } from "@partyflow-webhooks/core";
 *
 * function checkRateLimit(response: Response): void {
 *   if (response.status === 429) throw RetryAfterError.from(response.headers.get("retry-after"));
 * }
 * ```
 */
export class RetryAfterError extends Error {
  override name = "RetryAfterError";
  declare readonly seconds: number;
  /** What it pauses in the inbox: every job, the jobs of this job's namespace, or nothing. */
  declare readonly pause: boolean | "namespace";

  static {
    brand(RetryAfterError, "RetryAfterError");
  }

  constructor(seconds: number, options?: RetryAfterOptions) {
    super(
      isWait(seconds)
        ? `The handler asks to be run again in ${seconds} s.`
        : "The handler's wait is not a number of seconds from 0 to 86400, so this is an ordinary failure. For a header, use RetryAfterError.from().",
      options,
    );
    this.seconds = seconds;
    this.pause = options?.pause === "namespace" ? "namespace" : Boolean(options?.pause);
  }

  /** Takes the text of a `Retry-After` header. A missing or unreadable one gives 10 s, and the wait is kept from 1 s to a day. */
  static from(header: string | null | undefined, options?: RetryAfterOptions): RetryAfterError {
    const text = String(header).trim();
    // HTTP has whole seconds only, but some services send a fraction.
    const seconds = /^\d+\.\d+$/.test(text) ? Number(text) : (retryAfterSeconds(text) ?? 10);
    return new RetryAfterError(Math.min(Math.max(seconds, 1), MAX_RETRY_AFTER_SECONDS), options);
  }
}

/** The seconds that a handler has asked for. They often come from a header, so an invalid value is ignored. */
export const askedWaitOf = (error: unknown): number | undefined =>
  error instanceof RetryAfterError && isWait(error.seconds) ? error.seconds : undefined;

/** The shortest wait before a failure is retried: that of a `RetryAfterError`, or the `Retry-After` of a `SendError`. */
export function leastWaitOf(error: unknown): number | undefined {
  // The class is not imported, so that a receiver's bundle does not include the sender.
  if (!hasBrand(error, "SendError")) return askedWaitOf(error);
  const { retryAfterSeconds: seconds } = error as { retryAfterSeconds?: number };
  return seconds && Math.min(seconds, MAX_RETRY_AFTER_SECONDS);
}

/** The inbox could not store a delivery. Unlike any other `WebhookError` that a handler throws, it sets the response. */
export class NotStoredError extends WebhookError {
  static {
    brand(NotStoredError, "NotStoredError");
  }

  constructor(hint: string, options?: { cause?: unknown; status?: number; code?: ErrorCode }) {
    super(options?.code ?? "store_unavailable", hint, options);
    // A route that calls the inbox by itself shows only the message.
    this.message = hint;
  }
}
