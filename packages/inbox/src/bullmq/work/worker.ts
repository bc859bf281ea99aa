import { setTimeout as sleep } from "node:timers/promises";
import {
  CALL_TIMEOUT_MS,
  COUNT,
  FUNCTION,
  ignoringFailure,
  PendingWork,
  type Rules,
  SECONDS,
  timeLimitsOf,
  within,
} from "@partyflow-webhooks/core/internal";
import type { Job, Worker } from "bullmq";
import type { AttemptSettings } from "../../attempt/attempt.js";
import { JobReporter, type JobResult } from "../../attempt/report.js";
import { keyOf } from "../../stored/job-data.js";
import type { Backend } from "../backend.js";
import { Lines, placeOf } from "../jobs/lines.js";
import { diagnose, isRefusal, isRoutine, withoutPayload } from "../server/diagnosis.js";
import { AlreadyMoved, AttemptFailed, backoffMs } from "./failure.js";
import { Persistence } from "./persistence.js";
import { JobProcessor } from "./processor.js";
import { repeat } from "./repeat.js";

export interface WorkOptions {
  /** How many jobs this worker runs at once. Default: 10. */
  concurrency?: number;
  /** How long the job of a crashed worker stays locked. Default: 30. */
  leaseSeconds?: number;
  /** How long a handler may run before its `signal` aborts, and the attempt counts as failed. Default: 300. */
  maxHandlerSeconds?: number;
  /** Called once for each attempt. Replaces the default warnings of failures and dead letters. */
  onResult?: (result: JobResult) => unknown;
}

export const workRules: Rules<WorkOptions> = {
  concurrency: COUNT,
  leaseSeconds: SECONDS,
  maxHandlerSeconds: SECONDS,
  onResult: FUNCTION,
};

/** The options of the inbox that a worker applies. */
export interface Policy {
  retrySeconds: readonly number[];
  keepSeconds: number;
  keepBodies: boolean;
}

const DEFAULT_CONCURRENCY = 10;
/** The most that PostgreSQL's `integer` holds. */
export const MAX_INTEGER = 2 ** 31 - 1;
/** How long `close()` waits for a server to note the successes. */
const RECORD_ON_CLOSE_MS = 3000;
const POLL_MS = 10;
const PAUSE_AFTER_ERROR_MS = 500;
const MAX_EXPIRY_INTERVAL_MS = 60_000;
const EXPIRY_BATCH = 1000;
const LEASE_LOST =
  "The lease of a running job ran out, so another worker may run it. Check for a blocked event loop, an outage or eviction on the server, or raise `leaseSeconds`.";

/** Runs BullMQ's worker until it is closed. */
export class InboxWorker {
  #worker: Worker | undefined;
  readonly #closing = new AbortController();
  readonly #followUps = new PendingWork();
  readonly #leaseMs: number;
  readonly #reporter: JobReporter;
  readonly #persistence = new Persistence((error) => this.#logProblem(error));
  readonly #processor: JobProcessor;

