// What the folders above need of a server. They never ask which one it is.
import type { Awaitable } from "@partyflow-webhooks/core";
import type { Processor, Queue, Telemetry, Worker, WorkerOptions } from "bullmq";
import type { JobHistory } from "../stored/history.js";

/**
 * How long a parked job is delayed, unless it is woken first. Should an index ever be lost, the job then asks again.
 * Release 0.2 knows a parked job by this very delay, less up to a second, so it must not change.
 */
export const PARK_MS = 86_461_000;
/** The most that PostgreSQL's `integer` holds. As a rate limit, it is one that no second of work comes near. */
export const MAX_INTEGER = 2 ** 31 - 1;
/** How many jobs or lines one call goes through, so that none holds the server up for long. */
export const PAGE_SIZE = 500;
/** A page of jobs comes with the data of each that has no more than this, as a finished one has. */
export const MAX_PAGED_DATA_BYTES = 2048;

export type QueueState = "waiting" | "active" | "delayed" | "failed" | "completed";

/**
 * A line is an index of job ids beside BullMQ, and only its front may run. The jobs of a conversation wait for the `turn`,
 * by position, and the front is one job. Those of a namespace wait for a `slot`, as they asked, and the front is as wide as the cap.
 */
export type LineKind = "turn" | "slot";

/** Why BullMQ has a job as delayed. A deferral, and the wait after a worker's death, count as a `retry`. */
export type Delay = "hold" | LineKind | "pause" | "retry";

/** A job, and the lines in which it may stand. */
export interface JobRef {
  id: string;
  line?: string;
  position?: string;
  /** The hash of its namespace, if it has or wants a slot. */
  slots?: string;
}

/** A job as the server has it. */
export interface JobRecord {
  id: string;
  queueState: QueueState;
  delayedFor?: Delay;
  dueAt?: number;
  storedAt: number;
  finishedAt?: number;
  attempts: number;
  stalls: number;
  history: JobHistory;
  failedReason?: string;
  hasLog: boolean;
  /** Absent if it is over `MAX_PAGED_DATA_BYTES`. */
  data?: unknown;
}

/**
 * The server's part of each move. Each is one atomic step on BullMQ's data and the lines together, and is safe to repeat.
 * One that takes a job out of a line also wakes those that come to its front. `token` is that of the job's lease.
 * A job that leaves the queue loses its priority, which would be out of date when it came back.
 */
export interface Steps {
  /** Enters a stored job in its line, unless it has ended, or was first stored with another place. */
  join(job: JobRef, heldUntil?: number): Promise<void>;
  /** Takes the turn and a slot if the tenant is not paused, the job is first in its line, and a slot is free. Otherwise it parks the job. */
  admit(job: JobRef, given: { token: string; tenant: string; width?: number }): Promise<"run" | "finished" | "moved">;
  /** Ends an attempt that did not succeed: it frees the slot, and keeps the turn. It says whether the job is finished all the same. */
  release(job: JobRef, given: { token: string; error?: string; history?: JobHistory }): Promise<boolean>;
  /**
   * Marks a job as finished, with `marker` in place of its data if that is given, and clears its error. Unless another
   * worker has it, when this says `false`, the job also leaves its lines, and is queued so that BullMQ completes it.
   */
  finish(job: JobRef, given: { token?: string; marker?: object }): Promise<boolean>;
  /** As `finish`, but it leaves a job that is running, or is at the front of a line of a kind to `spare`. */
  erase(
    job: JobRef,
    given: { marker: object; spare: LineKind[] },
  ): Promise<"erased" | "running" | "spared" | "no body">;
  /** Queues a retrying, failed or finished job, if it is still as it was `read`. Only a retrying one can keep its turn. */
  requeue(
    job: JobRef,
    given: { read: { queueState: QueueState; requeueId?: string }; history: JobHistory; keepsTurn: boolean },
  ): Promise<boolean>;
  /** Deletes a job if it is a dead letter. */
  remove(id: string): Promise<boolean>;
  /** Queues each of these jobs that is delayed for this very reason. */
  wake(ids: string[], reason: Delay): Promise<void>;
  /** Drops the entries at the front of a line whose jobs do not wait there, and wakes those that do. It says whether more is left. */
  repair(kind: LineKind, name: string): Promise<boolean>;
  /** Sets the priority of each of these jobs that has none. */
  prioritize(priorities: [id: string, priority: number][]): Promise<void>;
  /** Fails as storing a delivery would, and stores none. */
  probe(hasLines: boolean): Promise<void>;
}

