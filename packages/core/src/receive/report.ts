import type { Verified } from "../dedupe/dedupe.js";
import type { Settled } from "../dedupe/lease.js";
import type { Identity } from "../events/delivery.js";
import { PendingWork, within } from "../lib/async.js";
import { Log, type LogEntry } from "../lib/log.js";
import type { ErrorCode } from "../protocol/errors.js";
import type { Signature } from "../protocol/headers.js";
import { SENDER_TIMEOUT_MS } from "../protocol/retries.js";
import type { Exchange } from "./exchange.js";
import type { ReceiverOptions } from "./options.js";
import type { RequestOutcome } from "./outcomes.js";
import { cut, idsOf, pathOf, type ResultIds, type WebhookResult } from "./result.js";
import type { Pass } from "./second-pass.js";

/** So that an `onResult` that never ends cannot hold up a shutdown for ever. */
const MAX_ON_RESULT_MS = 30_000;

const SLOW = "The request took over 5 s, so PartyFlow counted it as failed. Move slow work to the inbox.";
const NOT_SETTLED =
  "The store could not record the end of this delivery before its lease ran out, so it may run again. Check that the store is up and accepts writes.";
const ON_RESULT_FAILED = "onResult threw, or took longer than 30 s. See the error for the cause.";

const SERVER_FAULTS: (ErrorCode | undefined)[] = [
  "store_unavailable",
  "secret_unavailable",
  "body_consumed",
  "missing_secret",
  "handler_failed",
];

/** Logs a result if it has a message, and then lets `onResult` observe it. It never rejects. */
export async function publish(entry: LogEntry, log: Log, onResult: () => unknown): Promise<void> {
  if (entry.message) log.write(entry);
  try {
    await within(onResult(), MAX_ON_RESULT_MS);
  } catch (error) {
    log.write({ ...entry, level: "error", kind: "onResult", message: ON_RESULT_FAILED, error });
  }
}

/** The message is empty for a result that is not worth logging. */
function entryOf({ hint, error, scheme: _scheme, eventType: _type, ...fields }: WebhookResult): LogEntry {
  const { outcome, status, code, path, durationMs } = fields;
  const isError = status !== 429 && (outcome === "failed" || SERVER_FAULTS.includes(code));
  const message = hint ?? (durationMs > SENDER_TIMEOUT_MS ? SLOW : "");
  return {
    level: isError ? "error" : "warn",
    kind: `${code ?? outcome} ${status}`,
    scope: path,
    fields,
    message,
    error,
  };
}

/** Tells the log and `onResult` what became of each request, and knows how many are still open. */
export class Reporter<Args extends unknown[]> {
  readonly pending = new PendingWork();
  readonly #log: Log;

  constructor(private readonly options: Pick<ReceiverOptions<Args>, "onResult" | "logger">) {
    this.#log = new Log(options.logger);
  }

  /** Most requests succeed, and without `onResult` nobody needs their result. */
  wants(hint: string | undefined, durationMs: number): boolean {
    return Boolean(this.options.onResult || hint) || durationMs > SENDER_TIMEOUT_MS;
  }

  logFor(exchange: Exchange<Args>): Log {
    return this.#log.forRequest(exchange.logger?.());
  }

  async tell(result: WebhookResult, exchange: Exchange<Args>): Promise<void> {
    this.pending.begin();
    await publish(entryOf(result), this.logFor(exchange), () => this.options.onResult?.(result, ...exchange.args));
    this.pending.end();
  }
}

/** Gathers the facts about one request as they become known, and is sent once. */
export class Report<Args extends unknown[]> {
  /** The signature that matched. Until one has matched, it is the first signature in the headers. */
  signature: Signature | undefined;
  identity: Identity | undefined;
  readonly #reporter: Reporter<Args>;
  readonly #exchange: Exchange<Args>;
  readonly #startedAt = Date.now();
  #ids: ResultIds = {};
  #holdsDrain = false;
  #isOpen: boolean;

  constructor(reporter: Reporter<Args>, exchange: Pass<Args>) {
    this.#reporter = reporter;
    this.#exchange = exchange;
    this.#isOpen = !exchange.isReported;
  }

  /** From now on `drain()` waits for this request. It does not wait for an upload, which anyone can stall. */
  holdDrain(): void {
    this.#holdsDrain = this.#isOpen;
    if (this.#holdsDrain) this.#reporter.pending.begin();
  }

  note({ signature, delivery }: Verified): void {
    this.signature = signature;
    this.#ids = idsOf(delivery);
  }

  send(outcome: RequestOutcome, { failure, hint: leaseHint }: Settled = {}): void {
    if (!this.#isOpen) return;
    this.#isOpen = false;
    const hint = [outcome.hint, leaseHint, failure && NOT_SETTLED].filter(Boolean).join(" ") || undefined;
    const durationMs = Date.now() - this.#startedAt;
    if (this.#reporter.wants(hint, durationMs)) {
      const result: WebhookResult = {
        outcome: outcome.kind,
        status: outcome.status,
        code: failure ? "store_unavailable" : outcome.code,
        hint,
        error: failure ? (outcome.error ?? failure.cause) : outcome.error,
        path: pathOf(this.#exchange.url),
        scheme: this.signature?.spec.scheme,
        deliveryId: this.#ids.deliveryId,
        eventId: this.#ids.eventId,
        eventType: this.#ids.eventType,
        key: this.identity?.key,
        namespace: cut(this.identity?.namespace),
        durationMs,
      };
      const told = this.#reporter.tell(result, this.#exchange);
      this.#exchange.keepAlive?.(told);
    }
    if (this.#holdsDrain) this.#reporter.pending.end();
  }
}
