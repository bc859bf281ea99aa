// The inbox says only what happened, and only after it has happened.
import { PermanentError, RetryAfterError, SendError } from "@partyflow-webhooks/core";
import { fakeDelivery } from "@partyflow-webhooks/core/testing";
import { pino } from "pino";
import { expect, it } from "vitest";
import { gate, signed } from "../../support/requests.js";
import { sql } from "../../support/servers.js";
import { findAll, NO_SWEEP, onEachBackend, openParts, reach, replica, store, warnings } from "../inboxes.js";
import { orderBy, range, say, work } from "../ordering.js";
import { fill } from "../tenants.js";

onEachBackend((context) => {
  const open = (options) => context.open({ retrySeconds: [1], ...options });

  it.each([
    [new PermanentError("no"), { outcome: "dead_letter" }, "failed"],
    [new RetryAfterError(600), { outcome: "deferred", retryInSeconds: 600 }, "retrying"],
    [new SendError("rate_limited", "later", 429, 120), { outcome: "failed", retryInSeconds: 120 }, "retrying"],
  ])("reports %o once the job is in its new state", async (error, expected, state) => {
    const [inbox, seen] = [open(), []];
    await store(inbox);
    work(inbox, () => Promise.reject(error), {
      onResult: async (result) => seen.push(result, ...(await findAll(inbox, { key: result.key }))),
    });
    await expect
      .poll(() => seen)
      .toMatchObject([expected, { state, attempts: expected.outcome === "deferred" ? 0 : 1 }]);
  });

  it("fails a job whose handler returns a Response that is not 2xx", async () => {
    const inbox = open({ retrySeconds: [] });
    await store(inbox);
    work(inbox, () => new Response(null, { status: 404 }));
    await expect.poll(inbox.failed).toMatchObject([{ error: expect.stringContaining("status 404") }]);
  });

  it("reports no dead letter for a job that another worker has finished", async () => {
    const [inbox, failing, results] = [open({ retrySeconds: [] }), gate(), []];
    await store(inbox);
    const onResult = (result) => results.push(result);
    const started = work(inbox, () => failing.opened.then(() => Promise.reject(new Error("late"))), {
      ...NO_SWEEP,
      concurrency: 1,
      onResult,
    });
    await expect.poll(() => started).toHaveLength(1);
    // As BullMQ does when a lease has run out.
    await (await inbox.queue.getActive())[0].moveToWait("0");
    work(open({ name: inbox.queue.name }));
    await reach(inbox, { done: 1 }).finally(failing.open);
    await expect
      .poll(() => results)
      .toMatchObject([{ outcome: "failed", hint: expect.stringContaining("not counted") }]);
    await reach(inbox, { done: 1, failed: 0 });
  });

  it("erases no dead letter that a retry has taken since it was read", async () => {
    const [{ inbox, backend }, retried] = [openParts(context, { retrySeconds: [] }), gate()];
    await fill(inbox, "a", 6);
    const worker = open({ name: inbox.queue.name, retrySeconds: [] });
    work(worker, () => Promise.reject(new Error()));
    await reach(inbox, { failed: 6 }).then(worker.close);
    const [{ erase }, read] = [backend.steps, gate()];
    backend.steps.erase = (...args) => read.open() ?? retried.opened.then(() => erase(...args));
    const erasing = inbox.erase({ state: "failed" });
    await read.opened;
    expect([await inbox.retry({ eventId: "a1" }).finally(retried.open), await erasing]).toEqual([
      1,
      { erased: 5, running: 0 },
    ]);
    expect(await findAll(inbox, { eventId: "a1" })).toMatchObject([{ delivery: { id: "a1" } }]);
  });

  it("drops __proto__ whenever it reads a job", async () => {
    const inbox = open();
    const body = String.raw`{"event_id":"e","event_type":"t","__proto__":{"a":1},"data":[{"__pr\u006fto__":1,"constructor":{"prototype":1}},{"constructor":"kept"}]}`;
    await replica(inbox.add)(signed({ body }));
    const [{ delivery }] = await findAll(inbox);
    const { event } = await new Promise((resolve) => work(inbox, resolve));
    const clean = '{"event_id":"e","event_type":"t","data":[{},{"constructor":"kept"}]}';
    expect([JSON.stringify(delivery.event), JSON.stringify(event)]).toEqual([clean, clean]);
  });

  it("gives the logger deferrals as warnings, which leave room for another tenant's error", async () => {
    const [lines, printed] = [[], warnings()];
    const inbox = open({ retrySeconds: [600], logger: pino({}, { write: (line) => lines.push(JSON.parse(line)) }) });
    await fill(inbox, "busy", 8);
    await inbox.add(fakeDelivery("MEMBER_LEFT", { namespace: "other" }));
    inbox.work(
      ({ namespace }) => Promise.reject(namespace === "busy" ? new RetryAfterError(600) : new TypeError("a bug")),
      { concurrency: 1 },
    );
    await expect
      .poll(() => lines)
      .toMatchObject([
        ...Array(5).fill({ level: 40, outcome: "deferred", namespace: "busy" }),
        { level: 50, outcome: "failed", namespace: "other", err: { message: "a bug" } },
      ]);
    expect(printed()).toEqual([]);
  });

  if (context.backend !== "postgres") return;

  it.each(["partyflow_admit_job", "partyflow_leave"])(
    "keeps running other jobs, and uses no attempt, while %s is missing",
    async (name) => {
      warnings();
      const connection = { schema: name };
      await open({ connection }).queue.waitUntilReady();
      const inbox = open({ orderBy, connection: { ...connection, migrate: false } });
      for (const i of range(6)) await say(inbox, `c${i}-`, 1);
      await fill(inbox, "plain", 3);
      await sql(context.server.url, `DROP FUNCTION ${name}.${name}`);
      const attempts = [];
      const started = work(inbox, ({ attempt }) => attempts.push(attempt), { concurrency: 2, leaseSeconds: 2 });
      await reach(inbox, { done: 3 });
      await open({ connection }).queue.waitUntilReady();
      await reach(inbox, { done: 9 });
      expect([new Set(started).size, attempts]).toEqual([9, Array(9).fill(1)]);
    },
  );
});
