import { neon, neonConfig } from "@neondatabase/serverless";
import { checkStore } from "@partyflow-webhooks/core/testing";
import { postgresStore } from "@partyflow-webhooks/stores/postgres";
import * as earlyNeon from "neon010";
import pg from "pg";
import pgFirst from "pg80";
import postgres from "postgres";
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { programs } from "../support/programs.js";
import { hasRelease, importReleased, RELEASES } from "../support/released.js";
import { signed } from "../support/requests.js";
import { startPgBouncer, startPostgres } from "../support/servers.js";
import sample from "./format-1.json";
import {
  expectAnyIdToWork,
  expectOutage,
  expectRacesToRunOnce,
  expectRollingDeployToWork,
  expectSampleToOpen,
  receiverOn,
} from "./shared.js";
import { neonStandIn } from "./stand-ins.js";

describe.skipIf(!programs.postgres)("PostgreSQL", () => {
  let server;
  beforeAll(async () => {
    server = await startPostgres();
  });
  afterAll(() => server?.stop());

  function connect(connectionString = server.url) {
    const pool = new pg.Pool({ connectionString }).on("error", () => {});
    onTestFinished(() => pool.end());
    return pool;
  }

  it("opens format 1, and creates the same table", async () => {
    const pool = connect();
    for (const statement of sample.postgres) await pool.query(statement);
    await expectSampleToOpen(postgresStore(pool));

    await postgresStore(pool, { table: "fresh" }).claim("key", "a", 1);
    const shape = async (table) => {
      const columns =
        "SELECT column_name, data_type, is_nullable FROM information_schema.columns WHERE table_name = $1 ORDER BY 1";
      const indexes = "SELECT replace(indexdef, $1, '') FROM pg_indexes WHERE tablename = $1 ORDER BY 1";
      return [(await pool.query(columns, [table])).rows, (await pool.query(indexes, [table])).rows];
    };
    expect(await shape("fresh")).toEqual(await shape("partyflow_claims"));
  });

  it("keeps the contract, with any id, in a schema and under a reserved name", async () => {
    const pool = connect();
    await pool.query("CREATE SCHEMA hooks");
    const store = postgresStore(pool, { table: "hooks.Order" });
    await checkStore(store);
    await expectAnyIdToWork(store);
  });

  it.skipIf(!programs.pgbouncer)("keeps the contract behind PgBouncer in transaction mode", async () => {
    const bouncer = await startPgBouncer(server);
    onTestFinished(bouncer.stop);
    await expect(checkStore(postgresStore(connect(bouncer.url), { table: "bounced" }))).resolves.toBeUndefined();
  });

  const clients = {
    pg_8_0_3: () => new pgFirst.Pool({ connectionString: server.url }),
    postgres_js: () => postgres(server.url),
    postgres_js_unprepared: () => postgres(server.url, { prepare: false, transform: postgres.camel }),
    async neon() {
      neonConfig.fetchEndpoint = await neonStandIn(connect());
      return neon("postgres://user:password@neon.invalid/db");
    },
    async neon_0_10() {
      earlyNeon.neonConfig.fetchEndpoint = await neonStandIn(connect());
      return earlyNeon.neon("postgres://user:password@neon.invalid/db");
    },
  };
  it.each(Object.keys(clients))("keeps the contract on %s", async (table) => {
    const client = await clients[table]();
    onTestFinished(() => client.end?.());
    await checkStore(postgresStore(client, { table }));
    await expectAnyIdToWork(postgresStore(client, { table }));
  });

  it.each(["read committed", "repeatable read", "serializable"])(
    "runs and settles one of racing copies under %s",
    async (level) => {
      const url = `${server.url}?options=${encodeURIComponent(`-c default_transaction_isolation=${level.replace(" ", "\\ ")}`)}`;
      const pool = connect(url);
      expect((await pool.query("SHOW transaction_isolation")).rows).toEqual([{ transaction_isolation: level }]);
      // A store for each request, so that each copy has a statement of its own.
      await expectRacesToRunOnce(() => postgresStore(pool), postgresStore(connect(url)));
    },
  );

  it.skipIf(!hasRelease).each(RELEASES)("can be shared with a replica of the release %s", async (release) =>
    expectRollingDeployToWork(
      release,
      (await importReleased("stores/postgres", release)).postgresStore(connect()),
      postgresStore(connect()),
    ),
  );

  it("joins the calls of one tick into a statement that has its keys sorted, and each once", async () => {
    const pool = connect();
    const store = postgresStore(pool);
    await store.claim("makes the table", "a", 1);
    const query = vi.spyOn(pool, "query");
    const states = await Promise.all([..."jihgfj"].map((key, i) => store.claim(key, `owner ${i}`, 1000)));
    const keys = query.mock.calls[0][1].filter((_, i) => i % 3 === 0);
    expect([states, query.mock.calls.length]).toEqual([[...Array(5).fill("claimed"), "running"], 1]);
    expect(keys).toEqual([...new Set(keys)].sort());
  });

  it("creates its table safely when replicas start together", async () => {
    const pools = Array.from({ length: 12 }, () => connect());
    for (let round = 0; round < 10; round++) {
      const states = await Promise.all(
        pools.map((pool, i) => postgresStore(pool, { table: `race_${round}` }).claim("key", `${i}`, 60_000)),
      );
      expect(states.filter((state) => state === "claimed")).toHaveLength(1);
    }
  });

  it("tries again after creating failed, and needs no right to create a table that exists", async () => {
    const admin = connect();
    await admin.query("CREATE ROLE app LOGIN; REVOKE CREATE ON SCHEMA public FROM PUBLIC");
    const { send } = receiverOn(postgresStore(connect(server.url.replace("postgres@", "app@")), { table: "granted" }));
    expect(await send()).toBe("store_unavailable");
    await postgresStore(admin, { table: "granted" }).claim("key", "a", 1);
    await admin.query("GRANT SELECT, INSERT, UPDATE, DELETE ON granted TO app");
    expect(await send()).toBe("ran");
  });

  it("gives 503 while it is down, then resumes", () =>
    expectOutage(postgresStore(connect()), server.crash, server.boot));
  it("gives 503 while it is frozen, then resumes", () =>
    expectOutage(postgresStore(connect()), server.freeze, server.thaw));
  it("gives 503 while it is read-only, then resumes", async () => {
    const pool = connect();
    const readOnly = (value) => async () => {
      await pool.query(`ALTER SYSTEM SET default_transaction_read_only = ${value}`);
      await pool.query("SELECT pg_reload_conf(), pg_sleep(0.3)");
    };
    await expectOutage(postgresStore(pool), readOnly("on"), readOnly("off"));
  });

  it("makes one statement before the handler and one after, as a store for each request", async () => {
    const pool = connect();
    await receiverOn(postgresStore(pool)).send();
    const query = vi.spyOn(pool, "query");
    let before;
    const { send } = receiverOn(() => postgresStore(pool), { handler: () => (before = query.mock.calls.length) });
    const request = signed();
    expect([await send(request), before]).toEqual(["ran", 1]);
    expect(query.mock.calls.filter(([text]) => !text.startsWith("DELETE"))).toHaveLength(2);
    query.mockClear();
    expect([await send(request), query.mock.calls.length]).toEqual(["duplicate", 1]);
  });

  it("follows the server's clock", async () => {
    const store = postgresStore(connect());
    await store.claim("clock", "a", 60_000);
    vi.spyOn(Date, "now").mockReturnValue(Date.now() + 3_600_000);
    expect(await store.claim("clock", "b", 60_000)).toBe("running");
  });

  it("sweeps expired rows in small batches, and no live one", async () => {
    const pool = connect();
    const store = postgresStore(pool, { table: "swept" });
    await store.claim("live", "a", 60_000);
    await pool.query(
      "INSERT INTO swept SELECT gen_random_uuid(), NULL, now() - interval '1 s' FROM generate_series(1, 250)",
    );
    const left = new Set();
    for (let i = 0; i < 60; i++) {
      await store.complete(`key-${i}`, 60_000);
      left.add(Number((await pool.query("SELECT count(*) FROM swept")).rows[0].count) - i - 2);
    }
    expect([...left].filter((count) => count < 250)).toEqual([150, 50, 0]);
  });
});
