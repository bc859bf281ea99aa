import type { Logger, Store } from "@partyflow-webhooks/core";
import {
  assertStore,
  checkOptions,
  checkValue,
  FUNCTION,
  hasMethod,
  LOGGER,
  Log,
  lendLog,
  type Rule,
  type Rules,
  SECONDS,
  timeLimitsOf,
  usageError,
} from "@partyflow-webhooks/core/internal";
import { oneHandlerCheck } from "../attempt/one-handler.js";
import { createReport, type JobResult } from "../attempt/report.js";
import { RETRY_SECONDS } from "../attempt/schedule.js";
import type { InboxDelivery, StoredDelivery, WithoutRequest } from "../stored/delivery.js";
import type { BucketBinding, QueueBatch, QueueBinding } from "./bindings.js";
import { consume } from "./consumer.js";
import { enqueue } from "./message.js";
import { CLOUDFLARE_RETRY_SECONDS } from "./retention.js";

export type { JobResult } from "../attempt/report.js";
export type { InboxDelivery, WithoutRequest } from "../stored/delivery.js";
export type { BucketBinding, QueueBatch, QueueBinding } from "./bindings.js";

/** A Worker gets its bindings with each call, so each option that needs one is a function of `env`. */
export interface InboxOptions<Env> {
  /** The queue that takes the jobs. */
  queue: (env: Env) => QueueBinding;
  /** A producer binding of the consumer's `dead_letter_queue`. A consumer needs it. */
  deadLetters?: (env: Env) => QueueBinding;
  /** Where a consumer claims its jobs, such as `sqliteStore(env.DB)`, because Queues can deliver a job twice. A consumer needs it. */
  store?: (env: Env) => Store;
  /** An R2 bucket, for a delivery that is over the 128 kB of a message. */
  bucket?: (env: Env) => BucketBinding | undefined;
  /** The waits between attempts. Set `max_retries` to no less than its length. Default: 11 waits, over about 22 h. */
  retrySeconds?: readonly number[];
  /** Where a consumer logs. Default: the console. */
  logger?: Logger;
}

export interface ConsumerOptions {
  /** How long the claim of a Worker that died blocks a retry. Default: 30 more than `maxHandlerSeconds`, which needs no renewal. */
  leaseSeconds?: number;
  /** How long a handler may run. Cloudflare ends a consumer after 15 minutes. Default: 300. */
  maxHandlerSeconds?: number;
  /** Called once for each attempt. It does not change what is logged. */
  onResult?: (result: JobResult) => unknown;
}

export interface Inbox<Env> {
  /** Pass it as `handler` to Hono's middleware or to `createFetchHandler`. It finds `env` in its arguments. */
  add(delivery: StoredDelivery, context: unknown, env?: Env): Promise<void>;
  /**
   * Makes the Worker's `queue` function. There is no request, so the handler gets `undefined` before `env`. It throws if
   * this inbox has been given another handler.
   */
  consumer(
    handler: ((delivery: InboxDelivery, request: undefined, env: Env) => unknown) & WithoutRequest<Env>,
    options?: ConsumerOptions,
  ): (batch: QueueBatch, env: Env, ctx?: { waitUntil(work: Promise<unknown>): void }) => Promise<void>;
}

const OF_ENV: Rule = { ...FUNCTION, expected: "a function of env, such as (env) => env.JOBS" };
const QUEUE: Rule = { expected: "a queue's producer binding", test: (value) => hasMethod(value, "send") };

const rules: Rules<InboxOptions<unknown>> = {
  queue: OF_ENV,
  deadLetters: OF_ENV,
  store: { ...FUNCTION, expected: "a function of env, such as (env) => sqliteStore(env.DB)" },
  bucket: OF_ENV,
  retrySeconds: RETRY_SECONDS,
  logger: LOGGER,
};
const ORDER_OPTIONS = ["orderBy", "holdSeconds", "fairBy"];
const consumerRules: Rules<ConsumerOptions> = { leaseSeconds: SECONDS, maxHandlerSeconds: SECONDS, onResult: FUNCTION };

/**
 * Makes an inbox, which keeps deliveries on Cloudflare Queues until a handler has finished them.
 *
 * @example
 * ```ts
 * import { createInbox, type QueueBinding } from "@partyflow-webhooks/inbox/cloudflare";
 *
 * const inbox = createInbox<{ JOBS: QueueBinding }>({ queue: (env) => env.JOBS });
 * // Pass inbox.add to the middleware as its `handler`.
 * ```
 * @throws {TypeError} If an option is invalid, or cannot work on Queues.
 */
export function createInbox<Env = unknown>(options: InboxOptions<Env>): Inbox<Env> {
  const unsupported = ORDER_OPTIONS.find((name) => Object(options)[name] !== undefined);
  if (unsupported) {
    throw usageError(
      `\`${unsupported}\` cannot work on Cloudflare Queues, which has no order or priority. Remove it, and order your writes by positionOf().`,
    );
  }
  checkOptions(options, rules);
  checkValue("queue", options.queue, rules.queue);
  const { retrySeconds = CLOUDFLARE_RETRY_SECONDS } = options;
  const checkSameHandler = oneHandlerCheck("raise the consumer's max_concurrency");

  function queueBinding(name: "queue" | "deadLetters", env: Env): QueueBinding {
    const binding = options[name]?.(env);
    checkValue(`${name}(env)`, binding, QUEUE);
    return binding as QueueBinding;
  }

  return {
    async add(delivery, context, env = (context as { env?: Env } | undefined)?.env) {
      await enqueue(delivery, queueBinding("queue", env as Env), options.bucket?.(env as Env));
    },

    consumer(handler, consumerOptions = {}) {
      checkValue("handler", handler, FUNCTION);
      checkValue("store", options.store, rules.store);
      checkValue("deadLetters", options.deadLetters, rules.deadLetters);
      if (Object(consumerOptions).concurrencyPerNamespace !== undefined) {
        throw usageError(
          "`concurrencyPerNamespace` cannot work on Cloudflare Queues, which has one limit for a whole queue. Remove it, and set the consumer's max_concurrency.",
        );
      }
      checkOptions(consumerOptions, consumerRules);
      checkSameHandler(handler);
      const log = new Log(options.logger);
      const report = createReport(consumerOptions.onResult, log);
      const { leaseMs, maxHandlerMs } = timeLimitsOf(consumerOptions);

      return async ({ queue: queueName, messages }, env, ctx) => {
        const store = options.store?.(env);
        assertStore("store(env)", store);
        lendLog(store, log);
        const settings = {
          queueName,
          store,
          bucket: options.bucket?.(env),
          deadLetters: queueBinding("deadLetters", env),
          handler: (delivery: InboxDelivery) => handler(delivery, undefined, env),
          retrySeconds,
          maxHandlerMs,
          leaseMs: consumerOptions.leaseSeconds ? leaseMs : Math.ceil(leaseMs + maxHandlerMs),
          report,
          keepAlive: (work: Promise<unknown>) => ctx?.waitUntil?.(work),
        };
        await Promise.all(messages.map((message) => consume(message, settings)));
      };
    },
  };
}
