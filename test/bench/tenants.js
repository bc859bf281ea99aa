// A busy tenant's jobs take 200 ms each, under a cap of 5. The worker has 20 places.
import { setTimeout as sleep } from "node:timers/promises";
import { backends, deliveryOf, fill, until, workOff } from "./inbox-servers.js";
import { bodyOf, quantile, ratio, rounds, show, table } from "./measure.js";
import { queues } from "./queues.js";

const BACKLOG = 10_000;
const fresh = deliveryOf(bodyOf(1000));
const ofTenant = (namespace) => () => ({ ...fresh(), namespace });

/** From `add` to the handler, for ten deliveries in turn: the median and the longest. Without `fairBy`, the backlog is parked first. */
async function quietWait(url, fairBy) {
  const inbox = await queues.inbox(url, crypto.randomUUID(), { fairBy });
  await fill(inbox, BACKLOG, ofTenant("busy"));
  let onQuiet;
  inbox.work(({ namespace }) => (namespace === "quiet" ? onQuiet() : sleep(200)), {
    concurrency: 20,
    concurrencyPerNamespace: 5,
  });
  if (!fairBy) await until(async () => (await inbox.queue.getWaitingCount()) <= 5);
  const waits = [];
  for (let i = 0; i < 10; i++) {
    const start = performance.now();
    await new Promise((resolve) => {
      onQuiet = resolve;
      inbox.add(ofTenant("quiet")());
    });
    waits.push(performance.now() - start);
  }
  await inbox.close();
  return `${quantile(waits, 0.5).toFixed(0)}, at most ${Math.max(...waits).toFixed(0)}`;
}

async function rateUnderCap({ url, scale }) {
  let count = 0;
  async function rate(options) {
    const inbox = await queues.inbox(url, crypto.randomUUID());
    await fill(inbox, 2000 * scale, () => ofTenant(`t${count++ % 20}`)());
    return workOff(inbox, 2000 * scale, undefined, options).finally(inbox.close);
  }
  const entrants = { none: {}, capped: { concurrencyPerNamespace: 50 } };
  await rounds(1, entrants, rate);
  return show(ratio(await rounds(11, entrants, rate), "capped", "none"));
}

/** How long `resume` takes, and how long the worker then needs for the whole backlog. */
async function resume(url, count) {
  const inbox = await queues.inbox(url, crypto.randomUUID());
  let handled = 0;
  await inbox.pause({ namespace: "paused" });
  inbox.work(() => handled++, { concurrency: 20 });
  await fill(inbox, count, ofTenant("paused"));
  await until(async () => (await inbox.queue.getDelayedCount()) === count);
  const start = performance.now();
  await inbox.resume({ namespace: "paused" });
  const ms = performance.now() - start;
  await until(() => handled === count).finally(inbox.close);
  return `${ms.toFixed(0)} ms, and all done after ${((performance.now() - start) / 1000).toFixed(1)} s`;
}

for (const backend in backends) {
  const server = await backends[backend]();
  const row = {
    backend,
    "rate under a cap that never binds, times none": await rateUnderCap(server),
    "a quiet tenant's wait, ms": await quietWait(server.url),
    "with fairBy": await quietWait(server.url, ({ namespace }) => namespace),
    "resuming 10,000": await resume(server.url, 10_000),
  };
  await server.stop();
  table("Tenants", [row]);
}
