// What a worker does with one job. It translates an attempt's outcome for BullMQ.
import { claimLost, LazyAbortController, PendingWork } from "@partyflow-webhooks/core/internal";
import type { Job } from "bullmq";
import { Attempt, type AttemptSettings } from "../../attempt/attempt.js";
import type { JobReporter } from "../../attempt/report.js";
import type { Failure, Outcome } from "../../attempt/schedule.js";
import type { StoredDelivery } from "../../stored/delivery.js";
import { historyOf } from "../../stored/history.js";
import { fromJobData, keyOf } from "../../stored/job-data.js";
import type { Backend } from "../backend.js";
import { assertFewDeaths, waitAfterDeath } from "../jobs/deaths.js";
import { mayHaveLog } from "../jobs/error-log.js";
import { Lines, placeOf } from "../jobs/lines.js";
import { pauseWorkers } from "../jobs/pauses.js";
import type { Place } from "../server/line-index.js";
import { AlreadyMoved, AttemptFailed } from "./failure.js";
import type { Persistence } from "./persistence.js";
import { Recorder } from "./recorder.js";

export interface ProcessorSettings extends AttemptSettings {
  leaseMs: number;
  keepBodies: boolean;
}

/** After this long, a job that is put off again and again goes back to its schedule, which has an end. */
const MAX_PUT_OFF_MS = 86_400_000;
const NOT_RECORDED =
  "The handler succeeded, but that could not be recorded, so the job may run again. Fix what the cause names.";

export class JobProcessor {
  /** Once this is set, no handler starts. */
  isClosing = false;
  readonly handlers = new PendingWork();
  /** Attempts that have yet to be reported. */
  readonly reports = new PendingWork();
  readonly recorder: Recorder;
  readonly #lines: Lines;
  readonly #running = new Map<string, { job: Job; controller: LazyAbortController }>();

  constructor(
    private readonly backend: Backend,
    private readonly settings: ProcessorSettings,
    private readonly reporter: JobReporter,
    private readonly persistence: Persistence,
  ) {
    this.recorder = new Recorder(backend, persistence, settings.keepBodies);
    this.#lines = new Lines(backend);
  }

  /** BullMQ completes the job if this resolves. */
  async process(job: Job): Promise<void> {
    if (this.isClosing) return this.#handBack(job);
    const place = placeOf(job);
    if (await this.#prepare(job, place)) {
      if (this.isClosing) return this.#handBack(job);
      await this.#attempt(job);
    }
    if (mayHaveLog(job)) await this.persistence.call(() => job.clearLogs());
    if (place) await this.persistence.call(() => this.#lines.leave(place));
  }

  /** Resolves to whether the handler has yet to succeed. It throws if the job has to wait, or is no longer ours. */
  async #prepare(job: Job, place: Place | undefined): Promise<boolean> {
    const fetchedAt = Date.now();
    if (await this.recorder.hasSucceeded(job)) return false;
    if (place && !(await this.#lines.takeTurn(job, place, (step) => this.persistence.call(step))))
      throw new AlreadyMoved();
    await this.#waitOutDeath(job);
    // The steps above wait out an outage. By now another worker may have the job, or may have recorded its success.
    const hasWaited = Date.now() - fetchedAt > this.settings.leaseMs / 4;
    if (hasWaited && !(await this.#renewLease(job))) throw new AlreadyMoved();
    return !(await this.recorder.hasSucceeded(job));
  }

  /** Aborts the handler of a job that another worker may now have, and says whether there was one. */
  async abortIfLeaseLost(id: string): Promise<boolean> {
    const run = this.#running.get(id);
    // BullMQ also fails to renew the lease of an attempt that has only just ended, so we ask again.
    if (!run || (await this.#renewLease(run.job)) || this.#running.get(id) !== run) return false;
    run.controller.abort(claimLost());
    return true;
  }

  async #renewLease(job: Job): Promise<boolean> {
    return (await this.persistence.call(() => job.extendLock(job.token as string, this.settings.leaseMs))) > 0;
  }

  async #handBack(job: Job): Promise<never> {
    await this.persistence.call(() => job.moveToWait(job.token));
    throw new AlreadyMoved();
  }

  async #putOff(job: Job, ms: number): Promise<never> {
    await this.persistence.call(() => job.moveToDelayed(Date.now() + ms, job.token));
    throw new AlreadyMoved();
  }

  async #waitOutDeath(job: Job): Promise<void> {
    const waitMs = waitAfterDeath(job, this.settings.leaseMs);
    if (waitMs === undefined) return;
    await this.persistence.call(() => job.updateProgress({ ...historyOf(job), stallsAtWait: job.stalledCounter }));
    await this.#putOff(job, waitMs);
  }

  /** Resolves once the job has its marker. */
  async #attempt(job: Job): Promise<void> {
    const age = Date.now() - (historyOf(job).requeuedAt ?? job.timestamp);
    const attempt = new Attempt(keyOf(job.id), job.attemptsMade + 1, age < MAX_PUT_OFF_MS ? "put off" : "none");
    this.reports.begin();
    const outcome = await this.#runHandler(job, attempt);
    if (outcome.kind !== "done") {
      this.#report(attempt, outcome);
      return this.#fail(job, outcome);
    }
    try {
      await this.recorder.success(job, attempt.delivery as StoredDelivery);
      this.#report(attempt, outcome);
    } catch (cause) {
      const error = new Error(NOT_RECORDED, { cause });
      this.#report(attempt, { kind: "retry", error, seconds: this.settings.leaseMs / 1000 });
      throw new AlreadyMoved();
    }
  }

  async #runHandler(job: Job, attempt: Attempt): Promise<Outcome> {
    const [id, controller] = [job.id as string, new LazyAbortController()];
    this.#running.get(id)?.controller.abort(claimLost());
    this.#running.set(id, { job, controller });
    this.handlers.begin();
    const hooks = {
      open() {
        attempt.delivery = fromJobData(job.data);
        assertFewDeaths(job);
        return attempt.delivery;
      },
      recordLateSuccess: () => this.recorder.lateSuccess(job, attempt.delivery as StoredDelivery),
    };
    const outcome = await attempt.run(this.settings, hooks, controller);
    if (this.#running.get(id)?.controller === controller) this.#running.delete(id);
    this.handlers.end();
    return outcome;
  }

  async #fail(job: Job, failure: Failure): Promise<void> {
    const putOffMs = failure.kind === "put off" ? Math.ceil(failure.seconds * 1000) : undefined;
    if (putOffMs && failure.kind === "put off" && failure.pause) {
      await this.persistence.call(() => pauseWorkers(this.backend, putOffMs));
    }
    if (!(await this.recorder.failure(job, failure.error))) return;
    if (putOffMs !== undefined) await this.#putOff(job, putOffMs);
    throw new AttemptFailed(failure);
  }

  /** `close()` waits for an async `onResult`, and the next job does not. */
  #report(attempt: Attempt, outcome: Outcome): void {
    this.reporter.report(attempt, outcome).then(() => this.reports.end());
  }
}
