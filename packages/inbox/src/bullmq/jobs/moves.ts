// Every move of a stored job from one state to another. store.ts has the first. The turn and a slot belong to a job,
// and BullMQ sees to it that the job runs again, so neither needs a timeout.
import { setTimeout as sleep } from "node:timers/promises";
import type { JobHistory } from "../../stored/history.js";
import type { JobIds } from "../../stored/ids.js";
import { finishedData } from "../../stored/job-data.js";
import {
  type Backend,
  type JobRecord,
  type JobRef,
  type LineKind,
  PAGE_SIZE,
  PARK_MS,
  type Steps,
} from "../backend.js";
import type { Call } from "../server/calls.js";
import { storable } from "./error-log.js";
import { type Fairness, fairNameOf } from "./fairness.js";
import { type FetchedJob, tenantOf } from "./job.js";

const LOOK_AGAIN_MS = 200;

/** A wait of a job's own must not look like the delay by which release 0.2 parks one. */
export const ownWaitMs = (ms: number): number => Math.ceil(Math.abs(ms - PARK_MS) <= 1000 ? PARK_MS + 2000 : ms);

export class Moves {
  readonly #steps: Steps;

  constructor(
    private readonly backend: Backend,
    private readonly call: Call,
  ) {
    this.#steps = backend.steps;
  }

  /** Decides whether a fetched job runs. `moved` means that it has been parked, or is no longer this worker's. */
  async admit({ ref, token, namespace }: FetchedJob, width: number | undefined): Promise<"run" | "finished" | "moved"> {
    const tenant = await tenantOf(namespace);
    return this.call(() => this.#steps.admit(ref, { token, tenant, width }));
  }

  /**
   * Records that the work is done. Without a `marker`, the job keeps its body. It resolves to `false` if the job has
   * yet to be completed, because this worker's lease has passed to another.
   */
  succeed({ ref, token }: FetchedJob, marker?: object): Promise<boolean> {
    return this.call(() => this.#steps.finish(ref, { token, marker }));
  }

  /** The same for a job that this worker no longer has. Whoever has it may be about to fail it, so this waits for them. */
  async succeedLate({ ref }: FetchedJob, marker?: object): Promise<void> {
    while (!(await this.call(() => this.#steps.finish(ref, { marker })))) await sleep(LOOK_AGAIN_MS);
  }

  /**
   * Logs an attempt's error, and says whether the failure stands. It does not if another run of the job has succeeded.
   * BullMQ then counts the attempt, and schedules the retry or makes the dead letter.
   */
  async fail({ ref, token }: FetchedJob, error: unknown): Promise<boolean> {
    return !(await this.call(() => this.#steps.release(ref, { token, error: storable(error) })));
  }

  /** Delays a job, which keeps its turn and uses no attempt. It says `false` if the job is finished, as `fail` does. */
  async defer(job: FetchedJob, ms: number, note: { error: unknown } | { history: JobHistory }): Promise<boolean> {
    const { bull, ref, token } = job;
    const given = "error" in note ? { error: storable(note.error) } : note;
    if (await this.call(() => this.#steps.release(ref, { token, ...given }))) return false;
    await this.call(() => bull.moveToDelayed(Date.now() + ownWaitMs(ms), token));
    return true;
  }

  /** Returns a job to the queue, with whatever it holds. */
  async handBack({ bull, token }: FetchedJob): Promise<void> {
    await this.call(() => bull.moveToWait(token));
  }

  /**
   * Under `fairBy`, a job comes back to the queue with no priority, and so is fetched first. This gives it one from a
   * fresh look, with a page of others like it, and says whether it must now wait behind other jobs.
   */
  async rank({ bull, ref }: FetchedJob, fairness: Fairness): Promise<boolean> {
    const name = fairNameOf(bull);
    if (name === undefined || bull.priority) return false;
    return fairness.oneAtATime(async () => {
      const ends = await this.call(() => this.backend.reads.queueEnds(PAGE_SIZE));
      const priorities = fairness.rank([{ id: ref.id, name }, ...ends.unranked], ends);
      const isAlone = ends.back === 0 && ends.unranked.length === 0;
      if (!isAlone) await this.call(() => this.#steps.prioritize(priorities));
      return ends.back > 0;
    });
  }

  /** Of two calls that race, one moves the job, even if a worker has put it back in its old state in between. */
  requeue(
    ref: JobRef,
    read: Pick<JobRecord, "queueState" | "history" | "stalls">,
    keepsTurn: boolean,
  ): Promise<boolean> {
    const history = { requeuedAt: Date.now(), requeueId: crypto.randomUUID(), stallsAtRequeue: read.stalls };
    const expected = { queueState: read.queueState, requeueId: read.history.requeueId };
    return this.call(() => this.#steps.requeue(ref, { read: expected, history, keepsTurn }));
  }

  erase(ref: JobRef, ids: JobIds, spare: LineKind[]): ReturnType<Steps["erase"]> {
    return this.call(() => this.#steps.erase(ref, { marker: { ...finishedData(ref, ids), erased: true }, spare }));
  }

  remove(id: string): Promise<boolean> {
    return this.call(() => this.#steps.remove(id));
  }

  /** Passes the turn on from a dead letter, and repairs whatever else stands in the way. */
  async repair(kind: LineKind, name: string): Promise<void> {
    while (await this.call(() => this.#steps.repair(kind, name)));
  }

  /**
   * Repairs the lines after a crash between two steps, or a change by an older worker or Bull Board. It resolves to
   * whether any pause is on record.
   */
  async sweep(): Promise<boolean> {
    for (let after: Partial<Record<LineKind, string>> = { turn: "", slot: "" }; ; ) {
      const { pages, hasPauses } = await this.call(() => this.backend.reads.sweep(after));
      after = {};
      for (const { kind, last, broken } of pages) {
        for (const name of broken) await this.repair(kind, name);
        if (last !== undefined) after[kind] = last;
      }
      if (Object.keys(after).length === 0) return hasPauses;
    }
  }
}