  constructor(
    private readonly backend: Backend,
    private readonly policy: Policy,
    handler: AttemptSettings["handler"],
    options: WorkOptions,
  ) {
    const settings = { ...policy, handler, ...timeLimitsOf(options) };
    this.#leaseMs = settings.leaseMs;
    this.#reporter = new JobReporter(options.onResult, "run `partyflow-webhook inbox retry`");
    this.#processor = new JobProcessor(backend, settings, this.#reporter, this.#persistence);
    backend.queue.on("error", (error) => this.#logProblem(error));
    backend.reached
      .then(() => this.#processor.isClosing || this.#start(options.concurrency ?? DEFAULT_CONCURRENCY))
      .catch((error) => this.#logProblem(error));
  }

  #start(concurrency: number): void {
    this.#worker = this.backend.startWorker((job) => this.#process(job), {
      concurrency,
      lockDuration: this.#leaseMs,
      stalledInterval: Math.ceil(this.#leaseMs / 2),
      // BullMQ's verdict on a job that stalls would outlive a retry. See deaths.ts.
      maxStalledCount: MAX_INTEGER,
      runRetryDelay: 1000,
      removeOnComplete: { age: Math.ceil(this.policy.keepSeconds) },
      settings: { backoffStrategy: (_made, _type, error) => backoffMs(error) },
    });
    this.#worker.on("error", (error) => {
      this.#logProblem(error);
      if (!isRoutine(error) && !isRefusal(error)) ignoringFailure(() => this.#slowDown());
    });
    this.#worker.on("lockRenewalFailed", (ids) => {
      for (const id of ids) ignoringFailure(() => this.#checkLease(id));
    });
    const lines = new Lines(this.backend);
    this.#worker.on("failed", (job) => {
      const place = job?.finishedOn && placeOf(job);
      if (place) this.#followUp(() => lines.mend(place.line));
    });
    const { signal } = this.#closing;
    repeat(() => lines.sweep(signal), this.#leaseMs, signal);
    const expiryMs = Math.min(Math.max(this.policy.keepSeconds, 1) * 1000, MAX_EXPIRY_INTERVAL_MS);
    repeat(() => this.#expireFinished(), expiryMs, signal);
  }

  /** Work that can only start once BullMQ has moved a job. */
  #followUp(work: () => Promise<void>): void {
    this.#followUps.begin();
    ignoringFailure(() => this.#persistence.call(work)).then(() => this.#followUps.end());
  }

  /** After most errors BullMQ asks for the next job at once, and would do so thousands of times a second. */
  async #slowDown(): Promise<void> {
    if (!this.#worker || this.#worker.isPaused()) return;
    await this.#worker.pause(true);
    await sleep(PAUSE_AFTER_ERROR_MS, undefined, { signal: this.#closing.signal });
    await this.#worker.resume();
  }

  /** BullMQ removes old finished jobs only when another finishes, which on a full server none can. */
  async #expireFinished(): Promise<void> {
    const keepMs = Math.ceil(this.policy.keepSeconds * 1000);
    let removed = EXPIRY_BATCH;
    while (removed === EXPIRY_BATCH && !this.#closing.signal.aborted) {
      removed = (await this.backend.queue.clean(keepMs, EXPIRY_BATCH, "completed")).length;
    }
  }

  /** Only a failed attempt may count as one. After any other error the job is left, and its lease brings it back. */
  async #process(job: Job): Promise<void> {
    try {
      await this.#processor.process(job);
    } catch (error) {
      throw error instanceof AttemptFailed ? error : new AlreadyMoved();
    }
  }

  async #checkLease(id: string): Promise<void> {
    if (await this.#processor.abortIfLeaseLost(id)) this.#reporter.log("inbox lease", { key: keyOf(id) }, LEASE_LOST);
  }

  #logProblem(error: unknown): void {
    if (this.#processor.isClosing || isRoutine(error)) return;
    if (isRefusal(error)) this.#reporter.log("inbox lease", {}, LEASE_LOST, error);
    else {
      const hint = `The worker is held up, and keeps trying. ${diagnose(error, this.backend.queue.name)}`;
      this.#reporter.log("inbox server", {}, hint, withoutPayload(error));
    }
  }

  /** Takes no more jobs, and waits for the running ones. BullMQ's own ways to wait never end while the server is down. */
  async finish(): Promise<void> {
    const { handlers, recorder, reports } = this.#processor;
    this.#processor.isClosing = true;
    this.#closing.abort();
    await this.#worker?.pause(true);
    // Otherwise it would go on waiting for a job, and take the next one from the other workers.
    ignoringFailure(() => this.#worker?.getBackend().disconnectBlocking(false));
    await handlers.idle();
    // Each attempt that has just ended starts its recording first.
    await sleep(0);
    await ignoringFailure(() => within(Promise.allSettled(recorder.unrecorded.values()), RECORD_ON_CLOSE_MS));
    await this.#waitForBullMq();
    this.#persistence.giveUp();
    await reports.idle();
  }

  /** Its loop ends once it has recorded the end of every job that it took. */
  async #waitForBullMq(): Promise<void> {
    const deadline = Date.now() + CALL_TIMEOUT_MS;
    while ((this.#worker?.isRunning() || !this.#followUps.isIdle) && Date.now() < deadline) await sleep(POLL_MS);
  }

  async close(): Promise<void> {
    await this.#worker?.close(true);
  }
}
