// What the inbox's benchmarks share. Redis runs without persistence. To work, one worker at a concurrency of 20 empties a full queue.
import { setTimeout as sleep } from "node:timers/promises";
import { fakeDelivery } from "@partyflow-webhooks/core/testing";
import { programs } from "../support/programs.js";
import { redisCall, sql, startPostgres, startRedis } from "../support/servers.js";
import { queues } from "./queues.js";

const all = {
  async redis() {
    const { url, port, stop } = await startRedis();
    const figure = async (name) => Number((await redisCall(url, "INFO")).match(new RegExp(`${name}:(\\d+)`))[1]);
    // The commands inside a script count too, as they do where commands are billed.
    return {
      url,
      port,
      stop,
      scale: 1,
      bytes: () => figure("used_memory"),
      commands: () => figure("total_commands_processed"),
    };
  },
  async postgres() {
    const { url, port, stop } = await startPostgres("-c", "shared_preload_libraries=pg_stat_statements");
    await sql(url, "CREATE EXTENSION pg_stat_statements");
    const figure = async (text) => Number((await sql(url, `SELECT ${text} AS n`))[0].n);
    return {
      url,
      port,
      stop,
      scale: 0.3,
      bytes: () => sql(url, "VACUUM FULL bullmq.job").then(() => figure("pg_total_relation_size('bullmq.job')")),
      commands: () => figure("(SELECT sum(calls) FROM pg_stat_statements)"),
    };
  },
};

export const backends = Object.fromEntries(Object.entries(all).filter(([name]) => programs[name]));

/** Makes a function that gives fresh deliveries of this body. `fieldsOf(i)` changes the event that `orderBy` sees. */
export function deliveryOf(body, fieldsOf) {
  const delivery = fakeDelivery(JSON.parse(body), { rawBody: body });
  let count = 0;
  return () => ({
    ...delivery,
    event: fieldsOf ? { ...delivery.event, ...fieldsOf(count++) } : delivery.event,
    id: crypto.randomUUID(),
    // A key of the usual length.
    key: `4:test:digest:${crypto.randomUUID().replaceAll("-", "")}`,
  });
}

export async function fill(queue, count, next, atOnce = 50) {
  for (let left = count; left > 0; left -= atOnce)
    await Promise.all(Array.from({ length: Math.min(left, atOnce) }, () => queue.add(next())));
}

/** An inbox with a line for each conversation, whose failed jobs wait for an hour. */
export const ordered = (url, name) =>
  queues.inbox(url, name, { orderBy: ({ event }) => event.conversation_id, retrySeconds: [3600] });

export async function until(condition) {
  while (!(await condition())) await sleep(250);
}

export const heapMb = () => globalThis.gc() ?? process.memoryUsage().heapUsed / 1e6;

/** Jobs a second, from the first to the last. */
export function workOff(queue, count, handler = () => {}, options = {}) {
  let [seen, start] = [0, 0];
  return new Promise((resolve) => {
    function counted(delivery) {
      start ||= performance.now();
      if (++seen === count) resolve(((count - 1) * 1000) / (performance.now() - start));
      return handler(delivery);
    }
    queue.work(counted, { concurrency: 20, ...options });
  });
}
