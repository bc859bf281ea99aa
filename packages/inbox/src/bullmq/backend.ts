// What the folders above need of a server. They never ask which server it is.
import type { Awaitable } from "@partyflow-webhooks/core";
import type { Log } from "@partyflow-webhooks/core/internal";
import type { Processor, Queue, Telemetry, Worker, WorkerOptions } from "bullmq";
import type { JobHistory } from "../stored/history.js";

/**
 * How long a parked job is delayed, unless it is woken first. If a line is ever lost, the job then joins it again.
 * It is just over a day, which is the longest hold or deferral, so the delay alone shows that a job is parked. The value
 * is part of the stored format: docs/reference/formats.md states it.
 */
export const PARK_MS = 86_461_000;
/** The most that PostgreSQL's `integer` holds. */
export const MAX_INTEGER = 2 ** 31 - 1;
/** How many jobs or lines one call goes through, so that no call holds the server up for long. */
export const PAGE_SIZE = 500;
/** A page of jobs includes each job's data only if it is no larger than this, as a finished job's is. */
export const MAX_PAGED_DATA_BYTES = 2048;
/** Paused jobs wait among their tenant's slots even with no cap. This many of them are then woken at a time. */
export const SLOTS_WITH_NO_CAP = 10;

export const STATES = ["waiting", "running", "retrying", "failed", "done"] as const;
export type JobState = (typeof STATES)[number];
export type QueueState = "waiting" | "active" | "delayed" | "failed" | "completed";

/**
 * A line is an index of job ids beside BullMQ, and only the jobs at its front may run. An ordering group waits for the
 * `turn`, by position, and its front is one job. A tenant's jobs wait for a `slot`, in the order in which they asked,
 * and that front holds as many jobs as the cap.
 */
export type LineKind = "turn" | "slot";

/** Why BullMQ has a job as delayed. A deferral, and the wait after a stall, count as a `retry`. */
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

/** `finished`: another run has done the job, or it was erased. `lost`: this worker no longer has its lease. */
export type Moved = "moved" | "finished" | "lost";

/**
 * What the admit step decided. `parked`: the job has been delayed until it is woken. `paused`: the whole inbox is paused,
 * and the worker still has the job, which it must hand back. `finished` and `lost` are as in `Moved`.
 */
export type Admission = "run" | "parked" | "paused" | "finished" | "lost";

/** `changed`: the job is no longer in the state in which the command read it, so it was left alone. */
export type Erased = "erased" | "no body" | "running" | "spared" | "changed";

/**
 * The server's part of each move. Each step is atomic over BullMQ's data and the lines, and is safe to repeat. A step that
 * takes a job out of a line also wakes the jobs that come to its front. `token` is the job's lease. A job that leaves the
 * queue loses its priority, which would be out of date when it came back.
 */
export interface Steps {
  /** Enters a stored job in its line, unless it has ended, or was first stored with another position. */
  join(job: JobRef): Promise<void>;
  /**
   * Lets the job run if it is first in its line, a slot is free, and no pause holds it. Otherwise it parks the job.
   * A paused tenant's jobs are parked among its slots, even if it has no cap. A step must lock those slots before it reads
   * the job, so it needs `job.slots`. Without that it changes nothing, and returns `needs slot` to be called again with it.
   */
  admit(job: JobRef, given: { token: string; tenant: string; cap?: number }): Promise<Admission | "needs slot">;
  /** Ends an attempt that did not succeed. It frees the slot, and keeps the turn. */
  release(job: JobRef, given: { token: string; error?: string; history?: JobHistory }): Promise<Moved>;
  /** Returns a job to the queue, with its turn and its slot, and wakes an idle worker. */
  handBack(id: string, token: string): Promise<"moved" | "lost">;
  /**
   * Marks a job as finished, with `marker` in place of its data if that is given, and clears its error. Unless another
   * worker has the job, it also leaves its lines, and is queued so that BullMQ completes it.
   */
  finish(job: JobRef, given: { token?: string; marker?: object }): Promise<"finished" | "lost">;
  /** As `finish`, for a job in one of these `states`. It leaves a running job, and one at the front of a line to `spare`. */
  erase(job: JobRef, given: { marker: object; states: JobState[]; spare: LineKind[] }): Promise<Erased>;
  /** Queues a retrying, failed or finished job, if it is still as it was `read`. Only a retrying job can keep its turn. */
  requeue(
    job: JobRef,
    given: { read: { queueState: QueueState; requeueId?: string }; history: JobHistory; keepsTurn: boolean },
  ): Promise<"moved" | "changed">;
  /** Deletes a job if it is a dead letter. */
  remove(id: string): Promise<"moved" | "changed">;
  /** Queues each of these jobs that is delayed for exactly this reason. */
  wake(ids: string[], reason: Delay): Promise<void>;
  /** Drops the entries at the front of a line whose jobs do not wait there, and wakes the jobs that do. */
  repair(kind: LineKind, name: string): Promise<"repaired" | "more to do">;
  /** Sets the priority of each of these jobs that has none. */
  prioritize(priorities: [id: string, priority: number][]): Promise<void>;
  /** Fails as storing a delivery would, and stores nothing. */
  probe(hasLines: boolean): Promise<void>;
}

