import { setTimeout as sleep } from "node:timers/promises";
import {
  CALL_TIMEOUT_MS,
  ignoringFailure,
  PendingWork,
  timeLimitsOf,
  within,
  withoutPayload,
} from "@partyflow-webhooks/core/internal";
import type { Worker } from "bullmq";
import type { AttemptSettings } from "../../attempt/attempt.js";
import { JobReporter } from "../../attempt/report.js";
import { keyOf, lineOf } from "../../stored/job-data.js";
import { type Backend, MAX_INTEGER } from "../backend.js";
import type { Call, Calls } from "../server/calls.js";
import { diagnose, isRefusal, isRoutine } from "../server/diagnosis.js";
import { startChores } from "./chores.js";
import { backoffMs, tellBullMq } from "./endings.js";
import type { Policy, WorkOptions } from "./options.js";
import { PauseWatch } from "./pause-watch.js";
import { Persistence } from "./persistence.js";
import { JobProcessor, type ProcessorSettings } from "./processor.js";

const DEFAULT_CONCURRENCY = 10;
/** How long `close()` waits for a server to note the successes. */
const RECORD_ON_CLOSE_MS = 3000;
/** How long `close()` still waits for handlers once it has aborted them. */
const AFTER_ABORT_MS = 1000;
const POLL_MS = 10;
const PAUSE_AFTER_ERROR_MS = 500;
/** How often a worker that a timed pause holds looks whether it has been resumed. */
const LOOK_WHILE_PAUSED_MS = 2000;
const LEASE_LOST =
  "The lease of a running job ran out, so another worker may run it. Check for a blocked event loop, an outage or eviction on the server, or raise `leaseSeconds`.";

/** Runs BullMQ's worker until it is closed. */
export class InboxWorker {
  #worker: Worker | undefined;
  readonly #closing = new AbortController();
  readonly #graceMs: number | undefined;
  #maxPauseLookMs = LOOK_WHILE_PAUSED_MS;
  readonly #followUps = new PendingWork();
  readonly #settings: ProcessorSettings & Policy;
  readonly #reporter: JobReporter;
  readonly #persistence = new Persistence((error) => this.#logProblem(error));
  readonly #processor: JobProcessor;

  constructor(
    private readonly backend: Backend,
    calls: Calls,
    policy: Policy,
    handler: AttemptSettings["handler"],
    options: WorkOptions,
  ) {
    const width = options.concurrencyPerNamespace && Math.min(options.concurrencyPerNamespace, MAX_INTEGER);
    this.#settings = { ...policy, handler, width, ...timeLimitsOf(options) };
    this.#graceMs = options.graceSeconds && Math.min(options.graceSeconds * 1000, MAX_INTEGER);
    this.#reporter = new JobReporter(options.onResult, "run `partyflow-webhook inbox retry`");
    const persistently: Call = (step) => this.#persistence.call(step);
    const pauses = new PauseWatch(backend, calls, persistently, this.#reporter.log);
    this.#processor = new JobProcessor(backend, persistently, pauses, this.#settings, this.#reporter);
    backend.queue.on("error", (error) => this.#logProblem(error));
    backend.reached
      .then(() => this.#processor.isClosing || this.#start(options.concurrency ?? DEFAULT_CONCURRENCY))
      .catch((error) => this.#logProblem(error));
  }

  get isBusy(): boolean {
    return this.#processor.jobCount > 0 || !this.#processor.reports.isIdle || !this.#followUps.isIdle;
  }

  /** For a test that skips waits and ends pauses early. It gives a function that undoes this. */
  watch(onDeferral: JobProcessor["onDeferral"]): () => void {
    const set = (listener: typeof onDeferral, lookMs: number): void => {
      this.#processor.onDeferral = listener;
      this.#maxPauseLookMs = lookMs;
      if (this.#worker) this.#worker.opts.maximumRateLimitDelay = lookMs;
    };
    set(onDeferral, POLL_MS);
    return () => set(undefined, LOOK_WHILE_PAUSED_MS);
  }

  #start(concurrency: number): void {
    const { leaseMs, keepSeconds, width } = this.#settings;
    this.#worker = this.backend.startWorker(
      async (job) => tellBullMq(await this.#processor.process(job)),
      {
        concurrency,
        lockDuration: leaseMs,
        stalledInterval: Math.ceil(leaseMs / 2),
        // BullMQ's verdict on a job that stalls would outlive a retry. See deaths.ts.
        maxStalledCount: MAX_INTEGER,
        runRetryDelay: 1000,
        maximumRateLimitDelay: this.#maxPauseLookMs,
        removeOnComplete: { age: Math.ceil(keepSeconds) },
        settings: { backoffStrategy: (_made, _type, error) => backoffMs(error) },
      },
      width !== undefined,
    );
    this.#worker.on("error", (error) => {
      this.#logProblem(error);
      if (!isRoutine(error) && !isRefusal(error)) ignoringFailure(() => this.#slowDown());
    });
    this.#worker.on("lockRenewalFailed", (ids) => {
      for (const id of ids) ignoringFailure(() => this.#checkLease(id));
    });
    this.#worker.on("failed", (job) => {
      const line = job?.finishedOn && lineOf(job.data)?.line;
      if (line) this.#passTurnOn(line);
    });
    startChores(this.backend, this.#settings, this.#closing.signal, (error) => this.#logProblem(error));
  }

  /** A dead letter keeps its turn until BullMQ has moved it. */
  async #passTurnOn(line: string): Promise<void> {
    this.#followUps.begin();
    await ignoringFailure(() => this.#processor.moves.repair("turn", line));
    this.#followUps.end();
  }

  /** After most errors BullMQ asks for the next job at once, and would do so thousands of times a second. */
  async #slowDown(): Promise<void> {
    if (!this.#worker || this.#worker.isPaused()) return;
    await this.#worker.pause(true);
    await sleep(PAUSE_AFTER_ERROR_MS, undefined, { signal: this.#closing.signal });
    await this.#worker.resume();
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
    const { unrecorded, reports } = this.#processor;
    this.#processor.isClosing = true;
    this.#closing.abort();
    await this.#worker?.pause(true);
    // Otherwise it would go on waiting for a job, and take the next one from the other workers.
    ignoringFailure(() => this.#worker?.getBackend().disconnectBlocking(false));
    await this.#waitForHandlers();
    // Each attempt that has just ended starts its recording first.
    await sleep(0);
    await ignoringFailure(() => within(Promise.allSettled(unrecorded.values()), RECORD_ON_CLOSE_MS));
    await this.#waitForBullMq();
    this.#persistence.giveUp();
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

  /** Its loop ends once it has recorded the end of every job that it took, so never while a handler ignores its signal. */
  async #waitForBullMq(): Promise<void> {
    const { running } = this.#processor;
    const isAtWork = (): boolean | undefined =>
      running.size > 0 ? this.#processor.jobCount > running.size : this.#worker?.isRunning();
    const deadline = Date.now() + CALL_TIMEOUT_MS;
    while ((isAtWork() || !this.#followUps.isIdle) && Date.now() < deadline) await sleep(POLL_MS);
  }

  async close(): Promise<void> {
    await this.#worker?.close(true);
  }
}
