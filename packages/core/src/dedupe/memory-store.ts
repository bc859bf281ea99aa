import { Log } from "../lib/log.js";
import { COUNT, checkOptions } from "../lib/options.js";
import { hostRunsManyInstances, optionalEnvironment } from "../lib/runtime.js";
import type { ClaimState, Store } from "./store.js";

export interface MemoryStoreOptions {
  /** Default: 100,000. A delivery takes two keys, so that holds the last 50,000 deliveries. */
  maxEntries?: number;
}

const SWEEP_EVERY_MS = 60_000;
/** A sweep reads every key, so a full store makes room for many claims at once. */
const SHARE_TO_FREE = 0.01;

/** An app has a few receivers. This many mean that one is being made for each request. */
const TOO_MANY_DEFAULT_STORES = 20;

const MANY_INSTANCES =
  "this host can run many instances of your app, and each has its own memory store, so a finished delivery can run again. Set a shared `store`. If the handler only adds to an inbox on Redis or PostgreSQL, `store: false` is safe too.";
const FULL =
  "the memory store is full, and now forgets its oldest deliveries. Raise `maxEntries`, or set a shared `store`.";
const MADE_PER_REQUEST = `this process has made ${TOO_MANY_DEFAULT_STORES} receivers that each have their own memory store. If one is made for each request, it cannot recognise a repeat. Make the middleware once, outside the route, or give all of them one \`store\`.`;

const reportingOf = new WeakMap<Store["claim"], { log: Log }>();
let defaultStores = 0;

/** A memory store is made before any logger is known, so whoever uses one hands it a log. Other stores have nothing to say. */
export function lendLog(store: Store, log: Log): void {
  const reporting = reportingOf.get(store.claim);
  if (reporting) reporting.log = log;
}

/** Every receiver gets its own, so that the apps of a test suite stay independent. `warning` is set only once in a process. */
export function defaultStore(): { store: Store; warning?: string } {
  const isTooMany = ++defaultStores === TOO_MANY_DEFAULT_STORES && optionalEnvironment().NODE_ENV !== "test";
  return { store: memoryStore(), warning: isTooMany ? MADE_PER_REQUEST : undefined };
}

/**
 * Makes a store for one process. When it is full, it drops expired keys first and then the oldest finished keys.
 * It never drops the claim of a running delivery.
 *
 * @example
 * ```ts
 * import { createFetchHandler, memoryStore } from "@partyflow-webhooks/core";
 *
 * const store = memoryStore({ maxEntries: 500_000 });
 * export const receive = createFetchHandler({ store, handler: ({ event }) => console.log(event.event_id) });
 * ```
 * @throws {TypeError} If an option is unknown or invalid.
 */
export function memoryStore(options: MemoryStoreOptions = {}): Store {
  checkOptions(options, { maxEntries: COUNT });
  const { maxEntries = 100_000 } = options;
  const running = new Map<string, { owner: string; until: number }>();
  // When each finished key expires. A Map keeps them in the order in which they finished.
  const done = new Map<string, number>();
  let firstExpiry = Infinity;
  let nextSweepAt = 0;
  const hasManyInstances = hostRunsManyInstances();
  const reporting = { log: new Log() };

  /** It reads every key. Some are kept for minutes and others for a day, so the oldest need not expire first. */
  function dropExpired(now: number): void {
    if (now < firstExpiry) return;
    nextSweepAt = now + SWEEP_EVERY_MS;
    firstExpiry = Infinity;
    done.forEach((until, key) => {
      if (until <= now) done.delete(key);
      else firstExpiry = Math.min(firstExpiry, until);
    });
  }

  function makeRoom(now: number): void {
    dropExpired(now);
    for (const key of done.keys()) {
      if (done.size + running.size < maxEntries - Math.floor(maxEntries * SHARE_TO_FREE)) return;
      done.delete(key);
      reporting.log.notice(FULL);
    }
  }

  function claim(key: string, owner: string, leaseMs: number): ClaimState {
    if (hasManyInstances) reporting.log.notice(MANY_INSTANCES);
    const now = Date.now();
    if ((done.get(key) ?? 0) > now) return "done";
    if ((running.get(key)?.until ?? 0) > now) return "running";
    if (done.size + running.size >= maxEntries) makeRoom(now);
    else if (now >= nextSweepAt) dropExpired(now);
    running.set(key, { owner, until: now + leaseMs });
    return "claimed";
  }
  reportingOf.set(claim, reporting);

  return {
    claim,
    renew(key, owner, leaseMs) {
      const held = running.get(key);
      if (held?.owner !== owner) return false;
      held.until = Date.now() + leaseMs;
      return true;
    },
    complete(key, keepMs) {
      running.delete(key);
      done.delete(key);
      const until = Date.now() + keepMs;
      done.set(key, until);
      firstExpiry = Math.min(firstExpiry, until);
    },
    release(key, owner) {
      if (running.get(key)?.owner === owner) running.delete(key);
    },
  };
}
