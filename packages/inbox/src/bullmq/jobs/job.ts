// What a move needs to know about a job, whether a worker has fetched it or a command has read it.
import { hashKey } from "@partyflow-webhooks/core/internal";
import type { Job } from "bullmq";
import { historyOf, type JobHistory } from "../../stored/history.js";
import { lineOf, namespaceOf } from "../../stored/job-data.js";
import type { JobRef } from "../backend.js";

/** What a namespace is called on the server. It is hashed, so that any text fits. */
export const tenantOf = (namespace: string): Promise<string> => hashKey(JSON.stringify([namespace]));

export const refOf = (id: string, data: unknown, { slot, tenant }: JobHistory): JobRef => ({
  id,
  ...lineOf(data),
  slots: slot === undefined ? undefined : tenant,
});

export interface FetchedJob {
  bull: Job;
  ref: JobRef;
  /** Identifies this worker's lease on the job. */
  token: string;
  namespace: string;
}

export async function fetchedJob(bull: Job, wantsSlot: boolean): Promise<FetchedJob> {
  const [ref, namespace] = [refOf(bull.id as string, bull.data, historyOf(bull)), namespaceOf(bull.data)];
  // A job whose body is gone has no namespace, but it may still be among the slots that its history names.
  if (wantsSlot) ref.slots ??= await tenantOf(namespace);
  return { bull, ref, token: bull.token as string, namespace };
}
