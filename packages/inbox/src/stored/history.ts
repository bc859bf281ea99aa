// What has happened to a BullMQ job, kept as its `progress`, so that noting it never rewrites the job's data.
// This is a stored format: docs/reference/formats.md describes it.
import { isObject } from "@partyflow-webhooks/core/internal";

export interface JobHistory {
  requeuedAt?: number;
  /** Makes each requeue's history differ from the last. */
  requeueId?: string;
  /** BullMQ's `stalledCounter` at the last requeue, which does not reset it. */
  stallsAtRequeue?: number;
  /** The same counter when the job was last delayed because it had stalled. */
  stallsAtWait?: number;
  /** Why the job was last parked. */
  parkedFor?: "turn" | "slot" | "pause";
  /** BullMQ's `attemptsStarted` then. Each fetch adds to that, so the reason holds only until the next one. */
  parkedAtStart?: number;
  /** The hash of its namespace, once it has been parked or has asked for a slot. */
  tenant?: string;
  /** The position that it was last given among its namespace's slots. */
  slot?: string;
}

export const historyOf = ({ progress }: { progress: unknown }): JobHistory => (isObject(progress) ? progress : {});
