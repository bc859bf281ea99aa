// A database like Supabase's or Neon's, in which every new table is granted to the roles of a public API.
import { checkStore, fakeDelivery } from "@partyflow-webhooks/core/testing";
import { createInbox } from "@partyflow-webhooks/inbox";
import { firstTime, postgresStore } from "@partyflow-webhooks/stores/postgres";
import pg from "pg";
import postgres from "postgres";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { receiver } from "../core/receiving.js";
import { snippet } from "../support/manual.js";
import { run } from "../support/processes.js";
import { programs } from "../support/programs.js";
import { hasRelease, importReleased } from "../support/released.js";
import { signed } from "../support/requests.js";
import { postgresTool, sql, startPostgres } from "../support/servers.js";

const OUTSIDERS = ["anon", "authenticated", "anonymous", "stranger"];
const TABLES = ["partyflow_claims", "partyflow_effects", "job"];
const current = { createInbox, firstTime, postgresStore };

describe.skipIf(!programs.postgres)("the library's tables", { timeout: 90_000 }, () => {
  let server;
  beforeAll(async () => {
    server = await startPostgres("-c", "wal_level=logical");
    const roles = ["owner", "app", "backup REPLICATION IN ROLE pg_read_all_data", ...OUTSIDERS];
    await sql(server.url, roles.map((role) => `CREATE USER ${role}`).join(";"));
  });
  afterAll(() => server?.stop());

  /** Gives the URL of a role in a new database. */
  async function newDatabase() {
    const name = `d${crypto.randomUUID().slice(0, 8)}`;
    await sql(server.url, `CREATE DATABASE ${name} OWNER owner`);
    const as = (role) => `postgres://${role}@127.0.0.1:${server.port}/${name}`;
    const grant = (what) => `ALTER DEFAULT PRIVILEGES GRANT ALL ON ${what} TO PUBLIC, anon, authenticated, anonymous`;
    await sql(as("owner"), `${grant("TABLES")}; ${grant("SCHEMAS")}`);
    return as;
  }
  function connect(url, open = (connectionString) => new pg.Pool({ connectionString })) {
    const client = open(url);
    onTestFinished(() => client.end());
    return client;
  }
  const [request, delivery] = [signed(), fakeDelivery("MESSAGE_CREATED")];
  const [FIRST, REPEAT] = [
    ["ran", true, 1],
    ["duplicate", false, 1],
  ];

  /** Takes the same delivery through the store, `firstTime` and the inbox. */
  async function use(url, { library = current, schema = "public" } = {}) {
    const inbox = library.createInbox({ url, name: "n", connection: { schema } });
    onTestFinished(inbox.close);
    await inbox.queue.waitUntilReady().then(() => inbox.add(delivery));
    return [
      await receiver({ store: library.postgresStore(connect(url)) }).send(request),
      await connect(url, postgres).begin((tx) => library.firstTime(tx, delivery)),
      (await inbox.counts().finally(inbox.close)).waiting,
    ];
  }
  const dump = (url, ...flags) => run(postgresTool("pg_dump"), ["--dbname", url, "--no-privileges", ...flags]);
  const restore = (url, input) => run(postgresTool("psql"), ["-v", "ON_ERROR_STOP=1", "--dbname", url], { input });

  async function expectToBePrivate(as) {
    const granted = `SELECT rolname, tablename FROM pg_roles, pg_tables WHERE tableowner = 'owner' AND rolname = ANY ($1)
      AND has_table_privilege(rolname, format('%I.%I', schemaname, tablename), 'SELECT, INSERT, UPDATE, DELETE, TRUNCATE')`;
    expect(await sql(as("postgres"), granted, [OUTSIDERS])).toEqual([]);
    const { send, results } = receiver({ store: postgresStore(connect(as("anon"))) });
    expect([await send(request), results[0].error.code]).toEqual(["store_unavailable", "42501"]);
  }
  async function expectToSurviveBackup(as) {
    const copy = await newDatabase();
    await restore(copy("owner"), await dump(as("backup")));
    expect(await use(copy("owner"))).toEqual(REPEAT);
  }

  it.each(["public", "bullmq"])("are closed to the default grants, with the inbox in %s", async (schema) => {
    const as = await newDatabase();
    expect(await use(as("owner"), { schema })).toEqual(FIRST);
    await expectToBePrivate(as);
    expect(await use(as("owner"), { schema })).toEqual(REPEAT);
  });

  it("are closed when they are made as the manual shows, and open to the role that it grants them to", async () => {
    const as = await newDatabase();
    await sql(as("owner"), snippet("start/stores.md", "claims.sql") + snippet("start/effects.md", "effects.sql"));
    await expectToBePrivate(as);
    await checkStore(postgresStore(connect(as("app"))));
    expect(await connect(as("app"), postgres).begin((tx) => firstTime(tx, delivery))).toBe(true);
  });

  it("stay open to their owner, even if that is one of the public roles", async () => {
    const as = await newDatabase();
    await sql(as("owner"), "GRANT CREATE ON SCHEMA public TO authenticated");
    expect([await use(as("authenticated")), await use(as("authenticated"))]).toEqual([FIRST, REPEAT]);
  });

  it("are whole in a pg_dump by a role that may read everything", async () => {
    const as = await newDatabase();
    await use(as("owner"));
    await expectToSurviveBackup(as);
  });

  it("are whole after logical replication by such a role", async () => {
    const [as, copy] = [await newDatabase(), await newDatabase()];
    await use(as("owner"));
    await restore(copy("owner"), await dump(as("owner"), "--schema-only"));
    await sql(as("postgres"), "CREATE PUBLICATION everything FOR ALL TABLES");
    // A subscription cannot make its own slot on its own server.
    await sql(as("postgres"), "SELECT pg_create_logical_replication_slot('move', 'pgoutput')");
    await sql(
      copy("postgres"),
      `CREATE SUBSCRIPTION move CONNECTION '${as("backup")}' PUBLICATION everything WITH (create_slot = false)`,
    );
    const copying = () => sql(copy("postgres"), "SELECT FROM pg_subscription_rel WHERE srsubstate NOT IN ('s', 'r')");
    await expect.poll(copying, { timeout: 60_000, interval: 200 }).toEqual([]);
    await sql(copy("postgres"), "DROP SUBSCRIPTION move");
    // Logical replication never copies sequences, so whoever moves a database moves them on by hand.
    await sql(copy("owner"), "SELECT setval(oid, 1000) FROM pg_class WHERE relkind = 'S'");
    const counts = TABLES.map((table) => `(SELECT count(*)::int FROM ${table}) AS ${table}`);
    expect(await sql(copy("owner"), `SELECT ${counts}`)).toEqual([
      { partyflow_claims: 2, partyflow_effects: 1, job: 1 },
    ]);
    expect(await use(copy("owner"))).toEqual(REPEAT);
  });

  it.skipIf(!hasRelease)("work as 0.5 made them, and can be backed up after the changelog's step", async () => {
    const as = await newDatabase();
    const old = await Promise.all(["inbox/index", "stores/postgres"].map((path) => importReleased(path, "6294b21")));
    expect(await use(as("owner"), { library: Object.assign({}, ...old) })).toEqual(FIRST);
    expect(await use(as("owner"))).toEqual(REPEAT);
    await expect(dump(as("backup"))).rejects.toThrow("row-level security");

    await sql(as("owner"), snippet("../CHANGELOG.md", "privileges.sql"));
    await expectToBePrivate(as);
    await expectToSurviveBackup(as);
  });
});
