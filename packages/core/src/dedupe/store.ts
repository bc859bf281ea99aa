import type { Awaitable } from "../lib/async.js";
import { checkValue, usageError } from "../lib/options.js";
import { hasMethod } from "../lib/values.js";

/** `claimed`: the caller now holds the key. `running`: someone else does. `done`: it was completed. */
export type ClaimState = "claimed" | "running" | "done";

/**
 * Remembers which deliveries are running or done. Each method acts on one key, atomically, and throws
 * when the store cannot be reached. Keys are at most 256 printable ASCII characters; times are whole
 * milliseconds. `checkStore` from `@partyflow-webhooks/core/testing` tests an implementation.
 */
export interface Store {
  /** Takes the key for `leaseMs` if it is free or expired. If many callers ask at once, only one gets it. */
  claim(key: string, owner: string, leaseMs: number): Awaitable<ClaimState>;
  /** Extends the lease to `leaseMs` from now, if `owner` holds the key. Returns whether it did. */
  renew(key: string, owner: string, leaseMs: number): Awaitable<boolean>;
  /** Marks the key as done for `keepMs`, whoever holds it, because the work has been done in any case. */
  complete(key: string, keepMs: number): Awaitable<void>;
  /** Frees the key, if `owner` holds it. A done key has no owner. */
  release(key: string, owner: string): Awaitable<void>;
}

const METHODS = ["claim", "renew", "complete", "release"];

/** `name` is where the user gave the store. */
export function assertStore(name: string, store: unknown): asserts store is Store {
  const expected = "a store, such as redisStore(client) gives";
  checkValue(name, store, { expected, test: (value) => hasMethod(value, "claim"), isSensitive: true });
  const missing = METHODS.filter((method) => !hasMethod(store, method));
  if (missing.length > 0) {
    throw usageError(`\`${name}\` has no method ${missing.join(", ")}. A store needs all of ${METHODS.join(", ")}.`);
  }
}
