// What an engineer on call waits for, directly and through a link of 5 ms, beside the last release.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { startProxy } from "../support/proxy.js";
import { hasRelease, importReleased } from "../support/released.js";
import { backends, deliveryOf, fill, ordered, until, workOff } from "./inbox-servers.js";
import { bodyOf, quantile, table } from "./measure.js";
import { queues } from "./queues.js";

const releases = {
  now: await import("@partyflow-webhooks/inbox/internal"),
  ...(hasRelease && { "the last release": await importReleased("inbox/internal") }),
};

/** One retrying job in each line, and `more` that wait. */
async function retryingLines(url, name, lines, bytes, more = 0) {
  const inbox = await ordered(url, name);
  await fill(
    inbox,
    lines + more,
    deliveryOf(bodyOf(bytes), (i) => ({ conversation_id: `c${i % lines}`, data: { msg_index: i } })),
  );
  inbox.work(() => Promise.reject(new Error("stuck")), { concurrency: 20 });
  await until(async () => (await inbox.queue.getDelayedCount()) === lines + more).finally(inbox.close);
}

/** The median of nine times, or one if that takes over a second. The round trips and bytes are those of the last. */
async function cost(proxy, call) {
  const times = [];
  while (times.length < 9 && !(times[0] > 1000)) {
    Object.assign(proxy, { roundTrips: 0, bytesDown: 0 });
    const start = performance.now();
    await call();
    times.push(performance.now() - start);
  }
  return {
    ms: quantile(times, 0.5).toFixed(0),
    "round trips": proxy.roundTrips,
    kB: (proxy.bytesDown / 1000).toFixed(0),
  };
}

async function findOne({ inbox }) {
  let found = 0;
  for await (const _ of inbox.find({ messageId: "none" })) found++;
  assert.equal(found, 0);
}

/** A worker sweeps as it starts, so this is all that a start costs, until its link has been quiet for a while. */
async function startWorker({ inbox }, proxy) {
  inbox.work(() => {}, { leaseSeconds: 600 });
  for (let last = -1; last !== proxy.roundTrips; await sleep(1100)) last = proxy.roundTrips;
}

const rows = [];
for (const backend in backends) {
  const server = await backends[backend]();
  const { url } = server;
  // The last release makes the tables, because it cannot work with those of a later one.
  if (hasRelease) await (await queues.releasedInbox(url, "tables", { orderBy: () => "a" })).close();
  await retryingLines(url, "status", 600, 1000, 1);
  await retryingLines(url, "large", 100, 100_000);
  const cases = [
    ["status, with 600 retrying and one waiting", "status", (each) => (each.inbox.status ?? each.status)()],
    [
      "find among 10,000 finished",
      "find",
      findOne,
      async () => {
        const inbox = await queues.inbox(url, "find");
        await fill(inbox, 10_000, deliveryOf(bodyOf(1000)));
        await workOff(inbox, 10_000).finally(inbox.close);
      },
    ],
    ["a worker's start and sweep, with 100 lines of 100 kB", "large", startWorker],
    ["the same with 10,000 lines of 1 kB", "many", startWorker, () => retryingLines(url, "many", 10_000, 1000)],
  ];
  for (const [what, name, call, prepare] of cases) {
    await prepare?.();
    for (const roundTripMs of [0, 5]) {
      for (const [release, { administer }] of Object.entries(releases)) {
        // At a call for each job, that would take minutes.
        if (release !== "now" && (name === "many" || (name === "find" && roundTripMs))) continue;
        const proxy = await startProxy(server, { roundTripMs });
        const administration = administer({ url: proxy.url, name });
        await administration.exists();
        const { ms, ...traffic } = await cost(proxy, () => call(administration, proxy));
        rows.push({ backend, what, "link, ms": roundTripMs, release, ms: call === startWorker ? "" : ms, ...traffic });
        await administration.inbox.close().then(proxy.stop);
      }
    }
  }
  await server.stop();
}
table("On call", rows);
