import { checkOptions, checkValue, FUNCTION, TEXT, usageError } from "@partyflow-webhooks/core/internal";
import type { Queue } from "bullmq";
import { DEFAULT_RETRY_SECONDS } from "../attempt/schedule.js";
import type { InboxDelivery, StoredDelivery } from "../stored/delivery.js";
import type { Backend, BackendOptions } from "./backend.js";
import { createStore } from "./jobs/store.js";
import { openBackend } from "./open-backend.js";
import { following } from "./operate/following.js";
import { createOperations, type Operations } from "./operate/operations.js";
import { Selector } from "./operate/selector.js";
import { checkInboxOptions, DEFAULT_KEEP_SECONDS, DEFAULT_NAME, type InboxOptions } from "./options.js";
import { runUntilIdle } from "./run-until-idle.js";
import { Calls } from "./server/calls.js";
import { type WorkOptions, workRules } from "./work/options.js";
import { InboxWorker } from "./work/worker.js";

/** How `inbox/testing` reaches an inbox, which may be of the other build of this package. */
export const RUN_UNTIL_IDLE = Symbol.for("partyflow-webhooks.runUntilIdle");

/** Every member works unbound. */
export interface Inbox extends Operations {
  /** Stores a delivery, once for each `key`. Give it as `handler`: the answer is then 200 once it is stored, or else 503. */
  add(delivery: StoredDelivery): Promise<void>;
  /** Runs a handler, or a router, for each job: in parallel, and in no order but that of `orderBy`. */
  work(handler: (delivery: InboxDelivery) => unknown, options?: WorkOptions): void;
  /** The deliveries that now wait in this one's line, in order, up to 50. */
  following(delivery: { key: string }): Promise<StoredDelivery[]>;
  /** Waits for running jobs, up to their time limit or `graceSeconds`, then closes. It never hangs on a server that is down. */
  close(): Promise<void>;
  /** The BullMQ queue, for Bull Board and the like. */
  readonly queue: Queue;
}

/** Keeps deliveries on Redis or PostgreSQL until a handler has finished them. */
export function createInbox(options: InboxOptions = {}): Inbox {
  return openInbox(options, {}).inbox;
}

/** The inbox, with the parts of it that the command needs. */
export function openInbox(
  options: InboxOptions,
  mode: Pick<BackendOptions, "role" | "needsLines">,
  requeued?: Set<string>,
): { inbox: Inbox; backend: Backend; calls: Calls } {
  checkInboxOptions(options);
  const { name = DEFAULT_NAME, url, connection, telemetry, orderBy } = options;
  const { retrySeconds = DEFAULT_RETRY_SECONDS, keepSeconds = DEFAULT_KEEP_SECONDS, keepBodies = false } = options;
  const backend = openBackend(url, connection, { name, telemetry, needsLines: orderBy !== undefined, ...mode });
  const calls = new Calls(backend.queue, backend.starting);
  const workers: InboxWorker[] = [];
  let closing: Promise<void> | undefined;

  async function close(): Promise<void> {
    await Promise.all(workers.map((worker) => worker.finish()));
    await calls.close();
    await backend.close(Promise.allSettled(workers.map((worker) => worker.close())));
  }

  const inbox: Inbox = {
    ...createOperations(backend, calls, orderBy !== undefined, requeued),
    queue: backend.queue,
    add: createStore(backend, calls, options),
    work(handler, workOptions = {}) {
      checkValue("handler", handler, FUNCTION);
      checkOptions(workOptions, workRules);
      if (closing) throw usageError("the inbox is closed, so it can run no jobs. Make a new one with createInbox().");
      workers.push(new InboxWorker(backend, calls, { retrySeconds, keepSeconds, keepBodies }, handler, workOptions));
    },
    async following(delivery) {
      checkValue("delivery.key", delivery?.key, TEXT);
      return following(new Selector(backend, calls.to("read a line")), delivery.key);
    },
    close() {
      closing ??= close();
      return closing;
    },
  };
  const value = (): Promise<void> => runUntilIdle(new Selector(backend, calls.to("run its jobs")), workers);
  Object.defineProperty(inbox, RUN_UNTIL_IDLE, { value });
  return { inbox, backend, calls };
}
