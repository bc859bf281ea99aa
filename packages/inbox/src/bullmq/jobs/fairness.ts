// Start-time fair queuing, on BullMQ's priorities. A name's jobs get one priority after another, from the front of the
// queue on, so each name that has a backlog gets a start in every round.
import type { Job, JobsOptions } from "bullmq";
import type { QueueEnds } from "../backend.js";

const MAX_NAMES = 10_000;
/** BullMQ's limit. A job with a lower number starts first. */
const MAX_PRIORITY = 2 ** 21 - 1;

/** `fairName` is a hash. It is among the job's options, which the server can read without the body. */
export type FairOptions = JobsOptions & { fairName?: string };

export const fairNameOf = (job: Job): string | undefined => (job.opts as FairOptions).fairName;

export class Fairness {
  /** The last priority of each name. When the map is full, the name that has been quiet the longest is dropped. */
  readonly #last = new Map<string, number>();
  #given = 0;
  #stored = 0;
  #ranking: Promise<unknown> = Promise.resolve();

  /** Stores a new job with its priority, while others may be on their way to the queue. */
  async store<T>(name: string, look: () => Promise<QueueEnds>, store: (priority: number) => Promise<T>): Promise<T> {
    const visible = this.#stored;
    const priority = this.#next(name, await look(), this.#given++ - visible);
    return store(priority).finally(() => this.#stored++);
  }

  rank(jobs: QueueEnds["unranked"], ends: QueueEnds): [id: string, priority: number][] {
    return jobs.map(({ id, name }, unseen) => [id, this.#next(name, ends, unseen)]);
  }

  /** Ranks one page at a time, because parallel fetches would otherwise all rank the same page. */
  oneAtATime<T>(work: () => Promise<T>): Promise<T> {
    const result = this.#ranking.then(work);
    this.#ranking = result.catch(() => {});
    return result;
  }

  /** `unseen` is how many jobs have been given a priority, but were not yet in the queue when it was read. */
  #next(name: string, { front, back }: QueueEnds, unseen: number): number {
    if (back + unseen === 0) this.#last.clear();
    const last = Math.min(this.#last.get(name) ?? 0, Math.max(front, back) + unseen);
    const priority = Math.min(Math.max(front, last) + 1, MAX_PRIORITY);
    this.#last.delete(name);
    this.#last.set(name, priority);
    if (this.#last.size > MAX_NAMES) this.#last.delete(this.#last.keys().next().value as string);
    return priority;
  }
}
