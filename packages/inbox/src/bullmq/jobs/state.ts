// A job's state, told once. `find`, `counts()` and `status` all come through here.
import type { Delay, JobRecord, QueueState } from "../backend.js";

export const STATES = ["waiting", "running", "retrying", "failed", "done"] as const;
export type JobState = (typeof STATES)[number];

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
  return delayedFor && delayedFor !== "retry" && dueAt > Date.now() ? delayedFor : "worker";
}
