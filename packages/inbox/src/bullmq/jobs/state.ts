// A job's state as users see it. `find`, `counts()` and `status()` all use these functions.
import type { Delay, JobRecord, JobState, QueueState } from "../backend.js";

export type WaitingFor = "worker" | Exclude<Delay, "retry">;

type Facts = Pick<JobRecord, "queueState" | "delayedFor" | "dueAt">;

export function stateOf({ queueState, delayedFor }: Facts): JobState {
  if (queueState === "delayed") return delayedFor === "retry" ? "retrying" : "waiting";
  return ({ waiting: "waiting", active: "running", failed: "failed", completed: "done" } as const)[queueState];
}

/** Where BullMQ can have a job that is in each state. */
export const QUEUE_STATES: Record<JobState, QueueState[]> = {
  waiting: ["waiting", "delayed"],
  running: ["active"],
  retrying: ["delayed"],
  failed: ["failed"],
  done: ["completed"],
};

/** For a waiting job. BullMQ moves a delayed job that is due only when a worker asks for one. */
export function waitingFor({ delayedFor, dueAt = 0 }: Facts, isPaused: boolean): WaitingFor {
  if (isPaused) return "pause";
  if (!delayedFor || delayedFor === "retry" || dueAt <= Date.now()) return "worker";
  // Once its pause has ended, a job that is still parked is waiting to reach the front of the slots.
  return delayedFor === "pause" ? "slot" : delayedFor;
}
