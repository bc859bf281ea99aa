import type { Awaitable } from "@partyflow-webhooks/core";
import {
  CallLimit,
  NotStoredError,
  PendingWork,
  type Sending,
  withoutPayload,
} from "@partyflow-webhooks/core/internal";
import type { Queue } from "bullmq";
import { diagnose, isRoutine, isVague } from "./diagnosis.js";

/** An operator can wait longer than PartyFlow does, and counting a large table takes a while. */
const ADMIN_TIMEOUT_MS = 5000;
/** A failing connection reports errors more often than this, so an older error belongs to a fault that has ended. */
const MAX_ERROR_AGE_MS = 12_000;

/** Makes one call to the server. A command's calls are timed, and a worker's are retried. */
export type Call = <T>(step: () => Promise<T>) => Promise<T>;

/** Calls to the queue's server for which someone waits, each with a time limit. BullMQ alone would wait without end. */
export class TimedCalls {
  readonly #name: string;
  readonly #limit = new CallLimit();
  readonly #pending = new PendingWork();
  /** The start of a server in this process, which is not timed. */
  readonly #starting: Promise<unknown> | undefined;
  #isClosed = false;
  /** Why the connection is down, which says more than a timeout does. */
  #lastError: { error: unknown; at: number } | undefined;

  constructor(queue: Queue, starting?: Promise<unknown>) {
    this.#starting = starting;
    this.#name = queue.name;
    queue.on("error", (error) => {
      if (!isRoutine(error)) this.#lastError = { error: withoutPayload(error), at: Date.now() };
    });
  }

  /**
   * `purpose` ends the sentence "The inbox could not …". A call that timed out may still land later. Only calls that are
   * made by `admit` are refused while the server is overloaded.
   */
  to(purpose: string, ms = ADMIN_TIMEOUT_MS, how: Sending = "send"): Call {
    return (step) => this.#call(purpose, () => this.#limit[how](step, ms));
  }

  async #call<T>(purpose: string, send: () => Awaitable<T>): Promise<T> {
    if (this.#isClosed) {
      throw new NotStoredError(
        `The inbox could not ${purpose}, because it is closed. Call close() last, after drain().`,
      );
    }
    this.#pending.begin();
    try {
      if (this.#starting) await this.#starting;
      const result = await send();
      this.#lastError = undefined;
      return result;
    } catch (error) {
      const cause = this.#causeOf(withoutPayload(error));
      throw new NotStoredError(`The inbox could not ${purpose}. ${diagnose(cause, this.#name)}`, { cause });
    } finally {
      this.#pending.end();
    }
  }

  /** Refuses further calls, and waits for those under way. */
  close(): Promise<void> {
    this.#isClosed = true;
    return this.#pending.idle();
  }

  #causeOf(error: unknown): unknown {
    const last = this.#lastError;
    return last && isVague(error) && Date.now() - last.at < MAX_ERROR_AGE_MS ? last.error : error;
  }
}
