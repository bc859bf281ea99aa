import { type Awaitable, isPending, sleep, TimeoutError, within } from "./async.js";

const MAX_UNANSWERED = 100;
/** How long a call waits for room before it is refused. */
const MAX_WAIT_MS = 1000;
const POLL_MS = 25;
/** Earlier calls may be lost for good, so one new call is let through this often, to find out whether the service is back. */
const PROBE_EVERY_MS = 1000;

/**
 * Bounds the unanswered calls of a function that strangers can trigger. Its client would queue a whole flood, and then
 * keep genuine requests waiting long after the flood has ended. Here the surplus waits briefly, and is never sent.
 */
export class CallLimit {
  /** Oldest first. */
  readonly #unanswered = new Set<{ overdueAt: number }>();
  #nextProbeAt = 0;

  /** Rejects with a `TimeoutError` if there is no room for the call, or if it takes longer than `timeoutMs`. */
  async run<T>(call: () => Awaitable<T>, timeoutMs: number): Promise<T> {
    // It polls, because a Worker must not await a promise that another request resolves.
    for (let waited = 0; this.#isFull(); waited += POLL_MS) {
      if (waited >= MAX_WAIT_MS) throw new TimeoutError(`${MAX_UNANSWERED} earlier calls are still unanswered.`);
      await sleep(POLL_MS);
    }
    const returned = call();
    if (!isPending(returned)) return returned;
    // A query builder runs its query each time that `then` is called, so that happens only once.
    const answer = Promise.resolve(returned);
    const entry = { overdueAt: Date.now() + timeoutMs };
    this.#unanswered.add(entry);
    this.#nextProbeAt = Date.now() + PROBE_EVERY_MS;
    answer.then(
      () => this.#onAnswer(entry),
      () => this.#unanswered.delete(entry),
    );
    return within(answer, timeoutMs);
  }

  #isFull(): boolean {
    return this.#unanswered.size >= MAX_UNANSWERED && Date.now() < this.#nextProbeAt;
  }

  /** An overdue call that a later one has overtaken is lost, and no longer counts. */
  #onAnswer(answered: { overdueAt: number }): void {
    if (!this.#unanswered.delete(answered)) return;
    const now = Date.now();
    for (const entry of this.#unanswered) {
      if (entry.overdueAt > now || entry.overdueAt >= answered.overdueAt) return;
      this.#unanswered.delete(entry);
    }
  }
}
