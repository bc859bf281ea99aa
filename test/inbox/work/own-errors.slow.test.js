import { expect, it, vi } from "vitest";
import { Moves } from "../../../packages/inbox/dist/bullmq/jobs/moves.js";
import { onEachBackend, openParts, reach, warnings } from "../inboxes.js";
import { orderBy, say, work } from "../ordering.js";

const fail = () => Promise.reject(new Error("a bug"));

onEachBackend((context) => {
  const open = (options) => context.open({ orderBy, retrySeconds: [600], ...options });

  it("logs an error of its own with its cause, and runs the job again with no attempt and no death", async () => {
    const [inbox, warned] = [open(), warnings()];
    vi.spyOn(Moves.prototype, "admit").mockRejectedValueOnce(new TypeError("a field was renamed"));
    await say(inbox, "a", 1);
    const attempts = [];
    work(inbox, ({ attempt }) => attempts.push(attempt), { leaseSeconds: 1 });
    await reach(inbox, { done: 1 });
    expect([attempts, (await inbox.queue.getCompleted())[0].stalledCounter, warned()]).toEqual([
      [1],
      0,
      [expect.stringMatching(/an error of its own.*TypeError: a field was renamed/s)],
    ]);
  });

  it.each([
    ["succeeds", undefined],
    ["fails", fail],
  ])("goes on when a job is deleted under a handler that then %s", async (_, end) => {
    warnings();
    const inbox = open();
    await say(inbox, "a", 1);
    const started = work(
      inbox,
      ({ event }) => event.event_id === "a1" && inbox.queue.obliterate({ force: true }).then(end),
      {
        concurrency: 1,
        leaseSeconds: 1,
      },
    );
    await expect.poll(async () => started.length - (await inbox.queue.getJobCountByTypes())).toBe(1);
    await say(inbox, "a", 2);
    await expect.poll(inbox.counts).toEqual({ waiting: 0, running: 0, retrying: 0, failed: 0, done: 1 });
  });

  it("logs a sweep that fails", async () => {
    const [{ inbox, backend }, warned] = [openParts(context), warnings()];
    backend.reads.sweep = () => Promise.reject(new TypeError("a field was renamed"));
    work(inbox);
    await expect.poll(warned).toEqual([expect.stringContaining("a field was renamed")]);
  });
});
