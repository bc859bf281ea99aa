// What a job does about the workers that died during it. Every job that ran beside a poison job has seen as many die, so
// a count alone would blame them all. Random waits make them drift apart, and then only the poison job's count grows.
import { PermanentError } from "@partyflow-webhooks/core";
import type { Job } from "bullmq";
import { historyOf } from "../../stored/history.js";

/**
 * The longest wait in leases, by the count of deaths. A deploy or a lost machine can end one worker during any job. An
 * outage can add a second, so that wait is short: the job's line stands still meanwhile.
 */
const MAX_LEASES_OF_WAIT: Record<number, number> = { 2: 1, 3: 12, 4: 48 };
/** A healthy job can meet the poison job this often by chance, which is rare. */
const MAX_DEATHS = 5;

/** How many workers have died or stalled during a job since it was stored or requeued. */
export function deathsOf(job: Job): number {
  // Release 0.1 notes nothing when it requeues, but it does reset the count of starts.
  const unfinishedStarts = job.attemptsStarted - job.attemptsMade - 1;
  return Math.min(job.stalledCounter - (historyOf(job).stallsAtRequeue ?? 0), unfinishedStarts);
}

/** Throws if the job has seen too many deaths to be run again. */
export function assertFewDeaths(job: Job): void {
  const deaths = deathsOf(job);
  if (deaths < MAX_DEATHS) return;
  throw new PermanentError(
    `A worker died or stalled ${deaths} times during this job, so it is not run again. Look for a crash, a lack of memory or an endless loop in the handler.`,
  );
}

/** The wait that the job owes for its latest death, if any. */
export function waitAfterDeath(job: Job, leaseMs: number): number | undefined {
  const maxLeases = MAX_LEASES_OF_WAIT[deathsOf(job)];
  const hasWaited = historyOf(job).stallsAtWait === job.stalledCounter;
  if (maxLeases === undefined || hasWaited) return undefined;
  return Math.ceil(Math.random() * maxLeases * leaseMs);
}
