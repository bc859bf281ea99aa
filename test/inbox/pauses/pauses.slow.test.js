import { setTimeout as sleep } from "node:timers/promises";
import { PermanentError, RetryAfterError } from "@partyflow-webhooks/core";
import { fakeDelivery } from "@partyflow-webhooks/core/testing";
import { expect, it, vi } from "vitest";
import { findAll, NO_SWEEP, onEachBackend, openParts, reach, warnings, workOff } from "../inboxes.js";
import { orderBy, range, say, settle, work } from "../ordering.js";
import { capOf, fill, held, waits } from "../tenants.js";
import sample from "../tenants-format-1.json";

onEachBackend(
  (context) => {
    const open = (options) => context.open({ orderBy, retrySeconds: [600], ...options });
    const other = ({ queue }, options) => open({ name: queue.name, ...options });

    it("pauses one namespace through a restart, with no attempt and no report, and keeps its order", async () => {
      const [inbox, results] = [open(), []];
      const first = other(inbox);
      work(first);
      await fill(inbox, "b", 1).then(() => reach(inbox, { done: 1 }));
      await inbox.pause({ namespace: "n" });
      await say(inbox, "a", 2);
      await fill(inbox, "n", 1);
      await settle(inbox, 2).then(first.close);
      const started = work(inbox, undefined, { ...NO_SWEEP, onResult: (result) => results.push(result) });
      await say(inbox, "a", 1);
      await fill(inbox, "b", 1, 1);
      await settle(inbox, 3);
      expect([await inbox.counts(), await waits(inbox)]).toEqual([
        { waiting: 3, running: 0, retrying: 0, failed: 0, done: 2 },
        { a1: "pause", a2: "pause", n0: "pause" },
      ]);
      await other(inbox).resume({ namespace: "n" });
      await expect.poll(() => results).toMatchObject(Array(4).fill({ outcome: "handled", attempt: 1 }));
      expect(started.filter((id) => id !== "n0")).toEqual(["b1", "a1", "a2"]);
    });

    it.each([
      ["no cap", NO_SWEEP],
      ["a cap", capOf(2)],
    ])("leaves every parked job where it is when a worker with %s starts during a pause", async (_, options) => {
      const { inbox, backend } = openParts(context, { orderBy });
      const first = other(inbox);
      await inbox.pause({ namespace: "n" });
      await fill(inbox, "n", 12);
      for (const i of [1, 2]) await say(inbox, "a", i);
      work(first, undefined, options);
      await settle(inbox, 14).then(first.close);
      const fetches = async () =>
        Object.fromEntries((await inbox.queue.getDelayed()).map((job) => [job.id, job.attemptsStarted]));
      const before = await fetches();

      // Pruning is the last thing that a worker's first maintenance does.
      const prune = vi.spyOn(backend.pauses, "prune");
      work(inbox, undefined, options);
      await expect.poll(() => prune).toHaveBeenCalled();
      await settle(inbox, 14);
      expect(await fetches()).toEqual(before);
    });

    it.each([[{}], [{ seconds: 600 }], [{ namespace: "a" }], [{ namespace: "a", seconds: 600 }]])(
      "starts nothing once pause(%o) has resolved, lets running jobs finish, and starts again at resume",
      async (options) => {
        const [inbox, { seconds: _, ...scope }] = [open(), options];
        await fill(inbox, "a", 40);
        const started = work(other(inbox), () => sleep(100), { concurrency: 2, ...NO_SWEEP });
        await expect.poll(() => started.length).toBeGreaterThan(0);
        await inbox.pause(options);
        const count = started.length;
        // A shorter one leaves it in force, as does the end of another scope's pause.
        await inbox.pause({ ...scope, seconds: 0.1 });
        await inbox.resume(scope.namespace ? {} : { namespace: "a" });
        await reach(inbox, { done: count, running: 0, waiting: 40 - count });
        expect(new Set(Object.values(await waits(inbox)))).toEqual(new Set(["pause"]));
        await inbox.resume(scope);
        await reach(inbox, { done: 40 });
        expect(await inbox.queue.getGlobalRateLimit()).toBe(null);
      },
    );

    it("ends a timed pause by itself, and takes any text as a namespace", async () => {
      const [inbox, namespace] = [open(), `\0\ud800 {1} '${"я".repeat(5000)}`];
      const endsAt = Date.now() + 2000;
      await inbox.pause({ namespace, seconds: 2 });
      await inbox.add(fakeDelivery("MESSAGE_CREATED", { namespace, key: "k" }));
      const startedAt = await new Promise((resolve) => work(inbox, () => resolve(Date.now()), capOf(1)));
      expect(startedAt).toBeGreaterThanOrEqual(endsAt);
    });

    it("pauses a namespace for its handler at once, and a resume leaves the job's own wait", async () => {
      const inbox = open();
      await fill(inbox, "a", 5).then(() => fill(inbox, "b", 2));
      const error = RetryAfterError.from("600", { pause: "namespace" });
      const started = work(inbox, ({ event }) => event.event_id === "a0" && Promise.reject(error), { concurrency: 1 });
      await settle(inbox, 5);
      expect(started).toEqual(["a0", "b0", "b1"]);
      await inbox.resume({ namespace: "a" });
      await reach(inbox, { done: 6, retrying: 1 });
    });

    it("defers only its own job, and says why, if a handler's pause cannot be stored", async () => {
      const [{ inbox, backend }, warned] = [openParts(context), warnings()];
      backend.pauses.extend = () => Promise.reject(new Error("NOPERM"));
      await expect(inbox.pause({ namespace: "a" })).rejects.toThrow(/could not store a pause.*Give it the permissions/);
      await fill(inbox, "a", 3);
      const error = new RetryAfterError(600, { pause: "namespace" });
      work(inbox, ({ event }) => event.event_id === "a0" && Promise.reject(error), { concurrency: 1 });
      await reach(inbox, { done: 2, retrying: 1 });
      expect(warned()).toEqual([
        expect.stringMatching(/only its own job is deferred.*ACL denies/),
        expect.stringContaining("inbox deferred"),
      ]);
    });

    it("finishes an interrupted resume in the sweep, with a backlog of many pages", {
      timeout: 90_000,
    }, async () => {
      const { inbox, backend } = openParts(context);
      await Promise.all(["a", "b"].map((namespace) => inbox.pause({ namespace, seconds: 600 })));
      for (const _ of range(24))
        await Promise.all(range(50).map((i) => inbox.add(fakeDelivery("MEMBER_LEFT", { namespace: "ab"[i % 2] }))));
      const worker = other(inbox);
      work(worker);
      await expect.poll(() => inbox.queue.getDelayedCount(), { timeout: 60_000 }).toBe(1200);
      await worker.close();
      backend.steps.repair = () => Promise.reject(new Error("ECONNRESET"));
      await expect(inbox.resume({ namespace: "a" })).rejects.toThrow("could not end a pause");
      work(other(inbox));
      await workOff(inbox, { done: 600, waiting: 600 });
    });

    it.each([
      ["an operator's pause of its namespace", (inbox) => inbox.pause({ namespace: "test", seconds: 0.1 }), "retrying"],
      ["an operator's pause of everything", (inbox) => inbox.pause().then(() => inbox.resume()), "retrying"],
      ["a pause of another namespace", (inbox) => inbox.pause({ namespace: "other", seconds: 0.1 }), "failed"],
      ["a handler's pause", (inbox) => inbox.add(fakeDelivery("MEMBER_LEFT")), "failed"],
    ])("after %s, a job from two days ago that is deferred is %s", async (_, pause, state) => {
      const inbox = open({ retrySeconds: [] });
      const errors = [new RetryAfterError(0.05, { pause: "namespace" })];
      work(inbox, ({ key }) =>
        Promise.reject(key === "old" ? new RetryAfterError(600) : (errors.pop() ?? new PermanentError("no"))),
      );
      await pause(inbox);
      await reach(inbox, { waiting: 0, running: 0, retrying: 0 });
      const clock = vi.spyOn(Date, "now").mockReturnValue(Date.now() - 2 * 86_400_000);
      await other(inbox)
        .add(fakeDelivery("MEMBER_LEFT", { key: "old" }))
        .finally(() => clock.mockRestore());
      await expect.poll(() => findAll(inbox, { key: "old" })).toMatchObject([{ state }]);
    });

    it("erases a paused tenant, whose jobs then end during the pause", async () => {
      const inbox = open();
      await inbox.pause({ namespace: "n" });
      for (const i of range(6)) await say(inbox, "ab "[i % 3].trim(), i);
      const started = work(inbox, undefined, capOf(1));
      await settle(inbox, 6);
      expect(await inbox.erase({ namespace: "n" })).toEqual({ erased: 6, running: 0 });
      await reach(inbox, { done: 6 });
      expect(started).toEqual([]);
    });

    it("writes format 1 of a pause, a slot and a parked job", async () => {
      const [inbox, { handler }] = [open({ fairBy: ({ namespace }) => namespace }), held()];
      await fill(inbox, sample.namespace, 1);
      const started = work(inbox, handler, capOf(3));
      await expect.poll(() => started).toEqual(["acme0"]);
      await inbox.pause({ namespace: sample.namespace });
      await fill(inbox, sample.namespace, 1, 1).then(() => settle(inbox, 1, 1));
      const [[running], [parked]] = [await inbox.queue.getActive(), await inbox.queue.getDelayed()];
      const { resumes: _unused, ...history } = sample.history;
      expect([parked.progress, parked.opts.fairName]).toEqual([
        { ...history, slot: expect.any(String) },
        sample.fairName,
      ]);

      const { client, connection } = inbox.queue.getBackend();
      const [redis, key] = [await client, (name) => inbox.queue.toKey(`partyflow:${name}`)];
      const STORED = `SELECT (SELECT value FROM meta WHERE queue = $1 AND field = 'partyflow:pause:' || $2) AS pause,
        (SELECT value FROM meta WHERE queue = $1 AND field = 'partyflow:width:' || $2) AS width,
        (SELECT position || ' ' || job_id FROM partyflow_line WHERE queue = $1 || ':slots' AND line = $2 ORDER BY position LIMIT 1) AS entry`;
      const stored = connection.pool
        ? Object.values((await connection.pool.query(STORED, [inbox.queue.name, sample.tenant])).rows[0])
        : [
            await redis.hget(key("pauses"), sample.tenant),
            await redis.hget(key("slots:widths"), sample.tenant),
            ...(await redis.zrange(key(`slots:line:${sample.tenant}`), 0, 0)),
          ];
      expect(stored).toEqual([sample.pause, "3", `${running.progress.slot} ${running.id}`]);
    });

    it("waits 1 s for a wait of 0", async () => {
      const [inbox, results] = [open(), []];
      await fill(inbox, "a", 1);
      work(inbox, () => Promise.reject(new RetryAfterError(0)), { onResult: (result) => results.push(result) });
      await expect.poll(() => results[0]).toMatchObject({ attempt: 1, retryInSeconds: 1 });
    });
  },
  { withCluster: true },
);
