import { expect, it } from "vitest";
import { onEachBackend, reach, store } from "../inboxes.js";

onEachBackend(({ open, spawn }) => {
  it("still runs a job whose worker was killed during it three times", { timeout: 60_000 }, async () => {
    const inbox = open();
    await store(inbox, { data: 1 });
    for (let i = 0; i < 3; i++) {
      const worker = spawn(inbox, { hang: true });
      await worker.waitFor(/started/);
      await worker.stop();
    }
    await spawn(inbox).waitFor(/finished/);
    await reach(inbox, { done: 1, failed: 0 });
  });

  it("runs the jobs that have seen two workers die side by side, and closes within their time limit", async () => {
    const inbox = open();
    for (let i = 0; i < 10; i++) await store(inbox, { data: 1 });
    for (let i = 0; i < 2; i++) {
      const worker = spawn(inbox, { hang: true });
      await worker.waitFor(/(started.*\n){10}/);
      await worker.stop();
    }
    const worker = spawn(inbox, { hang: true, work: { maxHandlerSeconds: 6 } });
    await worker.waitFor(/(started.*\n){10}/);
    await reach(inbox, { running: 10 });
    expect((await worker.stop("SIGTERM")).code).toBe(0);
    await reach(inbox, { running: 0, retrying: 10 });
  });

  // The waits after a stall are random, so a healthy job can meet the poison job every time. Fixed draws give both cases.
  it.each([
    ["quick", "differ", 50, 300, [0.05, 0.3, 0.55, 0.8], 0],
    ["slow", "differ", 700, 800, [0.05, 0.3, 0.55, 0.8], 0],
    ["slow", "are the same", 1500, 5000, [0.01], 3],
  ])(
    "makes a dead letter of a %s poison job, and loses no job beside it when their waits %s",
    { timeout: 120_000 },
    async (_speed, _waits, killAfter, ms, random, blamed) => {
      const inbox = open();
      for (const data of [ms, ms, { killAfter }, ms]) await store(inbox, { data });
      const settings = { random, work: { leaseSeconds: 0.75 } };
      let [worker, deaths] = [spawn(inbox, settings), 0];
      async function countsWhileRestarting() {
        if (worker.child.signalCode) [worker, deaths] = [spawn(inbox, settings), deaths + 1];
        return inbox.counts();
      }
      await expect
        .poll(countsWhileRestarting, { timeout: 110_000, interval: 50 })
        .toMatchObject({ done: 3 - blamed, failed: 1 + blamed });
      const failed = await inbox.failed();
      expect([deaths, failed.map(({ error }) => error)]).toEqual([
        5,
        Array(1 + blamed).fill(expect.stringContaining("A worker died or stalled 5")),
      ]);
      expect(failed.map(({ delivery }) => delivery.event.data)).toContainEqual({ killAfter });

      await worker.stop("SIGTERM");
      await inbox.retry();
      inbox.work(() => {});
      await reach(inbox, { done: 4, failed: 0 });
    },
  );

  it("aborts the signal of a job that another worker has taken, and says that its lease ran out", async () => {
    const inbox = open();
    await store(inbox, { data: 1 });
    // With room for another job, it would take the next worker's wake-up, and stay frozen until its sockets timed out.
    const stalled = spawn(inbox, { hang: true, work: { concurrency: 1 } });
    await stalled.waitFor(/started/);
    stalled.child.kill("SIGSTOP");
    await spawn(inbox).waitFor(/finished/);
    stalled.child.kill("SIGCONT");
    await stalled.waitFor(/lease of a running job ran out/);
    await reach(inbox, { done: 1, failed: 0, retrying: 0 });
    expect(stalled.seen.stderr).not.toContain("server is up");
  });
});
