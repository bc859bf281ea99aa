// What each earlier release stored, with a backlog in every state, opens whole. Its processes are stopped first.
import { PermanentError, RetryAfterError } from "@partyflow-webhooks/core";
import { createInbox } from "@partyflow-webhooks/inbox";
import { describe, expect, it, onTestFinished } from "vitest";
import { administer, migrate } from "../../../packages/inbox/dist/bullmq/administration.js";
import { migrateData } from "../../../packages/inbox/dist/bullmq/migration/migrate.js";
import { hasRelease, INBOX_RELEASES, importReleased } from "../../support/released.js";
import { redisCall, sql } from "../../support/servers.js";
import { findAll, NO_SWEEP, onEachBackend, openParts, reach, store, warnings } from "../inboxes.js";
import { expectNoLines, keyOf, orderBy, range, say, settle, work } from "../ordering.js";
import { capOf, fill, held, waits } from "../tenants.js";

onEachBackend((context) => {
  /** The first inbox that this opens makes the tables. */
  function sharedInbox() {
    const name = crypto.randomUUID();
    const connection = context.backend === "postgres" ? { schema: `s${name.slice(0, 8)}` } : undefined;
    const settings = { url: context.server.url, name, connection };
    async function open(version, options) {
      const create = version ? (await importReleased("inbox/index", INBOX_RELEASES[version])).createInbox : createInbox;
      const inbox = create({ ...settings, retrySeconds: [600], ...options });
      onTestFinished(inbox.close);
      await inbox.queue.waitUntilReady();
      return inbox;
    }
    return { open, settings };
  }
  const failing = ({ event }) =>
    event.data !== "works" &&
    Promise.reject(
      event.data === "dead" || event.conversation_id === "dead" ? new PermanentError("no") : new Error("a bug"),
    );

  describe.skipIf(!hasRelease)("after an upgrade", { timeout: 90_000 }, () => {
    it.each(Object.keys(INBOX_RELEASES))("finds, dedupes, retries and erases the jobs of %s", async (version) => {
      const { open } = sharedInbox();
      const old = await open(version);
      const jobs = { done: "works", retrying: "fails", retried: "dead", erased: "dead" };
      for (const [event_id, data] of Object.entries(jobs)) await store(old, { event_id, data });
      work(old, failing);
      await reach(old, { done: 1, retrying: 1, failed: 2 }).then(old.close);
      await store(await open(version), { event_id: "waiting" });

      const inbox = await open();
      await store(inbox, { event_id: "done" });
      expect(await inbox.counts()).toEqual({ waiting: 1, running: 0, retrying: 1, failed: 2, done: 1 });
      expect(await findAll(inbox, { namespace: "n", eventId: "done" })).toMatchObject([{ state: "done" }]);
      expect(await findAll(inbox, { eventId: "erased" })).toMatchObject([{ error: expect.stringContaining("no") }]);
      await expect(inbox.replay({ namespace: "n" })).rejects.toThrow("keepBodies");
      expect([await inbox.erase({ eventId: "erased" }), await inbox.retry({})]).toEqual([{ erased: 1, running: 0 }, 2]);
      const started = work(inbox);
      await reach(inbox, { done: 5 });
      expect(started.sort()).toEqual(["retried", "retrying", "waiting"]);
    });

    it.each(["0.2", "0.3"])("finishes in order what %s parked, held and failed", async (version) => {
      const { open, settings } = sharedInbox();
      const [receiver, worker] = [await open(version, { orderBy }), await open(version)];
      for (const i of [3, 1, 2]) await say(receiver, "a", i);
      await say(await open(version, { orderBy, holdSeconds: 600 }), "b", 1);
      await say(receiver, "b", 2).then(() => say(receiver, "dead", 1));
      work(worker, failing);
      await settle(receiver, 5).then(worker.close).then(receiver.close);

      const inbox = await migrate(settings).then(() => open(undefined, { orderBy }));
      expect([await inbox.counts(), await waits(inbox)]).toEqual([
        { waiting: 4, running: 0, retrying: 1, failed: 1, done: 0 },
        { a2: "turn", a3: "turn", b1: "hold", b2: "turn" },
      ]);
      await say(inbox, "a", 4);
      const started = work(inbox, undefined, NO_SWEEP);
      expect(await inbox.retry({})).toBe(2);
      await (await inbox.queue.getJob("k-1%3An%3Abot%3Ab1")).promote();
      await reach(inbox, { done: 7 });
      expect(started.toSorted((a, b) => a[0].localeCompare(b[0]))).toEqual([
        "a1",
        "a2",
        "a3",
        "a4",
        "b1",
        "b2",
        "dead1",
      ]);
      // On Redis, this includes the stamps and the sleepers.
      await expectNoLines(inbox);
    });

    it("loses nothing if the migration is cut off at any step, and is then run twice at once", async () => {
      const { open, settings } = sharedInbox();
      const old = await open("0.2", { orderBy });
      for (const i of range(6)) await say(old, "a", i);
      work(old, failing);
      await settle(old, 6).then(old.close);

      const { inbox, backend } = openParts(context, { ...settings, orderBy }, { pageSize: 2 });
      const isRecorded = () => inbox.queue.getBackend().hasQueueMetaField("partyflow:migrated");
      const cutOffAt = (count) => (step) => (count-- > 0 ? step() : Promise.reject(new Error("cut off")));
      for (const count of range(8)) await expect(migrateData(backend, cutOffAt(count))).rejects.toThrow("cut off");
      expect(await isRecorded()).toBe(false);
      await Promise.all([migrateData(backend, cutOffAt(Infinity)), migrate(settings)]);
      await migrateData(backend, cutOffAt(1));

      expect(Object.values(await waits(inbox))).toEqual(Array(5).fill("turn"));
      const started = work(inbox, undefined, NO_SWEEP);
      await inbox.retry({}).then(() => reach(inbox, { done: 6 }));
      expect(started).toEqual(range(6).map((i) => `a${i}`));
    });

    it("runs a job that 0.1 retried after it had stalled too often", async () => {
      const { open, settings } = sharedInbox();
      const old = await open("0.1");
      await store(old, { event_id: "e" });
      await (context.backend === "redis"
        ? redisCall(settings.url, "HSET", old.queue.toKey("k-1%3An%3Abot%3Ae"), "stc", 5)
        : sql(settings.url, `UPDATE ${settings.connection.schema}.job SET stalled_count = 5`));
      const inbox = await old.close().then(() => open());
      work(inbox);
      await reach(inbox, { done: 1 });
    });

    it("takes a retry's wait for what it is, though 0.2 parked jobs for just as long", async () => {
      const { open, settings } = sharedInbox();
      const inbox = await open(undefined, { orderBy, retrySeconds: [86_461] });
      work(inbox, failing);
      await say(inbox, "a", 1).then(() => reach(inbox, { retrying: 1 }));
      // A second process that began to migrate at the same time may only now come to this job.
      await openParts(context, settings).backend.migration.upgradeJobs(["k-1%3An%3Abot%3Aa1"]);
      expect(await inbox.counts()).toMatchObject({ retrying: 1, waiting: 0 });
    });

    it("keeps the pause and the slots of 0.3, and resumes the jobs that it parked", async () => {
      const { open } = sharedInbox();
      const [old, { handler, endAll }] = [await open("0.3"), held()];
      await old.pause({ namespace: "a" });
      await fill(old, "a", 15).then(() => fill(old, "b", 1));
      const startedByOld = work(old, handler, capOf(1));
      // Of jobs that are fetched together, any may get the slot. So b0 has it before the others are stored.
      await expect.poll(() => startedByOld).toEqual(["b0"]);
      await fill(old, "b", 3, 1);
      await settle(old, 18, 1);
      await Promise.all([old.close(), endAll()]);

      const inbox = await open();
      const started = work(inbox, undefined, capOf(1));
      await reach(inbox, { done: 4, waiting: 15, running: 0 });
      expect([started.sort(), (await inbox.status()).pauses]).toEqual([
        ["b1", "b2", "b3"],
        [{ namespace: "a", until: null }],
      ]);
      await inbox.resume({ namespace: "a" });
      await reach(inbox, { done: 19 });
    });

    it.each([
      ["0.2", undefined],
      ["0.3", undefined],
      ["0.3", 1000],
    ])(
      "turns the rate limit by which %s paused into a record, and keeps a user's limit of %s",
      async (version, max) => {
        const { open } = sharedInbox();
        const old = await open(version);
        if (max) await old.queue.setGlobalRateLimit(max, 1000);
        await fill(old, "a", 3);
        work(old, () => Promise.reject(new RetryAfterError(600, { pause: true })), { concurrency: 1 });
        await reach(old, { retrying: 1 }).then(old.close);

        const inbox = await open();
        const started = work(inbox);
        await expect.poll(() => inbox.queue.getRateLimitTtl(2 ** 31 - 1)).toBe(0);
        await expect.poll(async () => (await inbox.queue.getGlobalRateLimit())?.max).toBe(max);
        const [{ namespace, until }] = (await inbox.status()).pauses;
        expect([namespace, until > Date.now() + 500_000, started]).toEqual([null, true, []]);
        await inbox.resume();
        await reach(inbox, { done: 2, retrying: 1 });
      },
    );

    it("lets Bull Board end the global pause that 0.3 began", async () => {
      const { open } = sharedInbox();
      const old = await open("0.3");
      await old.pause().then(() => fill(old, "a", 2));
      const inbox = await open();
      work(inbox);
      await expect.poll(() => inbox.queue.getBackend().hasQueueMetaField("partyflow:migrated")).toBe(true);
      expect((await inbox.status()).pauses).toEqual([{ namespace: null, until: null }]);
      await inbox.queue.resume();
      await reach(inbox, { done: 2 });
    });

    if (context.backend === "redis") {
      it("deletes stamps whose line is long gone", async () => {
        const { open } = sharedInbox();
        await open("0.3").then((old) => store(old).then(old.close));
        const inbox = await open();
        for (const i of range(3))
          await redisCall(context.server.url, "HSET", inbox.queue.toKey(`partyflow:stamps:${i}`), "a", "b");
        work(inbox);
        await expectNoLines(inbox);
      });

      return;
    }

    it("changes no function for a command, and runs the jobs that need none until it is migrated", async () => {
      const [{ open, settings }, warned] = [sharedInbox(), warnings()];
      const { schema } = settings.connection;
      const version = async () => (await sql(settings.url, `SELECT ${schema}.partyflow_version() AS n`))[0].n;
      const old = await open("0.3", { orderBy });
      for (const i of range(12)) await say(old, `c${i}-`, 1);
      await fill(old, "plain", 3);
      const command = administer(settings).inbox;
      await command.status().finally(command.close);
      expect(await version()).toBe(1);

      const attempts = [];
      const inbox = await open(undefined, { connection: { schema, migrate: false } });
      work(inbox, ({ attempt }) => attempts.push(attempt), { concurrency: 2, leaseSeconds: 2 });
      await reach(inbox, { done: 3, failed: 0 });
      expect(warned()).toContainEqual(expect.stringContaining("inbox migrate"));
      expect(await findAll(inbox, { key: keyOf("c0-1") })).toMatchObject([{ attempts: 0 }]);
      await migrate(settings);
      await reach(inbox, { done: 15 });
      expect([await version(), attempts]).toEqual([3, Array(15).fill(1)]);
    });
  });
});
