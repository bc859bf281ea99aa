import { TimeoutError } from "../lib/async.js";
import { brand } from "../lib/brand.js";
import { copyError } from "../lib/errors.js";
import { networkCode, type Reply } from "../lib/http-client.js";
import { printable } from "../lib/log.js";
import { retryAfterSeconds } from "../lib/retry-after.js";
import { isString, tryJson } from "../lib/values.js";

/** Why a message could not be sent. */
export type SendErrorCode =
  | "unauthorized"
  | "rejected"
  | "rate_limited"
  | "redirected"
  | "server_error"
  | "timeout"
  | "connection_failed"
  | "connection_lost";

/**
 * Says why a message could not be sent. Its `cause` is a copy of the network's error, without the URL's token.
 *
 * @example
 * ```ts
 * import { SendError } from "@partyflow-webhooks/core";
 *
 * const isSafeToSendAgain = (error: unknown) => error instanceof SendError && !error.mayHavePosted;
 * ```
 */
export class SendError extends Error {
  override name = "SendError";
  readonly code: SendErrorCode;
  /** The HTTP status, if there was a response. */
  readonly status: number | undefined;
  /** How long the response asked us to wait, if it did. */
  readonly retryAfterSeconds: number | undefined;
  /** Whether the message may have been posted all the same, so that sending it again could post it twice. */
  readonly mayHavePosted: boolean;

  static {
    brand(SendError, "SendError");
  }

  constructor(
    code: SendErrorCode,
    message: string,
    status?: number,
    retryAfterSeconds?: number,
    options?: { cause?: unknown },
  ) {
    super(message, options);
    this.code = code;
    this.status = status;
    this.retryAfterSeconds = retryAfterSeconds;
    this.mayHavePosted =
      code === "timeout" || code === "connection_lost" || (code === "server_error" && status !== 503);
  }
}

/** Well under the 300 s at which signatures fail, and well over the second that `Date` is rounded to. */
const NOTABLE_DRIFT_SECONDS = 60;

/** Takes the token and the secret out of a text that might echo them. */
type Redact = (text: string) => string;

const MAYBE_POSTED = "The message may have been posted, so check the conversation before you send it again.";

export function fromReply({ status, headers, text }: Reply, isSigned: boolean, redact: Redact): SendError {
  const { error, message } = Object(tryJson(text)) as Record<string, unknown>;
  const reason = redact([error, message].filter(isString).join(": "));
  const fail = (code: SendErrorCode, advice: string): SendError =>
    new SendError(
      code,
      `PartyFlow responded with ${status}${reason && ` (${printable(reason.slice(0, 200))})`}. ${advice}`,
      status,
      retryAfterSeconds(headers.get("retry-after")),
    );

  if (status === 401) {
    const drift = Math.round((Date.now() - Date.parse(headers.get("date") ?? "")) / 1000);
    const clock =
      Math.abs(drift) > NOTABLE_DRIFT_SECONDS
        ? ` Check for clock drift: this clock is ${Math.abs(drift)} s ${drift > 0 ? "ahead of" : "behind"} the server's.`
        : "";
    const causes = isSigned ? "a wrong secret, or a webhook set to the other scheme" : "a webhook that needs a secret";
    return fail("unauthorized", `Likely causes: a wrong token in the URL, ${causes}.${clock}`);
  }
  if (status === 429) return fail("rate_limited", "Send fewer messages, or wait for `retryAfterSeconds`.");
  if (status === 503) return fail("server_error", "It is unavailable, so the message was not posted. Try again later.");
  if (status >= 500) return fail("server_error", MAYBE_POSTED);
  if (status >= 400) return fail("rejected", "Check the message's fields, and that the webhook still exists.");
  return fail("redirected", "Redirects are not followed: check the URL.");
}

// Node's and Bun's codes. Workers give none, so there no network error counts as safe to retry.
const NEVER_CONNECTED =
  /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|UND_ERR_CONNECT_TIMEOUT|ConnectionRefused|FailedToOpenSocket)$/;

// These end a TLS handshake, before any of the request is sent. Other TLS errors can come later.
const HANDSHAKE_FAILED =
  /CERT|^UNABLE_TO_|^INVALID_(CA|PURPOSE)$|HANDSHAKE|WRONG_VERSION|PACKET_LENGTH|PROTOCOL_VERSION|UNSUPPORTED_PROTOCOL|UNRECOGNIZED_NAME/;

export function fromNetwork(error: unknown, redact: Redact): SendError {
  // The errors of `fetch` can quote the URL, in any field.
  const copy = Object.assign(copyError(error, redact), { code: networkCode(error) });
  const fail = (code: SendErrorCode, message: string): SendError =>
    new SendError(code, message, undefined, undefined, { cause: copy });
  if (error instanceof TimeoutError) return fail("timeout", `${error.message} ${MAYBE_POSTED}`);

  const code = networkCode(error) ?? "network error";
  const { cause } = Object(error) as { cause?: { syscall?: string } };
  // Some failures are told only in words: a reset during the handshake on Node, and all of them on Deno.
  const words = `${error} ${cause}`;
  if (HANDSHAKE_FAILED.test(code) || words.includes("before secure TLS connection")) {
    return fail(
      "connection_failed",
      `The TLS handshake failed (${code}), so the message was not sent. Check the URL, and the certificates that this machine trusts.`,
    );
  }
  if (NEVER_CONNECTED.test(code) || cause?.syscall === "connect" || words.includes("client error (Connect)")) {
    return fail(
      "connection_failed",
      `Could not connect (${code}), so the message was not sent. Check the URL and the network.`,
    );
  }
  return fail("connection_lost", `The request failed (${code}). ${MAYBE_POSTED}`);
}
