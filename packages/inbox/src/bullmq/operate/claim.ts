import type { Job } from "bullmq";
import { historyOf, type JobHistory } from "../../stored/history.js";
import type { Selector } from "./selector.js";

/**
 * Notes a requeue in the job's history, unless another call has done so since the job was read. So of two calls that
 * race, one acts on each job, even if a worker has put it back in its old state in between.
 */
export function claim(selector: Selector, job: Job): Promise<boolean> {
  const history: JobHistory = {
    requeuedAt: Date.now(),
    requeueId: crypto.randomUUID(),
    stallsAtRequeue: job.stalledCounter,
  };
  return selector.call(() =>
    selector.backend.internals.compareAndSet(job.id as string, "progress", job.progress, history),
  );
}

/** Whether this call, or one that races with it, has dealt with the job already. */
export function isClaimedSince(job: Job, startedAt: number): boolean {
  const { requeuedAt = 0 } = historyOf(job);
  return requeuedAt >= startedAt && requeuedAt <= Date.now();
}
