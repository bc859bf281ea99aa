import type { Backend } from "../backend.js";
import { Lines } from "../jobs/lines.js";

export interface InboxCounts {
  /** For a worker, for their turn in a line, or for their hold to end. */
  waiting: number;
  running: number;
  /** Waiting for their next attempt. */
  retrying: number;
  /** The dead letters. */
  failed: number;
  /** Finished, and still remembered. */
  done: number;
}

export async function countJobs(backend: Backend): Promise<InboxCounts> {
  const counts = await backend.queue.getJobCounts();
  const { waiting = 0, prioritized = 0, active = 0, delayed = 0, failed = 0, completed = 0 } = counts;
  const inLines = delayed === 0 ? 0 : Math.min(await new Lines(backend).countWaiting(), delayed);
  return {
    waiting: waiting + prioritized + inLines,
    running: active,
    retrying: delayed - inLines,
    failed,
    done: completed,
  };
}
