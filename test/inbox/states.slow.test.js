// The faults that lay between the inbox's features: commands, lines, the sweep and errors.
import { PermanentError, RetryAfterError } from "@partyflow-webhooks/core";
import { fakeDelivery } from "@partyflow-webhooks/core/testing";
import { expect, it, onTestFinished, vi } from "vitest";
import { administer } from "../../packages/inbox/dist/bullmq/administration.js";
import { Moves } from "../../packages/inbox/dist/bullmq/jobs/moves.js";
import { finishedData, jobIdOf } from "../../packages/inbox/dist/stored/job-data.js";
import { startProxy } from "../support/proxy.js";
import { gate } from "../support/requests.js";
import { findAll, onEachBackend, openParts, reach, store, warnings } from "./inboxes.js";
import { expectNoLines, keyOf, orderBy, range, say, settle, work } from "./ordering.js";

const fail = () => Promise.reject(new Error("a bug"));
/** So long that no sweep comes to help. */
const NO_SWEEP = { leaseSeconds: 600 };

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
    ["a command that read it before it asked for a slot", (moves, ref) => moves.erase(ref, {}, [])],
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

  it("runs the dead letters and the retrying job of one call by position, and then the rest", async () => {
    const [inbox, world] = [open(), {}];
    for (const i of [1, 2, 3, 4, 5]) await say(inbox, "a", i);
    const started = work(
      inbox,
      ({ event }) => world.isFixed || Promise.reject(event.data.msg_index < 3 ? new PermanentError("no") : new Error()),
      NO_SWEEP,
    );
    await settle(inbox, 3);
    await reach(inbox, { failed: 2, retrying: 1 });
    world.isFixed = true;
    expect(await inbox.retry({ state: ["retrying", "failed"] })).toBe(3);
    await reach(inbox, { done: 5 });
    expect(started.slice(3)).toEqual(["a1", "a2", "a3", "a4", "a5"]);
  });

  it.each([
    ["a deferral", new RetryAfterError(3600)],
    ["a retry as long as the delay of a parked job", new Error()],
  ])("never cuts %s short by a wake-up for another reason", async (_, error) => {
    const { inbox, backend } = openParts(context, { orderBy, retrySeconds: [86_461] });
    await say(inbox, "a", 1);
    const started = work(inbox, () => Promise.reject(error));
    await reach(inbox, { retrying: 1 });
    const [{ id, data }] = await inbox.queue.getDelayed();
    await backend.steps.repair("turn", data.line);
    for (const reason of ["turn", "slot", "pause", "hold"]) await backend.steps.wake([id], reason);
    expect([(await inbox.counts()).retrying, started]).toEqual([1, ["a1"]]);
  });

  it("repairs a line with more dead entries than one step takes, among more lines than one page has", async () => {
    const inbox = open();
    const add = (conversation_id, msg_index) =>
      inbox.add(
        fakeDelivery(
          { event_id: `${msg_index}`, event_type: "t", conversation_id, data: { msg_index } },
          { timestamp: 1 },
        ),
      );
    for (const from of range(24))
      await Promise.all(range(25).flatMap((i) => [add("long", from * 25 + i), add(`c${from}-${i}`, 0)]));
    await inbox.queue.drain();
    await add("long", 600);
    const started = work(inbox, undefined, NO_SWEEP);
    await expectNoLines(inbox);
    expect(started).toEqual(["600"]);
  });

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

  const cyclic = { detail: "the reason", big: 1n };
  cyclic.self = cyclic;
  const throwing = (name) => ({ get: () => JSON.parse(name) });
  const revoked = Proxy.revocable({}, {});
  revoked.revoke();
  it.each([
    [
      "an AggregateError",
      () => new TypeError("fetch failed", { cause: new AggregateError([new Error("the reason")]) }),
    ],
    ["a cycle and a bigint", () => cyclic],
    ["a message that is an object", () => ({ message: { text: "the reason" } })],
    ["an error inside an object", () => ({ error: new Error("the reason") })],
    ["a Map", () => new Map([["why", "the reason"]])],
    ["a symbol", () => Symbol("the reason")],
    ["an object with no prototype", () => Object.assign(Object.create(null), { why: "the reason" })],
    ["an error with only a code", () => Object.assign(new Error(), { code: "the reason" })],
    ["a Response", () => new Response("", { status: 418 }), "418"],
    ["a getter that throws", () => Object.defineProperty(new Error("the reason"), "cause", throwing("cause"))],
    ["a long message before its cause", () => new Error("x".repeat(20_000), { cause: new Error("the reason") })],
    ["a revoked proxy", () => revoked.proxy, "cannot be shown"],
  ])("keeps the reason of %s, in the stored error and in the log", async (_, make, reason = "the reason") => {
    const [inbox, warned] = [open({ retrySeconds: [] }), warnings()];
    inbox.work(() => Promise.reject(make()));
    await store(inbox);
    await reach(inbox, { failed: 1 });
    const withReason = expect.stringContaining(reason);
    expect([await inbox.failed(), warned()]).toMatchObject([[{ error: withReason }], [withReason]]);
  });

  it("tells the status, sweeps and finds with a call for each page, and sends no body", async () => {
    const direct = open({ retrySeconds: [600] });
    const text = "x".repeat(20_000);
    for (const batch of range(6)) await Promise.all(range(10).map((i) => say(direct, `c${batch}${i}-`, 1, { text })));
    for (const batch of range(6)) await Promise.all(range(10).map((i) => say(direct, "", batch * 10 + i)));
    await say(direct, "c00-", 2, { text });
    work(direct, ({ event }) => event.conversation_id && fail());
    await settle(direct, 61).then(direct.close);

    const proxy = await startProxy(context.server);
    onTestFinished(proxy.stop);
    const { inbox, backend } = openParts(context, { url: proxy.url, name: direct.queue.name });
    const administration = administer({ url: proxy.url, name: direct.queue.name });
    onTestFinished(administration.inbox.close);
    for (const [call, expected] of [
      [administration.status, { waiting: 1, retrying: 60, done: 60, oldestWaitingSeconds: expect.any(Number) }],
      [() => new Moves(backend, (step) => step()).sweep(), false],
      [() => findAll(inbox, { state: "done", messageId: "m7" }), [{ key: keyOf("7") }]],
    ]) {
      // The first call also connects, and sends its scripts.
      await call();
      Object.assign(proxy, { roundTrips: 0, bytesDown: 0 });
      expect([await call()]).toMatchObject([expected]);
      expect([proxy.roundTrips < 30, proxy.bytesDown < 3 * text.length]).toEqual([true, true]);
    }
  });
});