/** The lowest and the highest priority in the queue, or 0, and the first jobs there that have a `fairBy` name but no priority. */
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

/** Whatever comes in pages goes by a cursor, so that no job is skipped while others change their states. */
export interface Reads {
  job(id: string): Promise<JobRecord | undefined>;
  /** Goes through a page of all jobs, and returns those in these states. `delayedFor` narrows the delayed ones. */
  scan(states: QueueState[], cursor?: string, delayedFor?: Delay): Promise<{ jobs: JobRecord[]; next?: string }>;
  /** The oldest dead letters that failed between two times, and when the last of them failed. */
  failedBetween(after: number, until: number): Promise<{ jobs: JobRecord[]; last: number }>;
  /** Counts a page of the waiting or the delayed jobs on the server, with the time at which the oldest was stored. */
  tally(
    state: "waiting" | "delayed",
    cursor?: object,
  ): Promise<{ groups: { delayedFor?: Delay; count: number; oldest: number }[]; next?: object }>;
  /** The first entries of an ordering group's line. */
  line(name: string, count: number): Promise<{ id: string; position: string; hasTurn: boolean }[]>;
  /** The lines that need repair, among the next page of each kind. It reads no body. */
  sweep(after: Partial<Record<LineKind, string>>): Promise<{ pages: LinePage[]; hasPauses: boolean }>;
  queueEnds(maxUnranked: number): Promise<QueueEnds>;
}

/** Each method is one atomic step. pauses/pauses.ts describes a record. */
export interface PauseStore {
  /** The records of these tenants, or else all records, and whether BullMQ's own pause is on. */
  read(tenants?: string[]): Promise<{ records: string[]; isStopped: boolean }>;
  /**
   * Makes a tenant's record, or moves its two times later. It never moves them earlier. The server writes the record's JSON
   * by joining `head`, which is `{"namespace":…,"operatorUntil":`, to the later time and a closing brace.
   */
  extend(tenant: string, given: { until: number; operatorUntil: number; head: string }): Promise<void>;
  /** Ends the pause now, if the tenant has a record. */
  end(tenant: string): Promise<void>;
  /** Deletes the records of ended pauses, unless an operator's pause lasted beyond `operatorEndedBy`. */
  prune(operatorEndedBy: number): Promise<void>;
}

/** The server's part of migration/migrate.ts. */
export interface Migration {
  /**
   * Says whether the data is in today's form. If the server holds nothing of this inbox, not even the `meta` that every
   * release writes when it opens one, there is nothing to migrate, and the same atomic step records that.
   */
  isDone(): Promise<boolean>;
  /** It changes nothing once the migration has been recorded, because a worker may then have these jobs. */
  upgradeJobs(ids: string[]): Promise<void>;
  /** Deletes what nothing reads, and records that the migration has run. `call` makes each call to the server. */
  finish(call: <T>(step: () => Promise<T>) => Promise<T>): Promise<void>;
}

export interface BackendOptions {
  name: string;
  log: Log;
  telemetry?: Telemetry;
  /** A `command` may have been given a wrong URL or name, so it creates nothing. `migrate` restores everything, or fails. */
  role?: "command" | "migrate";
  pageSize: number;
}

export interface Server {
  queue: Queue;
  steps: Steps;
  reads: Reads;
  pauses: PauseStore;
  migration: Migration;
}

/** The server as one worker reaches it. On PostgreSQL it has its own pool, so it cannot starve the deliveries. */
export interface WorkerServer extends Server {
  /** Gets each of the worker's errors, also during the migration. If one shows that Redis is full, it makes what room it can. */
  relieve?(error: unknown): void;
  start(processor: Processor, options: Omit<WorkerOptions, "connection"> & { lockDuration: number }): Worker;
}

export interface Backend extends Server {
  /** Resolves once the server has responded, and a worker can start. */
  reached: Promise<unknown>;
  /** For a server in this process: its start, which no time limit applies to. */
  starting?: Promise<unknown>;
  /** Rejects if a job of this size would leave the workers no room to work. */
  assertRoom(bytes: number): Awaitable<void>;
  forWorker(): WorkerServer;
  /** Closes the queue, and waits for `workersClosed`. If the server is silent, its connections are cut. */
  close(workersClosed: Promise<unknown>): Promise<void>;
}
