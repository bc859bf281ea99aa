import { setTimeout as sleep } from "node:timers/promises";
import { PermanentError } from "@partyflow-webhooks/core";
import { fakeDelivery } from "@partyflow-webhooks/core/testing";
import { expect, it, onTestFinished, vi } from "vitest";
import { gate } from "../../support/requests.js";
import { redisCall, sql } from "../../support/servers.js";
import { findAll, NO_SWEEP, onEachBackend, reach, store, workOff } from "../inboxes.js";
import { expectNoLines, keyOf, orderBy, range, say } from "../ordering.js";

const idsOf = async (inbox, selection) => (await findAll(inbox, selection)).map(({ eventId }) => eventId).sort();
const addMany = (inbox, count) =>
  Promise.all(
    range(10).map(async () => {
      for (let i = 0; i < count / 10; i++) await inbox.add(fakeDelivery("MESSAGE_CREATED"));
    }),
  );

onEachBackend(
  (context) => {
    const { open } = context;

    /** One job in each state, named after it. The waiting one is parked behind the retrying one. */
    async function inEveryState(options) {
      const [inbox, running, world] = [open({ orderBy, retrySeconds: [600], ...options }), gate(), { runs: [] }];
      onTestFinished(running.open);
      inbox.work(({ event: { conversation_id, event_id }, attempt }) => {
        world.runs.push(`${event_id} ${attempt}`);
        if (conversation_id === "running") return running.opened;
        if (world.isFixed || conversation_id === "done") return;
        throw new (conversation_id === "failed" ? PermanentError : Error)(`a bug in ${event_id}`);
      });
      for (const line of ["done", "failed", "running", "retrying"]) await say(inbox, line, 1);
      await say(inbox, "retrying", 2);
      await expect.poll(() => inbox.queue.getDelayedCount()).toBe(2);
      await expect.poll(inbox.counts).toEqual({ waiting: 1, running: 1, retrying: 1, failed: 1, done: 1 });
      world.runs.length = 0;
      return { inbox, running, world };
    }

    it("finds a job in every state, with its ids, its error and its times", async () => {
      const { inbox } = await inEveryState();
      const found = Object.fromEntries((await findAll(inbox)).map((job) => [job.state, job]));
      const job = (state, conversationId, i, rest) => ({
        key: keyOf(conversationId + i),
        state,
        namespace: "n",
        eventId: conversationId + i,
        eventType: "MESSAGE_CREATED",
        conversationId,
        messageId: `m${i}`,
        storedAt: expect.any(Date),
        attempts: 0,
        delivery: expect.objectContaining({ id: conversationId + i }),
        ...rest,
      });
      const [error, finishedAt] = [expect.stringMatching(/a bug in \w+1\n +at /), expect.any(Date)];
      expect(found).toEqual({
        waiting: job("waiting", "retrying", 2, { waitingFor: "turn" }),
        running: job("running", "running", 1),
        retrying: job("retrying", "retrying", 1, { attempts: 1, error, nextAttemptAt: expect.any(Date) }),
        failed: job("failed", "failed", 1, { attempts: 1, error, finishedAt }),
        done: job("done", "done", 1, { attempts: 1, finishedAt, delivery: undefined }),
      });
      expect(Math.round((found.retrying.nextAttemptAt - found.retrying.storedAt) / 60_000)).toBe(10);

      const middle = found.running.storedAt;
      const inSpan = (test) =>
        Object.values(found)
          .flatMap((each) => (test(each.storedAt) ? each.eventId : []))
          .sort();
      for (const [selection, expected] of [
        [{ state: ["done", "waiting"] }, ["done1", "retrying2"]],
        [{ state: "failed" }, ["failed1"]],
        [{ key: keyOf("done1") }, ["done1"]],
        [{ key: keyOf("done1"), state: "failed" }, []],
        [{ key: "meta" }, []],
        [{ key: "a\0" }, []],
        [{ conversationId: "retrying", messageId: "m2", namespace: "n", eventType: "MESSAGE_CREATED" }, ["retrying2"]],
        [{ conversationId: "done", eventId: "done1" }, ["done1"]],
        [{ namespace: "" }, []],
        [{ since: middle }, inSpan((at) => at >= middle)],
        [{ until: middle }, inSpan((at) => at <= middle)],
      ])
        expect(await idsOf(inbox, selection), JSON.stringify(selection)).toEqual(expected);
    });

    it("retries the matching dead letters afresh, and retrying jobs now, and no job out of its turn", async () => {
      const { inbox, world } = await inEveryState();
      world.isFixed = true;
      expect([await inbox.retry({ namespace: "other" }), await inbox.retry({ state: ["waiting", "done"] })]).toEqual([
        0, 0,
      ]);
      expect(await inbox.retry({ namespace: "n" })).toBe(2);
      await reach(inbox, { done: 4 });
      expect(world.runs.filter((run) => run !== "failed1 1")).toEqual(["retrying1 2", "retrying2 1"]);
      expect((await findAll(inbox)).filter(({ error }) => error)).toEqual([]);
    });

    it("erases all but the running job, passes the turn on, and keeps the keys", async () => {
      const { inbox, running, world } = await inEveryState({ keepBodies: true });
      world.isFixed = true;
      await say(inbox, "retrying", 3, { message_id: "kept" });
      expect(await inbox.erase({ messageId: "m2" })).toEqual({ erased: 1, running: 0 });
      expect(await inbox.erase({ messageId: "m1" })).toEqual({ erased: 3, running: 1 });
      running.open();
      await reach(inbox, { done: 6 });
      expect(await inbox.erase({ messageId: "m1" })).toEqual({ erased: 1, running: 0 });
      await store(inbox, { event_id: "failed1", conversation_id: "" });
      const left = (await findAll(inbox)).flatMap(({ eventId, delivery, error }) => (delivery || error ? eventId : []));
      expect([left, world.runs, (await inbox.counts()).done]).toEqual([["retrying3"], ["retrying3 1"], 6]);
      await expect(inbox.replay({ messageId: "m1" })).rejects.toThrow("keepBodies");
      await expectNoLines(inbox);
    });

    it("replays finished jobs in their line's order, with the same key and a fresh schedule", async () => {
      const [inbox, runs] = [open({ orderBy, retrySeconds: [0] }), []];
      const worker = open({ name: inbox.queue.name, retrySeconds: [0], keepBodies: true });
      for (const i of range(12)) await say(inbox, "a", i);
      worker.work(({ key, attempt }) => (attempt === 1 ? Promise.reject() : runs.push(key)));
      await reach(inbox, { done: 12 });
      expect([await inbox.replay({ namespace: "other" }), await inbox.replay({ conversationId: "a" })]).toEqual([
        0, 12,
      ]);
      await expect.poll(() => runs).toEqual([...range(12), ...range(12)].map((i) => keyOf(`a${i}`)));
      await reach(inbox, { done: 12 });
      await expectNoLines(inbox);
    });

    it("names keepBodies when no matching job has a body", async () => {
      const inbox = open();
      inbox.work(() => {});
      await store(inbox);
      await reach(inbox, { done: 1 });
      await expect(inbox.replay({ namespace: "n" })).rejects.toThrow("`keepBodies: true`");
    });

    const fail = () => Promise.reject(new Error("still"));
    it.each([
      ["retry, of dead letters", { retrySeconds: [] }, fail, "failed", (inbox) => inbox.retry(), 200],
      ["retry, of retrying jobs", { retrySeconds: [600, 600, 600] }, fail, "retrying", (inbox) => inbox.retry({}), 200],
      ["replay", { keepBodies: true }, () => {}, "done", (inbox) => inbox.replay({ namespace: "test" }), 200],
      [
        "erase",
        { retrySeconds: [] },
        fail,
        "failed",
        async (inbox) => (await inbox.erase({ namespace: "test" })).erased,
        100,
      ],
    ])(
      "acts on each job once when two calls race, beside a worker: %s",
      async (command, options, work, state, act, runs) => {
        const [inbox, handler] = [open(options), vi.fn(work)];
        const others = [open({ name: inbox.queue.name }), open({ name: inbox.queue.name })];
        inbox.work(handler);
        await addMany(inbox, 100);
        for (const other of others) await reach(other, { [state]: 100 });
        const [first, second] = await Promise.all(others.map(act));
        await reach(inbox, { [command === "erase" ? "done" : state]: 100, waiting: 0, running: 0 });
        expect([first + second, handler.mock.calls.length]).toEqual([100, runs]);
      },
    );

    it("removes a dead letter once when two calls race", async () => {
      const inbox = open({ retrySeconds: [] });
      inbox.work(fail);
      await store(inbox, { event_id: "e" });
      await reach(inbox, { failed: 1 });
      expect((await Promise.all([inbox.remove(keyOf("e")), inbox.remove(keyOf("e"))])).sort()).toEqual([false, true]);
    });

    it("skips no job while the jobs move from state to state, or those before it leave", async () => {
      const inbox = open({ retrySeconds: [0] });
      await addMany(inbox, 700);
      inbox.work(fail, { ...NO_SWEEP });
      const keys = (await findAll(inbox)).map(({ key }) => key);
      expect([keys.length, new Set(keys).size]).toEqual([700, 700]);
      await workOff(inbox, { failed: 700 });
      let seen = 0;
      for await (const { key } of inbox.find({ state: "failed" })) if (++seen <= 100) await inbox.remove(key);
      expect(seen).toBe(700);
    }, 120_000);

    it("keeps apart the jobs of inboxes whose names look like patterns or prefixes", async () => {
      const name = crypto.randomUUID();
      const inboxes = [name, `${name}*`, `${name}[x]`].map((each) => open({ name: each }));
      for (const [event_id, inbox] of Object.entries(inboxes)) await store(inbox, { event_id });
      expect(await Promise.all(inboxes.map((inbox) => idsOf(inbox)))).toEqual([["0"], ["1"], ["2"]]);
    });

    it("refuses a selection that could be a typo, by name", async () => {
      const inbox = open();
      for (const [selection, message] of [
        [{ conversation: "c" }, "Did you mean `conversationId`?"],
        [{ state: "dead" }, "`state` must be one of"],
        [{ state: [] }, "`state` must be one of"],
        [{ messageId: 7 }, "`messageId` must be a string"],
        [{ namespace: null }, "`namespace` must be a string"],
        [{ since: "2h" }, "`since` must be a valid Date"],
        [{ until: new Date("no") }, "`until` must be a valid Date"],
        [new Date(), "`selection` must be a plain object"],
      ]) {
        expect(() => inbox.find(selection)).toThrow(message);
        for (const command of ["retry", "replay", "erase"])
          await expect(inbox[command](selection)).rejects.toThrow(message);
      }
      for (const command of ["replay", "erase"]) {
        await expect(inbox[command]({ eventType: "t", namespace: undefined })).rejects.toThrow(
          "`namespace` is undefined",
        );
        await expect(inbox[command]({ tenant: undefined })).rejects.toThrow("`tenant` is undefined");
        await expect(inbox[command]()).rejects.toThrow("`selection` must be");
      }
      await expect(inbox.erase({})).rejects.toThrow("the selection is empty");
    });

    if (context.backend === "a Redis Cluster") return;

    it("is ready only while a delivery could be stored, and leaves no job", async () => {
      const { url, freeze, thaw } = context.server;
      const inbox = open();
      await inbox.check();
      const setReadOnly = (on) =>
        context.backend === "redis"
          ? redisCall(url, "REPLICAOF", ...(on ? ["127.0.0.1", "1"] : ["NO", "ONE"]))
          : sql(url, `ALTER SYSTEM SET default_transaction_read_only = ${on}`).then(() =>
              sql(url, "SELECT pg_reload_conf()"),
            );
      const problem = () =>
        inbox.check().then(
          () => "none",
          ({ message }) => message,
        );
      await setReadOnly(true);
      await expect.poll(problem).toContain("read-only");
      expect(await inbox.counts()).toMatchObject({ waiting: 0 });
      await setReadOnly(false);
      await expect.poll(problem).toBe("none");
      freeze();
      expect(await problem().finally(thaw)).toContain("does not respond");
      await sleep(0).then(inbox.check);
      expect(await findAll(inbox)).toEqual([]);
    });
  },
  { withCluster: true },
);
