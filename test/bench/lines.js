// Jobs of 1 kB in 100 lines, beside the same jobs with no `orderBy`. Then one long line, whose first job has failed.
import { setTimeout as sleep } from "node:timers/promises";
import { startProxy } from "../support/proxy.js";
import { backends, deliveryOf, fill, ordered, workOff } from "./inbox-servers.js";
import { bodyOf, quantile, ratio, rounds, show, table, time } from "./measure.js";
import { queues } from "./queues.js";

const LINES = 100;
const LONG_LINE = 20_000;
const STUCK_SECONDS = 35;
const body = bodyOf(1000);
/** Each line gets `burst` deliveries in a row. */
const inLines = (count, burst = 1, lead = crypto.randomUUID()) =>
  deliveryOf(body, (i) => ({ conversation_id: `${lead}${Math.floor(i / burst) % count}`, data: { msg_index: i } }));

/** It fills the queue directly, and works it through `link`. */
async function rateOf(open, url, count, { name = crypto.randomUUID(), burst, link = url } = {}) {
  const [queue, worker] = [await open(url, name), await open(link, name)];
  await fill(queue, count, inLines(LINES, burst)).finally(queue.close);
  return workOff(worker, count).finally(worker.close);
}

/** From the end of one handler to the start of the next, whose job is parked. */
async function handOverMs(url) {
  const [inbox, gaps] = [await ordered(url, crypto.randomUUID()), []];
  let endedAt;
  await fill(inbox, 300, inLines(1));
  await workOff(inbox, 300, async () => {
    if (endedAt) gaps.push(performance.now() - endedAt);
    await sleep(endedAt ? 2 : 1500);
    endedAt = performance.now();
  }).finally(inbox.close);
  return quantile(gaps, 0.5).toFixed(1);
}

async function manyLines(backend) {
  const server = await backends[backend]();
  const { url, scale } = server;
  const proxy = await startProxy(server, { roundTripMs: 5 });
  const entrants = { unordered: [queues.inbox], ordered: [ordered], bursts: [ordered, 15] };
  const ratesThrough = (link, count, all) =>
    rounds(count, all, ([open, burst]) => rateOf(open, url, 3000 * scale, { burst, link }));
  const withPeer = { ...entrants, ...(backend === "redis" && { groupmq: [queues.groupmq] }) };
  await ratesThrough(url, 1, withPeer);
  const [rates, slowly] = [await ratesThrough(url, 9, withPeer), await ratesThrough(proxy.url, 3, entrants)];
  const row = {
    backend,
    "worked a second, in 100 lines": quantile(rates.ordered, 0.5).toFixed(0),
    "times unordered": show(ratio(rates, "ordered", "unordered")),
    "in bursts of 15": show(ratio(rates, "bursts", "unordered")),
    "through 5 ms": show(ratio(slowly, "ordered", "unordered")),
    "in bursts, through 5 ms": show(ratio(slowly, "bursts", "unordered")),
    "groupmq, times unordered": rates.groupmq ? show(ratio(rates, "groupmq", "unordered")) : "",
    "a turn passes on, ms": await handOverMs(url),
  };
  await proxy.stop().then(server.stop);
  return row;
}

async function longLine(backend) {
  const servers = { empty: await backends[backend](), full: await backends[backend]() };
  const [inboxes, next] = [
    { empty: await ordered(servers.empty.url, "b"), full: await ordered(servers.full.url, "b") },
    inLines(1),
  ];
  const failing = await ordered(servers.full.url, "b");
  const allParked = async () => {
    while ((await failing.queue.getJobCountByTypes("waiting", "active")) > 0) await sleep(1000);
  };
  await fill(failing, LONG_LINE, next);
  const addCosts = await rounds(15, inboxes, (inbox) => time(() => inbox.add(next()), 40));
  await inboxes.empty.queue.drain();
  failing.work(() => Promise.reject(new Error("stuck")), { concurrency: 20 });
  await allParked();
  const before = await servers.full.commands();
  await sleep(STUCK_SECONDS * 1000);
  const commands = ((await servers.full.commands()) - before) / STUCK_SECONDS;
  const countsMs = (await time(failing.counts, 3)) / 1000;
  await Promise.all([failing, ...Object.values(inboxes)].map((inbox) => inbox.close()));
  const rates = await rounds(5, servers, ({ url, scale }) => rateOf(ordered, url, 3000 * scale, { name: "b" }));
  await Promise.all(Object.values(servers).map(({ stop }) => stop()));
  return {
    backend,
    "cost of add, times that in an empty inbox": show(ratio(addCosts, "full", "empty")),
    "rate of other lines, times that in an empty inbox": show(ratio(rates, "full", "empty")),
    "counts(), ms": countsMs.toFixed(0),
    "commands a second": commands.toFixed(1),
  };
}

for (const [title, measure] of [
  ["Lines", manyLines],
  ["Beside one line of 20,000 jobs, whose first is stuck", longLine],
]) {
  const rows = [];
  for (const backend in backends) rows.push(await measure(backend));
  table(title, rows);
}
