import { sleep } from "../lib/async.js";
import { post } from "../lib/http-client.js";
import {
  COUNT,
  checkOptions,
  checkValue,
  isPositive,
  type Rule,
  type Rules,
  SECRET,
  usageError,
} from "../lib/options.js";
import { isObject, tryJson } from "../lib/values.js";
import { isSuccess } from "../protocol/retries.js";
import { sign } from "../protocol/sign.js";
import { fromNetwork, fromReply, type SendError } from "./send-error.js";

export interface SenderOptions {
  /** The incoming webhook's URL, token included. HTTPS, or HTTP on loopback. */
  url: string | URL;
  /** Leave it out for a token-only webhook. */
  secret?: string;
  /** The scheme that the webhook is set to. Default: `native`. */
  scheme?: "native" | "slack";
  /** The time limit of each attempt. Default: 10. */
  timeoutSeconds?: number;
  /** Default: 4. */
  maxAttempts?: number;
}

/** Only `text` is documented. Other fields are sent as they are. */
export interface OutboundMessage {
  text?: string;
  [field: string]: unknown;
}

export interface Sender {
  /** Resolves to the response's JSON, or to its text if it is not JSON, or to `undefined` if it is empty. Rejects with a `SendError`. */
  send(message: OutboundMessage, options?: { signal?: AbortSignal }): Promise<unknown>;
}

const FIRST_WAIT_SECONDS = 0.5;
/** A longer `Retry-After` is left to the caller, who finds it on the error. */
const MAX_WAIT_SECONDS = 60;

// Nothing else is retried: the platform promises no idempotency, so the message could be posted twice.
const isRetried = ({ code, status }: SendError): boolean =>
  code === "connection_failed" || status === 429 || status === 503;

const rules: Rules<SenderOptions> = {
  url: {
    expected: "the incoming webhook's full https:// URL",
    test: (url) => URL.canParse(`${url}`),
    isSensitive: true,
  },
  secret: { ...SECRET, expected: "a string that is not empty, or left out for a token-only webhook" },
  scheme: { expected: '"native" or "slack"', test: (value) => value === "native" || value === "slack" },
  timeoutSeconds: {
    expected: "a number of seconds above 0, and up to 3600",
    test: (value) => isPositive(value) && value <= 3600,
  },
  maxAttempts: COUNT,
};
const MESSAGE: Rule = { expected: 'an object such as { text: "Deployed" }', test: isObject, isSensitive: true };

function checkedUrl(given: string | URL): URL {
  checkValue("url", given, rules.url);
  const url = new URL(given);
  const isLoopback = /^(localhost|127(\.\d+){3}|\[::1\])$/.test(url.hostname);
  if (url.protocol !== "https:" && !(url.protocol === "http:" && isLoopback)) {
    throw usageError("`url` must be HTTPS, because it holds a token. Plain HTTP is accepted on loopback only.");
  }
  if (url.username || url.password) throw usageError("`url` must hold no user name or password. Remove them.");
  return url;
}

/**
 * Makes a sender, which signs messages and posts them to a PartyFlow incoming webhook. It retries only when it is
 * certain that the message was not posted.
 *
 * @example
 * ```ts
 * import { createSender } from "@partyflow-webhooks/core";
 *
 * const sender = createSender({ url: process.env.PARTYFLOW_INCOMING_URL!, secret: process.env.PARTYFLOW_INCOMING_SECRET });
 * await sender.send({ text: "Deployed" });
 * ```
 * @throws {TypeError} If an option is invalid. `send` rejects with a `SendError`.
 */
export function createSender(options: SenderOptions): Sender {
  checkOptions(options, rules);
  const { secret, scheme = "native", timeoutSeconds = 10, maxAttempts = 4 } = options;
  const url = checkedUrl(options.url);

  const segments = url.pathname.split("/").filter(Boolean);
  const hidden = [
    secret?.trim(),
    segments.pop(),
    ...segments.filter((part) => part.length > 8),
    ...url.searchParams.values(),
  ].flatMap((part) => part || []);
  const redact = (text: string): string => hidden.reduce((rest, part) => rest.replaceAll(part, "..."), text);

  async function sendOnce(
    body: string,
    signal: AbortSignal | undefined,
  ): Promise<{ result?: unknown; error?: SendError }> {
    const headers = {
      "content-type": "application/json",
      ...(secret && (await sign({ scheme, secret, body }))),
    };
    try {
      const reply = await post(url, { headers, body }, { timeoutMs: timeoutSeconds * 1000, maxChars: 2 ** 20, signal });
      if (isSuccess(reply.status)) return { result: tryJson(reply.text) ?? (reply.text || undefined) };
      return { error: fromReply(reply, secret !== undefined, redact) };
    } catch (error) {
      signal?.throwIfAborted();
      return { error: fromNetwork(error, redact) };
    }
  }

  return {
    async send(message, { signal } = {}) {
      checkValue("message", message, MESSAGE);
      const body = JSON.stringify(message);
      for (let attempt = 1; ; attempt++) {
        const { result, error } = await sendOnce(body, signal);
        if (!error) return result;
        const asked = error.retryAfterSeconds ?? 0;
        if (attempt === maxAttempts || !isRetried(error) || asked > MAX_WAIT_SECONDS) throw error;
        const backoff = Math.min(FIRST_WAIT_SECONDS * 2 ** (attempt - 1), MAX_WAIT_SECONDS) * (0.5 + Math.random() / 2);
        await sleep(Math.max(asked, backoff) * 1000, signal);
      }
    },
  };
}
