// The oldest servers that the manual names, and what else a rented one can be like.
import { createRequire } from "node:module";
import { setTimeout as sleep } from "node:timers/promises";
import { fakeDelivery, fakeEvent } from "@partyflow-webhooks/core/testing";
import { createInbox } from "@partyflow-webhooks/inbox";
import { Cluster } from "ioredis";
import { Client } from "pg";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { cli, cliJson } from "../../cli/cli.js";
import { snippet } from "../../support/manual.js";
import { programs } from "../../support/programs.js";
import { startProxy } from "../../support/proxy.js";
import { hasRelease, INBOX_RELEASES, importReleased } from "../../support/released.js";
import { gate } from "../../support/requests.js";
import {
  redisCall,
  sql,
  startCluster,
  startPgBouncer,
  startPostgres,
  startPostgresOf,
  startRedisOf,
} from "../../support/servers.js";
import { findAll, hintOf, open, reach, store, warnings } from "../inboxes.js";
import { keyOf, orderBy, range, say, settle, work } from "../ordering.js";

/** Lines, a cap, fairness, a pause and each command. */
async function expectEverythingToWork(url, name = crypto.randomUUID()) {
  const inbox = open({ url, name, orderBy, fairBy: orderBy, keepBodies: true });
  await inbox.queue.waitUntilReady().then(inbox.check);
  await inbox.pause({ namespace: "n" });
  for (const i of [3, 2, 1]) await say(inbox, "a", i);
  const started = work(inbox, undefined, { concurrencyPerNamespace: 1 });
  await settle(inbox, 3);
  expect(await inbox.erase({ eventId: "a2" })).toEqual({ erased: 1, running: 0 });
  await inbox.resume({ namespace: "n" });
  await reach(inbox, { done: 3 });
  expect(await inbox.replay({ eventId: "a1" })).toBe(1);
  await expect.poll(() => started).toEqual(["a1", "a3", "a1"]);
  expect(await cliJson(["inbox", "status", "--name", name], { env: { PARTYFLOW_INBOX_URL: url } })).toMatchObject({
    workers: 1,
  });
}

it.skipIf(!programs.oldestRedis).each(["oldestRedis", "redis"])(
  "works with the manual's ACL on %s, and counts its workers",
  async (name) => {
    const redis = await startRedisOf(programs[name]);
    onTestFinished(redis.stop);
    const [rules] = snippet("inbox/managed-servers.md", "redis-cli").match(/(?<=>PASSWORD ).*/);
    await redisCall(redis.url, "ACL", "SETUSER", "inbox", "on", ">pw", ...rules.split(" "));
    const url = redis.url.replace("//", "//inbox:pw@");
    await expectEverythingToWork(url);
    await redisCall(redis.url, "ACL", "SETUSER", "inbox", "-@stream");
    await expect(open({ url }).check()).rejects.toThrow("ACL denies");
  },
);

it.skipIf(!programs.oldestPostgres)("works on PostgreSQL 13", async () => {
  warnings();
  const postgres = await startPostgresOf(programs.oldestPostgres);
  onTestFinished(postgres.stop);
  await expectEverythingToWork(postgres.url);
});

it.skipIf(!programs.redis)(
  "takes no moved key for a missing job while a Cluster moves the queue's slot",
  { timeout: 90_000 },
  async () => {
    warnings();
    const { nodes, stop } = await startCluster();
    const connection = new Cluster([{ host: "127.0.0.1", port: nodes[0].port }]);
    onTestFinished(() => connection.disconnect() ?? stop());
    const inbox = open({ connection, orderBy, retrySeconds: [600] });
    for (const i of range(4)) await say(inbox, "a", i);
    const started = work(inbox, ({ attempt, event }) => attempt === 1 && event.event_id === "a0" && Promise.reject(), {
      leaseSeconds: 0.5,
    });
    await settle(inbox, 4);

    const cluster = (node, ...args) => redisCall(node.url, "CLUSTER", ...args);
    const slot = await cluster(nodes[0], "KEYSLOT", "bull");
    const from = nodes[Math.floor(slot / 5461)];
    const to = nodes.find((node) => node !== from);
    const move = (keys) => redisCall(from.url, "MIGRATE", "127.0.0.1", to.port, "", 0, 5000, "KEYS", ...keys);
    await cluster(to, "SETSLOT", slot, "IMPORTING", await cluster(from, "MYID"));
    await cluster(from, "SETSLOT", slot, "MIGRATING", await cluster(to, "MYID"));
    await move([0, 3].map((i) => inbox.queue.toKey(`k-1%3An%3Abot%3Aa${i}`)));
    // Several sweeps meet the half-moved queue meanwhile.
    const refused = [inbox.erase({ key: keyOf("a3") }), findAll(inbox)].map((call) =>
      expect(call).rejects.toThrow("moving the queue's slot"),
    );
    await Promise.all([...refused, sleep(1500)]);
    await move(await cluster(from, "GETKEYSINSLOT", slot, 1000));
    for (const node of [to, ...nodes]) await cluster(node, "SETSLOT", slot, "NODE", await cluster(to, "MYID"));

    expect([await inbox.erase({ key: keyOf("a3") }), await inbox.retry({})]).toEqual([{ erased: 1, running: 0 }, 1]);
    await expect.poll(inbox.counts, { timeout: 30_000 }).toMatchObject({ done: 4 });
    expect(started).toEqual(["a0", "a0", "a1", "a2"]);
  },
);

