import type { QueueState } from "../backend.js";
import { stateOf } from "../jobs/state.js";
import type { Selector } from "./selector.js";

export interface InboxCounts {
  /** For a worker, their hold, their turn, a slot or a pause. */
  waiting: number;
  running: number;
  /** Waiting for their next attempt. */
  retrying: number;
  /** The dead letters. */
  failed: number;
  /** Finished, and still remembered. */
  done: number;
}

/** Of BullMQ's waiting or delayed jobs, how many are retrying, and when the oldest of the others was stored. It reads no body. */
export async function tally(
  { backend, call }: Selector,
  queueState: QueueState & ("waiting" | "delayed"),
): Promise<{ retrying: number; oldest: number }> {
  const total = { retrying: 0, oldest: Infinity };
  let cursor: number | undefined;
  do {
    const { groups, next } = await call(() => backend.reads.tally(queueState, cursor));
    for (const { delayedFor, count, oldest } of groups) {
      if (stateOf({ queueState, delayedFor }) === "retrying") total.retrying += count;
      else total.oldest = Math.min(total.oldest, oldest);
    }
    cursor = next;
  } while (cursor !== undefined);
  return total;
}

export async function countJobs(selector: Selector): Promise<InboxCounts> {
  const counts = await selector.call(() => selector.backend.queue.getJobCounts());
  const { waiting = 0, prioritized = 0, active = 0, delayed = 0, failed = 0, completed = 0 } = counts;
  // Jobs may have moved since they were counted.
  const retrying = delayed && Math.min((await tally(selector, "delayed")).retrying, delayed);
  return { waiting: waiting + prioritized + delayed - retrying, running: active, retrying, failed, done: completed };
}
