// What a worker does with one job: it admits it, runs an attempt, and makes the move that the outcome calls for.
import { claimLost, ignoringFailure, LazyAbortController, PendingWork } from "@partyflow-webhooks/core/internal";
import type { Job } from "bullmq";
import { Attempt, type AttemptSettings } from "../../attempt/attempt.js";
import type { JobReporter } from "../../attempt/report.js";
import type { Failure, Outcome } from "../../attempt/schedule.js";
import type { StoredDelivery } from "../../stored/delivery.js";
import { historyOf } from "../../stored/history.js";
import { idsOfDelivery } from "../../stored/ids.js";
import { finishedData, fromJobData, isFinished, keyOf } from "../../stored/job-data.js";
import type { Backend } from "../backend.js";
import { assertFewDeaths, waitAfterDeath } from "../jobs/deaths.js";
import { Fairness } from "../jobs/fairness.js";
import { type FetchedJob, fetchedJob } from "../jobs/job.js";
import { Moves } from "../jobs/moves.js";
import type { Call } from "../server/calls.js";
import { isRefusal } from "../server/diagnosis.js";
import type { PauseWatch } from "./pause-watch.js";

export interface ProcessorSettings extends AttemptSettings {
  leaseMs: number;
  keepBodies: boolean;
  /** The cap on a namespace's running jobs. */
  width: number | undefined;
}

/** What BullMQ has yet to do: complete the job, count its failure, or nothing, for it is no longer this worker's. */
export type Ending = "finished" | "moved" | Exclude<Failure, { kind: "deferral" }>;

const NOT_RECORDED =
  "The handler succeeded, but that could not be recorded, so the job may run again. Fix what the cause names.";
const OUT_OF_TIME =
  "The inbox was closed, and `graceSeconds` have passed, so the job goes back to the queue. If that is frequent, give the process longer to stop.";
const UNEXPECTED =
  "The inbox met an error of its own, outside the handler. The job uses no attempt, and runs again after a lease. Report this error, with its stack.";

export class JobProcessor {
  /** Once this is set, no handler starts. */
  isClosing = false;
  /** Set once `graceSeconds` have passed. */
  #isOutOfTime = false;
  /** How many jobs are in hand, whether their handlers run or not. */
  jobCount = 0;
  onDeferral: ((key: string, error: unknown) => void) | undefined;
  readonly handlers = new PendingWork();
  /** Attempts that have ended, and have yet to be reported. */
  readonly reports = new PendingWork();
  /** The successes that the server has yet to note, by job id. */
  readonly unrecorded = new Map<string, Promise<unknown>>();
  readonly running = new Map<string, { job: FetchedJob; controller: LazyAbortController }>();
  readonly moves: Moves;
  readonly #fairness = new Fairness();

  constructor(
    backend: Backend,
    private readonly call: Call,
    private readonly pauses: PauseWatch,
    private readonly settings: ProcessorSettings,
    private readonly reporter: JobReporter,
  ) {
    this.moves = new Moves(backend, call);
  }

  /** It never rejects. */
  async process(bull: Job): Promise<Ending> {
    let job: FetchedJob | undefined;
    this.jobCount++;
    try {
      job = await fetchedJob(bull, this.settings.width !== undefined);
      const verdict = await this.#admit(job);
      if (verdict === "run") return await this.#attempt(job);
      return verdict === "finished" ? await this.#passOver(job) : verdict;
    } catch (error) {
      // After a refusal the job is another worker's, and one that is left at close() comes back by its lease.
      if (isRefusal(error) || this.isClosing) return "moved";
      this.reporter.log("inbox error", { key: keyOf(bull.id) }, UNEXPECTED, error);
      // Left to its lease, the job would count a worker's death.
      await ignoringFailure(
        () => job && this.moves.defer(job, this.settings.leaseMs, { error: new Error(UNEXPECTED, { cause: error }) }),
      );
      return "moved";
    } finally {
      this.jobCount--;
    }
  }

  /** Tells every running handler to stop, because the process is about to end. */
  abortAll(): void {
    this.#isOutOfTime = true;
    for (const { controller } of this.running.values()) controller.abort(new DOMException(OUT_OF_TIME, "AbortError"));
  }

