import { checkOptions, checkValue, FUNCTION, Log, TEXT, usageError } from "@partyflow-webhooks/core/internal";
import type { Queue } from "bullmq";
import { oneHandlerCheck } from "../attempt/one-handler.js";
import { DEFAULT_RETRY_SECONDS } from "../attempt/schedule.js";
import type { InboxDelivery, StoredDelivery, WithoutRequest } from "../stored/delivery.js";
import { type Backend, type BackendOptions, PAGE_SIZE } from "./backend.js";
import { createAdd } from "./jobs/add.js";
import { register } from "./migration/migrate.js";
import { openBackend } from "./open-backend.js";
import { following } from "./operate/following.js";
import { commandOn } from "./operate/matches.js";
import { createOperations, type Operations } from "./operate/operations.js";
import { checkInboxOptions, DEFAULT_KEEP_SECONDS, type InboxOptions } from "./options.js";
import { runUntilIdle } from "./run-until-idle.js";
import { TimedCalls } from "./server/timed-calls.js";
import { type WorkOptions, workRules } from "./work/options.js";
import { InboxWorker } from "./work/worker.js";

/** How `inbox/testing` reaches an inbox, which may come from the other build of this package. */
export const RUN_UNTIL_IDLE = Symbol.for("partyflow-webhooks.runUntilIdle");

/** Every method also works when it is passed around on its own, as in `handler: inbox.add`. */
export interface Inbox extends Operations {
  /** Stores a delivery, once for each `key`. As a `handler`, it makes the response 200 once the job is stored, or else 503. */
  add(delivery: StoredDelivery): Promise<void>;
  /**
   * Runs a handler or a router for each job. Jobs run in parallel, and in no order unless `orderBy` is set. All workers of
   * an inbox share its jobs, so they need the same handler. It throws if this inbox has been given another.
   */
  work(handler: ((delivery: InboxDelivery) => unknown) & WithoutRequest, options?: WorkOptions): void;
  /** The deliveries that are waiting in this delivery's ordering group, in order, up to 50. */
  following(delivery: { key: string }): Promise<StoredDelivery[]>;
  /** Waits for running jobs, up to their time limit or `graceSeconds`, then closes. It never hangs on a server that is down. */
  close(): Promise<void>;
  /** The BullMQ queue, for Bull Board and similar tools. */
  readonly queue: Queue;
}

/**
 * Makes an inbox, which keeps deliveries on Redis or PostgreSQL until a handler has finished them. It connects at once.
 *
 * @example
 * ```ts
 * import { createInbox } from "@partyflow-webhooks/inbox";
 *
 * const inbox = createInbox({ name: "my-app", url: "redis://127.0.0.1:6379" });
 * inbox.work(({ event }) => console.log(event.event_type));
 * // Pass inbox.add to the middleware as its `handler`.
 * ```
 * @throws {TypeError} If an option is invalid, or there is no URL or no name.
 * @throws {Error} If the server's driver is not installed.
 */
export function createInbox(options: InboxOptions = {}): Inbox {
  return openInbox(options, {}).inbox;
}

/** The inbox, with the parts of it that the command needs. */
export function openInbox(
  options: InboxOptions,
  mode: Partial<Pick<BackendOptions, "role" | "pageSize">>,
  requeued?: Set<string>,
): { inbox: Inbox; backend: Backend; calls: TimedCalls } {
  checkInboxOptions(options);
  const { name, url, connection, telemetry, orderBy, logger } = options;
  const { retrySeconds = DEFAULT_RETRY_SECONDS, keepSeconds = DEFAULT_KEEP_SECONDS, keepBodies = false } = options;
  const log = new Log(logger);
  const policy = { retrySeconds, keepSeconds, keepBodies, log };
  const backend = openBackend(url, connection, { name, telemetry, log, pageSize: PAGE_SIZE, ...mode });
  const calls = new TimedCalls(backend.queue, backend.starting);
  const registered = mode.role === "command" ? undefined : register(backend);
  const workers: InboxWorker[] = [];
  const checkSameHandler = oneHandlerCheck("raise `concurrency`, or pass the same function again");
  let closing: Promise<void> | undefined;

  async function close(): Promise<void> {
    await Promise.all(workers.map((worker) => worker.finish()));
    await calls.close();
    await backend.close(Promise.allSettled(workers.map((worker) => worker.close())));
  }

  const inbox: Inbox = {
    ...createOperations(backend, calls, orderBy !== undefined, requeued),
    queue: backend.queue,
    add: createAdd(backend, calls, options, registered),
    work(handler, workOptions = {}) {
      checkValue("handler", handler, FUNCTION);
      checkOptions(workOptions, workRules);
      if (closing) throw usageError("the inbox is closed, so it can run no jobs. Make a new one with createInbox().");
      checkSameHandler(handler);
      workers.push(new InboxWorker(backend, calls, policy, handler, workOptions));
    },
    async following(delivery) {
      checkValue("delivery.key", delivery?.key, TEXT);
      return following(commandOn(backend, calls.to("read an ordering group")), delivery.key);
    },
    close() {
      closing ??= close();
      return closing;
    },
  };
  const value = (): Promise<void> => runUntilIdle(commandOn(backend, calls.to("run its jobs")), workers);
  Object.defineProperty(inbox, RUN_UNTIL_IDLE, { value });
  return { inbox, backend, calls };
}
