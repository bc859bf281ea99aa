// What the inbox does to BullMQ's worker without its public API. redis/internals.ts and postgres/internals.ts list the rest.
// https://github.com/taskforcesh/bullmq/blob/v6.9.0/src/classes/worker.ts
import type { Worker } from "bullmq";

/** Tells BullMQ to leave the job where it is, and to count no attempt. BullMQ recognises its `DelayedError` by this name. */
export class AlreadyMoved extends Error {
  override name = "DelayedError";
}

/** A paused worker still waits for the signal of a new job, and would keep that signal from the other workers. */
export const stopWaitingForJobs = (worker: Worker): Promise<void> => worker.getBackend().disconnectBlocking(false);
