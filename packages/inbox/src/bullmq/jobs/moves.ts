// Every move of a stored job from one state to another. Storing a new job is in add.ts. The turn and a slot belong
// to a job and not to a worker. BullMQ runs the job again after a crash, so neither needs a timeout.
import { setTimeout as sleep } from "node:timers/promises";
import { ignoringFailure } from "@partyflow-webhooks/core/internal";
import type { JobHistory } from "../../stored/history.js";
import type { JobIds } from "../../stored/ids.js";
import { finishedData } from "../../stored/job-data.js";
import {
  type Admission,
  type Erased,
  type JobRecord,
  type JobRef,
  type JobState,
  type LineKind,
  type Moved,
  PAGE_SIZE,
  type Server,
  type Steps,
} from "../backend.js";
import { isPermanent, isRefusal } from "../server/diagnosis.js";
import type { Call } from "../server/timed-calls.js";
import { SEE_THE_LOG, storable } from "./error-log.js";
import { type Fairness, fairNameOf } from "./fairness.js";
import { type FetchedJob, tenantOf } from "./job.js";

const LOOK_AGAIN_MS = 200;
const INSIST_EVERY_MS = 1000;

/** All that BullMQ is told of a failure. A user's own error could quote the chat, or have a name that BullMQ acts on. */
class AttemptFailed extends Error {
  constructor(readonly backoffMs: number) {
    super(SEE_THE_LOG);
    this.stack = undefined;
  }
}

/** BullMQ's backoff, where -1 means no next attempt. An error that is not ours came from completing a finished job. */
export const backoffMs = (error: Error | undefined): number => (error instanceof AttemptFailed ? error.backoffMs : 0);

export class Moves {
  readonly #steps: Steps;

  constructor(
    private readonly server: Server,
    private readonly call: Call,
  ) {
    this.#steps = server.steps;
  }

