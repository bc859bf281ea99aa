// Queues silently deletes a message that is older than the queue's retention period. On the Free plan that is 24 h.
import { DEFAULT_RETRY_SECONDS, type Outcome } from "../attempt/schedule.js";
import type { QueueMessage } from "./bindings.js";

const HOUR = 3600;
const FREE_PLAN_SECONDS = 24 * HOUR;
/** The hour that is left is for a backlog, and for the last attempt itself. */
const LAST_ATTEMPT_AT_SECONDS = 23 * HOUR;

/** The usual schedule, with a last wait of 6 h, so that it ends within 22 h. */
export const CLOUDFLARE_RETRY_SECONDS: readonly number[] = DEFAULT_RETRY_SECONDS.with(-1, 6 * HOUR);

/** How long a message can still wait. A schedule of over a day was written for a queue that keeps messages longer. */
export function secondsLeft({ timestamp }: QueueMessage, retrySeconds: readonly number[]): number {
  const isForFreePlan = retrySeconds.reduce((sum, wait) => sum + wait, 0) <= FREE_PLAN_SECONDS;
  if (!timestamp || !isForFreePlan) return Infinity;
  return Math.floor(LAST_ATTEMPT_AT_SECONDS - (Date.now() - timestamp.getTime()) / 1000);
}

/** Shortens a wait, so that it ends before Queues deletes the message. With no time left, the job is a dead letter. */
export function withinRetention(outcome: Outcome, left: number): Outcome {
  if (outcome.kind === "done" || outcome.kind === "dead letter") return outcome;
  return left > 0
    ? { ...outcome, seconds: Math.min(outcome.seconds, left) }
    : { kind: "dead letter", error: outcome.error };
}
