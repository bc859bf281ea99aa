// The inbox beside plain BullMQ on the same server. To accept, each is the `handler` of a Fastify receiver with 16 connections.
import { setTimeout as sleep } from "node:timers/promises";
import { hasRelease } from "../support/released.js";
import { backends, deliveryOf, fill, workOff } from "./inbox-servers.js";
import { startApp } from "./load.js";
import { bodyOf, quantile, ratio, rounds, show, table } from "./measure.js";
import { queues } from "./queues.js";

const ROUNDS = 11;
const IDLE_SECONDS = 60;
const ENTRANTS = ["inbox", "bullmq", ...(hasRelease ? ["releasedInbox"] : [])];

const byEntrant = (make) => Object.fromEntries(ENTRANTS.map((name) => [name, make(name)]));
const besideRelease = (samples) => (hasRelease ? show(ratio(samples, "inbox", "releasedInbox")) : "");

async function besideBullMq(backend, size, bytes, jobs) {
  const { url, scale, stop } = await backends[backend]();
  const [template, count] = [bodyOf(bytes), jobs * scale];
  const apps = {};
  for (const name of ENTRANTS) apps[name] = await startApp(["fastify", name, url], 16);
  const accept = (app) => app.load(count, { template });
  await rounds(3, apps, accept);
  const loads = await rounds(ROUNDS, apps, accept);
  await Promise.all(Object.values(apps).map((app) => app.stop()));
  const accepted = byEntrant((name) => loads[name].map(({ perSecond }) => perSecond));

  async function work(open) {
    const queue = await open(url, crypto.randomUUID());
    await fill(queue, count, deliveryOf(template), 10);
    return workOff(queue, count).finally(queue.close);
  }
  // The second step, which drops the body, shows how much of the difference any such design has.
  const workers = {
    ...byEntrant((name) => queues[name]),
    dropping: (url, name) => queues.bullmq(url, name, { dropsBody: true }),
  };
  await rounds(2, workers, work);
  const worked = await rounds(ROUNDS, workers, work);
  await stop();
  return {
    backend,
    size,
    "accepted a second": quantile(accepted.inbox, 0.5).toFixed(0),
    "accepted, times plain": show(ratio(accepted, "inbox", "bullmq")),
    "accepted, times the last release": besideRelease(accepted),
    "p99, ms": quantile(
      loads.inbox.flatMap(({ latencies }) => latencies),
      0.99,
    ).toFixed(0),
    "worked a second": quantile(worked.inbox, 0.5).toFixed(0),
    "worked, times plain": show(ratio(worked, "inbox", "bullmq")),
    "times plain that drops the body": show(ratio(worked, "inbox", "dropping")),
    "worked, times the last release": besideRelease(worked),
  };
}

async function keptBytes({ url, bytes }) {
  const next = deliveryOf(bodyOf(1000));
  // The first jobs fill BullMQ's log of events, which is bounded.
  async function finish() {
    const inbox = await queues.inbox(url, "partyflow-inbox");
    await fill(inbox, 5000, next);
    await workOff(inbox, 5000).finally(inbox.close);
    return bytes();
  }
  const [before, after] = [await finish(), await finish()];
  return ((after - before) / 5000).toFixed(0);
}

/** What one idle worker costs its server in 30 days. */
async function idleCost(backend, entrant) {
  const { url, commands, stop } = await backends[backend]();
  const inbox = await queues[entrant](url, "idle");
  inbox.work(() => {});
  await sleep(2000);
  const [first, second] = [await commands(), await commands()];
  await sleep(IDLE_SECONDS * 1000);
  const count = (await commands()) - second - (second - first);
  await inbox.close().then(stop);
  return ((count / IDLE_SECONDS) * 30 * 0.0864).toFixed(1);
}

const rows = [];
for (const backend in backends) {
  rows.push(await besideBullMq(backend, "1 kB", 1000, 1500), await besideBullMq(backend, "100 kB", 100_000, 100));
}
table("The inbox, beside plain BullMQ on the same server", rows);

const costs = Object.keys(backends).map(async (backend) => {
  const [idle, idleBefore] = await Promise.all([
    idleCost(backend, "inbox"),
    hasRelease && idleCost(backend, "releasedInbox"),
  ]);
  const server = await backends[backend]();
  const bytes = await keptBytes(server).finally(server.stop);
  return {
    backend,
    "bytes a finished job": bytes,
    "million commands a month when idle": idle,
    "the last release": idleBefore || "",
  };
});
table("What the inbox costs its server", await Promise.all(costs));
