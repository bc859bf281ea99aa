import type { Scheme } from "../events/delivery.js";
import { type Awaitable, sleep } from "../lib/async.js";
import { post, type Reply } from "../lib/http-client.js";
import { checkValue, SECRET } from "../lib/options.js";
import { retryAfterSeconds } from "../lib/retry-after.js";
import { isObject, tryJson } from "../lib/values.js";
import { isRetried, isSuccess } from "../protocol/retries.js";
import { SCHEME } from "../protocol/schemes.js";
import { type Sendable, type SignedRequest, signedRequest } from "./signed-request.js";

export interface PlatformOptions {
  /** Where to deliver. With `fetch`, it only sets the request's URL. */
  url?: string | URL;
  /** Takes the request in place of the network: a fetch handler, or Hono's `app.fetch`. */
  fetch?: (request: Request) => Awaitable<Response>;
  /** A function is asked each time that a request is signed, so a test can rotate the secret. */
  secret: string | (() => Awaitable<string>);
  /** Default: `outgoing`. `native` and `slack` follow a bot's rules, but each retry is signed again. */
  scheme?: Scheme;
  /** Multiplies the waits between attempts, and nothing else. Default: 1. */
  timeScale?: number;
  /**
   * Signs each retry with a timestamp as old as the unscaled waits would have made it. Without it, a small `timeScale`
   * hides that a late retry may be stale. An aged retry has another signature, and for outgoing another `key`. Default: `false`.
   */
  ageTimestamps?: boolean;
  /** Default: 0.2, for waits of 80% to 120%. */
  jitter?: number;
  /** Each delivery first waits a random time up to this long, unscaled, so that parallel ones overtake each other. Default: 0. */
  shuffleSeconds?: number;
  /** The source of jitter and of shuffling. Default: `Math.random`. */
  random?: () => number;
  /** Default: 5. */
  timeoutSeconds?: number;
  /** The docs do not say whether a bot's retry is signed again. Default: `false`, the harder case. */
  resignBotRetries?: boolean;
  /** The docs do not say whether a redirect is retried. Default: `false`, the harder case. */
  retryRedirects?: boolean;
  /**
   * The docs do not say what counts towards the 100 failures that disable a bot: each failed attempt, or only each
   * dead letter, as for a subscription. Default: `attempts`, the harder case.
   */
  botFailures?: "attempts" | "dead_letters";
  /** Called after each attempt, before its wait. */
  onAttempt?: (attempt: Attempt) => void;
}

export interface Attempt {
  /** From 1. */
  number: number;
  /** The headers that were sent. */
  headers: Record<string, string>;
  /** The response's status and first 64 KiB, if one came in time. */
  status?: number;
  text?: string;
  /** Why no response came. */
  error?: unknown;
  /** The wait until the next attempt, before scaling. Absent on the last. */
  waitSeconds?: number;
}

export interface PlatformDelivery {
  /** `disabled`: the webhook was off, and the event is gone. */
  outcome: "delivered" | "dead_letter" | "disabled";
  attempts: Attempt[];
}

export interface Platform {
  /** Delivers one event, through all its retries. Deliveries may run in parallel. The Delivery-Id is random by default. */
  deliver(event: Sendable, options?: { deliveryId?: string }): Promise<PlatformDelivery>;
  /** Whether failures have switched the webhook off. */
  readonly disabled: boolean;
}

const MAX_ATTEMPTS = 8;
const FIRST_WAIT_SECONDS = 5;
const FAILURES_TO_DISABLE = 100;

/** The first form that is present decides: a header in seconds or as a date, then JSON, then a bare number. */
function askedWait({ headers, text }: Reply): number | undefined {
  const body = tryJson(text);
  const seconds = retryAfterSeconds(headers.get("retry-after")) ?? (isObject(body) ? body.retry_after : body);
  return typeof seconds === "number" && seconds >= 1 && seconds <= 3600 ? seconds : undefined;
}

/**
 * Simulates one PartyFlow subscription or bot, with the retries and the limits that the platform's docs describe.
 *
 * @example
 * ```ts
 * import { fakeEvent, simulatePlatform } from "@partyflow-webhooks/core/testing";
 *
 * const platform = simulatePlatform({ url: "http://127.0.0.1:3000/hook", secret: "whsec_test", timeScale: 0.001 });
 * const { outcome, attempts } = await platform.deliver(fakeEvent("MESSAGE_CREATED"));
 * ```
 * @throws {TypeError} If an option is invalid. A failed delivery does not reject: see its `outcome`.
 */
