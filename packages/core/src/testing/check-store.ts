import type { Store } from "../dedupe/store.js";
import { sleep } from "../lib/async.js";

const LONG_MS = 60_000;
const SHORT_MS = 1000;
const RACERS = 20;

const pastShort = (): Promise<void> => sleep(SHORT_MS + 200);

function expect(actual: unknown, expected: unknown, what: string): void {
  if (actual !== expected) throw new Error(`${what} gave ${JSON.stringify(actual)}, not ${JSON.stringify(expected)}`);
}

async function race(store: Store, key: string): Promise<void> {
  const states = await Promise.all(Array.from({ length: RACERS }, (_, i) => store.claim(key, `racer-${i}`, LONG_MS)));
  expect(states.filter((state) => state === "claimed").length, 1, `counting the winners of ${RACERS} claims at once`);
  expect(states.filter((state) => state === "running").length, RACERS - 1, "counting the others");
}

const rules: Record<string, (store: Store, key: string) => Promise<void>> = {
  "a claim is atomic": race,

  async "a claim of an expired key is atomic"(store, key) {
    await store.claim(key, "a", SHORT_MS);
    await pastShort();
    await race(store, key);
  },

  async "only the owner may release"(store, key) {
    expect(await store.claim(key, "a", LONG_MS), "claimed", "the first claim");
    await store.release(key, "b");
    expect(await store.claim(key, "b", LONG_MS), "running", "a claim after a stranger's release");
    await store.release(key, "a");
    expect(await store.claim(key, "b", LONG_MS), "claimed", "a claim after the owner's release");
  },

  async "only the owner may renew"(store, key) {
    await store.claim(key, "a", SHORT_MS);
    expect(await store.renew(key, "b", LONG_MS), false, "a stranger's renewal");
    await pastShort();
    expect(await store.claim(key, "b", LONG_MS), "claimed", "a claim after the lease");
    expect(await store.renew(key, "a", LONG_MS), false, "the former owner's renewal");
  },

  async "a renewal extends the lease"(store, key) {
    await store.claim(key, "a", SHORT_MS);
    expect(await store.renew(key, "a", LONG_MS), true, "the owner's renewal");
    await pastShort();
    expect(await store.claim(key, "b", LONG_MS), "running", "a claim within the new lease");
  },

  async "a refused claim leaves the lease as it was"(store, key) {
    await store.claim(key, "a", LONG_MS);
    await store.claim(key, "b", 1);
    await sleep(50);
    expect(await store.claim(key, "c", LONG_MS), "running", "a third claim");
  },

  async "a late renewal does not bring back a released key"(store, key) {
    await store.claim(key, "a", LONG_MS);
    await store.release(key, "a");
    expect(await store.renew(key, "a", LONG_MS), false, "the renewal");
    expect(await store.claim(key, "b", LONG_MS), "claimed", "the next claim");
  },

  async "a done key outlasts its lease, and has no owner"(store, key) {
    await store.claim(key, "a", SHORT_MS);
    await store.complete(key, LONG_MS);
    expect(await store.renew(key, "a", 1), false, "a late renewal");
    await store.release(key, "a");
    await pastShort();
    expect(await store.claim(key, "b", LONG_MS), "done", "the next claim");
  },

  async "a key can be completed after its claim is gone"(store, key) {
    await store.complete(key, LONG_MS);
    expect(await store.claim(key, "a", LONG_MS), "done", "the next claim");
  },

  async "a done key expires"(store, key) {
    await store.claim(key, "a", LONG_MS);
    await store.complete(key, SHORT_MS);
    await pastShort();
    expect(await store.claim(key, "b", LONG_MS), "claimed", "a claim after its time");
  },

  async "keys that differ stay apart"(store, key) {
    for (const end of ["a", "A", "%", "'\"\\{*}", "1".padStart(200, "x"), "2".padStart(200, "x")]) {
      expect(await store.claim(key + end, "a", LONG_MS), "claimed", `the claim of a key ending in ${end.slice(-6)}`);
    }
  },
};

/**
 * Tests your own store against the `Store` contract. It takes about 2 s and needs real timers. It leaves a few random
 * keys in the store, which expire within a minute.
 *
 * @example
 * ```ts
 * import { memoryStore } from "@partyflow-webhooks/core";
 * import { checkStore } from "@partyflow-webhooks/core/testing";
 *
 * await checkStore(memoryStore());
 * ```
 * @throws {Error} If the store breaks the contract. The message lists every broken rule.
 */
export async function checkStore(store: Store): Promise<void> {
  const results = await Promise.all(
    Object.entries(rules).map(([rule, check]) =>
      check(store, `check:${crypto.randomUUID()}`).then(
        () => [],
        (error: unknown) => [`- ${rule}: ${error instanceof Error ? error.message : error}`],
      ),
    ),
  );
  const broken = results.flat();
  if (broken.length > 0) throw new Error(`The store breaks its contract:\n${broken.join("\n")}`);
}
