// A job stalls when its worker dies or freezes. Every job that ran beside a poison job has stalled as often as it has, so
// a count alone would blame them all. Random waits make them drift apart, and then only the poison job's count grows.
import { PermanentError } from "@partyflow-webhooks/core";
import type { Job } from "bullmq";
import { historyOf } from "../../stored/history.js";

/**
 * The longest wait in leases, by the count of stalls. A deploy or a lost machine can stall any job once. An outage can add
 * a second stall, so that wait is short, because the job's line stands still meanwhile.
 */
const MAX_LEASES_OF_WAIT: Record<number, number> = { 2: 1, 3: 12, 4: 48 };
/** A healthy job rarely meets the poison job this often by chance. */
const MAX_STALLS = 5;

/** How often a job has stalled since it was stored or requeued. */
const stallsOf = (job: Job): number => job.stalledCounter - (historyOf(job).stallsAtRequeue ?? 0);

export function assertFewStalls(job: Job): void {
  if (stallsOf(job) < MAX_STALLS) return;
  throw new PermanentError(
    `A worker died or stalled ${stallsOf(job)} times during this job, so it is not run again. Look for a crash, a lack of memory or an endless loop in the handler.`,
  );
}

/** The wait that the job owes for its latest stall, if any. */
export function waitAfterStall(job: Job, leaseMs: number): number | undefined {
  const maxLeases = MAX_LEASES_OF_WAIT[stallsOf(job)];
  const hasWaited = historyOf(job).stallsAtWait === job.stalledCounter;
  if (maxLeases === undefined || hasWaited) return undefined;
  return Math.ceil(Math.random() * maxLeases * leaseMs);
}
