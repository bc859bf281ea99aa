// A busy tenant's jobs take 200 ms each, under a cap of 5. The worker has 20 places.
import { setTimeout as sleep } from "node:timers/promises";
import { backends, deliveryOf, fill, heapMb, until, workOff } from "./inbox-servers.js";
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

/** No worker runs meanwhile. The heap is looked at each second, after a collection. */
async function resume(url, count) {
  const name = crypto.randomUUID();
  const [inbox, worker] = [await queues.inbox(url, name), await queues.inbox(url, name)];
  await inbox.pause({ namespace: "paused" });
  worker.work(() => {}, { concurrency: 20 });
  await fill(inbox, count, ofTenant("paused"));
  await until(async () => (await inbox.queue.getDelayedCount()) === count).finally(worker.close);
  const [base, start, heaps] = [heapMb(), performance.now(), []];
  const timer = setInterval(() => heaps.push(heapMb()), 1000);
  await inbox.resume({ namespace: "paused" }).finally(() => clearInterval(timer));
  const seconds = (performance.now() - start) / 1000;
  const added = Math.max(heapMb(), ...heaps) - base;
  if ((await inbox.queue.getWaitingCount().finally(inbox.close)) !== count)
    throw new Error("Some jobs are still parked.");
  return `${seconds.toFixed(1)} s, ${added.toFixed(1)} MB`;
}

for (const backend in backends) {
  const server = await backends[backend]();
  const row = {
    backend,
    "rate under a cap that never binds, times none": await rateUnderCap(server),
    "a quiet tenant's wait, ms": await quietWait(server.url),
    "with fairBy": await quietWait(server.url, ({ namespace }) => namespace),
    "resuming 10,000": await resume(server.url, 10_000),
    "resuming 100,000": await resume(server.url, 100_000),
  };
  await server.stop();
  table("Tenants", [row]);
}
