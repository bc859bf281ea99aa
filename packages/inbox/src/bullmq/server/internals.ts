// All that the inbox does to BullMQ's keys and tables without its public API, each with its reason.
// redis.ts and postgres.ts beside this file do each in one script or statement.
// postgres-deadlocks.ts changes how BullMQ's own statements run.

export const PAGE_SIZE = 500;

export type QueueState = "waiting" | "active" | "delayed" | "failed" | "completed";

/** Where a job is in BullMQ. */
export interface JobLocation {
  id: string;
  state: QueueState;
  storedAt: number;
  /** When a delayed job runs. */
  dueAt?: number;
}

export interface Internals {
  /** On Redis, `getJobState` searches the whole list of waiting jobs. Nor does the API tell when a delayed job is due. */
  locate(id: string): Promise<JobLocation | undefined>;
  /**
   * Makes a delayed job wait, and says whether it was delayed. On PostgreSQL, `promote` checks the state before it
   * locks the row, so of two racing calls the second can requeue a job that has started meanwhile.
   */
  promote(id: string): Promise<boolean>;
  /** `queue.rateLimit()` in one step with a look at the pause in force, which that call would shorten. */
  extendPause(ms: number): Promise<void>;
  /** A page of all jobs. The API pages each state by offset, so it would skip a job when those before it move. */
  scan(cursor?: string): Promise<{ locations: JobLocation[]; next?: string }>;
  /** The same for dead letters alone: the oldest that failed after one time and by another, and when the last did. */
  failedBetween(after: number, until: number): Promise<{ locations: JobLocation[]; last: number }>;
  /** Writes a field if it still has the value that was read. `updateData` and `updateProgress` check nothing. */
  compareAndSet(id: string, field: "data" | "progress", expected: unknown, value: unknown): Promise<boolean>;
  /** Fails as adding a job would, and stores none. The API has no write that needs the same rights and leaves nothing. */
  probeWrite(): Promise<void>;
}
