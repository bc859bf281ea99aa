import type { Awaitable } from "@partyflow-webhooks/core";
import type { Processor, Queue, Telemetry, Worker, WorkerOptions } from "bullmq";
import type { Internals } from "./server/internals.js";
import type { LineIndex } from "./server/line-index.js";

export interface BackendOptions {
  name: string;
  telemetry?: Telemetry;
  /** Create nothing on the server, as for a command that may have been given a wrong URL or name. */
  mustExist?: boolean;
  /** On PostgreSQL, the lines have a table of their own. */
  needsLines?: boolean;
}

/** Redis or PostgreSQL, as the rest of the inbox sees it. */
export interface Backend {
  queue: Queue;
  index: LineIndex;
  internals: Internals;
  /** Resolves once the server has answered, and a worker can start. */
  reached: Promise<unknown>;
  /** Rejects if a job of this size would leave the workers no room to work. */
  assertRoom(bytes: number): Awaitable<void>;
  startWorker(processor: Processor, options: Omit<WorkerOptions, "connection"> & { lockDuration: number }): Worker;
  /** Closes the queue, and waits for `workersClosed`. A server that is silent has its connections cut. */
  close(workersClosed: Promise<unknown>): Promise<void>;
}
