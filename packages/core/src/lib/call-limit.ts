import { type Awaitable, isPending, sleep, TimeoutError, within } from "./async.js";

/** The limit for a service that is silent or slow, and the most that a prompt one can raise it to. */
const MIN_UNANSWERED = 100;
const MAX_UNANSWERED = 1000;
/** A response is prompt if it comes within this share of its time limit. */
const PROMPT_SHARE = 1 / 4;
const POLL_MS = 25;
/** Earlier calls may be lost for good, so one new call is let through this often, to find out whether the service is back. */
const PROBE_EVERY_MS = 1000;

interface Call {
  sentAt: number;
  timeoutMs: number;
}

const isOverdue = ({ sentAt, timeoutMs }: Call, now: number): boolean => now - sentAt >= timeoutMs;

/**
 * Bounds the unanswered calls to one service. While a service is silent or flooded, its client would queue every call,
 * and would have to work through all of them afterwards. Here the surplus waits for room, and is otherwise never sent.
 */
export class CallLimit {
  /** Oldest first. */
  readonly #unanswered = new Set<Call>();
  #limit = MIN_UNANSWERED;
  /** How many calls are waiting for room. */
  #waiting = 0;
  #nextProbeAt = 0;

  /** It fails with a `TimeoutError` if the wait for room and the call together take longer than `timeoutMs`. */
  run<T>(call: () => Awaitable<T>, timeoutMs: number): Awaitable<T> {
    return this.#isFull() ? this.#sendWhenRoom(call, timeoutMs) : this.#send(call, timeoutMs);
  }

  #isFull(): boolean {
    return this.#unanswered.size >= this.#limit && Date.now() < this.#nextProbeAt;
  }

  /** It polls, because a Worker must not await a promise that another request resolves. */
  async #sendWhenRoom<T>(call: () => Awaitable<T>, timeoutMs: number): Promise<T> {
    for (let leftMs = timeoutMs - POLL_MS; leftMs > 0; leftMs -= POLL_MS) {
      const [oldest] = this.#unanswered;
      if (oldest && isOverdue(oldest, Date.now())) break;
      this.#waiting++;
      await sleep(POLL_MS);
      this.#waiting--;
      if (!this.#isFull()) return this.#send(call, timeoutMs, leftMs);
    }
    throw new TimeoutError(`${this.#unanswered.size} earlier calls are still unanswered.`);
  }

  #send<T>(call: () => Awaitable<T>, timeoutMs: number, leftMs = timeoutMs): Awaitable<T> {
    const returned = call();
    if (!isPending(returned)) return returned;
    // A query builder runs its query each time that `then` is called, so that happens only once.
    const response = Promise.resolve(returned);
    const sent = { sentAt: Date.now(), timeoutMs };
    this.#unanswered.add(sent);
    this.#nextProbeAt = sent.sentAt + PROBE_EVERY_MS;
    response.then(
      () => this.#onResponse(sent),
      () => this.#unanswered.delete(sent),
    );
    return within(response, leftMs);
  }

  #onResponse(answered: Call): void {
    const now = Date.now();
    // While calls wait, each prompt response adds room for one more, so the limit doubles with every round of a burst.
    const isPrompt = now - answered.sentAt < answered.timeoutMs * PROMPT_SHARE;
    const wanted = this.#limit + (isPrompt && this.#waiting > 0 ? 1 : -1);
    this.#limit = Math.min(Math.max(wanted, MIN_UNANSWERED), MAX_UNANSWERED);
    // A connection can break without failing its calls, which would then fill the limit for ever.
    // So once this call has its response, the overdue calls that were sent before it count as lost.
    for (const earlier of this.#unanswered) {
      if (earlier.sentAt >= answered.sentAt || !isOverdue(earlier, now)) break;
      this.#unanswered.delete(earlier);
    }
    this.#unanswered.delete(answered);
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