  /** Aborts the handler of a job that another worker may now have, and says whether there was one. */
  async abortIfLeaseLost(id: string): Promise<boolean> {
    const run = this.running.get(id);
    // BullMQ also fails to renew the lease of an attempt that has only just ended, so we ask again.
    if (!run || (await this.#renewLease(run.job)) || this.running.get(id) !== run) return false;
    run.controller.abort(claimLost());
    return true;
  }

  async #admit(job: FetchedJob): Promise<"run" | "finished" | "moved"> {
    const { bull, ref } = job;
    const { leaseMs, width } = this.settings;
    const fetchedAt = Date.now();
    if (this.isClosing) return this.#handBack(job);
    if (isFinished(bull.data)) return "finished";
    if (await this.moves.rank(job, this.#fairness)) return this.#handBack(job);

    const mayBePaused = await this.pauses.mayHold(job.namespace);
    // A job that has stalled may have been finished since it was fetched, by the worker that had it before.
    if (mayBePaused || ref.line || ref.slots || bull.stalledCounter > 0) {
      const verdict = await this.moves.admit(job, width);
      if (verdict !== "run") return verdict;
    }
    const waitMs = waitAfterDeath(bull, leaseMs);
    if (waitMs !== undefined) {
      return (await this.moves.defer(job, waitMs, { history: { stallsAtWait: bull.stalledCounter } }))
        ? "moved"
        : "finished";
    }
    // The steps above wait out an outage. By now another worker may have the job, or this one may have done it before.
    if (Date.now() - fetchedAt > leaseMs / 4 && !(await this.#renewLease(job))) return "moved";
    const recording = this.unrecorded.get(ref.id);
    if (recording) return recording.then(() => "finished");
    return this.isClosing ? this.#handBack(job) : "run";
  }

  async #attempt(job: FetchedJob): Promise<Ending> {
    const { bull, namespace } = job;
    const mayDefer = this.pauses.mayDefer(namespace, historyOf(bull).requeuedAt ?? bull.timestamp);
    const attempt = new Attempt(keyOf(bull.id), bull.attemptsMade + 1, mayDefer ? "deferral" : "none");
    const outcome = await this.#runHandler(job, attempt);
    if (outcome.kind !== "done" && this.#isOutOfTime) {
      this.#report(attempt, { kind: "deferral", error: outcome.error, seconds: 0, pause: false, hint: OUT_OF_TIME });
      return this.#handBack(job);
    }
    if (outcome.kind !== "done") {
      this.#report(attempt, outcome);
      return this.#fail(job, outcome);
    }
    try {
      const ending = await this.#succeed(job, attempt);
      this.#report(attempt, outcome);
      return ending;
    } catch (cause) {
      const error = new Error(NOT_RECORDED, { cause });
      this.#report(attempt, { kind: "retry", error, seconds: this.settings.leaseMs / 1000 });
      return "moved";
    }
  }

  async #runHandler(job: FetchedJob, attempt: Attempt): Promise<Outcome> {
    const [{ id }, controller] = [job.ref, new LazyAbortController()];
    this.running.get(id)?.controller.abort(claimLost());
    this.running.set(id, { job, controller });
    this.handlers.begin();
    const hooks = {
      open() {
        attempt.delivery = fromJobData(job.bull.data);
        assertFewDeaths(job.bull);
        return attempt.delivery;
      },
      // BullMQ uses a token again for the worker's next fetch, which can be this job's retry.
      recordLateSuccess: () => this.#succeed({ ...job, token: "" }, attempt),
    };
    const outcome = await attempt.run(this.settings, hooks, controller);
    if (this.running.get(id)?.controller === controller) this.running.delete(id);
    this.reports.begin();
    this.handlers.end();
    return outcome;
  }

  /** The `finished` marker is what says that the work is done: a job that has it completes without running. */
  async #succeed(job: FetchedJob, { delivery }: Attempt): Promise<Ending> {
    const marker = this.settings.keepBodies
      ? undefined
      : finishedData(job.ref, idsOfDelivery(delivery as StoredDelivery));
    const recording = this.moves.succeed(job, marker).finally(() => this.unrecorded.delete(job.ref.id));
    this.unrecorded.set(job.ref.id, recording);
    if (await recording) return "finished";
    ignoringFailure(() => this.moves.succeedLate(job, marker));
    return "moved";
  }

  async #fail(job: FetchedJob, failure: Failure): Promise<Ending> {
    if (failure.kind !== "deferral") return (await this.moves.fail(job, failure.error)) ? failure : this.#passOver(job);
    this.onDeferral?.(keyOf(job.ref.id), failure.error);
    const ms = failure.seconds * 1000;
    // The pause comes first, so that it holds the job that gets this one's slot.
    if (failure.pause) await this.pauses.pause(failure.pause === "namespace" ? job.namespace : undefined, ms);
    return (await this.moves.defer(job, ms, failure)) ? "moved" : this.#passOver(job);
  }

  /** For a job that has its marker, and may still stand in its lines. */
  async #passOver(job: FetchedJob): Promise<Ending> {
    return (await this.moves.succeed(job)) ? "finished" : "moved";
  }

  async #handBack(job: FetchedJob): Promise<"moved"> {
    await this.moves.handBack(job);
    return "moved";
  }

  async #renewLease({ bull, token }: FetchedJob): Promise<boolean> {
    return (await this.call(() => bull.extendLock(token, this.settings.leaseMs))) > 0;
  }

  /** `close()` waits for an async `onResult`, and the next job does not. */
  #report(attempt: Attempt, outcome: Outcome): void {
    this.reporter.report(attempt, outcome).then(() => this.reports.end());
  }
}
