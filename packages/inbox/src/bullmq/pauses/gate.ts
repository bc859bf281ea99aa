// What a worker knows of the pauses. It only spares a job the call to admit, which alone decides and parks.
import { CALL_TIMEOUT_MS, ignoringFailure, type Log } from "@partyflow-webhooks/core/internal";
import type { Backend } from "../backend.js";
import { COPY_MS, MAX_DEFERRAL_MS, type PauseList, Pauses, type Scope } from "../jobs/pauses.js";
import type { Call, Calls } from "../server/calls.js";

const NOT_PAUSED = "The handler asked for a pause, which could not be stored, so only its own job is deferred.";

export class PauseWatch {
  readonly #reader: Pauses;
  readonly #writer: Pauses;
  /** The pauses of this worker's handlers that are on their way to the server. */
  readonly #storing = new Map<Scope, Promise<void>>();
  #latest: PauseList | undefined;

  constructor(
    backend: Backend,
    calls: Calls,
    persistently: Call,
    private readonly log: Log,
  ) {
    this.#reader = new Pauses(backend, persistently);
    this.#writer = new Pauses(backend, calls.to("store a pause", CALL_TIMEOUT_MS));
  }

  /** Whether a job of this namespace has to ask the server before it starts. */
  async mayHold(namespace: string): Promise<boolean> {
    await this.#storing.get(namespace);
    const { list, askedAt } = this.#reader.copy();
    const pauses = await list;
    if (pauses !== this.#latest) {
      this.#latest = pauses;
      ignoringFailure(() => this.#reader.dropIdleLimit(pauses));
    }
    if (this.#storing.has(namespace)) return this.mayHold(namespace);
    return performance.now() - askedAt >= COPY_MS || pauses.endOf(namespace) !== undefined;
  }

  /** A job that is deferred again and again goes back to its schedule, which has an end. */
  mayDefer(namespace: string, queuedAt: number): boolean {
    return Date.now() - Math.max(queuedAt, this.#latest?.operatorEndOf(namespace) ?? 0) < MAX_DEFERRAL_MS;
  }

  /** It never rejects. Many handlers can meet one 429, so their pauses go one after another. */
  async pause(scope: Scope, ms: number): Promise<void> {
    const until = Date.now() + ms;
    const stored = Promise.resolve(this.#storing.get(scope))
      .then(() => this.#writer.pause(scope, Math.max(until - Date.now(), 1), "handler"))
      .catch((error) =>
        this.log("inbox pause", { namespace: scope?.slice(0, 200) }, `${NOT_PAUSED} ${error.message}`, error.cause),
      )
      .then(() => {
        this.#reader.forgetCopy();
        if (this.#storing.get(scope) === stored) this.#storing.delete(scope);
      });
    this.#storing.set(scope, stored);
    await stored;
  }
}