export function simulatePlatform(options: PlatformOptions): Platform {
  const { url = "http://localhost/", fetch, secret, scheme = "outgoing", onAttempt } = options;
  const { timeScale = 1, jitter = 0.2, random = Math.random, timeoutSeconds = 5, shuffleSeconds = 0 } = options;
  checkValue("url", options.url, {
    expected: "the receiver's full URL, unless `fetch` is given",
    test: () => Boolean(options.url || fetch) && URL.canParse(url),
  });
  if (typeof secret !== "function") checkValue("secret", secret, SECRET);
  checkValue("scheme", scheme, SCHEME);
  checkValue("timeScale", timeScale, { expected: "a number of 0 or more", test: () => timeScale >= 0 });
  checkValue("shuffleSeconds", shuffleSeconds, { expected: "a number of 0 or more", test: () => shuffleSeconds >= 0 });
  checkValue("jitter", jitter, { expected: "a number from 0 to 1", test: () => jitter >= 0 && jitter <= 1 });
  checkValue("timeoutSeconds", timeoutSeconds, {
    expected: "a positive number of seconds",
    test: () => timeoutSeconds > 0,
  });
  const isOutgoing = scheme === "outgoing";
  const resigns = scheme === "bot" ? options.resignBotRetries : !isOutgoing;
  let failures = 0;
  let disabled = false;

  const currentSecret = (): Awaitable<string> => (typeof secret === "function" ? secret() : secret);
  const retries = (status: number): boolean => isRetried(status, scheme) || (status < 400 && !!options.retryRedirects);

  async function deliver(event: Sendable, given?: { deliveryId?: string }): Promise<PlatformDelivery> {
    const attempts: Attempt[] = [];
    const { deliveryId = crypto.randomUUID() } = given ?? {};
    const signedAt = Date.now() / 1000;
    let skippedSeconds = 0;
    const signAt = (seconds: number, key: string): Promise<SignedRequest<string | Uint8Array>> =>
      signedRequest(event, { secret: key, scheme, deliveryId, timestamp: Math.floor(seconds) });
    // Drawn before anything is awaited, so that a seeded `random` gives the same order each time.
    if (shuffleSeconds > 0) await sleep(random() * shuffleSeconds * 1000);
    // A retry that is not signed again keeps the secret of its first attempt, through any rotation.
    const firstSecret = await currentSecret();
    let request = await signAt(signedAt, firstSecret);
    // A disabled subscription only takes no new events. A disabled bot has left webhook mode altogether.
    while (!disabled || (isOutgoing && attempts.length > 0)) {
      const attempt: Attempt = { number: attempts.length + 1, headers: request.headers };
      attempts.push(attempt);
      const reply = await post(url, request, {
        timeoutMs: timeoutSeconds * 1000,
        maxChars: 65_536,
        fetch,
      }).catch((error: unknown) => void Object.assign(attempt, { error }));
      if (reply) Object.assign(attempt, { status: reply.status, text: reply.text });

      const delivered = !!reply && isSuccess(reply.status);
      const isLast = delivered || attempt.number === MAX_ATTEMPTS || (!!reply && !retries(reply.status));
      if (delivered) failures = 0;
      else if (isLast || (!isOutgoing && options.botFailures !== "dead_letters")) failures++;
      disabled ||= failures >= FAILURES_TO_DISABLE;
      if (!isLast) {
        const backoff = FIRST_WAIT_SECONDS * 2 ** (attempt.number - 1) * (1 + jitter * (2 * random() - 1));
        attempt.waitSeconds = (isOutgoing && reply && askedWait(reply)) || backoff;
      }
      onAttempt?.(attempt);
      if (attempt.waitSeconds === undefined) return { outcome: delivered ? "delivered" : "dead_letter", attempts };

      await sleep(attempt.waitSeconds * timeScale * 1000);
      skippedSeconds += attempt.waitSeconds * (1 - timeScale);
      if (resigns) request = await signAt(Date.now() / 1000, await currentSecret());
      else if (options.ageTimestamps) request = await signAt(signedAt - skippedSeconds, firstSecret);
    }
    return { outcome: "disabled", attempts };
  }

  return {
    deliver,
    get disabled() {
      return disabled;
    },
  };
}
