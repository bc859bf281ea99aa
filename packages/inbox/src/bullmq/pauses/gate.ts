// A worker's side of the pauses. It keeps no copy of them: it only knows when a job can skip the admit step.
import { setTimeout as sleep } from "node:timers/promises";
import { ignoringFailure, type Log } from "@partyflow-webhooks/core/internal";
import { MAX_DEFERRAL_MS, type Pauses, type Scope } from "./pauses.js";

/** `pause()` waits this long. No job starts on older knowledge, so none starts after `pause()` has resolved. */
export const PAUSE_TAKES_MS = 1000;
/** For this long after admit has found no pause on record, a job that has no line and no cap skips that step. */
const SKIP_MS = 250;
/** On a server so slow that every response is out of date, the job starts after this many, or else none ever would. */
const MAX_CONFIRMATIONS = 3;
const MAX_POLL_MS = 1000;

const NOT_PAUSED = "The handler asked for a pause, which could not be stored, so only its own job is deferred.";

export class PauseGate {
  /** The pauses of this worker's handlers that are on their way to the server. */
  readonly #storing = new Map<Scope, Promise<unknown>>();
  #storedAt = -Infinity;
  #clearAt = -Infinity;
  #resumed: Promise<void> | undefined;

  /** The calls of `reader` outlast an outage, and those of `writer` have a time limit. */
  constructor(
    private readonly reader: Pauses,
    private readonly writer: Pauses,
    private readonly log: Log,
  ) {}

  async maySkipAdmit(namespace: string): Promise<boolean> {
    if (this.#storing.size > 0) await Promise.all([this.#storing.get(namespace), this.#storing.get(undefined)]);
    return this.#clearAt > this.#storedAt && performance.now() - this.#clearAt < SKIP_MS;
  }

  /** An admit step that began at `askedAt` has found no pause on record. */
  noteClear(askedAt: number): void {
    this.#clearAt = Math.max(this.#clearAt, askedAt);
  }

  /** Whether a job that was admitted at `admittedAt` may still start. If that was too long ago, it asks the server again. */
  async isStillOpen(namespace: string, admittedAt: number): Promise<boolean> {
    for (let askedAt = admittedAt, tries = 0; tries < MAX_CONFIRMATIONS; tries++) {
      if (performance.now() - askedAt < PAUSE_TAKES_MS - SKIP_MS) break;
      askedAt = performance.now();
      if ((await this.reader.inForce([undefined, namespace])).length > 0) return false;
    }
    return true;
  }

  /** Resolves when the global pause ends, or `signal` aborts. A worker waits here instead of fetching its whole backlog. */
  untilResumed(signal: AbortSignal): Promise<void> {
    this.#resumed ??= ignoringFailure(async () => {
      for (let ms = 10, until: number | undefined = Infinity; until; ms = Math.min(ms * 2, MAX_POLL_MS)) {
        await sleep(Math.max(Math.min(ms, until - Date.now()), 1), undefined, { signal });
        until = (await this.reader.inForce([undefined]))[0]?.until;
      }
    }).then(() => {
      this.#resumed = undefined;
    });
    return this.#resumed;
  }

  /** A job that is deferred again and again goes back to its schedule, which has an end. */
  async mayDefer(namespace: string, queuedAt: number): Promise<boolean> {
    const isRecent = (time: number): boolean => Date.now() - time < MAX_DEFERRAL_MS;
    return isRecent(queuedAt) || isRecent(await this.reader.operatorEndOf(namespace));
  }

  /** Stores a handler's pause. It never rejects. */
  async pause(scope: Scope, ms: number): Promise<void> {
    const stored = this.writer.pause(scope, ms, "handler").catch(({ message, cause }: Error) => {
      const fields = { namespace: scope?.slice(0, 200) };
      const line = { kind: "inbox pause", scope: fields.namespace, fields, message: `${NOT_PAUSED} ${message}` };
      this.log.write({ ...line, level: "error", error: cause });
    });
    this.#storing.set(scope, stored);
    await stored;
    this.#storedAt = performance.now();
    if (this.#storing.get(scope) === stored) this.#storing.delete(scope);
  }
}
