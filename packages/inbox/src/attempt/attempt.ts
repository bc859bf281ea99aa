// One attempt at one job. Both inboxes share it, and each turns the outcome into a move on its own queue.
import type { Awaitable } from "@partyflow-webhooks/core";
import { checkReturnedValue, ignoringFailure, type Watchdog } from "@partyflow-webhooks/core/internal";
import { forHandler, type InboxDelivery, type StoredDelivery } from "../stored/delivery.js";
import { type Failure, type Outcome, outcomeOfFailure } from "./schedule.js";

/** What all attempts of one worker share. */
export interface AttemptSettings {
  handler(delivery: InboxDelivery): unknown;
  retrySeconds: readonly number[];
  maxHandlerMs: number;
}

/** What a backend does for an attempt. */
export interface AttemptHooks {
  /** Reads the job. What it throws fails the attempt. */
  open(): Awaitable<StoredDelivery>;
  /** Records the success of a handler that never read its signal, and ran past its time limit. It is not reported again. */
  recordLateSuccess(): unknown;
  /** For a runtime that would otherwise cancel such a handler. */
  keepAlive?(work: Promise<unknown>): void;
}

export class Attempt {
  readonly startedAt = Date.now();
  /** Set once the job has been read. */
  delivery: StoredDelivery | undefined;

  /** `number` counts from 1. `canDefer` is false for a queue that counts every delivery of a job as an attempt. */
  constructor(
    readonly key: string,
    readonly number: number,
    private readonly canDefer: boolean,
    /** Set if the queue would not keep the job for another attempt. */
    private readonly isOutOfTime = false,
  ) {}

  outcomeOf(error: unknown, { retrySeconds }: AttemptSettings, mayDefer = this.canDefer): Failure {
    return outcomeOfFailure(error, retrySeconds[this.number - 1], mayDefer);
  }

  /** It never rejects, and never waits for the handler past its time limit. */
  async run(settings: AttemptSettings, hooks: AttemptHooks, watchdog: Watchdog): Promise<Outcome> {
    const handling = this.#handle(settings, hooks, watchdog);
    const overdue = new Promise<never>((_, reject) => {
      watchdog.start((reason) => {
        reject(reason);
        const lateSuccess = ignoringFailure(() => handling.then(hooks.recordLateSuccess));
        hooks.keepAlive?.(lateSuccess);
      });
    });
    try {
      await Promise.race([handling, overdue]);
      return { kind: "done" };
    } catch (error) {
      return this.outcomeOf(error, settings);
    } finally {
      watchdog.stop();
    }
  }

  async #handle(
    { handler, retrySeconds }: AttemptSettings,
    hooks: AttemptHooks,
    { controller }: Watchdog,
  ): Promise<void> {
    this.delivery = await hooks.open();
    const isLastAttempt = this.isOutOfTime || this.number > retrySeconds.length;
    checkReturnedValue(await handler(forHandler(this.delivery, controller, { attempt: this.number, isLastAttempt })));
    controller.throwIfAbortObserved();
  }
}
