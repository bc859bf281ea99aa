import { createFetchHandler } from "@partyflow-webhooks/core";
import { createInbox } from "@partyflow-webhooks/inbox";
import { Cluster } from "ioredis";
import { afterAll, beforeAll, describe, expect, onTestFinished } from "vitest";
import { openInbox } from "../../packages/inbox/dist/bullmq/inbox.js";
import { spyOnConsole } from "../support/console.js";
import { start } from "../support/processes.js";
import { programs } from "../support/programs.js";
import { event, SCHEMES, SECRET, signed, toRequest } from "../support/requests.js";
import { startCluster, startPostgres, startRedis } from "../support/servers.js";

/** A receiver with nothing but its own memory store. */
export function replica(handler, options) {
  const results = [];
  const onResult = (result) => results.push(result);
  const fetch = createFetchHandler({ secret: SECRET, scheme: SCHEMES, handler, onResult, ...options });
  return Object.assign(async (request) => (await fetch(toRequest(request))).status, { results });
}

/** A lease so long that no sweep comes to help. */
export const NO_SWEEP = { leaseSeconds: 600 };

export const reach = (inbox, counts) => expect.poll(inbox.counts).toMatchObject(counts);

/** As `reach`, for a backlog, which takes longer on a busy machine. */
export const workOff = (inbox, counts) =>
  expect.poll(inbox.counts, { timeout: 60_000, interval: 100 }).toMatchObject(counts);

/** Delivers a bot's event in the namespace `n`, so its key is `1:n:bot:` and its id. It throws unless the answer is 200. */
export async function store(inbox, fields, namespace = "n") {
  const send = replica(inbox.add, { namespace });
  const status = await send(signed({ scheme: "bot", body: event(fields) }));
  if (status !== 200) throw Object.assign(new Error(send.results[0].hint), send.results[0]);
  return status;
}

/** The result of a delivery that the inbox refuses. */
export const hintOf = (inbox, fields) =>
  store(inbox, fields).then(
    () => expect.unreachable("The delivery was stored."),
    (refusal) => refusal,
  );

/** Silences the console's warnings, and makes a function that gives them. */
export function warnings() {
  const warn = spyOnConsole();
  return () => warn.mock.calls.map(([line]) => line);
}

export function open(options) {
  const inbox = createInbox({ name: crypto.randomUUID(), ...options });
  onTestFinished(inbox.close);
  return inbox;
}

/** An inbox with its backend, for a test that steps in between the two. */
export function openParts({ server }, options, mode = {}) {
  const parts = openInbox(
    { url: server.url, connection: server.connection, name: crypto.randomUUID(), ...options },
    mode,
  );
  onTestFinished(parts.inbox.close);
  // On PostgreSQL a worker has steps of its own, which a test could not reach.
  const { forWorker, steps, reads, pauses } = parts.backend;
  parts.backend.forWorker = () => ({ ...forWorker(), steps, reads, pauses });
  return parts;
}

export async function expectToWork(options) {
  const inbox = open(options);
  inbox.work(() => {});
  await expect.poll(() => store(inbox, { event_id: "e" }).catch(({ hint }) => hint)).toBe(200);
  await reach(inbox, { done: 1 });
  await inbox.close();
}

/** A worker in a process of its own. worker-process.js has the settings. */
export const spawnWorker = (settings) => start(process.execPath, ["inbox/worker-process.js", JSON.stringify(settings)]);

async function startClusterWithClient() {
  const { nodes, stop } = await startCluster();
  const connection = new Cluster([{ host: "127.0.0.1", port: nodes[0].port }]);
  return { connection, stop: () => connection.disconnect() ?? stop() };
}

/** Declares the same tests on a real Redis and a real PostgreSQL. Each inbox has a name of its own. */
export function onEachBackend(declare, { withCluster = false, withMemory = false } = {}) {
  for (const [backend, startServer] of [
    ["redis", () => startRedis("--appendonly", "yes")],
    ["postgres", startPostgres],
    ...(withCluster ? [["a Redis Cluster", startClusterWithClient]] : []),
    ...(withMemory ? [["memory", () => ({ url: "memory:", stop() {} })]] : []),
  ]) {
    describe.skipIf(backend !== "memory" && !programs[backend === "postgres" ? backend : "redis"])(
      `on ${backend}`,
      () => {
        const context = {
          backend,
          open: (options) => open({ url: context.server.url, connection: context.server.connection, ...options }),
          spawn({ queue }, settings) {
            const worker = spawnWorker({ url: context.server.url, name: queue.name, ...settings });
            onTestFinished(() => worker.stop());
            return worker;
          },
        };
        beforeAll(async () => {
          context.server = await startServer();
          // The first inbox on PostgreSQL makes the tables, which can take longer than `add` waits.
          const first = createInbox({ name: "first", url: context.server.url, connection: context.server.connection });
          await first.queue.waitUntilReady();
          await first.close();
        });
        afterAll(() => context.server?.stop());
        declare(context);
      },
    );
  }
}

export async function findAll(inbox, selection) {
  const jobs = [];
  for await (const job of inbox.find(selection)) jobs.push(job);
  return jobs;
}