/** The lowest and the highest priority in the queue, or 0, and the first jobs there that have a name to be fair by but no priority. */
export interface QueueEnds {
  front: number;
  back: number;
  unranked: { id: string; name: string }[];
}

export interface LinePage {
  kind: LineKind;
  /** The name of the page's last line, if the page is full. */
  last?: string;
  broken: string[];
}

export interface Reads {
  job(id: string): Promise<JobRecord | undefined>;
  /** Goes through a page of all jobs, and gives those in these states. None is skipped while jobs change their states. */
  scan(states: QueueState[], cursor?: string): Promise<{ jobs: JobRecord[]; next?: string }>;
  /** The oldest dead letters that failed after one time and by another, and when the last did. */
  failedBetween(after: number, until: number): Promise<{ jobs: JobRecord[]; last: number }>;
  /** A page of the delayed jobs by `order`, which grows with the time at which they are due. It passes over the first `skip`. */
  delayedFrom(
    order: number,
    skip: number,
  ): Promise<(Pick<JobRecord, "id" | "delayedFor" | "history"> & { order: number })[]>;
  /** Counts a page of the waiting or the delayed jobs on the server, with the time at which the oldest was stored. */
  tally(
    state: "waiting" | "delayed",
    cursor?: number,
  ): Promise<{ groups: { delayedFor?: Delay; count: number; oldest: number }[]; next?: number }>;
  /** The first entries of a conversation's line. */
  line(name: string, count: number): Promise<{ id: string; position: string; hasTurn: boolean }[]>;
  /** Of the next page of each kind of line, those that need repair. It reads no body. */
  sweep(after: Partial<Record<LineKind, string>>): Promise<{ pages: LinePage[]; hasPauses: boolean }>;
  queueEnds(maxUnranked: number): Promise<QueueEnds>;
}

export interface PauseStore {
  /** Our records by tenant; whether BullMQ's queue is paused; how long its rate limit pauses it; and whether that limit is ours. */
  read(): Promise<{ records: Record<string, string>; isStopped: boolean; limitedMs: number; hasOurLimit: boolean }>;
  /** Writes or deletes a tenant's record if it is still `before`. Otherwise it gives the record as it is. */
  swap(tenant: string, before?: string, after?: string): Promise<{ isDone: boolean; current?: string }>;
  /** Pauses the queue by its rate limit for at least this long. BullMQ heeds that only while there is a limit, so it sets ours if there is none. */
  limit(ms: number): Promise<void>;
  /** Takes our limit away unless it pauses the queue. With `endsPause`, it ends that pause first. */
  unlimit(endsPause: boolean): Promise<void>;
}

export interface BackendOptions {
  name: string;
  telemetry?: Telemetry;
  /** A `command` may have been given a wrong URL or name, so it creates nothing. `migrate` restores all, or fails. */
  role?: "command" | "migrate";
  /** On PostgreSQL, the lines have a table of their own. */
  needsLines?: boolean;
}

export interface Backend {
  queue: Queue;
  steps: Steps;
  reads: Reads;
  pauses: PauseStore;
  /** Resolves once the server has answered, and a worker can start. */
  reached: Promise<unknown>;
  /** For a server in this process: its start, which no time limit applies to. */
  starting?: Promise<unknown>;
  /** Rejects if a job of this size would leave the workers no room to work. */
  assertRoom(bytes: number): Awaitable<void>;
  startWorker(
    processor: Processor,
    options: Omit<WorkerOptions, "connection"> & { lockDuration: number },
    needsLines: boolean,
  ): Worker;
  /** Closes the queue, and waits for `workersClosed`. A server that is silent has its connections cut. */
  close(workersClosed: Promise<unknown>): Promise<void>;
}
