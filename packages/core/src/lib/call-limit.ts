import { type Awaitable, isPending, TimeoutError, within } from "./async.js";

/** How much new work may wait for a service that still responds in time. */
const MAX_NEW_WORK = 1000;
/** A healthy service can lose a call now and then. This many overdue calls mean that it is silent or flooded. */
const MAX_OVERDUE = 10;
/** Earlier calls may be lost for good, so one call is let through this often, to find out whether the service is back. */
const PROBE_EVERY_MS = 1000;

interface Call {
  sentAt: number;
  timeoutMs: number;
}

/** The method of `CallLimit` that a call goes through. */
export type Sending = "admit" | "send";

/** New work was refused, and the service has seen nothing of it. */
export class NotSentError extends TimeoutError {}

const isOverdue = ({ sentAt, timeoutMs }: Call, now: number): boolean => now - sentAt >= timeoutMs;

/**
 * Bounds the unanswered calls to one service. While a service is silent or flooded, its client would queue every call,
 * and would have to work through all of them afterwards. So new work is then refused, which only delays it. The later
 * calls of admitted work are always sent, because dropping one could make that work run again.
 *
 * A call fails with a `TimeoutError` if it has no response within `timeoutMs`. It may still reach the service later.
 */
export class CallLimit {
  /** Oldest first. */
  readonly #unanswered = new Set<Call>();
  /** Those of the unanswered calls that began new work. */
  readonly #newWork = new Set<Call>();
  #nextProbeAt = 0;

  /** Sends the first call of new work. If the service is overloaded, it throws a `NotSentError` instead. */
  admit<T>(call: () => Awaitable<T>, timeoutMs: number): Awaitable<T> {
    if (!this.#takeTurn()) throw new NotSentError(`${this.#unanswered.size} earlier calls are still unanswered.`);
    return this.#track(call(), timeoutMs, true);
  }

  /** Sends a call of admitted work. */
  send<T>(call: () => Awaitable<T>, timeoutMs: number): Awaitable<T> {
    return this.#track(call(), timeoutMs, false);
  }

  /**
   * Makes a function that sends a call of admitted work, and that may be called again after a failure. If the last try is
   * still queued at an overloaded service, the function waits for that try, because a copy would only lengthen the queue.
   */
  repeatable<T>(call: () => Awaitable<T>, timeoutMs: number): () => Awaitable<T> {
    let lastTry: Promise<T> | undefined;
    return () => {
      if (lastTry && !this.#takeTurn()) return within(lastTry, timeoutMs);
      const returned = call();
      if (!isPending(returned)) return returned;
      lastTry = Promise.resolve(returned);
      lastTry.catch(() => {
        lastTry = undefined;
      });
      return this.#track(lastTry, timeoutMs, false);
    };
  }

  /** Says whether a call that could be refused may go now, either because there is room or as the next probe. */
  #takeTurn(): boolean {
    const now = Date.now();
    if (now < this.#nextProbeAt && this.#isOverloaded(now)) return false;
    this.#nextProbeAt = now + PROBE_EVERY_MS;
    return true;
  }

  #isOverloaded(now: number): boolean {
    let overdue = 0;
    for (const call of this.#unanswered) {
      if (!isOverdue(call, now) || ++overdue === MAX_OVERDUE) break;
    }
    return overdue === MAX_OVERDUE || this.#newWork.size >= MAX_NEW_WORK;
  }

  #track<T>(returned: Awaitable<T>, timeoutMs: number, isNewWork: boolean): Awaitable<T> {
    if (!isPending(returned)) return returned;
    // A query builder runs its query each time that `then` is called, so that happens only once.
    const response = Promise.resolve(returned);
    const sent = { sentAt: Date.now(), timeoutMs };
    this.#unanswered.add(sent);
    if (isNewWork) this.#newWork.add(sent);
    response.then(
      () => this.#onResponse(sent),
      () => this.#forget(sent),
    );
    return within(response, timeoutMs);
  }

  #onResponse(answered: Call): void {
    const now = Date.now();
    // A connection can break without failing its calls, which would then fill the limit for ever.
    // So once this call has its response, the overdue calls that were sent before it count as lost.
    for (const earlier of this.#unanswered) {
      if (earlier.sentAt >= answered.sentAt || !isOverdue(earlier, now)) break;
      this.#forget(earlier);
    }
    this.#forget(answered);
  }

  #forget(call: Call): void {
    this.#unanswered.delete(call);
    this.#newWork.delete(call);
  }
}

const limits = new WeakMap<object, CallLimit>();

export function callLimitOf(service: object): CallLimit {
  if (!limits.has(service)) limits.set(service, new CallLimit());
  return limits.get(service) as CallLimit;
}

/** Lets all stores on one client share one limit, because an app may make a store for each request. */
export function onClient<Store extends object>(client: object, store: Store): Store {
  limits.set(store, callLimitOf(client));
  return store;
}
