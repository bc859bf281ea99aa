import { setTimeout as sleep } from "node:timers/promises";
import {
  CALL_TIMEOUT_MS,
  ignoringFailure,
  timeLimitsOf,
  within,
  withoutPayload,
} from "@partyflow-webhooks/core/internal";
import type { Job, Worker } from "bullmq";
import type { AttemptSettings } from "../../attempt/attempt.js";
import { createReport } from "../../attempt/report.js";
import { keyOf } from "../../stored/job-data.js";
import { type Backend, MAX_INTEGER, type WorkerServer } from "../backend.js";
import { backoffMs } from "../jobs/moves.js";
import { migrateData } from "../migration/migrate.js";
import { PauseGate } from "../pauses/gate.js";
import { Pauses } from "../pauses/pauses.js";
import { diagnose, isRefusal, isRoutine } from "../server/diagnosis.js";
import { RetriedCalls } from "../server/retried-calls.js";
import type { TimedCalls } from "../server/timed-calls.js";
import { AlreadyMoved, stopWaitingForJobs } from "./internals.js";
import { startMaintenance } from "./maintenance.js";
import type { Policy, WorkOptions } from "./options.js";
import { JobProcessor, type ProcessorSettings } from "./processor.js";

const DEFAULT_CONCURRENCY = 10;
/** How long `close()` waits for the server to record the successes. */
const RECORD_ON_CLOSE_MS = 3000;
/** How long `close()` still waits for handlers once it has aborted them. */
const AFTER_ABORT_MS = 1000;
const POLL_MS = 10;
const PAUSE_AFTER_ERROR_MS = 500;
const LEASE_LOST =
  "The lease of a running job ran out, so another worker may run it. Check for a blocked event loop, an outage or eviction on the server, or raise `leaseSeconds`.";

/** Runs BullMQ's worker until it is closed. */
export class InboxWorker {
  #worker: Worker | undefined;
  readonly #closing = new AbortController();
  readonly #graceMs: number | undefined;
  readonly #settings: ProcessorSettings;
  readonly #retried = new RetriedCalls((error) => this.#onProblem(error));
  readonly #server: WorkerServer;
  readonly #gate: PauseGate;
  readonly #processor: JobProcessor;

