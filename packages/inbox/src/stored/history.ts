// What has happened to a BullMQ job, kept as its `progress`, so that noting it never rewrites the job's data.
// This is a stored format: docs/reference/formats.md describes it.
import { isObject } from "@partyflow-webhooks/core/internal";

export interface JobHistory {
  requeuedAt?: number;
  /** Makes each requeue's history differ from the last. */
  requeueId?: string;
  /** BullMQ's `stalledCounter` at the last requeue, which does not reset it. */
  stallsAtRequeue?: number;
  /** The same counter when the job was last put off for a worker's death. */
  stallsAtWait?: number;
}

export const historyOf = ({ progress }: { progress: unknown }): JobHistory => (isObject(progress) ? progress : {});
