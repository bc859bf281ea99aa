import { PermanentError } from "@partyflow-webhooks/core";
import { expect, it, vi } from "vitest";
import { Moves } from "../../../packages/inbox/dist/bullmq/jobs/moves.js";
import { finishedData, jobIdOf } from "../../../packages/inbox/dist/stored/job-data.js";
import { gate } from "../../support/requests.js";
import { findAll, NO_SWEEP, onEachBackend, openParts, reach, store } from "../inboxes.js";
import { expectNoLines, keyOf, orderBy, range, say, settle, work } from "../ordering.js";

const fail = () => Promise.reject(new Error("a bug"));

onEachBackend((context) => {
  const open = (options) => context.open({ orderBy, retrySeconds: [600], ...options });

  async function parkBehindRetries(lines, length, options) {
    const inbox = open();
    for (const i of range(length)) await Promise.all(range(lines).map((line) => say(inbox, `c${line}-`, i)));
    const started = work(inbox, fail, { ...NO_SWEEP, ...options });
    await settle(inbox, lines * length);
    await reach(inbox, { retrying: lines });
    return { inbox, started };
  }

  it.each([[{}], [{ concurrencyPerNamespace: 2 }]])(
    "erases a tenant's lines and starts none of them, with %o",
    async (options) => {
      const { inbox, started } = await parkBehindRetries(8, 11, options);
      expect(await inbox.erase({ namespace: "n" })).toEqual({ erased: 88, running: 0 });
      await reach(inbox, { done: 88 });
      expect(started).toHaveLength(8);
      await expectNoLines(inbox);
    },
  );

  it("erases no job that it has itself released", async () => {
    const { inbox } = await parkBehindRetries(30, 3);
    expect(await inbox.erase({ state: "retrying" })).toEqual({ erased: 30, running: 0 });
    await reach(inbox, { done: 30, retrying: 30, waiting: 30 });
  });

  /** Each leaves an entry at the front of a line that its job no longer needs, with `y2` and `y3` parked behind it. */
  const STALE_FRONTS = {
    async "a dead letter that has yet to pass its turn on"(inbox) {
      vi.spyOn(Moves.prototype, "repair").mockResolvedValue();
      const parked = gate();
      for (const i of [1, 2, 3]) await say(inbox, "y", i);
      work(inbox, () => parked.opened.then(() => Promise.reject(new PermanentError("no"))), NO_SWEEP);
      await settle(inbox, 2, 1).finally(parked.open);
      await reach(inbox, { failed: 1 });
      return "turn";
    },
    async "a job that Bull Board has removed"(inbox) {
      for (const i of [1, 2, 3]) await say(inbox, "y", i);
      work(inbox, fail, NO_SWEEP);
      await settle(inbox, 3);
      await inbox.queue.remove(jobIdOf(keyOf("y1")));
      return "turn";
    },
    async "the slot of a job that Bull Board has removed"(inbox) {
      const parked = gate();
      work(inbox, () => parked.opened, { ...NO_SWEEP, concurrencyPerNamespace: 1 });
      for (const i of range(4))
        await store(inbox, { event_id: `y${i}`, conversation_id: "" }).then(() => settle(inbox, i, 1));
      await inbox.queue.pause().finally(parked.open);
      await reach(inbox, { done: 1 });
      await inbox.queue.remove(jobIdOf(keyOf("y1")));
      return "slot";
    },
  };

  it.each(Object.keys(STALE_FRONTS))("wakes nobody by erasing a job that stands behind %s", async (name) => {
    const inbox = open();
    const reason = await STALE_FRONTS[name](inbox);
    // The second time, the job has left its line already.
    for (const erased of [1, 0]) expect(await inbox.erase({ eventId: "y3" })).toEqual({ erased, running: 0 });
    const delayed = await inbox.queue.getDelayed();
    expect(delayed.map(({ id, progress }) => [id, progress.parkedFor])).toEqual([[jobIdOf(keyOf("y2")), reason]]);
  });

  it.each([
    ["a command that read it before it asked for a slot", (moves, ref) => moves.erase(ref, {}, ["waiting"], [])],
    ["a worker with no cap that lost its lease", (moves, ref) => moves.succeedLate({ ref }, finishedData(ref, {}))],
  ])("passes on the slot of a job whose body was taken by %s", async (_, takeBody) => {
    const [{ inbox, backend }, parked] = [openParts(context), gate()];
    const started = work(inbox, () => parked.opened, { ...NO_SWEEP, concurrencyPerNamespace: 1 });
    for (const i of range(3)) await say(inbox, "y", i).then(() => settle(inbox, i, 1));
    await inbox.queue.pause();
    await takeBody(new Moves(backend, (call) => call()), { id: jobIdOf(keyOf("y1")) }).finally(parked.open);
    await reach(inbox, { done: 1 });
    await inbox.queue.resume();
    await reach(inbox, { done: 3 });
    expect(started).toEqual(["y0", "y2"]);
    await expectNoLines(inbox);
  });

  it("erases a job that a worker has fetched only to park it", async () => {
    const { inbox, started } = await parkBehindRetries(1, 1);
    const [fetched, erased, { admit }] = [gate(), gate(), Moves.prototype];
    vi.spyOn(Moves.prototype, "admit").mockImplementation(async function (...args) {
      fetched.open();
      return erased.opened.then(() => admit.apply(this, args));
    });
    await say(inbox, "c0-", 1).then(() => fetched.opened);
    expect(await inbox.erase({ namespace: "n" }).finally(erased.open)).toEqual({ erased: 2, running: 0 });
    await reach(inbox, { done: 2 });
    expect(started).toEqual(["c0-0"]);
  });

  it("tells an erased job from a handled one, before and after a worker has passed over it", async () => {
    const inbox = open();
    for (const i of [1, 2]) await say(inbox, "a", i);
    await inbox.erase({ eventId: "a1" });
    const states = async () => (await findAll(inbox)).map((job) => `${job.eventId} ${job.state} ${job.erased}`).sort();
    expect(await states()).toEqual(["a1 waiting true", "a2 waiting undefined"]);
    work(inbox);
    await expect.poll(states).toEqual(["a1 done true", "a2 done undefined"]);
  });
});