  constructor(
    backend: Backend,
    timed: TimedCalls,
    policy: Policy,
    handler: AttemptSettings["handler"],
    options: WorkOptions,
  ) {
    const cap = options.concurrencyPerNamespace && Math.min(options.concurrencyPerNamespace, MAX_INTEGER);
    const report = createReport(options.onResult, policy.log);
    this.#settings = { ...policy, handler, cap, report, ...timeLimitsOf(options) };
    this.#graceMs = options.graceSeconds && Math.min(options.graceSeconds * 1000, MAX_INTEGER);
    this.#server = backend.forWorker();
    const writer = new Pauses(this.#server, timed.to("store a pause", CALL_TIMEOUT_MS));
    this.#gate = new PauseGate(new Pauses(this.#server, this.#retried.call), writer, policy.log);
    this.#processor = new JobProcessor(this.#server, this.#retried.call, this.#gate, this.#settings);
    backend.queue.on("error", (error) => this.#onProblem(error));
    backend.reached
      .then(() => this.#migrate())
      .then(() => this.#processor.isClosing || this.#start(options.concurrency ?? DEFAULT_CONCURRENCY))
      .catch((error) => this.#onProblem(error));
  }

  /** Whether it has no job in hand, and nothing left to report. */
  get isIdle(): boolean {
    return this.#processor.jobCount === 0 && this.#processor.reports.isIdle;
  }

  /** No job is taken until this has succeeded. */
  async #migrate(): Promise<void> {
    for (;;) {
      try {
        return await migrateData(this.#server, this.#retried.call);
      } catch (error) {
        this.#onProblem(error);
        await sleep(PAUSE_AFTER_ERROR_MS, undefined, { signal: this.#closing.signal });
      }
    }
  }

  #start(concurrency: number): void {
    const { leaseMs, keepSeconds } = this.#settings;
    this.#worker = this.#server.start((job) => this.#process(job), {
      concurrency,
      lockDuration: leaseMs,
      stalledInterval: Math.ceil(leaseMs / 2),
      // BullMQ's own limit on stalls would still apply after an operator's retry. See stalls.ts.
      maxStalledCount: MAX_INTEGER,
      runRetryDelay: 1000,
      // How soon a worker notices that a rate limit has been removed. The default is 30 s.
      maximumRateLimitDelay: 1000,
      removeOnComplete: { age: Math.ceil(keepSeconds) },
      settings: { backoffStrategy: (_made, _type, error) => backoffMs(error) },
    });
    this.#worker.on("error", (error) => {
      this.#onProblem(error);
      if (!isRoutine(error) && !isRefusal(error)) ignoringFailure(() => this.#slowDown());
    });
    this.#worker.on("lockRenewalFailed", (ids) => {
      for (const id of ids) ignoringFailure(() => this.#checkLease(id));
    });
    startMaintenance(this.#server, this.#worker, this.#settings, this.#closing.signal, (error) =>
      this.#onProblem(error),
    );
  }

  /** BullMQ completes the job if this returns. It fetches no other job in this one's place until this ends. */
  async #process(job: Job): Promise<void> {
    const ending = await this.#processor.process(job);
    if (ending === "paused") await this.#gate.untilResumed(this.#closing.signal);
    if (ending !== "finished") throw new AlreadyMoved();
  }

  /** After most errors BullMQ asks for the next job at once, and would do so thousands of times a second. */
  async #slowDown(): Promise<void> {
    if (!this.#worker || this.#worker.isPaused()) return;
    await this.#worker.pause(true);
    await sleep(PAUSE_AFTER_ERROR_MS, undefined, { signal: this.#closing.signal });
    await this.#worker.resume();
  }

  async #checkLease(id: string): Promise<void> {
    if (!(await this.#processor.abortIfLeaseLost(id))) return;
    this.#settings.log.write({ level: "error", kind: "inbox lease", fields: { key: keyOf(id) }, message: LEASE_LOST });
  }

  #onProblem(cause: unknown): void {
    if (this.#processor.isClosing || isRoutine(cause)) return;
    this.#server.relieve?.(cause);
    const [kind, message] = isRefusal(cause)
      ? ["inbox lease", LEASE_LOST]
      : ["inbox server", `The worker is held up, and keeps trying. ${diagnose(cause, this.#server.queue.name)}`];
    this.#settings.log.write({ level: "error", kind, message, error: withoutPayload(cause) });
  }

  /** Takes no more jobs, and waits for the running ones. BullMQ's own ways to wait never end while the server is down. */
  async finish(): Promise<void> {
    const { unrecorded, reports } = this.#processor;
    this.#processor.isClosing = true;
    this.#closing.abort();
    await this.#worker?.pause(true);
    ignoringFailure(() => this.#worker && stopWaitingForJobs(this.#worker));
    await this.#waitForHandlers();
    // Each attempt that has just ended starts its recording first.
    await sleep(0);
    const recordings = [...unrecorded.values()].map(({ recorded }) => recorded);
    await ignoringFailure(() => within(Promise.all(recordings), RECORD_ON_CLOSE_MS));
    await this.#waitForBullMq();
    this.#retried.giveUp();
    await reports.idle();
  }

  async #waitForHandlers(): Promise<void> {
    const idle = this.#processor.handlers.idle();
    if (this.#graceMs === undefined) return idle;
    await ignoringFailure(() => within(idle, this.#graceMs as number));
    if (this.#processor.handlers.isIdle) return;
    this.#processor.abortAll();
    await ignoringFailure(() => within(idle, AFTER_ABORT_MS));
  }

  /** BullMQ's loop ends once every job that it took has been moved, so it never ends while a handler ignores its signal. */
  async #waitForBullMq(): Promise<void> {
    const { running } = this.#processor;
    const isAtWork = (): boolean | undefined =>
      running.size > 0 ? this.#processor.jobCount > running.size : this.#worker?.isRunning();
    for (const deadline = Date.now() + CALL_TIMEOUT_MS; isAtWork() && Date.now() < deadline; ) await sleep(POLL_MS);
  }

  async close(): Promise<void> {
    await this.#worker?.close(true);
  }
}
