// What a pause costs, and whom it may hold up.
import { setTimeout as sleep } from "node:timers/promises";
import { RetryAfterError } from "@partyflow-webhooks/core";
import { fakeDelivery } from "@partyflow-webhooks/core/testing";
import { Client } from "pg";
import { expect, it, onTestFinished, vi } from "vitest";
import { JobProcessor } from "../../../packages/inbox/dist/bullmq/work/processor.js";
import { startProxy } from "../../support/proxy.js";
import { gate } from "../../support/requests.js";
import { findAll, NO_SWEEP, onEachBackend, openParts, reach, warnings, workOff } from "../inboxes.js";
import { expectNoLines, range, settle, work } from "../ordering.js";
import { capOf, fill, held } from "../tenants.js";

async function addMany(inbox, count, namespaceOf) {
  for (let from = 0; from < count; from += 10) {
    const batch = range(Math.min(10, count - from)).map((i) =>
      fakeDelivery("MEMBER_LEFT", { namespace: namespaceOf(from + i) }),
    );
    await Promise.all(batch.map(inbox.add));
  }
}

const countFetches = () => vi.spyOn(JobProcessor.prototype, "process").mock;

onEachBackend((context) => {
  const open = (options) => context.open({ retrySeconds: [600], ...options });

  it("wakes every job of two tenants that are resumed together, with pages of three", { timeout: 90_000 }, async () => {
    const { inbox } = openParts(context, {}, { pageSize: 3 });
    await Promise.all(["a", "b"].map((namespace) => inbox.pause({ namespace, seconds: 600 })));
    await addMany(inbox, 520, (i) => "ab"[i % 2]);
    work(inbox, undefined, NO_SWEEP);
    await expect.poll(() => inbox.queue.getDelayedCount(), { timeout: 60_000 }).toBe(520);
    expect([(await inbox.status()).waiting, (await findAll(inbox)).length]).toEqual([520, 520]);
    await Promise.all(["a", "b"].map((namespace) => inbox.resume({ namespace })));
    await workOff(inbox, { done: 520 });
    await expectNoLines(inbox);
  });

  it.each([2, undefined])(
    "fetches only the front of a backlog for each 429, with a cap of %s",
    { timeout: 90_000 },
    async (cap) => {
      const [inbox, fetches] = [open(), countFetches()];
      await inbox.pause({ namespace: "a" });
      await addMany(inbox, 300, () => "a");
      work(
        inbox,
        () => Promise.reject(new RetryAfterError(600, { pause: "namespace" })),
        capOf(cap, { concurrency: 2 }),
      );
      await expect.poll(() => inbox.queue.getDelayedCount(), { timeout: 60_000 }).toBe(300);
      const before = fetches.calls.length;
      for (const _ of range(3)) {
        await inbox.resume({ namespace: "a" });
        await expect.poll(async () => (await inbox.status()).pauses).toHaveLength(1);
        await settle(inbox, 300);
      }
      expect(fetches.calls.length - before).toBeLessThan(3 * 20);
    },
  );

  it.each([[{}], [{ seconds: 600 }]])("fetches no backlog under the global pause(%o)", async (options) => {
    const [inbox, fetches] = [open(), countFetches()];
    await inbox.pause(options).then(() => addMany(inbox, 100, () => "a"));
    work(inbox, undefined, { concurrency: 3 });
    await sleep(1000);
    await expect.poll(() => inbox.queue.getJobCounts()).toMatchObject({ waiting: 100, delayed: 0 });
    expect([fetches.calls.length <= 3, await inbox.queue.getGlobalRateLimit()]).toEqual([true, null]);
    await inbox.resume();
    await reach(inbox, { done: 100 });
  });

  it("draws about five times as much from the server for a 429 of five times the tenants", {
    timeout: 90_000,
  }, async () => {
    async function bytesFor(tenants) {
      const [direct, proxy] = [open(), await startProxy(context.server)];
      onTestFinished(proxy.stop);
      await addMany(direct, tenants, (i) => `tenant-${i}`);
      work(open({ name: direct.queue.name, url: proxy.url }), () =>
        Promise.reject(new RetryAfterError(600, { pause: "namespace" })),
      );
      await workOff(direct, { retrying: tenants });
      return proxy.bytesDown;
    }
    expect((await bytesFor(300)) / (await bytesFor(60))).toBeLessThan(6);
  });

  it("starts a job that has waited for its slot before jobs that were stored later", async () => {
    const inbox = open();
    await addMany(inbox, 40, () => "burst").then(() => sleep(5));
    await addMany(inbox, 300, (i) => `later-${i}`);
    const starts = [];
    work(inbox, ({ namespace }) => starts.push(namespace) && sleep(2), capOf(2, { concurrency: 4 }));
    await workOff(inbox, { done: 340 });
    expect(starts.slice(0, 200).filter((namespace) => namespace === "burst")).toHaveLength(40);
  }, 90_000);

  it.each([true, "namespace"])(
    "obeys the wait and pause: %s of a job that is too old to be deferred",
    async (pause) => {
      const [inbox, results] = [open({ retrySeconds: [0, 0, 0] }), []];
      const clock = vi.spyOn(Date, "now").mockReturnValue(Date.now() - 2 * 86_400_000);
      await addMany(inbox, 5, () => "a").finally(() => clock.mockRestore());
      const onResult = (result) => results.push(result);
      const started = work(inbox, () => Promise.reject(new RetryAfterError(3600, { pause })), {
        concurrency: 1,
        onResult,
      });
      await expect.poll(() => results).toMatchObject([{ outcome: "failed", retryInSeconds: 3600 }]);
      await sleep(500);
      expect([started.length, await findAll(inbox, { state: "retrying" })]).toMatchObject([1, [{ attempts: 1 }]]);
    },
  );

  // Each response is held back for longer than pause() waits, and the last one until pause() has resolved.
  it.each([
    [{}, 1, undefined],
    [{ seconds: 600 }, 1, undefined],
    [{ namespace: "a" }, 1, undefined],
    [{ namespace: "a" }, 1, 2],
    [{}, 4, undefined],
    [{ namespace: "a" }, 4, 2],
  ])("starts no job after pause(%o), though %i responses were late, with a cap of %s", async (options, count, cap) => {
    const [{ inbox, backend }, asked, paused] = [openParts(context), gate(), gate()];
    const warned = warnings();
    let late = 0;
    const delayed =
      (call) =>
      (...args) =>
        call(...args).finally(() => (++late < count ? sleep(1050) : late === count && (asked.open() ?? paused.opened)));
    const operator = open({ name: inbox.queue.name });
    // This also runs the migration, whose read of the pauses is not to be held back.
    await fill(inbox, "a", 1).then(() => inbox.resume());
    backend.steps.admit = delayed(backend.steps.admit);
    backend.pauses.read = delayed(backend.pauses.read);
    const started = work(inbox, undefined, capOf(cap));
    await asked.opened.then(() => operator.pause(options)).then(paused.open);
    await reach(operator, { waiting: 1, running: 0 });
    expect([started, warned().some((text) => text.includes("so no job can start"))]).toEqual([[], count === 4]);
  });

  it("wakes an idle worker for a job with a priority that is handed back", async () => {
    const { inbox, backend } = openParts(context, { fairBy: ({ namespace }) => namespace });
    await fill(inbox, "a", 1);
    const taker = backend.forWorker().start(null, { autorun: false, lockDuration: 60_000 });
    onTestFinished(() => taker.close(true));
    const job = await taker.getNextJob("token", { block: false });
    const started = work(inbox, undefined, NO_SWEEP);
    await sleep(1000);
    expect([job.priority, await backend.steps.handBack(job.id, "token")]).toEqual([1, "moved"]);
    // Unwoken, it would sleep for the rest of 10 s.
    await expect.poll(() => started, { timeout: 5000 }).toEqual(["a0"]);
  });

  if (context.backend !== "postgres") return;

  it("stores deliveries and pauses while all of a worker's connections wait for one tenant's lock", async () => {
    const [inbox, { handler }, blocker] = [open({ connection: { max: 3 } }), held(), new Client(context.server.url)];
    await inbox.pause({ namespace: "acme" }).then(() => fill(inbox, "acme", 10));
    await blocker.connect();
    onTestFinished(() => blocker.end());
    const lock = "SELECT bullmq.partyflow_lock($1, NULL, '4b02f187413fcd09d3d570a7d1772b50')";
    await blocker.query("BEGIN").then(() => blocker.query(lock, [inbox.queue.name]));
    inbox.work(handler, { ...capOf(1) });
    const WAITING = "SELECT count(*)::int AS n FROM pg_locks WHERE NOT granted";
    await expect.poll(async () => (await blocker.query(WAITING)).rows[0].n).toBe(3);
    await fill(inbox, "other", 10);
    await inbox.pause({ namespace: "acme", seconds: 5 });
    // The lock is granted in turn, so a resume waits only for those that asked before it.
    await Promise.all([inbox.resume({ namespace: "acme" }), sleep(100).then(() => blocker.query("COMMIT"))]);
    expect((await inbox.status()).pauses).toEqual([]);
  });
});
