// What a worker does with one job: it admits the job, runs an attempt, makes the move that follows, and then reports it.
import {
  claimLost,
  ignoringFailure,
  type LazyAbortController,
  PendingWork,
  Watchdog,
  withoutPayload,
} from "@partyflow-webhooks/core/internal";
import type { Job } from "bullmq";
import { Attempt, type AttemptSettings } from "../../attempt/attempt.js";
import { type Report, type Verdict, verdictOf } from "../../attempt/report.js";
import type { Failure, Outcome } from "../../attempt/schedule.js";
import type { StoredDelivery } from "../../stored/delivery.js";
import { historyOf } from "../../stored/history.js";
import { idsOfDelivery } from "../../stored/ids.js";
import { finishedData, fromJobData, isFinished, keyOf } from "../../stored/job-data.js";
import type { Moved, Server } from "../backend.js";
import { Fairness } from "../jobs/fairness.js";
import { type FetchedJob, fetchedJob } from "../jobs/job.js";
import { Moves } from "../jobs/moves.js";
import { assertFewStalls, waitAfterStall } from "../jobs/stalls.js";
import type { PauseGate } from "../pauses/gate.js";
import { isPermanent } from "../server/diagnosis.js";
import type { Call } from "../server/timed-calls.js";
import type { Policy } from "./options.js";

export interface ProcessorSettings extends AttemptSettings, Policy {
  leaseMs: number;
  /** How many jobs of one namespace may run at once. */
  cap: number | undefined;
  report: Report;
}

/** After `finished`, BullMQ has yet to complete the job. After `paused`, the job was handed back for the global pause. */
export type Ending = Moved | "paused";

const NOT_RECORDED =
  "The handler succeeded, but that could not be recorded, so the job may run again. See the error for the cause.";
const NOT_COUNTED =
  "The attempt failed, but it was not counted, because this worker no longer had the job or could not move it. Check for a blocked event loop or an outage.";
const OUT_OF_TIME =
  "The inbox was closed, and `graceSeconds` have passed, so the job goes back to the queue. If that is frequent, give the process longer to stop.";
const STEP_FAILED =
  "The inbox met an error of its own, outside the handler. The job uses no attempt, and runs again after a lease. See the error for the cause, or report it with its stack.";

export class JobProcessor {
  /** Once this is set, no handler starts. */
  isClosing = false;
  /** Set once `graceSeconds` have passed. */
  #isOutOfTime = false;
  /** How many jobs are in hand, whether their handlers are running or not. */
  jobCount = 0;
  readonly handlers = new PendingWork();
  /** Attempts that have ended, and have yet to be reported. */
  readonly reports = new PendingWork();
  /** The successes that the server has yet to record, by job id. */
  readonly unrecorded = new Map<string, { marker: object | undefined; recorded: Promise<unknown> }>();
  readonly running = new Map<string, { job: FetchedJob; controller: LazyAbortController }>();
  readonly #moves: Moves;
  readonly #howToRetry: string;
  readonly #fairness = new Fairness();

  constructor(
    server: Server,
    private readonly call: Call,
    private readonly gate: PauseGate,
    private readonly settings: ProcessorSettings,
  ) {
    this.#moves = new Moves(server, call);
    this.#howToRetry = `run \`partyflow-webhook inbox retry --name ${server.queue.name}\``;
  }