  /** Decides whether a fetched job runs. */
  async admit({ ref, token, namespace }: FetchedJob, cap: number | undefined): Promise<Admission> {
    const tenant = ref.slots ?? (await tenantOf(namespace));
    for (;;) {
      const admission = await this.call(() => this.#steps.admit(ref, { token, tenant, cap }));
      if (admission !== "needs slot") return admission;
      ref.slots = tenant;
    }
  }

  /** Records that the work is done. Without a `marker`, the job keeps its data. After `lost` it has yet to be completed. */
  succeed({ ref, token }: FetchedJob, marker?: object): Promise<"finished" | "lost"> {
    return this.call(() => this.#steps.finish(ref, { token, marker }));
  }

  /** The same for a job that this worker no longer has. Its new worker may be about to fail it, so this waits for that. */
  async succeedLate({ ref }: FetchedJob, marker?: object): Promise<void> {
    while ((await this.#insist(() => this.#steps.finish(ref, { marker }))) === "lost") await sleep(LOOK_AGAIN_MS);
  }

  /** Counts an attempt, and schedules the next one. Without `retryInSeconds`, it makes a dead letter. */
  async fail(job: FetchedJob, error: unknown, retryInSeconds?: number): Promise<Moved> {
    const { bull, ref, token } = job;
    const released = await this.call(() => this.#steps.release(ref, { token, error: storable(error) }));
    if (released !== "moved") return released;
    const failure = new AttemptFailed(retryInSeconds === undefined ? -1 : Math.ceil(retryInSeconds * 1000));
    const moved = await this.#byBullMq(() => bull.moveToFailed(failure, token, false));
    // A dead letter keeps its turn until BullMQ has moved it. If this repair fails, the next sweep does it.
    if (retryInSeconds === undefined && ref.line) await ignoringFailure(() => this.repair("turn", ref.line as string));
    return moved;
  }

  /** Delays a job, which keeps its turn and uses no attempt. */
  async defer(job: FetchedJob, ms: number, note: { error: unknown } | { history: JobHistory }): Promise<Moved> {
    const given = "error" in note ? { error: storable(note.error) } : note;
    const released = await this.call(() => this.#steps.release(job.ref, { token: job.token, ...given }));
    return released === "moved" ? this.delay(job, ms) : released;
  }

  /** Delays a job with none of our own steps, so it also works when one of them is broken. The sweep frees its slot. */
  delay({ bull, token }: FetchedJob, ms: number): Promise<Moved> {
    return this.#byBullMq(() => bull.moveToDelayed(Date.now() + Math.ceil(ms), token));
  }

  handBack({ ref, token }: FetchedJob): Promise<Moved> {
    return this.call(() => this.#steps.handBack(ref.id, token));
  }

  /**
   * Under `fairBy`, a job comes back to the queue with no priority, and so is fetched first. This gives a priority to it,
   * and to a page of other such jobs.
   */
  async rank({ bull, ref }: FetchedJob, fairness: Fairness): Promise<"first" | "behind others"> {
    const name = fairNameOf(bull);
    if (name === undefined || bull.priority) return "first";
    return fairness.oneAtATime(async () => {
      const ends = await this.call(() => this.server.reads.queueEnds(PAGE_SIZE));
      const priorities = fairness.rank([{ id: ref.id, name }, ...ends.unranked], ends);
      const isAlone = ends.back === 0 && ends.unranked.length === 0;
      if (!isAlone) await this.call(() => this.#steps.prioritize(priorities));
      return ends.back > 0 ? "behind others" : "first";
    });
  }

  /** Of two calls that race, only one moves the job, even if a worker has put it back in its old state in between. */
  requeue(
    ref: JobRef,
    read: Pick<JobRecord, "queueState" | "history" | "stalls">,
    keepsTurn: boolean,
  ): Promise<"moved" | "changed"> {
    const history = { requeuedAt: Date.now(), requeueId: crypto.randomUUID(), stallsAtRequeue: read.stalls };
    const expected = { queueState: read.queueState, requeueId: read.history.requeueId };
    return this.call(() => this.#steps.requeue(ref, { read: expected, history, keepsTurn }));
  }

  erase(ref: JobRef, ids: JobIds, states: JobState[], spare: LineKind[]): Promise<Erased> {
    const marker = { ...finishedData(ref, ids), erased: true };
    return this.call(() => this.#steps.erase(ref, { marker, states, spare }));
  }

  remove(id: string): Promise<"moved" | "changed"> {
    return this.call(() => this.#steps.remove(id));
  }

  /** Passes the turn on from a dead letter, wakes the jobs of a pause that has ended, and repairs anything else in the way. */
  async repair(kind: LineKind, name: string): Promise<void> {
    while ((await this.call(() => this.#steps.repair(kind, name))) === "more to do");
  }

  /** Repairs the lines after a crash between two steps, or after a change in Bull Board. */
  async sweep(): Promise<{ hasPauses: boolean }> {
    for (let after: Partial<Record<LineKind, string>> = { turn: "", slot: "" }; ; ) {
      const { pages, hasPauses } = await this.call(() => this.server.reads.sweep(after));
      after = {};
      for (const { kind, last, broken } of pages) {
        for (const name of broken) await this.repair(kind, name);
        if (last !== undefined) after[kind] = last;
      }
      if (Object.keys(after).length === 0) return { hasPauses };
    }
  }

  async #byBullMq(move: () => Promise<unknown>): Promise<Moved> {
    try {
      await this.#insist(move);
      return "moved";
    } catch (error) {
      if (isRefusal(error)) return "lost";
      throw error;
    }
  }

  /** For a step that has no alternative. It is tried again until someone has fixed the server. */
  async #insist<T>(step: () => Promise<T>): Promise<T> {
    for (;;) {
      try {
        return await this.call(step);
      } catch (error) {
        if (!isPermanent(error)) throw error;
        await sleep(INSIST_EVERY_MS);
      }
    }
  }
}
