import { setTimeout as sleep } from "node:timers/promises";
import { PermanentError } from "@partyflow-webhooks/core";
import { fakeDelivery, fakeEvent } from "@partyflow-webhooks/core/testing";
import { createInbox } from "@partyflow-webhooks/inbox";
import { Worker } from "bullmq";
import { Client } from "pg";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { programs } from "../../support/programs.js";
import { startProxy } from "../../support/proxy.js";
import { redisCall, sql, startRedis } from "../../support/servers.js";
import { NO_SWEEP, onEachBackend, reach, store, warnings, workOff } from "../inboxes.js";
import { orderBy, range, say } from "../ordering.js";

const ofSize = (bytes) => fakeDelivery(fakeEvent("MESSAGE_CREATED", { data: { text: "x".repeat(bytes) } }));

describe.skipIf(!programs.redis)("a Redis with maxmemory", { timeout: 90_000 }, () => {
  async function setUp(options, policy = "noeviction") {
    const redis = await startRedis("--appendonly", "yes", "--maxmemory", "12mb", "--maxmemory-policy", policy);
    const inbox = createInbox({ name: "n", url: redis.url, ...options });
    onTestFinished(() => inbox.close().then(redis.stop));
    return { redis, inbox };
  }
  async function fill(inbox, bytes) {
    for (let stored = 0; ; ) {
      const results = await Promise.allSettled(Array.from({ length: 20 }, () => inbox.add(ofSize(bytes))));
      stored += results.filter(({ status }) => status === "fulfilled").length;
      const refusal = results.find(({ reason }) => reason)?.reason;
      if (refusal) return { stored, refusal };
    }
  }

  it.each([
    [0, "noeviction"],
    [3000, "noeviction"],
    [300_000, "noeviction"],
    [3000, "volatile-lru"],
    [3000, "volatile-ttl"],
  ])("refuses bodies of %i bytes under %s while there is room to work, and drains", async (bytes, policy) => {
    const [{ inbox }, warned] = [await setUp({}, policy), warnings()];
    const { stored, refusal } = await fill(inbox, bytes);
    expect(refusal).toMatchObject({ status: 503, hint: expect.stringContaining("maxmemory") });
    inbox.work(() => {}, NO_SWEEP);
    await workOff(inbox, { done: stored, waiting: 0 });
    expect(warned()).toEqual([]);
  });

  it("expires finished jobs with no traffic, and then takes deliveries again", async () => {
    const { inbox } = await setUp({ keepSeconds: 2 });
    await fill(inbox, 0);
    inbox.work(() => {}, NO_SWEEP);
    await workOff(inbox, { waiting: 0, running: 0, done: 0 });
    await expect(inbox.add(ofSize(0))).resolves.toBeUndefined();
  });

  it("names maxmemory when something else has filled it, pauses after each refusal, and resumes", async () => {
    const [{ inbox, redis }, warned] = [await setUp(), warnings()];
    await store(inbox);
    await redisCall(redis.url, "CONFIG", "SET", "maxmemory", "1");
    inbox.work(() => {});
    await expect.poll(() => warned().join()).toContain("at or near its maxmemory");
    await redisCall(redis.url, "CONFIG", "RESETSTAT");
    const resume = vi.spyOn(Worker.prototype, "resume");
    await expect.poll(() => resume.mock.calls.length).toBeGreaterThanOrEqual(2);
    expect(Number(/total_commands_processed:(\d+)/.exec(await redisCall(redis.url, "INFO"))[1])).toBeLessThan(200);
    await redisCall(redis.url, "CONFIG", "SET", "maxmemory", "0");
    await reach(inbox, { done: 1 });
  });
});

