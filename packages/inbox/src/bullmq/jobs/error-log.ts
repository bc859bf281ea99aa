// An error can quote the chat, so a job's last one is kept in BullMQ's log of that job, which is cleared with the body.
// `failedReason` is copied to an event log that cannot be cleared, so it only points there.
import { describeError, printable, withoutSecrets } from "@partyflow-webhooks/core/internal";
import type { Job, Queue } from "bullmq";

const MAX_ERROR_LENGTH = 8000;

export const SEE_THE_LOG =
  "The attempt failed. For its error, run `partyflow-webhook inbox show KEY`, of version 0.2 or later.";

function storable(error: unknown): string {
  const text = withoutSecrets(describeError(error)).slice(0, MAX_ERROR_LENGTH);
  // The round trip through UTF-8 replaces a lone surrogate, which PostgreSQL refuses as it does a NUL.
  return `${Buffer.from(text)}`.split("\n").map(printable).join("\n");
}

/** A job that has neither a history nor a stall has no log, so most jobs cost no call to clear one. */
export const mayHaveLog = (job: Job): boolean => Boolean(job.progress || job.failedReason || job.stalledCounter);

export async function logError(queue: Queue, job: Job, error: unknown): Promise<void> {
  if (!job.progress) await job.updateProgress({});
  await queue.addJobLog(job.id as string, storable(error), 1);
}

/** The error of the job's last attempt, with its stack. */
export async function lastErrorOf(queue: Queue, job: Job): Promise<string | undefined> {
  // Release 0.1 kept a dead letter's error as its reason.
  if (job.finishedOn && job.failedReason && job.failedReason !== SEE_THE_LOG) return job.failedReason;
  if (!mayHaveLog(job)) return undefined;
  return (await queue.getJobLogs(job.id as string)).logs.at(-1) ?? job.failedReason;
}
