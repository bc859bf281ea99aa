// Passes the turn along a line. The turn belongs to a job, and BullMQ sees to it that the job runs again, so it needs
// no timeout. The index and BullMQ change in separate steps, so whoever finds them at odds mends the line.
import type { Job } from "bullmq";
import { isFinished, lineOf } from "../../stored/job-data.js";
import type { Backend } from "../backend.js";
import type { Entry, Place } from "../server/line-index.js";

/**
 * A parked job is promoted in its turn. Should the index ever be lost, it wakes after this long and joins again. It is a
 * little over a day, so that its delay tells a parked job from one that is put off or waits for a retry.
 */
const PARK_MS = 86_461_000;
const LINES_A_PAGE = 200;

/** BullMQ computes the delay from a later look at the clock. */
const isParked = ({ delay }: Job): boolean => delay <= PARK_MS && delay > PARK_MS - 1000;

/** Runs one step, and may repeat it after a failure. */
type RunStep = <T>(step: () => Promise<T>) => Promise<T>;

export function placeOf({ id, data }: Pick<Job, "id" | "data">): Place | undefined {
  const place = lineOf(data);
  return place && { ...place, id: id as string };
}

/** Whether an entry stands for work that this job has yet to do. A repeat may have joined at another place. */
export function isLive(entry: Place, job: Job): boolean {
  const place = placeOf(job);
  return place?.line === entry.line && place.position === entry.position && !isFinished(job.data);
}

/** Every method but `takeTurn` can be repeated after a failure at any step. */
export class Lines {
  constructor(private readonly backend: Pick<Backend, "queue" | "index" | "internals">) {}

  /**
   * Resolves to `true` if the job may run. Otherwise it has been parked. Each step is repeated by itself, because a job
   * that may have been parked is no longer this worker's, and must not ask for the turn again.
   */
  async takeTurn(job: Job, place: Place, run: RunStep = (step) => step()): Promise<boolean> {
    if (await run(() => this.backend.index.takeTurn(place))) return true;
    await run(() => job.moveToDelayed(Date.now() + PARK_MS, job.token));
    // The turn may have come meanwhile, when the job could not be promoted yet.
    await run(() => this.mend(place.line));
    return false;
  }

  /** For a job whose success or erasure is recorded. */
  async leave(place: Place): Promise<void> {
    const next = await this.backend.index.leave(place);
    if (!next) return;
    const willRun = next.wasParked ? await this.backend.internals.promote(next.id) : next.isQueued;
    if (!willRun) await this.#mendFrom(next);
  }

  /** Takes out the first jobs of a line while they are finished, dead or missing, and promotes one that is parked. */
  async mend(line: string): Promise<void> {
    await this.#mendFrom((await this.backend.index.list(line, 1))[0]);
  }

  /** Mends every line, after a crash between two steps, or a job that an older worker or Bull Board dealt with. */
  async sweep(signal: AbortSignal): Promise<void> {
    for (let last: string | undefined = ""; last !== undefined; ) {
      const lines = await this.backend.index.linesAfter(last, LINES_A_PAGE);
      for (const line of lines) if (!signal.aborted) await this.mend(line);
      last = signal.aborted ? undefined : lines[LINES_A_PAGE - 1];
    }
  }

  /** How many of BullMQ's delayed jobs only wait for their turn, or for their hold to end. */
  async countWaiting(): Promise<number> {
    const now = Date.now();
    const { sleeping, due } = await this.backend.index.countAsleep(now);
    // BullMQ moves the due ones only when a worker asks for a job.
    return due === 0 ? sleeping : sleeping + Math.min(due, await this.backend.queue.getDelayedCount(now + 1));
  }

  async #mendFrom(first: Entry | undefined): Promise<void> {
    let entry = first;
    // Only the stamp that was read is removed, because the job may have been requeued since.
    while (entry && !(await this.#ensureRuns(entry))) entry = await this.backend.index.leave(entry, entry.stamp);
  }

  /** Sees to it that the first job of a line will run, and says `false` if there is none to run. */
  async #ensureRuns(entry: Entry): Promise<boolean> {
    const { queue, internals } = this.backend;
    const state = (await internals.locate(entry.id))?.state;
    if (state !== "delayed") return state === "waiting" || state === "active";
    const job = await queue.getJob(entry.id);
    if (!job || !isLive(entry, job)) return false;
    // With the turn it waits for its next attempt. If it was never fetched, it is held. Either ends by itself.
    // But a worker that has lost its lease can take the turn for a job that another has parked.
    if (entry.hasTurn ? isParked(job) : job.attemptsStarted > 0) await internals.promote(entry.id);
    return true;
  }
}
