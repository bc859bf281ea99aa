// While a server is silent, its client queues every call, and has to work through the whole queue afterwards.
import { type Awaitable, allOf, isPending, TimeoutError } from "../lib/async.js";
import { CALL_TIMEOUT_MS } from "../protocol/retries.js";
import type { Store } from "./store.js";

const MAX_UNANSWERED = 100;
/** Earlier calls may be lost for good, so one new call is let through this often, to find out whether the store is back. */
const PROBE_EVERY_MS = 1000;

/** Counts the calls that a store has been given since it last responded. Once the store is clearly silent, it refuses more. */
class Backlog {
  #unanswered = 0;
  #nextProbeAt = 0;
  #isSilent = false;

  /** Makes the calls for some keys at once, and waits for all of them. */
  send<T>(keys: string[], call: (key: string) => Awaitable<T>): Awaitable<T[]> {
    if (this.#unanswered >= MAX_UNANSWERED) this.#allowProbe();
    const answers = allOf(keys.map(call));
    // A store in memory responds synchronously.
    if (!isPending(answers)) return answers;
    if (this.#unanswered++ === 0) this.#nextProbeAt = Date.now() + CALL_TIMEOUT_MS;
    answers.then(this.#onAnswer, this.#onFailure);
    return answers;
  }

  readonly #onAnswer = (): void => {
    this.#unanswered = 0;
    this.#isSilent = false;
  };

  readonly #onFailure = (): void => {
    this.#unanswered = Math.max(this.#unanswered - 1, 0);
  };

  #allowProbe(): void {
    const now = Date.now();
    if (now >= this.#nextProbeAt) {
      this.#isSilent = true;
      this.#nextProbeAt = now + PROBE_EVERY_MS;
    } else if (this.#isSilent) throw new TimeoutError("The store has left earlier calls unanswered for over 2 s.");
  }
}

const backlogs = new WeakMap<object, Backlog>();

export function backlogOf(storeOrClient: object): Backlog {
  const backlog = backlogs.get(storeOrClient) ?? new Backlog();
  backlogs.set(storeOrClient, backlog);
  return backlog;
}

/** Lets all stores on one client share one count, because an app may make a store for each request. */
export function onClient(client: object, store: Store): Store {
  backlogs.set(store, backlogOf(client));
  return store;
}
