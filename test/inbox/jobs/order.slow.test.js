import { setTimeout as sleep } from "node:timers/promises";
import { PermanentError, RetryAfterError } from "@partyflow-webhooks/core";
import { fakeDelivery } from "@partyflow-webhooks/core/testing";
import { createInbox } from "@partyflow-webhooks/inbox";
import { createInbox as createCloudflareInbox } from "@partyflow-webhooks/inbox/cloudflare";
import { expect, it, vi } from "vitest";
import { Moves } from "../../../packages/inbox/dist/bullmq/jobs/moves.js";
import { gate } from "../../support/requests.js";
import { sql } from "../../support/servers.js";
import { hintOf, NO_SWEEP, onEachBackend, openParts, reach, store, warnings, workOff } from "../inboxes.js";
import sample from "../lines-format-1.json";
import { expectNoLines, keyOf, orderBy, range, say, work } from "../ordering.js";

onEachBackend(
  (context) => {
    const open = (options) => context.open({ orderBy, ...options });
    const plain = ({ queue }, options) => context.open({ name: queue.name, ...options });

    it("runs lines side by side, and the jobs of each one by one, by position, on workers that have no setting for it", async () => {
      const inbox = open();
      for (const i of range(60)) await say(inbox, "abc"[i % 3], (i * 37) % 60);
      const [running, seen] = [new Set(), { a: [], b: [], c: [] }];
      // No job finishes unless all three lines run at once.
      const allRunning = gate();
      async function handler({ event: { conversation_id, data } }) {
        seen[conversation_id].push(running.has(conversation_id) ? "overlap" : data.msg_index);
        if (running.add(conversation_id).size === 3) allRunning.open();
        await allRunning.opened.then(() => sleep(20));
        running.delete(conversation_id);
      }
      for (const _ of range(2)) work(plain(inbox), handler, NO_SWEEP);
      await workOff(inbox, { done: 60 });
      const expected = (rest) => range(60).filter((i) => i % 3 === rest);
      expect(seen).toEqual({ a: expected(0), b: expected(1), c: expected(2) });
      await expectNoLines(inbox);
    }, 90_000);

    it("keeps the turn through retries, in no slot, and still runs a job that comes late", async () => {
      const inbox = open({ retrySeconds: [600] });
      const started = work(
        inbox,
        ({ event, attempt }) => event.event_id === "a2" && attempt === 1 && Promise.reject(),
        { concurrency: 1 },
      );
      await say(inbox, "a", 2);
      await reach(inbox, { retrying: 1 });
      for (const [line, i] of ["a3", "a1", "b1"]) await say(inbox, line, Number(i));
      await say(inbox, "a", 4, {}, "another namespace");
      await store(inbox, { conversation_id: "", event_id: "none" });
      await expect.poll(inbox.counts).toEqual({ waiting: 2, running: 0, retrying: 1, failed: 0, done: 3 });
      await (await inbox.queue.getJob("k-1%3An%3Abot%3Aa2")).promote();
      await reach(inbox, { done: 6 });
      expect(started).toEqual(["a2", "b1", "a4", "none", "a2", "a1", "a3"]);
    });

    it("passes the turn on from a dead letter, which joins by its position when it is retried", async () => {
      const [inbox, third] = [open(), gate()];
      for (const i of [4, 3, 2, 1]) await say(inbox, "a", i);
      let isFixed = false;
      const started = work(inbox, ({ event: { event_id } }) => {
        if (event_id === "a3") return third.opened;
        if (!isFixed) throw new PermanentError("no");
      });
      await reach(inbox, { failed: 2, running: 1, waiting: 1 });
      isFixed = true;
      expect(await inbox.retry()).toBe(2);
      third.open();
      await reach(inbox, { done: 4 });
      expect(started).toEqual(["a1", "a2", "a3", "a1", "a2", "a4"]);
      await expectNoLines(inbox);
    });

    it("holds a delivery that has a line, as waiting, so that an earlier one catches up", async () => {
      const inbox = open({ holdSeconds: 1.5 });
      await inbox.check();
      const storedAt = Date.now();
      await say(inbox, "a", 2);
      await store(inbox, { conversation_id: "", event_id: "none" });
      await say(inbox, "a", 1);
      expect(await inbox.counts()).toMatchObject({ waiting: 3, retrying: 0 });
      const ages = [];
      const started = work(inbox, ({ event }) => event.conversation_id && ages.push(Date.now() - storedAt));
      await reach(inbox, { done: 3 });
      expect(started).toEqual(["none", "a1", "a2"]);
      expect(Math.min(...ages)).toBeGreaterThanOrEqual(1500);
    });

    it("counts a held job as waiting after its hold too, while there is no worker", async () => {
      const inbox = open({ holdSeconds: 0.01 });
      await say(inbox, "a", 1).then(() => sleep(30));
      expect(await inbox.counts()).toMatchObject({ waiting: 1, retrying: 0 });
    });

    it("tells a handler what follows in its line: in order, up to 50, and no repeat of a finished job", async () => {
      const inbox = open();
      for (const i of range(53).reverse()) await say(inbox, "a", i);
      await store(inbox, { conversation_id: "", event_id: "none" });
      const [worker, seen] = [plain(inbox), {}];
      work(worker, async (delivery) => {
        if (delivery.event.event_id === "a51") await say(inbox, "a", 3);
        if (!/^(a0|a51|none)$/.test(delivery.event.event_id)) return;
        seen[delivery.event.event_id] = (await worker.following(delivery)).map(({ event }) => event.data.msg_index);
      });
      await reach(inbox, { done: 54 });
      expect(seen).toEqual({ a0: range(51).slice(1), a51: [52], none: [] });
      expect(await inbox.following(fakeDelivery("MESSAGE_CREATED"))).toEqual([]);
      await expectNoLines(inbox);
    });

    it("repairs a line whose first job was removed by something else", async () => {
      const inbox = open({ retrySeconds: [600] });
      for (const i of [1, 2]) await say(inbox, "a", i);
      const failing = plain(inbox, { retrySeconds: [600] });
      work(failing, () => Promise.reject());
      await expect.poll(() => inbox.queue.getDelayedCount()).toBe(2);
      await failing.close();
      await inbox.queue.remove("k-1%3An%3Abot%3Aa1");
      const started = work(plain(inbox), undefined, { leaseSeconds: 0.5 });
      await reach(inbox, { done: 1 });
      expect(started).toEqual(["a2"]);
      await expectNoLines(inbox);
    });

    it("takes a name of any length or character, and an event with no data", async () => {
      const names = ["x".repeat(1_000_000), "a\0b", "a\0c", "\ud800", "{tag} 'я'"];
      const inbox = open({
        orderBy: ({ event }) => names[event.event_id],
        fairBy: ({ event }) => names[event.event_id],
      });
      const all = gate();
      work(inbox, () => all.opened);
      for (const event_id in names) await store(inbox, { event_id, data: undefined, occurred_at: undefined });
      await reach(inbox, { running: names.length });
      all.open();
      await reach(inbox, { done: names.length });
    });

    it.each(["orderBy", "fairBy"])("answers 500 and stores nothing if %s throws or gives no string", async (option) => {
      const thrown = new PermanentError("no");
      const throwing = () => {
        throw thrown;
      };
      for (const [name, error] of [
        [throwing, thrown],
        [() => 7, { message: expect.stringContaining("must be a string or undefined, but it is 7") }],
        [async () => throwing(), { message: expect.stringContaining("a promise") }],
      ]) {
        const inbox = open({ [option]: name });
        expect(await hintOf(inbox)).toMatchObject({ status: 500, hint: expect.stringContaining(option), error });
        expect(await inbox.counts()).toMatchObject({ waiting: 0 });
      }
    });

    it("starts a quiet name ahead of another's backlog, and never against a line's order", async () => {
      const inbox = open({ fairBy: ({ event }) => event.data.tenant });
      for (const i of range(100)) await say(inbox, `big${i}-`, 1, { tenant: "big" });
      await say(inbox, "shared", 1, { tenant: "big" });
      await say(inbox, "shared", 2, { tenant: "other" });
      for (const i of range(3)) await say(inbox, `small${i}-`, 1, { tenant: "small" });
      const started = work(inbox, undefined, { concurrency: 1 });
      await reach(inbox, { done: 105 });
      expect(started.slice(0, 10).filter((id) => id.startsWith("small"))).toHaveLength(3);
      expect(started.filter((id) => id.startsWith("shared"))).toEqual(["shared1", "shared2"]);
    });

    it("defers a job with no attempt and no death, as retrying, and it keeps its turn", async () => {
      const [inbox, results] = [open({ retrySeconds: [] }), []];
      for (const i of [1, 2]) await say(inbox, "a", i);
      const waits = [...Array(6).fill(0.001), 600];
      const handler = () => waits.length > 0 && Promise.reject(new RetryAfterError(waits.shift()));
      const started = work(inbox, handler, { onResult: (result) => results.push(result) });
      await expect.poll(() => results.length).toBe(7);
      await expect.poll(inbox.counts).toEqual({ waiting: 1, running: 0, retrying: 1, failed: 0, done: 0 });
      expect(results.at(-1)).toMatchObject({ outcome: "deferred", attempt: 1, retryInSeconds: 600, key: keyOf("a1") });
      expect(started).toEqual(Array(7).fill("a1"));
    });

    it.each([[Number.NaN], ["30"], [-1], [86_401], [null]])(
      "takes a wait of %j for an ordinary failure",
      async (seconds) => {
        const inbox = open({ retrySeconds: [] });
        work(inbox, () => Promise.reject(new RetryAfterError(seconds, { pause: true })));
        for (const i of [1, 2]) await say(inbox, "a", i);
        await reach(inbox, { failed: 2 });
      },
    );

    it("defers a job only for a day after it was stored or requeued", async () => {
      const inbox = open({ retrySeconds: [] });
      const clock = vi.spyOn(Date, "now").mockReturnValue(Date.now() - 86_401_000);
      await inbox.add(fakeDelivery("MESSAGE_CREATED"));
      clock.mockRestore();
      work(inbox, () => Promise.reject(new RetryAfterError(600)));
      await reach(inbox, { failed: 1 });
      await inbox.retry();
      await reach(inbox, { failed: 0, retrying: 1 });
    });

    it.each([undefined, 1000])("pauses every worker, and never shortens a pause, with a limit of %s", async (max) => {
      const [inbox, both] = [open(), gate()];
      if (max) await inbox.queue.setGlobalRateLimit(max, 60_000);
      const [waits, starts] = [{ long1: 2, short1: 0.2 }, {}];
      let pausedAt;
      async function handler({ event: { event_id } }) {
        starts[event_id] = Date.now();
        const seconds = waits[event_id];
        delete waits[event_id];
        if (!seconds) return;
        await both.opened.then(() => sleep(event_id === "short1" ? 100 : 0));
        pausedAt ??= Date.now();
        throw new RetryAfterError(seconds, { pause: true });
      }
      for (const _ of range(2)) work(plain(inbox), handler);
      for (const line of ["long", "short"]) await say(inbox, line, 1);
      await expect.poll(() => waits).toEqual({});
      both.open();
      await reach(inbox, { retrying: 2 });
      await say(inbox, "other", 1);
      await reach(inbox, { done: 3 });
      expect(Math.min(...Object.values(starts)) - pausedAt).toBeGreaterThanOrEqual(1990);
      // The limit that the pause needed goes with it, unless it is the user's own.
      await expect.poll(async () => (await inbox.queue.getGlobalRateLimit())?.max).toBe(max);
    });

    it("writes format 1 of a line", async () => {
      const inbox = open();
      await store(inbox, sample.event, sample.namespace);
      const { client, connection } = inbox.queue.getBackend();
      expect((await inbox.queue.getJob(sample.id)).data).toMatchObject({
        version: 1,
        line: sample.line,
        position: sample.position,
      });
      const ENTRIES = "SELECT position || ' ' || job_id AS member FROM partyflow_line WHERE queue = $1 AND line = $2";
      const members = connection.pool
        ? (await connection.pool.query(ENTRIES, [inbox.queue.name, sample.line])).rows.map(({ member }) => member)
        : await (await client).zrange(inbox.queue.toKey(`partyflow:line:${sample.line}`), 0, -1);
      expect(members).toEqual([`${sample.position} ${sample.id}`]);
    });

    it("does not start a job whose former worker records its success while this one waits for the server", async () => {
      const inbox = open();
      await say(inbox, "a", 1);
      const [job] = await inbox.queue.getJobs();
      const { pool } = inbox.queue.getBackend().connection;
      if (pool) await pool.query("UPDATE job SET stalled_count = 1 WHERE queue = $1", [inbox.queue.name]);
      else await (await inbox.queue.getBackend().client).hset(inbox.queue.toKey(job.id), { stc: 1 });
      const { admit } = Moves.prototype;
      vi.spyOn(Moves.prototype, "admit").mockImplementation(async function (...args) {
        await job.updateData({ ...job.data, finished: true });
        return admit.apply(this, args);
      });
      const started = work(inbox);
      await reach(inbox, { done: 1 });
      expect(started).toEqual([]);
      await expectNoLines(inbox);
    });

    it("runs a job once whose turn comes while the server fails, just after it was parked", async () => {
      warnings();
      const { inbox, backend } = openParts(context, { orderBy });
      for (const i of [1, 2]) await say(inbox, "a", i);
      const [{ admit }, first] = [backend.steps, gate()];
      backend.steps.admit = async (...args) => {
        if ((await admit(...args)) === "run") return "run";
        backend.steps.admit = admit;
        first.open();
        throw new Error("READONLY");
      };
      const started = work(inbox, () => first.opened, NO_SWEEP);
      await reach(inbox, { done: 2 });
      expect(started).toEqual(["a1", "a2"]);
      await expectNoLines(inbox);
    });

    it("runs a parked job for which a worker without a lease has asked for the turn", async () => {
      const [inbox, first, admit] = [open(), gate(), vi.spyOn(Moves.prototype, "admit")];
      for (const i of [1, 2]) await say(inbox, "a", i);
      const started = work(inbox, () => first.opened, NO_SWEEP);
      await expect.poll(() => inbox.queue.getDelayedCount()).toBe(1);
      const [moves, [parked]] = [admit.mock.contexts[0], admit.mock.calls[1]];
      expect(await moves.admit({ ...parked, token: "lost" })).toBe("lost");
      first.open();
      await reach(inbox, { done: 2 });
      expect(started).toEqual(["a1", "a2"]);
      await expectNoLines(inbox);
    });

    if (context.backend !== "postgres") return;

    it("makes the lines' table when replicas start together", async () => {
      const connection = { schema: "lineless" };
      const tables = () => sql(context.server.url, "SELECT to_regclass('lineless.partyflow_line')::text AS name");
      expect((await hintOf(open({ connection: { ...connection, migrate: false } }))).hint).toContain("inbox migrate");
      expect(await tables()).toEqual([{ name: null }]);
      await Promise.all(range(4).map(() => store(open({ connection }))));
      expect(await tables()).toEqual([{ name: "lineless.partyflow_line" }]);
    });
  },
  { withCluster: true, withMemory: true },
);

it("refuses a setting that cannot work, by name", () => {
  const url = "redis://127.0.0.1:1";
  expect(() => createInbox({ url, holdSeconds: 1 })).toThrow("Give `orderBy` too");
  expect(() => createInbox({ url, orderBy, holdSeconds: -1 })).toThrow("`holdSeconds` must be");
  expect(() => createInbox({ url, orderBy: "conversation_id" })).toThrow("`orderBy` must be a function");
  for (const [name, value] of Object.entries({ orderBy, holdSeconds: 1, fairBy: orderBy }))
    expect(() => createCloudflareInbox({ queue() {}, [name]: value })).toThrow(`\`${name}\` cannot work on Cloudflare`);
});