describe.skipIf(!programs.postgres)("PostgreSQL", () => {
  let server;
  beforeAll(async () => {
    server = await startPostgres();
    await sql(server.url, "CREATE ROLE app LOGIN");
  });
  afterAll(() => server?.stop());

  async function newDatabase(settings = "") {
    const name = `d${crypto.randomUUID().slice(0, 8)}`;
    await sql(server.url, `CREATE DATABASE ${name} ${settings}`);
    const url = server.url.replace(/postgres$/, name);
    return {
      url,
      appUrl: url.replace("postgres@", "app@"),
      grant: () => sql(url, snippet("inbox/managed-servers.md", "grants.sql")),
      migrate: (PARTYFLOW_INBOX_URL = url) =>
        cli(["inbox", "migrate", "--name", "n"], { env: { PARTYFLOW_INBOX_URL } }),
    };
  }
  async function prepare(url, options, create = open) {
    const inbox = create({ url, ...options });
    await inbox.queue.waitUntilReady().finally(inbox.close);
  }

  it("restores every function of ours by `inbox migrate`, and a missing one at a start", async () => {
    const { url, migrate } = await newDatabase();
    const ALL = "SELECT proname, prosrc FROM pg_proc WHERE proname LIKE 'partyflow%' ORDER BY 1";
    await migrate();
    const made = await sql(url, ALL);
    await sql(
      url,
      "UPDATE pg_proc SET prosrc = 'BEGIN END' WHERE proname LIKE 'partyflow%' AND proname <> 'partyflow_version'",
    );
    expect([(await migrate()).code, await sql(url, ALL)]).toEqual([0, made]);
    for (const damage of [
      "DROP FUNCTION bullmq.partyflow_leave",
      "UPDATE pg_proc SET prosrc = 'SELECT 0' WHERE proname = 'partyflow_version'",
    ]) {
      await sql(url, damage).then(() => prepare(url));
      expect(await sql(url, ALL)).toEqual(made);
    }
  });

  it.skipIf(!hasRelease)(
    "stores on 0.3's tables for a role that may not migrate, and after `inbox migrate` needs no new grant",
    async () => {
      const [{ url, appUrl, grant, migrate }, warned] = [await newDatabase(), warnings()];
      await prepare(url, { orderBy }, (await importReleased("inbox/index", INBOX_RELEASES[0.3])).createInbox).then(
        grant,
      );
      const inbox = open({ url: appUrl, orderBy });
      await say(inbox, "a", 1);
      expect(warned()).toEqual([expect.stringMatching(/functions are missing or out of date.*inbox migrate/)]);
      work(inbox, undefined, { leaseSeconds: 1 });
      await expect.poll(() => warned().join("\n")).toMatch(/held up.*inbox migrate/);
      expect([(await migrate(appUrl)).code, (await migrate()).code]).toEqual([1, 0]);
      await reach(inbox, { done: 1 });
      await expectEverythingToWork(appUrl);
    },
  );

  it.skipIf(!hasRelease)(
    "pauses with grants that are older than the lines' table, and is not ready to store a line",
    async () => {
      const [{ url, appUrl, grant, migrate }, warned] = [await newDatabase(), warnings()];
      await prepare(url, {}, (await importReleased("inbox/index", INBOX_RELEASES[0.3])).createInbox)
        .then(grant)
        .then(() => migrate());
      const ordered = open({ url: appUrl, orderBy });
      await expect(ordered.check()).rejects.toThrow("lacks a privilege");
      expect((await hintOf(ordered)).hint).toContain("lacks a privilege");

      const plain = open({ url: appUrl });
      await plain.check().then(() => plain.pause({ namespace: "n" }));
      const started = await store(plain).then(() => work(plain, undefined, { leaseSeconds: 1 }));
      await expect.poll(() => warned().join("\n")).toContain("lacks a privilege");
      expect(started).toEqual([]);
      await plain.resume({ namespace: "n" });
      await reach(plain, { done: 1 });
    },
  );

  it("uses the schema of BullMQ 6.7 for a role that may not migrate, and warns once", async () => {
    const [{ url, appUrl, grant }, warned] = [await newDatabase(), warnings()];
    const client = new Client(url);
    await client.connect();
    await createRequire(import.meta.url)("bullmq67")
      .runMigrations(client)
      .finally(() => client.end());
    await grant();
    const inbox = open({ url: appUrl, retrySeconds: [] });
    await store(inbox);
    work(inbox, () => Promise.reject());
    await reach(inbox, { failed: 1 });
    expect(await inbox.erase({ namespace: "n" })).toEqual({ erased: 1, running: 0 });
    await reach(inbox, { done: 1 });
    expect(warned()).toEqual([
      expect.stringMatching(/an older BullMQ.*inbox migrate/),
      expect.stringMatching(/functions are missing.*inbox migrate/),
      expect.stringContaining("inbox dead_letter"),
    ]);
  });

  const OURS =
    "SELECT relname FROM pg_class WHERE relname IN ('job', 'partyflow_line') UNION SELECT proname FROM pg_proc WHERE proname LIKE 'partyflow%'";

  it("names an encoding that is not UTF-8, and creates nothing", async () => {
    const { url } = await newDatabase("ENCODING 'WIN1251' TEMPLATE template0");
    expect([(await hintOf(open({ url, orderBy }))).hint, await sql(url, OURS)]).toEqual([
      expect.stringContaining("not UTF-8"),
      [],
    ]);
  });

  it.skipIf(!programs.pgbouncer)("names a pooler that drops the options, and creates nothing", async () => {
    const bouncer = await startPgBouncer(server, "ignore_startup_parameters = options");
    onTestFinished(bouncer.stop);
    const { hint } = await hintOf(open({ url: bouncer.url, orderBy }));
    expect([hint, await sql(server.url, OURS)]).toEqual([expect.stringContaining("a pooler such as PgBouncer"), []]);
  });

  it.concurrent("has the server end the sessions whose connections have gone silent", { timeout: 60_000 }, async ({
    expect,
    onTestFinished,
  }) => {
    const [{ url }, proxy, running] = [await newDatabase(), await startProxy(server), gate()];
    const inbox = createInbox({ name: "n", url: url.replace(server.port, proxy.port) });
    onTestFinished(() => inbox.close().then(proxy.stop));
    await inbox.queue.waitUntilReady().then(() => store(inbox));
    inbox.work(running.open);
    await running.opened.then(() => sleep(500));
    const SESSIONS =
      "SELECT pid FROM pg_stat_activity WHERE datname = current_database() AND backend_type = 'client backend' AND pid <> pg_backend_pid()";
    const before = await sql(url, SESSIONS);
    proxy.silence();
    const left = async () => (await sql(url, SESSIONS)).filter(({ pid }) => before.some((old) => old.pid === pid));
    await sleep(12_000);
    expect((await left()).length).toBeGreaterThan(1);
    await expect.poll(left, { timeout: 20_000, interval: 500 }).toEqual([]);
  });

  it.concurrent("is not stopped by a worker whose link stalls while it fetches a large held job", {
    timeout: 90_000,
  }, async ({ expect, onTestFinished }) => {
    const [{ url }, proxy] = [await newDatabase(), await startProxy(server)];
    const [inbox, stalled] = [url, url.replace(server.port, proxy.port)].map((each) =>
      createInbox({ name: "n", url: each, orderBy, holdSeconds: 0.01 }),
    );
    onTestFinished(() => Promise.all([inbox.close(), stalled.close()]).then(proxy.stop));
    await inbox.queue.waitUntilReady();
    // It is larger than the socket's buffers.
    await inbox.queue.add("delivery", { text: "x".repeat(20e6) }, { delay: 1 });
    warnings();
    proxy.stallAfterBytes = 100_000;
    work(stalled);
    await expect.poll(() => proxy.stallAfterBytes, { timeout: 30_000 }).toBe(Infinity);
    stalled.close();
    await inbox.add(fakeDelivery(fakeEvent("MEMBER_LEFT")));
    const started = work(inbox);
    await expect.poll(() => started.length, { timeout: 40_000 }).toBe(1);
  });
});
