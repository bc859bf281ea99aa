// Goes through the jobs of a selection, in flat memory, while workers and other operators change them.
import type { Job } from "bullmq";
import type { StoredDelivery } from "../../stored/delivery.js";
import { idsOfDelivery, idsOfFinished, type JobIds } from "../../stored/ids.js";
import { jobIdOf, keyOf, readable } from "../../stored/job-data.js";
import type { Backend } from "../backend.js";
import { placeOf } from "../jobs/lines.js";
import { ADMIN_TIMEOUT_MS, type Calls } from "../server/calls.js";
import type { JobLocation, QueueState } from "../server/internals.js";
import { fewAtATime } from "./few-at-a-time.js";
import { type JobState, matchesIds, matchesTime, type Selection, statesOf } from "./selection.js";

export interface Selected {
  job: Job;
  location: JobLocation;
  state: JobState;
  ids: JobIds;
  delivery: StoredDelivery | undefined;
}

/** The first is the usual one. A delayed job counts as waiting if it is held or parked. */
const STATES_OF: Record<QueueState, [JobState, ...JobState[]]> = {
  waiting: ["waiting"],
  active: ["running"],
  delayed: ["retrying", "waiting"],
  failed: ["failed"],
  completed: ["done"],
};

export class Selector {
  constructor(
    readonly backend: Backend,
    private readonly calls: Calls,
    /** It ends the sentence "The inbox could not …". */
    private readonly purpose: string,
  ) {}

  call<T>(work: () => Promise<T>): Promise<T> {
    return this.calls.call(this.purpose, ADMIN_TIMEOUT_MS, work);
  }

  /** Acts on each job as soon as it has been read. It yields `undefined` for one that turned out not to match. */
  each<T>(selection: Selection, act: (selected: Selected) => Promise<T>): AsyncGenerator<T | undefined> {
    return fewAtATime(this.candidates(selection), async ({ id }) => {
      const selected = await this.select(id, selection);
      return selected && act(selected);
    });
  }

  /** The jobs that may match, as far as that can be told without their bodies. */
  async *candidates(selection: Selection): AsyncGenerator<JobLocation> {
    const states = statesOf(selection);
    for await (const location of this.#locations(selection.key, states)) {
      const mayBeInState = STATES_OF[location.state].some((state) => states.includes(state));
      if (mayBeInState && matchesTime(selection, location.storedAt)) yield location;
    }
  }

  /** Reads a job as it is now, if it matches. */
  async select(id: string, selection: Selection): Promise<Selected | undefined> {
    const job = await this.call(() => this.backend.queue.getJob(id));
    if (!job) return undefined;
    const delivery = readable(job.data);
    const ids = delivery ? idsOfDelivery(delivery) : idsOfFinished(keyOf(id), job.data);
    const location = matchesIds(selection, ids) && (await this.call(() => this.backend.internals.locate(id)));
    if (!location) return undefined;
    const state = await this.#stateOf(job, location);
    return statesOf(selection).includes(state) ? { job, location, state, ids, delivery } : undefined;
  }

  async #stateOf(job: Job, { state }: JobLocation): Promise<JobState> {
    const place = state === "delayed" && placeOf(job);
    if (!place) return STATES_OF[state][0];
    const [first] = await this.call(() => this.backend.index.list(place.line, 1));
    return first?.hasTurn && first.id === job.id ? "retrying" : "waiting";
  }

  #locations(key: string | undefined, states: JobState[]): AsyncIterable<JobLocation> {
    if (key !== undefined) return this.#byKey(key);
    return states.every((state) => state === "failed") ? this.#deadLetters() : this.#all();
  }

  async *#byKey(key: string): AsyncGenerator<JobLocation> {
    // PostgreSQL refuses a NUL, and no id has one.
    for (const id of key.includes("\0") ? [] : [jobIdOf(key), key]) {
      const location = keyOf(id) === key && (await this.call(() => this.backend.internals.locate(id)));
      if (location) return yield location;
    }
  }

  /** Oldest first, and only those that exist now, so that it ends while the handler still fails. */
  async *#deadLetters(): AsyncGenerator<JobLocation> {
    const { queue, internals } = this.backend;
    const [newest] = await this.call(() => queue.getJobs(["failed"], 0, 0, false));
    const until = Math.max(newest?.finishedOn ?? 0, Date.now());
    for (let after = 0; ; ) {
      const page = await this.call(() => internals.failedBetween(after, until));
      if (page.locations.length === 0) return;
      yield* page.locations;
      after = page.last;
    }
  }

  async *#all(): AsyncGenerator<JobLocation> {
    let [cursor, lastPage] = [undefined as string | undefined, new Set<string>()];
    do {
      const page = await this.call(() => this.backend.internals.scan(cursor));
      // When its table shrinks, Redis gives some keys again in the next page.
      yield* page.locations.filter(({ id }) => !lastPage.has(id));
      [cursor, lastPage] = [page.next, new Set(page.locations.map(({ id }) => id))];
    } while (cursor !== undefined);
  }
}
