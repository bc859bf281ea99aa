// Each store behind Fastify, over 64 connections. The sender, the server and the store share the machine. Redis runs without
// persistence, and SQLite with WAL and `synchronous = NORMAL`. On PostgreSQL deliveries that come together share a statement.
import assert from "node:assert/strict";
import { memoryStore } from "@partyflow-webhooks/core";
import { openStore } from "../support/open-store.js";
import { missing } from "../support/programs.js";
import { hasRelease, RELEASE } from "../support/released.js";
import { backends } from "./backends.js";
import { startApp } from "./load.js";
import { quantile, ratio, rounds, show, table, time } from "./measure.js";

const [ROUNDS, DELIVERIES] = [7, 5000];
const startAll = async (start) => {
  const started = {};
  for (const [name, backend] of Object.entries(backends)) started[name] = await start(backend, name);
  return started;
};
const stopAll = (...groups) => Promise.all(groups.flatMap(Object.values).map((each) => each.stop()));

async function throughput() {
  const servers = await startAll((backend) => backend());
  const apps = {
    memory: await startApp(["fastify", "webhook"], 64),
    ...(await startAll((_, name) => startApp(["fastify", "webhook", servers[name].url], 64))),
  };
  // The last release, on a server of its own.
  for (const name of Object.keys(servers).filter((name) => hasRelease && name.startsWith("Post"))) {
    servers[RELEASE] = await backends[name]();
    apps[RELEASE] = await startApp(["fastify", "released", servers[RELEASE].url], 64);
  }
  const bytes = async (name) => (name === "memory" ? (await apps.memory.usage("heap")).heap : servers[name].bytes());
  const before = {};
  await rounds(1, apps, (app) => app.load(DELIVERIES));
  for (const name in apps) before[name] = await bytes(name);
  const samples = await rounds(ROUNDS, apps, (app) => app.load(DELIVERIES));

  const rows = [];
  for (const [store, loads] of Object.entries(samples)) {
    const [rates, latencies] = [loads.map((load) => load.perSecond), loads.flatMap((load) => load.latencies)];
    rows.push({
      store,
      "deliveries a second": quantile(rates, 0.5).toFixed(0),
      "p99, ms": quantile(latencies, 0.99).toFixed(0),
      "bytes a delivery": (((await bytes(store)) - before[store]) / (ROUNDS * DELIVERIES)).toFixed(0),
    });
  }
  await stopAll(apps);
  await stopAll(servers);
  table("Stores, behind Fastify at 64 connections", rows);
  if (!samples[RELEASE]) return;
  const rates = (name) => samples[name].map((load) => load.perSecond);
  const pair = { now: rates("PostgreSQL (pg)"), before: rates(RELEASE) };
  console.log(`\n${RELEASE} is on PostgreSQL. The rate there is now ${show(ratio(pair, "now", "before"))} times that.`);
}

function inMemory() {
  const store = memoryStore({ maxEntries: 2_000_000 });
  function fill(count) {
    for (let i = 0; i < count; i++) store.complete(crypto.randomUUID(), 86_400_000);
  }
  return { store, fill, stop() {} };
}

/** A claim of a new key, on two stores side by side. Each is then released, so the sizes hold. */
async function growth(backend) {
  const sides = {};
  for (const [name, keys] of Object.entries({ small: 100_000, large: 1_000_000 })) {
    const side = await backend();
    side.store ??= await openStore(side.url);
    await side.store.release("makes-the-table", "owner");
    await side.fill(keys);
    sides[name] = side;
  }
  const samples = await rounds(41, sides, async ({ store }) => {
    const keys = Array.from({ length: 200 }, () => crypto.randomUUID());
    const micros = await time(async (i) => assert.equal(await store.claim(keys[i], "owner", 30_000), "claimed"), 200);
    for (const key of keys) await store.release(key, "owner");
    return micros;
  });
  await stopAll(sides);
  return {
    "a million keys, times 100,000": show(ratio(samples, "large", "small")),
    "100,000 keys, µs": quantile(samples.small, 0.5).toFixed(1),
  };
}

if (Object.keys(backends).length < 3) console.log(`\nSome stores are skipped. To install:\n${missing.join("\n")}`);
await throughput();
const rows = [];
for (const [store, backend] of Object.entries({ memory: inMemory, ...backends })) {
  rows.push({ store, ...(await growth(backend)) });
}
table("The cost of a claim", rows);
// The stores' clients are still trying to reconnect.
process.exit();
