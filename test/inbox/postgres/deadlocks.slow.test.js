// Many retries that come due together, as after an outage, must not make the workers deadlock or lose a job's end.
import { setTimeout as sleep } from "node:timers/promises";
import { PermanentError } from "@partyflow-webhooks/core";
import { Client } from "pg";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { programs } from "../../support/programs.js";
import { gate } from "../../support/requests.js";
import { sql, startPostgres } from "../../support/servers.js";
import { NO_SWEEP, open, reach, store, warnings, workOff } from "../inboxes.js";

/** So long that no lease brings back a job whose end was lost. */
const work = { ...NO_SWEEP };

/** Leaves out the failures that the tests' handlers make on purpose. */
const problemsIn = (entries) =>
  entries.filter((entry) => !/The attempt failed, and the job|is now a dead letter/.test(entry));

describe.skipIf(!programs.postgres)("deadlocks on PostgreSQL", () => {
  let server;
  beforeAll(async () => {
    server = await startPostgres();
  });
  afterAll(() => server?.stop());

  async function openReady(options) {
    const inbox = open({ url: server.url, ...options });
    await inbox.queue.waitUntilReady();
    return inbox;
  }

  /** Ends the first statements that write such a row as a deadlock would. A sequence is not rolled back, so it counts. */
  async function abort(times, write, condition) {
    await sql(
      server.url,
      `CREATE SCHEMA fault; CREATE SEQUENCE fault.count;
      CREATE FUNCTION fault.abort() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
        IF nextval('fault.count') <= ${times} THEN RAISE deadlock_detected; END IF;
        RETURN NEW;
      END $$;
      CREATE TRIGGER abort BEFORE ${write} ON bullmq.job FOR EACH ROW WHEN (${condition}) EXECUTE FUNCTION fault.abort()`,
    );
    onTestFinished(() => sql(server.url, "DROP SCHEMA fault CASCADE"));
    return async () => Number((await sql(server.url, "SELECT last_value FROM fault.count"))[0].last_value);
  }

  it("runs each attempt once when hundreds of retries come due on two workers", { timeout: 120_000 }, async () => {
    const [inbox, warned] = [await openReady({ retrySeconds: Array(4).fill(0.02) }), warnings()];
    const attempts = Array.from({ length: 200 }, () => []);
    for (const index of attempts.keys()) await store(inbox, { data: { index } });
    async function handler({ event: { data }, attempt }) {
      attempts[data.index].push(attempt);
      await sleep(data.index % 7);
      if (data.index % 4 === 1) throw new PermanentError("never");
      if (data.index % 4 > 1 && attempt < 5) throw new Error("not yet");
    }
    for (let i = 0; i < 2; i++) inbox.work(handler, work);
    await workOff(inbox, { done: 150, failed: 50 });
    expect(attempts).toEqual(attempts.map((_, index) => (index % 4 > 1 ? [1, 2, 3, 4, 5] : [1])));
    expect(problemsIn(warned())).toEqual([]);
  });

  it("lets one fetch at a time wake the due jobs, after a success, a retry or a dead letter", async () => {
    const [inbox, ending] = [await openReady({ retrySeconds: [600] }), gate()];
    const outcomes = { done: undefined, retry: new Error(), dead: new PermanentError("never") };
    await store(inbox, { data: "due" });
    for (const data of [...Object.keys(outcomes), ...Object.keys(outcomes)]) await store(inbox, { data });
    async function handler({ event: { data }, attempt }) {
      if (data === "due" && attempt === 1) throw new Error();
      await ending.opened;
      if (outcomes[data]) throw outcomes[data];
    }
    inbox.work(handler, { ...work, concurrency: 6 });
    await reach(inbox, { retrying: 1, running: 6 });

    // While the due job's row is locked, every fetch is held up, and shows what it waits for.
    const DELAYED = `queue = '${inbox.queue.name}' AND state = 'delayed'`;
    const holder = new Client(server.url);
    await holder.connect();
    onTestFinished(() => holder.end());
    await holder.query(`UPDATE bullmq.job SET process_at_ms = 0 WHERE ${DELAYED}`);
    await holder.query(`BEGIN; SELECT FROM bullmq.job WHERE ${DELAYED} FOR UPDATE`);
    ending.open();
    const WAITS = "SELECT wait_event FROM pg_stat_activity WHERE wait_event_type = 'Lock' ORDER BY 1";
    await expect
      .poll(async () => (await sql(server.url, WAITS)).map((row) => row.wait_event))
      .toEqual([...Array(5).fill("advisory"), "transactionid"]);
    await holder.query("COMMIT");
    await reach(inbox, { done: 3, retrying: 2, failed: 2 });
  });

  it.each([
    ["stores a job", "INSERT", "true"],
    ["fetches a job", "UPDATE", "NEW.state = 'active' AND OLD.state = 'waiting'"],
    ["schedules a retry", "UPDATE", "NEW.state = 'delayed' AND OLD.state = 'active'"],
    ["makes a dead letter", "UPDATE", "NEW.state = 'failed' AND OLD.state = 'active'"],
    ["erases a body", "UPDATE OF data", "true"],
    ["requeues a dead letter", "UPDATE", "NEW.state = 'waiting' AND OLD.state = 'failed'"],
    ["notes a requeue", "UPDATE OF progress", "NEW.progress ? 'requeueId'"],
    ["completes a job", "UPDATE", "NEW.state = 'completed' AND OLD.state = 'active'"],
  ])("repeats the statement that %s, if it was a deadlock's victim", async (_what, write, condition) => {
    const [inbox, warned, attempts] = [await openReady({ retrySeconds: [0.02] }), warnings(), []];
    const tries = await abort(2, write, condition);
    await store(inbox);
    inbox.work(({ attempt }) => attempts.push(attempt) && Promise.reject(new Error()), work);
    await reach(inbox, { failed: 1 });
    expect(await inbox.retry()).toBe(1);
    await reach(inbox, { failed: 1 });
    expect(await inbox.erase({ namespace: "n" })).toEqual({ erased: 1, running: 0 });
    await reach(inbox, { done: 1 });
    expect([attempts, problemsIn(warned())]).toEqual([[1, 2, 1, 2], []]);
    expect(await tries()).toBeGreaterThan(2);
  });

  it("reports a deadlock that keeps coming back, and works once it has ended", { timeout: 90_000 }, async () => {
    const [inbox, warned] = [await openReady(), warnings()];
    const [times, report] = [1_000_000, "for a deadlock, several times in a row"];
    // No fixed count will do: a try can skip the row that the last victim has yet to unlock, which ends the streak.
    await abort(times, "UPDATE", "NEW.state = 'active' AND OLD.state = 'waiting'");
    await store(inbox);
    inbox.work(() => {}, work);
    await expect.poll(() => problemsIn(warned())[0], { timeout: 50_000 }).toContain(report);
    await sql(server.url, `SELECT setval('fault.count', ${times})`);
    await reach(inbox, { done: 1 });
    expect(problemsIn(warned()).filter((line) => !line.includes(report))).toEqual([]);
  });
});
