// A worker's side of the pauses. It keeps no copy of them, and asks the server before every job.
import { setImmediate, setTimeout as sleep } from "node:timers/promises";
import { ignoringFailure, type Log } from "@partyflow-webhooks/core/internal";
import { MAX_DEFERRAL_MS, type Pause, type Pauses, type Scope } from "./pauses.js";

/**
 * The server may tell a worker that a job can start just before a pause is stored. So `pause()` waits this long after
 * storing it, and a worker asks again if its question was sent longer ago than this. Then no job starts after `pause()` resolves.
 */
export const PAUSE_TAKES_MS = 1000;
/** One late response is normal after an outage. This many in a row mean that the server is too slow. */
const MAX_LATE_READS = 3;
const MAX_POLL_MS = 1000;

const NOT_PAUSED = "The handler asked for a pause, which could not be stored, so only its own job is deferred.";

const TOO_SLOW =
  "The server keeps taking more than 1 s to say whether the inbox is paused, so no job can start. Check its load, the network, and this process for a blocked event loop.";

/** The server's response to one question, and when that question was sent. */
interface Reading {
  pauses: Pause[];
  askedAt: number;
}

export class PauseGate {
  /** The pauses of this worker's handlers that are on their way to the server. */
  readonly #storing = new Map<Scope, Promise<unknown>>();
  /** The question that has yet to be sent. Every job that asks meanwhile adds its namespace. */
  #next: { scopes: Set<Scope>; reading: Promise<Reading> } | undefined;
  #lastReading: Promise<unknown> = Promise.resolve();
  #lateReads = 0;
  #resumed: Promise<void> | undefined;

  /** The calls of `reader` outlast an outage, and those of `writer` have a time limit. */
  constructor(
    private readonly reader: Pauses,
    private readonly writer: Pauses,
    private readonly log: Log,
  ) {}

  /** Resolves once the server has every pause that this worker's handlers have asked for, and that would hold this namespace. */
  async untilStored(namespace: string): Promise<void> {
    await Promise.all([this.#storing.get(namespace), this.#storing.get(undefined)]);
  }

  /** Whether a response to a question that was sent at `askedAt` is still good enough to start a job on. */
  isFresh(askedAt: number): boolean {
    return performance.now() - askedAt < PAUSE_TAKES_MS;
  }

  /** One question is on its way at a time, and jobs share the next. So many jobs cannot make each other's responses late. */
  async ask(namespace: string): Promise<{ isPaused: boolean; askedAt: number }> {
    if (!this.#next) {
      const scopes = new Set<Scope>([undefined]);
      this.#next = { scopes, reading: this.#lastReading.then(() => this.#read(scopes)) };
      this.#lastReading = this.#next.reading.catch(() => {});
    }
    this.#next.scopes.add(namespace);
    const { pauses, askedAt } = await this.#next.reading;
    return { isPaused: pauses.some(({ scope }) => scope === undefined || scope === namespace), askedAt };
  }

  async #read(scopes: Set<Scope>): Promise<Reading> {
    // Jobs that were fetched together reach this gate within one turn of the event loop, so they can share the question.
    await setImmediate();
    this.#next = undefined;
    const askedAt = performance.now();
    const pauses = await this.reader.inForce([...scopes]);
    this.#lateReads = this.isFresh(askedAt) ? 0 : this.#lateReads + 1;
    if (this.#lateReads >= MAX_LATE_READS) this.log.write({ level: "error", kind: "inbox server", message: TOO_SLOW });
    return { pauses, askedAt };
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
      const entry = { kind: "inbox pause", scope: fields.namespace, fields, message: `${NOT_PAUSED} ${message}` };
      this.log.write({ ...entry, level: "error", error: cause });
    });
    this.#storing.set(scope, stored);
    await stored;
    if (this.#storing.get(scope) === stored) this.#storing.delete(scope);
  }
}
