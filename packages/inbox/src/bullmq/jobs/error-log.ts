// An error can quote the chat, so a job's last error is kept in BullMQ's log of that job, which is cleared with the body.
// `failedReason` is copied to an event log that cannot be cleared, so it only points there.
import { describeError, printable, withoutSecrets } from "@partyflow-webhooks/core/internal";
import type { Queue } from "bullmq";
import type { JobRecord } from "../backend.js";

const MAX_ERROR_LENGTH = 8000;

/** A stored reason is recognised by this beginning, so it must not change. */
const POINTER = "The attempt failed. For its error, run";
export const SEE_THE_LOG = `${POINTER} \`partyflow-webhook inbox show KEY --name NAME\`.`;

export function storable(error: unknown): string {
  const text = withoutSecrets(describeError(error, MAX_ERROR_LENGTH));
  // The round trip through UTF-8 replaces a lone surrogate, which PostgreSQL refuses as it does a NUL.
  return `${Buffer.from(text)}`.split("\n").map(printable).join("\n");
}

/** The error of the job's last attempt, with its stack. */
export async function lastErrorOf(queue: Queue, job: JobRecord): Promise<string | undefined> {
  // Whatever else makes a dead letter, such as an operator's call to BullMQ, gives its error as the reason.
  const isInReason = job.finishedAt && job.failedReason && !job.failedReason.startsWith(POINTER);
  if (isInReason || !job.hasLog) return job.failedReason;
  return (await queue.getJobLogs(job.id)).logs.at(-1) ?? job.failedReason;
}
