import { type Awaitable, allOf, ignoringFailure, isPending, sleep } from "../lib/async.js";
import { callLimitOf, NotSentError, type Sending } from "../lib/call-limit.js";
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

function rethrowSafely(error: unknown): never {
  throw withoutPayload(error);
}

/** Every call to a store goes through here, so none of its errors reaches a log with a password in it. */
function safely<T>(send: () => Awaitable<T>): Awaitable<T> {
  try {
    const result = send();
    return isPending(result) ? result.then(undefined, rethrowSafely) : result;
  } catch (error) {
    return rethrowSafely(error);
  }
}

/** The keys of one run in one store. Each method asks for all of them at once, which is one round trip. */
export class Claims {
  constructor(readonly settings: ClaimSettings) {}

  /** Claims the keys of a new delivery. While the store is overloaded, it is refused at once. */
  take(): Promise<ClaimState> {
    return this.#take(this.settings.keys, "admit");
  }

  /** Claims keys for a delivery that is already running. */
  retake(keys: string[]): Promise<ClaimState> {
    return this.#take(keys, "send");
  }

  /**
   * Takes all of the keys, or none. Two copies of a delivery can each win one key, so the first key decides.
   * The copy that lost the first key releases the other at once, and the winner asks for it again.
   */
  async #take(keys: string[], how: Sending): Promise<ClaimState> {
    const states = await this.#ask(keys, how);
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

  /** Makes the function that marks the keys as done, or else releases them. Call it again if it fails. */
  settler(succeeded: boolean): () => Awaitable<unknown> {
    const { store, keys, owner, keepMs } = this.settings;
    const settle = (key: string): Awaitable<void> =>
      succeeded ? store.complete(key, keepMs) : store.release(key, owner);
    const send = callLimitOf(store).repeatable(() => allOf(keys.map(settle)), CALL_TIMEOUT_MS);
    return () => safely(send);
  }

  release(keys: string[], how: Sending = "send"): Awaitable<unknown> {
    const { store, owner } = this.settings;
    return this.#send(keys, (key) => store.release(key, owner), how);
  }

  #send<T>(keys: string[], call: (key: string) => Awaitable<T>, how: Sending = "send"): Awaitable<T[]> {
    return safely(() => callLimitOf(this.settings.store)[how](() => allOf(keys.map(call)), CALL_TIMEOUT_MS));
  }

  /** If the store fails, `toUndo` is released, because the store may have taken a claim without responding, or may take it later. */
  async #ask(keys: string[], how: Sending, toUndo: string[] = keys): Promise<ClaimState[]> {
    const { store, owner, leaseMs, keepAlive } = this.settings;
    const asked: Awaitable<ClaimState>[] = [];
    function claim(key: string): Awaitable<ClaimState> {
      const result = store.claim(key, owner, leaseMs);
      asked.push(result);
      return result;
    }
    try {
      const states = await this.#send(keys, claim, how);
      for (const state of states) checkValue("store.claim()", state, CLAIM_STATE);
      return states;
    } catch (error) {
      if (error instanceof NotSentError) throw error;
      const undo = (sending: Sending): Promise<void> => ignoringFailure(() => this.release(toUndo, sending));
      // The release that counts follows the store's response. In case none comes, one more goes now if there is room.
      const undone = Promise.all([undo(how), Promise.allSettled(asked).then(() => undo("send"))]);
      keepAlive?.(undone);
      throw error;
    }
  }

  async #askAgain(keys: string[]): Promise<ClaimState> {
    const deadline = Date.now() + CALL_TIMEOUT_MS;
    for (const pause of PAUSES_MS) {
      await sleep(pause);
      const [state] = await this.#ask(keys.slice(1), "send", keys);
      if (state !== "running" || Date.now() >= deadline) return state as ClaimState;
    }
    return "running";
  }
}
