import { setTimeout as sleep } from "node:timers/promises";
import { expect, it, onTestFinished } from "vitest";
import { gate } from "../../support/requests.js";
import { NO_SWEEP, onEachBackend, reach, store } from "../inboxes.js";
import { expectNoLines, orderBy, say, settle, work } from "../ordering.js";

onEachBackend((context) => {
  it("hands a job back at the end of its grace, with its turn, and counts no attempt and no death", async () => {
    const [inbox, results] = [context.open({ orderBy, retrySeconds: [] }), []];
    const closing = context.open({ name: inbox.queue.name, retrySeconds: [] });
    await say(inbox, "a", 2);
    const options = { concurrencyPerNamespace: 1, ...NO_SWEEP };
    const first = work(closing, ({ signal }) => sleep(60_000, null, { signal }), {
      ...options,
      graceSeconds: 0.2,
      onResult: (result) => results.push(result),
    });
    await expect.poll(() => first).toEqual(["a2"]);
    await say(inbox, "a", 1).then(() => settle(inbox, 1, 1));
    // As `process.on` calls it.
    await closing.close.call(undefined, "SIGTERM", 15);
    expect([results, await inbox.counts()]).toMatchObject([
      [{ outcome: "deferred", attempt: 1, retryInSeconds: 0, hint: expect.stringContaining("graceSeconds") }],
      { waiting: 2, running: 0, failed: 0 },
    ]);
    const attempts = [];
    const started = work(inbox, ({ attempt }) => attempts.push(attempt), options);
    await reach(inbox, { done: 2 });
    expect([started, attempts, (await inbox.queue.getCompleted()).map((job) => job.stalledCounter)]).toEqual([
      ["a2", "a1"],
      [1, 1],
      [0, 0],
    ]);
    await expectNoLines(inbox);
  });

  it("records a success in the last second, and leaves a handler that ignores its signal to its lease", async () => {
    const [inbox, never, late] = [context.open(), gate(), gate()];
    const closing = context.open({ name: inbox.queue.name });
    onTestFinished(never.open);
    for (const event_id of ["ignores", "late", "heeds"]) await store(inbox, { event_id });
    async function handler(delivery) {
      if (delivery.event.event_id !== "heeds") return delivery.event.event_id === "late" ? late.opened : never.opened;
      await sleep(60_000, null, { signal: delivery.signal }).finally(late.open);
    }
    const first = work(closing, handler, { graceSeconds: 0, leaseSeconds: 2 });
    await expect.poll(() => first.length).toBe(3);
    await closing.close();
    expect(await inbox.counts()).toMatchObject({ done: 1, waiting: 1, running: 1 });
    const started = work(inbox, undefined, { leaseSeconds: 2 });
    await reach(inbox, { done: 3 });
    expect(started).toEqual(["heeds", "ignores"]);
  });

  it("counts a failure within the grace as usual, and ends its process without waiting the grace out", async () => {
    const inbox = context.open();
    await store(inbox, { data: 5000 });
    const worker = context.spawn(inbox, { retrySeconds: [600], work: { graceSeconds: 600, maxHandlerSeconds: 1 } });
    await worker.waitFor(/started/);
    expect((await worker.stop("SIGTERM")).code).toBe(0);
    expect(await inbox.counts()).toMatchObject({ retrying: 1 });
    expect(() => work(inbox, undefined, { graceSeconds: -1 })).toThrow("`graceSeconds` must be");
  });
});
