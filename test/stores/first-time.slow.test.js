import { createRequire } from "node:module";
import { setTimeout as sleep } from "node:timers/promises";
import { createRouter } from "@partyflow-webhooks/core";
import { fakeDelivery } from "@partyflow-webhooks/core/testing";
import { firstTime } from "@partyflow-webhooks/stores/postgres";
import { Kysely, PostgresDialect } from "kysely";
import pg from "pg";
import postgres from "postgres";
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { z } from "zod";
import { receiver } from "../core/receiving.js";
import { snippetFile } from "../support/manual.js";
import { run } from "../support/processes.js";
import { programs } from "../support/programs.js";
import { gate, signed } from "../support/requests.js";
import { startPostgres } from "../support/servers.js";
import sample from "./effects-format-1.json";

const drizzle = async (pool) => (await import(`${programs.drizzle}/node-postgres/index.js`)).drizzle(pool);
const fake = () => fakeDelivery("MESSAGE_CREATED");

describe.skipIf(!programs.postgres)("firstTime", () => {
  let server, pool, sql;
  beforeAll(async () => {
    server = await startPostgres("-N", "200");
    pool = new pg.Pool({ connectionString: server.url, max: 60 }).on("error", () => {});
    sql = postgres(server.url, { max: 60 });
    for (const statement of sample.statements) await pool.query(statement);
    await pool.query("CREATE TABLE tickets (text text CHECK (text <> 'refused')); CREATE TABLE audit (event_id text)");
  });
  afterAll(async () => {
    await Promise.all([pool?.end(), sql?.end()]);
    await server?.stop();
  });

  async function inPg(work, level = "read committed") {
    const client = await pool.connect();
    try {
      await client.query(`BEGIN ISOLATION LEVEL ${level}`);
      const result = await work(client);
      // An aborted transaction answers a COMMIT with ROLLBACK, and no error.
      expect((await client.query("COMMIT")).command).toBe("COMMIT");
      return result;
    } catch (error) {
      await client.query("ROLLBACK");
      throw error;
    } finally {
      client.release();
    }
  }
  const transactions = {
    pg: inPg,
    "postgres.js": (work, level = "read committed") => sql.begin(`isolation level ${level}`, work),
    "a { query }": (work, level) =>
      inPg((client) => work({ query: async (...args) => (await client.query(...args)).rows }), level),
  };
  const count = async (from) => Number((await pool.query(`SELECT count(*) FROM ${from}`)).rows[0].count);
  const newTable = () => `t${crypto.randomUUID().replaceAll("-", "")}`;

  describe.each(Object.entries(transactions))("in %s", (_, begin) => {
    it("is true once for each key and effect", async () => {
      const [delivery, seen] = [fake(), []];
      for (const effect of [undefined, "", "аудит '; --", "аудит '; --"])
        seen.push(await begin((tx) => firstTime(tx, delivery, { effect })));
      expect([seen, await begin((tx) => firstTime(tx, fake()))]).toEqual([[true, false, true, false], true]);
    });

    it.each([
      ["commits", false],
      ["rolls back", true],
    ])("makes a racing copy wait, and when the first %s gives it %s", async (ending, expected) => {
      const [delivery, recorded, finish] = [fake(), gate(), gate()];
      const first = begin(async (tx) => {
        recorded.open(await firstTime(tx, delivery));
        await finish.opened;
        if (ending === "rolls back") throw new Error("rolled back");
      }).catch(() => {});
      expect(await recorded.opened).toBe(true);
      const second = begin((tx) => firstTime(tx, delivery));
      await expect.poll(() => count("pg_locks WHERE NOT granted")).toBe(1);
      finish.open();
      expect([await second, await first]).toEqual([expected, undefined]);
    });

    it.each(["read committed", "repeatable read"])(
      "makes its table while 60 transactions race, under %s, and aborts none",
      async (level) => {
        const table = newTable();
        const race = (i) =>
          begin(async (tx) => {
            if (!(await firstTime(tx, fake(), { table }))) return "skipped";
            await sleep(2);
            // Some of those that made the table take it away again.
            if (i % 3 === 0) throw new Error("own error");
            return "committed";
          }, level).catch(({ message }) => message);
        const outcomes = await Promise.all(Array.from({ length: 60 }, (_, i) => race(i)));
        expect(outcomes).toEqual(outcomes.map((_, i) => (i % 3 === 0 ? "own error" : "committed")));
        expect(await count(table)).toBe(40);
      },
    );
  });

  const listener = (options, seen) => (delivery) =>
    inPg(async (tx) => seen.push(await firstTime(tx, delivery, options)));

  it.each([
    [undefined, "handler_failed", [true, false]],
    [{ effect: "" }, "ran", [true, false]],
    [{ effect: "audit" }, "ran", [true, true]],
    [{ table: "other_effects" }, "ran", [true, true]],
  ])("with a second listener that passes %j, the delivery is %s", async (options, outcome, expected) => {
    const seen = [];
    const router = createRouter()
      .onAny(listener(undefined, seen))
      .on("MESSAGE_CREATED", z.any(), listener(options, seen));
    const [{ send, results }, request] = [receiver({ handler: router, store: false }), signed()];
    expect([await send(request), await send(request)]).toEqual([outcome, outcome]);
    expect(seen.slice(0, 2)).toEqual(expected);
    if (!options) expect(results[1].error.message).toMatch(/Give the later call a name.*Leave the first call unnamed/);
  });

  it("allows a transaction that is tried again after a rollback, and one fake that is passed twice", async () => {
    const seen = [];
    async function handler(delivery) {
      await inPg((tx) => firstTime(tx, delivery).then(() => Promise.reject(new Error("conflict")))).catch(() => {});
      await listener(undefined, seen)(delivery);
    }
    expect(await receiver({ handler }).send(signed())).toBe("ran");
    const delivery = fake();
    for (let i = 0; i < 2; i++) await listener(undefined, seen)(delivery);
    expect(seen).toEqual([true, true, false]);
  });

  it("refuses a pool, and a client outside a transaction, and records nothing", async () => {
    const [client, before] = [await pool.connect(), await count("partyflow_effects")];
    for (const tx of [pool, client, sql, { query: (...args) => pool.query(...args) }])
      await expect(firstTime(tx, fake())).rejects.toThrow(/needs a transaction.*the event is lost/);
    client.release();
    expect(await count("partyflow_effects")).toBe(before);
  });

  it("refuses a delivery without a key, a bad option, and a client that loses rows", async () => {
    const { key, ...fiveFields } = fake();
    for (const [call, message] of [
      [(tx) => firstTime(tx, fiveFields), "has no `key`"],
      [(tx) => firstTime(tx, fake(), { efect: "a" }), "Did you mean `effect`?"],
      [(tx) => firstTime(tx, fake(), { effect: "a\0" }), "`effect` must be"],
      [(tx) => firstTime(tx, fake(), { table: "a;--" }), "`table` must be"],
      [(tx) => firstTime({ query: (...args) => tx.query(...args).then(() => {}) }, fake()), "gave no rows"],
      [(tx) => firstTime({ query: (...args) => tx.query(...args).then(() => []) }, fake()), "lost the row"],
      ...(programs.drizzle ? [[async () => firstTime(await drizzle(pool), fake()), "around that of your ORM"]] : []),
    ])
      await expect(inPg(call)).rejects.toThrow(message);
  });

  it("keeps a row for 30 days, forgets an expired one, and sweeps only those", async () => {
    const [table, delivery] = [newTable(), fake()];
    const random = vi.spyOn(Math, "random").mockReturnValue(0.5);
    await inPg((tx) => firstTime(tx, fake(), { table }));
    expect(await count(`${table} WHERE expires_at - now() BETWEEN '29 days 23 hours' AND '30 days'`)).toBe(1);
    const briefly = () => inPg((tx) => firstTime(tx, delivery, { table, keepSeconds: 0.001 }));
    expect([await briefly(), await sleep(10), await briefly()]).toEqual([true, undefined, true]);
    await pool.query(`INSERT INTO ${table} SELECT i, '', now() - interval '1 s' FROM generate_series(1, 149) i`);
    random.mockReturnValue(0);
    await inPg(async (stale) => {
      await stale.query("SELECT 1");
      await inPg((tx) => firstTime(tx, fake(), { table }));
      expect(await count(table)).toBe(52);
      // Its snapshot still has the rows that have just been swept.
      await firstTime(stale, fake(), { table });
    }, "repeatable read");
    await inPg((tx) => firstTime(tx, fake(), { table }));
    expect(await count(table)).toBe(4);
  });

  it("opens format 1, and creates the same table", async () => {
    const seen = [];
    for (const effect of ["", "audit", "other"])
      seen.push(await inPg((tx) => firstTime(tx, { key: "4:acme:bot:evt-1" }, { effect })));
    expect(seen).toEqual([false, false, true]);
    await inPg((tx) => firstTime(tx, fake(), { table: "fresh" }));
    const shape = `SELECT column_name || data_type || is_nullable AS line FROM information_schema.columns WHERE table_name = $1
      UNION SELECT replace(indexdef, $1, '') FROM pg_indexes WHERE tablename = $1 ORDER BY 1`;
    expect((await pool.query(shape, ["fresh"])).rows).toEqual((await pool.query(shape, ["partyflow_effects"])).rows);
  });

  async function prisma() {
    await run(programs.prisma, ["generate"], { cwd: "extras", env: { CHECKPOINT_DISABLE: "1" } });
    const require = createRequire(new URL("../extras/", import.meta.url));
    const { PrismaPg } = require("@prisma/adapter-pg");
    const client = new (require("./.cache/prisma").PrismaClient)({
      adapter: new PrismaPg({ connectionString: server.url }),
    });
    onTestFinished(() => client.$disconnect());
    return client;
  }

  it.each([
    ...(programs.prisma ? [["with-prisma.ts", prisma]] : []),
    ["with-pg.ts", () => pool],
    ["with-postgres-js.ts", () => sql],
    ...(programs.drizzle ? [["with-drizzle.ts", () => drizzle(pool)]] : []),
    ["with-kysely.ts", () => new Kysely({ dialect: new PostgresDialect({ pool }) })],
  ])("writes one row by the manual's recipe %s, after a failure and among copies", async (name, connect) => {
    const db = await connect();
    const { createTicket } = await import(snippetFile("start/effects.md", name));
    const delivery = fake();
    delivery.event.data.text = "refused";
    await expect(createTicket(db, delivery)).rejects.toThrow();
    delivery.event.data.text = name;
    await Promise.all([1, 2, 3].map(() => createTicket(db, delivery)));
    expect(await count(`tickets WHERE text = '${name}'`)).toBe(1);
  });
});