  /** It never rejects. */
  async process(bull: Job): Promise<Ending> {
    this.jobCount++;
    const job = await fetchedJob(bull, this.settings.cap !== undefined);
    try {
      const admission = await this.#admit(job);
      return admission === "run" ? await this.#attempt(job) : admission;
    } catch (cause) {
      // A job that is left behind at close() comes back when its lease runs out.
      if (!this.isClosing) await ignoringFailure(() => this.#postpone(job, withoutPayload(cause)));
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

  /** Aborts the handler of a job that another worker may now have, and says whether there was such a handler. */
  async abortIfLeaseLost(id: string): Promise<boolean> {
    const run = this.running.get(id);
    // BullMQ also fails to renew the lease of an attempt that has only just ended, so we ask again.
    if (!run || (await this.#renewLease(run.job)) || this.running.get(id) !== run) return false;
    run.controller.abort(claimLost());
    return true;
  }

  async #admit(job: FetchedJob, fetchedAt = Date.now(), isPaused = false): Promise<Ending | "run"> {
    const { bull, ref, namespace } = job;
    const { leaseMs, cap } = this.settings;
    if (this.isClosing) return this.#moves.handBack(job);
    if (isFinished(bull.data)) return this.#moves.succeed(job);
    if ((await this.#moves.rank(job, this.#fairness)) === "behind others") return this.#moves.handBack(job);
    await this.gate.untilStored(namespace);

    // A job that stands in no line can only be held by a pause, which `#confirm` asks about. But if it has stalled,
    // the worker that had it before may have finished it since it was fetched.
    const needsStep = isPaused || ref.line || ref.slots || bull.stalledCounter > 0;
    const askedAt = needsStep ? performance.now() : -Infinity;
    const admission = needsStep ? await this.#moves.admit(job, cap) : "run";
    if (admission === "paused") return this.#moves.handBack(job).then(() => "paused");
    if (admission === "parked" || admission === "lost") return "moved";
    if (admission === "finished") return this.#moves.succeed(job);

    const waitMs = waitAfterStall(bull, leaseMs);
    if (waitMs !== undefined) {
      return this.#end(job, await this.#moves.defer(job, waitMs, { history: { stallsAtWait: bull.stalledCounter } }));
    }
    const confirmed = await this.#confirm(job, askedAt, fetchedAt);
    if (confirmed === "paused") return this.#admit(job, fetchedAt, true);
    if (confirmed === "lost") return "lost";
    const success = this.unrecorded.get(ref.id);
    if (success) return this.#moves.succeed(job, success.marker);
    return this.isClosing ? this.#moves.handBack(job) : "run";
  }

  /** Any call may wait out an outage. So this goes on until the job's lease and the word that no pause holds it are both recent. */
  async #confirm(job: FetchedJob, admittedAt: number, fetchedAt: number): Promise<"run" | "paused" | "lost"> {
    for (let [askedAt, leasedAt] = [admittedAt, fetchedAt]; ; ) {
      if (Date.now() - leasedAt > this.settings.leaseMs / 4) {
        if (!(await this.#renewLease(job))) return "lost";
        leasedAt = Date.now();
      }
      if (this.isClosing || this.gate.isFresh(askedAt)) return "run";
      const response = await this.gate.ask(job.namespace);
      if (response.isPaused) return "paused";
      askedAt = response.askedAt;
    }
  }

  async #attempt(job: FetchedJob): Promise<Ending> {
    const attempt = new Attempt(keyOf(job.ref.id), job.bull.attemptsMade + 1, true);
    const outcome = await this.#runHandler(job, attempt);
    let verdict: Verdict = { outcome: "failed", hint: NOT_COUNTED, error: Object(outcome).error };
    try {
      if (outcome.kind === "done") {
        const ending = await this.#succeed(job, attempt);
        verdict = verdictOf(outcome, this.#howToRetry);
        return ending;
      }
      const result = await this.#fail(job, attempt, outcome);
      if (result.moved === "moved") verdict = result.verdict;
      return await this.#end(job, result.moved);
    } catch (cause) {
      if (outcome.kind === "done") verdict = { outcome: "failed", hint: NOT_RECORDED, error: withoutPayload(cause) };
      throw cause;
    } finally {
      // `close()` waits for an async `onResult`, and the next job does not.
      this.settings.report(attempt, verdict).then(() => this.reports.end());
    }
  }

  async #runHandler(job: FetchedJob, attempt: Attempt): Promise<Outcome> {
    const { id } = job.ref;
    const watchdog = new Watchdog(this.settings.maxHandlerMs);
    const { controller } = watchdog;
    this.running.get(id)?.controller.abort(claimLost());
    this.running.set(id, { job, controller });
    this.handlers.begin();
    const hooks = {
      open() {
        attempt.delivery = fromJobData(job.bull.data);
        assertFewStalls(job.bull);
        return attempt.delivery;
      },
      // BullMQ uses a token again for the worker's next fetch, which can be this job's retry.
      recordLateSuccess: () => this.#succeed({ ...job, token: "" }, attempt),
    };
    const outcome = await attempt.run(this.settings, hooks, watchdog);
    if (this.running.get(id)?.controller === controller) this.running.delete(id);
    this.reports.begin();
    this.handlers.end();
    return outcome;
  }

  /** The `finished` marker is what says that the work is done. A job that has it is completed without running. */
  #succeed(job: FetchedJob, { delivery }: Attempt): Promise<Ending> {
    const { keepBodies } = this.settings;
    const marker = keepBodies ? undefined : finishedData(job.ref, idsOfDelivery(delivery as StoredDelivery));
    const recording = this.#moves.succeed(job, marker);
    const recorded = ignoringFailure(async () => {
      const isRecorded = await recording.then(
        (result) => result === "finished",
        (error) => !isPermanent(error),
      );
      if (!isRecorded) await this.#moves.succeedLate(job, marker);
    }).then(() => this.unrecorded.delete(job.ref.id));
    this.unrecorded.set(job.ref.id, { marker, recorded });
    return recording;
  }

  async #fail(job: FetchedJob, attempt: Attempt, asked: Failure): Promise<{ moved: Moved; verdict: Verdict }> {
    const { bull, namespace } = job;
    let failure = asked;
    if (this.#isOutOfTime) {
      const verdict = { outcome: "deferred", retryInSeconds: 0, hint: OUT_OF_TIME, error: asked.error } as const;
      return { moved: await this.#moves.handBack(job), verdict };
    }
    if (asked.kind === "deferral") {
      // The pause comes first, so that it holds the job that gets this job's slot.
      if (asked.pause) await this.gate.pause(asked.pause === "namespace" ? namespace : undefined, asked.seconds * 1000);
      const mayDefer = await this.gate.mayDefer(namespace, historyOf(bull).requeuedAt ?? bull.timestamp);
      failure = attempt.outcomeOf(asked.error, this.settings, mayDefer);
    }
    const moved = await (failure.kind === "deferral"
      ? this.#moves.defer(job, failure.seconds * 1000, failure)
      : this.#moves.fail(job, failure.error, failure.kind === "retry" ? failure.seconds : undefined));
    return { moved, verdict: verdictOf(failure, this.#howToRetry) };
  }

  /** A job that turns out to be finished may still stand in its lines. */
  async #end(job: FetchedJob, moved: Moved): Promise<Moved> {
    return moved === "finished" ? this.#moves.succeed(job) : moved;
  }

  /** Frees the worker for jobs that do not need the broken step. Left to its lease, the job would count as stalled. */
  async #postpone(job: FetchedJob, cause: unknown): Promise<void> {
    const { leaseMs, log } = this.settings;
    const fields = { key: keyOf(job.ref.id), namespace: job.namespace.slice(0, 200) };
    log.write({
      level: "error",
      kind: "inbox error",
      scope: fields.namespace,
      fields,
      message: STEP_FAILED,
      error: cause,
    });
    const deferred = await this.#moves
      .defer(job, leaseMs, { error: new Error(STEP_FAILED, { cause }) })
      .catch(() => {});
    if (deferred !== "moved") await this.#moves.delay(job, leaseMs);
  }

  async #renewLease({ bull, token }: FetchedJob): Promise<boolean> {
    return (await this.call(() => bull.extendLock(token, this.settings.leaseMs))) > 0;
  }
}
