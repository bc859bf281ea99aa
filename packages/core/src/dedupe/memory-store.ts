import { warn } from "../lib/log.js";
import { COUNT, checkValue } from "../lib/options.js";
import { hostRunsManyInstances } from "../lib/runtime.js";
import type { Store } from "./store.js";

export interface MemoryStoreOptions {
  /** Default: 100,000. A delivery takes two keys, so that holds the last 50,000 deliveries. */
  maxEntries?: number;
}

const SWEEP_EVERY_MS = 60_000;
/** A sweep reads every key, so a full store makes room for many claims at once. */
const SHARE_TO_FREE = 0.01;

/** A store for one process. When full it drops expired keys, then the oldest finished ones, and never a running claim. */
export function memoryStore({ maxEntries = 100_000 }: MemoryStoreOptions = {}): Store {
  checkValue("maxEntries", maxEntries, COUNT);
  const running = new Map<string, { owner: string; until: number }>();
  // When each finished key expires. A Map keeps them in the order in which they finished.
  const done = new Map<string, number>();
  let firstExpiry = Infinity;
  let nextSweepAt = 0;
  let mustWarnOfHost = hostRunsManyInstances();
  let mustWarnWhenFull = true;

  function warnOfHost(): void {
    mustWarnOfHost = false;
    warn(
      "the memory store is per isolate, and this host runs many, so a finished delivery can run again. Set a shared `store`.",
    );
  }

  /** Expired keys can stand anywhere, because a key is kept for six minutes or for a day. */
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
      if (!mustWarnWhenFull) continue;
      mustWarnWhenFull = false;
      warn(
        "the memory store is full, and now forgets its oldest deliveries. Raise `maxEntries`, or set a shared `store`.",
      );
    }
  }

  return {
    claim(key, owner, leaseMs) {
      if (mustWarnOfHost) warnOfHost();
      const now = Date.now();
      if ((done.get(key) ?? 0) > now) return "done";
      if ((running.get(key)?.until ?? 0) > now) return "running";
      if (done.size + running.size >= maxEntries) makeRoom(now);
      else if (now >= nextSweepAt) dropExpired(now);
      running.set(key, { owner, until: now + leaseMs });
      return "claimed";
    },
    renew(key, owner, leaseMs) {
      const claim = running.get(key);
      if (claim?.owner !== owner) return false;
      claim.until = Date.now() + leaseMs;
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