onEachBackend((context) => {
  async function behindProxy(settings, options) {
    const proxy = await startProxy(context.server, settings);
    onTestFinished(proxy.stop);
    return { proxy, inbox: context.open({ url: proxy.url, ...options }) };
  }

  it("opens far fewer connections than it gets deliveries, to a proxy that resets them", async () => {
    warnings();
    const { proxy, inbox } = await behindProxy();
    inbox.work(() => sleep(500), { concurrency: 50 });
    for (let i = 0; i < 50; i++) await store(inbox);
    Object.assign(proxy, { mode: "reset", connections: 0 }).reset();
    const results = await Promise.allSettled(range(600).map(() => inbox.add(ofSize(0))));
    expect([...new Set(results.map(({ reason }) => reason?.status))]).toEqual([503]);
    expect(proxy.connections).toBeLessThan(600 / 4);
    proxy.mode = "pass";
    await expect.poll(() => store(inbox).catch(() => 503), { timeout: 20_000 }).toBe(200);
  });

  it("blames the number of calls, and not a healthy server, for a refusal in a large burst", async () => {
    const inbox = context.open();
    await inbox.add(ofSize(0));
    const deliveries = range(1010).map(() => ofSize(0));
    const results = await Promise.allSettled(deliveries.map(inbox.add));
    const refusal = { status: 503, hint: expect.stringContaining("Too many calls are waiting") };
    expect(results.slice(1000)).toMatchObject(Array(10).fill({ reason: refusal }));
  });

  it("says nothing on a healthy server, busy with short leases and then idle", { timeout: 90_000 }, async () => {
    const [inbox, warned] = [context.open({ retrySeconds: [0] }), warnings()];
    await Promise.all(Array.from({ length: 60 }, async () => store(inbox).then(() => store(inbox))));
    // Each job ends about when its lease is renewed.
    inbox.work(() => sleep(480 + Math.random() * 540), { leaseSeconds: 2, concurrency: 30 });
    await reach(inbox, { done: 120 });
    await sleep(25_000);
    expect(warned()).toEqual([]);
  });

  it("retries 200 dead letters of 400 kB over a link of 10 MB/s", { timeout: 120_000 }, async () => {
    const direct = context.open();
    direct.work(() => Promise.reject(new PermanentError("no")));
    for (let i = 0; i < 200; i++) await direct.add(ofSize(400_000));
    await reach(direct, { failed: 200 });
    await direct.close();
    const { inbox } = await behindProxy({ bytesPerSecond: 10e6 }, { name: direct.queue.name });
    expect([(await inbox.failed()).length, await inbox.retry()]).toEqual([200, 200]);
    expect(await inbox.counts()).toMatchObject({ waiting: 200, failed: 0 });
  });

  it("leaves a job that comes during close() to another worker, and exits though a retry is pending", async () => {
    const inbox = context.open();
    await store(inbox, { data: "fail" });
    await store(inbox, { event_id: "slow", data: 4000 });
    const worker = context.spawn(inbox, { retrySeconds: [3600], work: NO_SWEEP });
    await worker.waitFor(/started slow/);
    const exited = worker.stop("SIGTERM");
    await worker.waitFor(/closing/).then(() => sleep(1000));
    await store(inbox, { event_id: "late", data: 1 });
    const handler = vi.fn();
    inbox.work(handler);
    await expect.poll(() => handler.mock.calls).toMatchObject([[{ attempt: 1, event: { event_id: "late" } }]]);
    expect(await exited).toMatchObject({ code: 0, stdout: expect.not.stringContaining("late") });
    await reach(inbox, { done: 2, retrying: 1 });
  });

  if (context.backend !== "postgres") return;

  it("starts and stores while pg_dump holds its locks", async () => {
    const dump = new Client(context.server.url);
    await dump.connect();
    onTestFinished(() => dump.end());
    const tables = await sql(context.server.url, "SELECT tablename FROM pg_tables WHERE schemaname = 'bullmq'");
    await dump.query(`BEGIN; LOCK ${tables.map(({ tablename }) => `bullmq.${tablename}`)} IN ACCESS SHARE MODE`);
    const inbox = context.open();
    inbox.work(() => {});
    await store(inbox);
    await reach(inbox, { done: 1 });
  });

  it.each([
    [60_000, /clock is 60 s ahead of PostgreSQL's/],
    [-60_000, /clock is 60 s behind PostgreSQL's/],
  ])("warns of a worker whose clock is off by %i ms", async (clockOffset, warning) => {
    const worker = context.spawn(context.open(), { clockOffset, work: { leaseSeconds: 30 } });
    await expect.poll(() => worker.seen.stderr).toMatch(warning);
  });

  it("reads no more rows for a job when a long line waits beside it", { timeout: 120_000 }, async () => {
    const LONG = 3000;
    const options = { name: "b", orderBy, connection: { schema: "long" }, retrySeconds: [600] };
    const READ = `SELECT sum(seq_tup_read + idx_tup_fetch)::int AS n FROM pg_stat_user_tables WHERE schemaname = 'long'`;
    const OTHERS = "SELECT pid FROM pg_stat_activity WHERE backend_type = 'client backend' AND pid <> pg_backend_pid()";
    // A session reports what it has read when it ends.
    async function rowsReadBy(inbox, run) {
      await inbox.queue
        .waitUntilReady()
        .then(() => run(inbox))
        .finally(inbox.close);
      await expect.poll(() => sql(context.server.url, OTHERS)).toEqual([]);
      return (await sql(context.server.url, READ))[0].n;
    }
    const before = await rowsReadBy(context.open(options), async (inbox) => {
      inbox.work(() => Promise.reject());
      for (const from of range(LONG / 50)) await Promise.all(range(50).map((i) => say(inbox, "long", from * 50 + i)));
      await expect.poll(() => inbox.queue.getDelayedCount(), { timeout: 60_000 }).toBe(LONG);
      await sql(context.server.url, "ANALYZE");
    });
    const after = await rowsReadBy(context.open(options), async (inbox) => {
      for (const i of range(100)) await say(inbox, "abcde"[i % 5], i);
      const handler = vi.fn();
      inbox.work(handler);
      await expect.poll(() => handler.mock.calls.length).toBe(100);
    });
    expect((after - before) / 100).toBeLessThan(LONG / 10);
  });
});
