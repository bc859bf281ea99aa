// Goes through the jobs of a selection, in flat memory, while workers and other operators change them.
import type { StoredDelivery } from "../../stored/delivery.js";
import { idsOfDelivery, idsOfFinished, type JobIds } from "../../stored/ids.js";
import { jobIdOf, keyOf, readable } from "../../stored/job-data.js";
import type { Backend, JobRecord, JobRef } from "../backend.js";
import { refOf } from "../jobs/job.js";
import { Moves } from "../jobs/moves.js";
import { Pauses } from "../jobs/pauses.js";
import { type JobState, QUEUE_STATES, stateOf } from "../jobs/state.js";
import type { Call } from "../server/calls.js";
import { fewAtATime } from "./few-at-a-time.js";
import { matchesIds, matchesTime, type Selection, statesOf } from "./selection.js";

export interface Selected {
  /** It has its data, however large. */
  record: JobRecord;
  ref: JobRef;
  state: JobState;
  ids: JobIds;
  delivery: StoredDelivery | undefined;
}

function mayMatch(selection: Selection): (record: JobRecord) => boolean {
  const states = statesOf(selection);
  return (record) => states.includes(stateOf(record)) && matchesTime(selection, record.storedAt);
}

/** One command's access to the jobs. */
export class Selector {
  readonly moves: Moves;
  readonly pauses: Pauses;

  constructor(
    readonly backend: Backend,
    readonly call: Call,
  ) {
    this.moves = new Moves(backend, call);
    this.pauses = new Pauses(backend, call);
  }

  /** Acts on each job as soon as it has been read. It yields `undefined` for one that turned out not to match. */
  each<T>(selection: Selection, act: (selected: Selected) => Promise<T>): AsyncGenerator<T | undefined> {
    return fewAtATime(this.candidates(selection), async (record) => {
      const selected = await this.#select(record, selection);
      return selected && act(selected);
    });
  }

  /** The jobs that may match, as far as that can be told without their bodies. */
  async *candidates(selection: Selection): AsyncGenerator<JobRecord> {
    const states = statesOf(selection);
    const isOfDeadLetters = states.every((state) => state === "failed");
    const pages =
      selection.key !== undefined
        ? this.#byKey(selection.key)
        : isOfDeadLetters
          ? this.#deadLetters()
          : this.#scan(states);
    for await (const page of pages) yield* page.filter(mayMatch(selection));
  }

  /** Reads a job as it is now, if it matches. */
  async read(id: string, selection: Selection = {}): Promise<Selected | undefined> {
    const record = await this.call(() => this.backend.reads.job(id));
    return record && mayMatch(selection)(record) ? this.#select(record, selection) : undefined;
  }

  async #select(paged: JobRecord, selection: Selection): Promise<Selected | undefined> {
    const { id, history } = paged;
    const whole = paged.data === undefined ? await this.call(() => this.backend.queue.getJob(id)) : paged;
    if (!whole) return undefined;
    const { data } = whole;
    const delivery = readable(data);
    const ids = delivery ? idsOfDelivery(delivery) : idsOfFinished(keyOf(id), data);
    if (!matchesIds(selection, ids)) return undefined;
    return { record: { ...paged, data }, ref: refOf(id, data, history), state: stateOf(paged), ids, delivery };
  }

  async *#byKey(key: string): AsyncGenerator<JobRecord[]> {
    // The servers refuse a NUL and a lone surrogate, and no id has one.
    for (const id of /[\0\p{Cs}]/u.test(key) ? [] : [jobIdOf(key), key]) {
      const record = keyOf(id) === key && (await this.call(() => this.backend.reads.job(id)));
      if (record) return yield [record];
    }
  }

  /** Oldest first, and only those that exist now, so that it ends while the handler still fails. */
  async *#deadLetters(): AsyncGenerator<JobRecord[]> {
    const { queue, reads } = this.backend;
    const [newest] = await this.call(() => queue.getJobs(["failed"], 0, 0, false));
    const until = Math.max(newest?.finishedOn ?? 0, Date.now());
    for (let after = 0; after < until; ) {
      const { jobs, last } = await this.call(() => reads.failedBetween(after, until));
      yield jobs;
      after = last;
    }
  }

  async *#scan(states: JobState[]): AsyncGenerator<JobRecord[]> {
    const queueStates = states.flatMap((state) => QUEUE_STATES[state]);
    let [cursor, lastPage] = [undefined as string | undefined, new Set<string>()];
    do {
      const { jobs, next } = await this.call(() => this.backend.reads.scan(queueStates, cursor));
      // When its table shrinks, Redis gives some keys again in the next page.
      yield jobs.filter(({ id }) => !lastPage.has(id));
      [cursor, lastPage] = [next, new Set(jobs.map(({ id }) => id))];
    } while (cursor !== undefined);
  }
}
