import { type Awaitable, allOf, ignoringFailure, isPending, sleep } from "../lib/async.js";
import { callLimitOf } from "../lib/call-limit.js";
import { withoutPayload } from "../lib/errors.js";
import { BOOLEAN, checkValue, type Rule } from "../lib/options.js";
import { CALL_TIMEOUT_MS } from "../protocol/retries.js";
import type { ClaimState, Store } from "./store.js";

/** Keeps work alive after the response or a hang-up, on runtimes that would cancel it. */
export type KeepAlive = (work: Promise<unknown>) => void;

export interface ClaimSettings {
  store: Store;
  /** The signature's key, and then the id's key if there is one. The first key decides a race. */
  keys: string[];
  /** A token that no other run has. */
  owner: string;
  leaseMs: number;
  /** How long the keys are remembered once they are done. */
  keepMs: number;
  keepAlive?: KeepAlive;
}

/** How long the winner of a race waits before each new try for the id, which the loser is about to release. */
const PAUSES_MS = [5, 20, 80, 320];

const CLAIM_STATE: Rule = {
  expected: '"claimed", "running" or "done"',
  test: (value) => value === "claimed" || value === "running" || value === "done",
};

/** Every call to a store goes through here, so none of its errors reaches a log with a password in it. */
function rethrowSafely(error: unknown): never {
  throw withoutPayload(error);
}

/** The keys of one run in one store. Each method asks for all of them at once, which is one round trip. */
export class Claims {
  constructor(readonly settings: ClaimSettings) {}

  /**
   * Takes all of the keys, or none. Two copies of a delivery can each win one key, so the first key decides.
   * The copy that lost the first key releases the other at once, and the winner asks for it again.
   */
  async take(keys: string[] = this.settings.keys): Promise<ClaimState> {
    const states = await this.#ask(keys);
    if (states[0] === "claimed" && states[1] === "running") states[1] = await this.#askAgain(keys);
    const refusal = states.find((state) => state !== "claimed");
    if (refusal === undefined) return "claimed";
    // The keys are released and not completed. Otherwise a replay under a finished id could block a genuine delivery.
    await ignoringFailure(() => this.release(keys.filter((_, i) => states[i] === "claimed")));
    return refusal;
  }

  /** Extends the lease, and resolves to the keys that are no longer ours. */
  async renew(): Promise<string[]> {
    const { store, keys, owner, leaseMs } = this.settings;
    const renewed = await this.#send(keys, (key) => store.renew(key, owner, leaseMs));
    for (const result of renewed) checkValue("store.renew()", result, BOOLEAN);
    return keys.filter((_, i) => !renewed[i]);
  }

  complete(): Awaitable<unknown> {
    const { store, keys, keepMs } = this.settings;
    return this.#send(keys, (key) => store.complete(key, keepMs));
  }

  release(keys: string[] = this.settings.keys): Awaitable<unknown> {
    const { store, owner } = this.settings;
    return this.#send(keys, (key) => store.release(key, owner));
  }

  #send<T>(keys: string[], call: (key: string) => Awaitable<T>): Awaitable<T[]> {
    try {
      const results = callLimitOf(this.settings.store).run(() => allOf(keys.map(call)), CALL_TIMEOUT_MS);
      return isPending(results) ? results.then(undefined, rethrowSafely) : results;
    } catch (error) {
      return rethrowSafely(error);
    }
  }

  /** If the store fails, `toUndo` is released, because the store may have taken a claim without responding, or may take it later. */
  async #ask(keys: string[], toUndo: string[] = keys): Promise<ClaimState[]> {
    const { store, owner, leaseMs, keepAlive } = this.settings;
    const asked: Awaitable<ClaimState>[] = [];
    function claim(key: string): Awaitable<ClaimState> {
      const result = store.claim(key, owner, leaseMs);
      asked.push(result);
      return result;
    }
    try {
      const states = await this.#send(keys, claim);
      for (const state of states) checkValue("store.claim()", state, CLAIM_STATE);
      return states;
    } catch (error) {
      const undo = (some: string[]): Promise<void> => ignoringFailure(() => this.release(some));
      const undoLate = asked.map((result, i) => Promise.allSettled([result]).then(() => undo(keys.slice(i, i + 1))));
      const undone = Promise.all([undo(toUndo), ...undoLate]);
      keepAlive?.(undone);
      throw error;
    }
  }

  async #askAgain(keys: string[]): Promise<ClaimState> {
    const deadline = Date.now() + CALL_TIMEOUT_MS;
    for (const pause of PAUSES_MS) {
      await sleep(pause);
      const [state] = await this.#ask(keys.slice(1), keys);
      if (state !== "running" || Date.now() >= deadline) return state as ClaimState;
    }
    return "running";
  }
}
