// A database like Supabase's, in which every new table is granted to an anonymous role.
import { checkStore, fakeDelivery } from "@partyflow-webhooks/core/testing";
import { firstTime, postgresStore } from "@partyflow-webhooks/stores/postgres";
import pg from "pg";
import postgres from "postgres";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { receiver } from "../core/receiving.js";
import { snippet } from "../support/manual.js";
import { programs } from "../support/programs.js";
import { signed } from "../support/requests.js";
import { sql, startPostgres } from "../support/servers.js";

describe.skipIf(!programs.postgres)("row level security", () => {
  let server;
  beforeAll(async () => {
    server = await startPostgres();
    await sql(server.url, "CREATE ROLE owner LOGIN; CREATE ROLE anon LOGIN; CREATE ROLE app LOGIN");
  });
  afterAll(() => server?.stop());

  /** Gives the URL of a role in a new database. */
  async function newDatabase() {
    const name = `d${crypto.randomUUID().slice(0, 8)}`;
    await sql(server.url, `CREATE DATABASE ${name} OWNER owner`);
    const as = (role) => `postgres://${role}@127.0.0.1:${server.port}/${name}`;
    await sql(as("owner"), "ALTER DEFAULT PRIVILEGES GRANT ALL ON TABLES TO anon");
    return as;
  }
  function connect(url, open = (connectionString) => new pg.Pool({ connectionString })) {
    const client = open(url);
    onTestFinished(() => client.end());
    return client;
  }
  const record = (url, delivery) => connect(url, postgres).begin((tx) => firstTime(tx, delivery));

  it.each([
    ["by themselves", async () => {}],
    [
      "as the manual shows",
      (url) => sql(url, snippet("start/stores.md", "claims.sql") + snippet("start/effects.md", "effects.sql")),
    ],
  ])("hides the tables that are made %s, and a role that is shut out sees no duplicate", async (_, create) => {
    const [as, done, delivery] = [await newDatabase(), signed(), fakeDelivery("MESSAGE_CREATED")];
    await create(as("owner"));
    const own = receiver({ store: postgresStore(connect(as("owner"))) });
    expect([await own.send(done), await record(as("owner"), delivery)]).toEqual(["ran", true]);
    for (const table of ["partyflow_claims", "partyflow_effects"])
      expect(await sql(as("anon"), `DELETE FROM ${table} RETURNING key`)).toEqual([]);

    const why = /row level security, which shuts out.*Give this role a policy/;
    for (const client of [connect(as("anon")), connect(as("anon"), postgres)]) {
      const { send, results, handler } = receiver({ store: postgresStore(client) });
      expect([await send(done), await send(signed()), handler.mock.calls]).toEqual([
        "store_unavailable",
        "store_unavailable",
        [],
      ]);
      expect(results.map(({ error }) => error.message)).toEqual(Array(2).fill(expect.stringMatching(why)));
    }
    for (const each of [delivery, fakeDelivery("MESSAGE_CREATED")])
      await expect(record(as("anon"), each)).rejects.toThrow(why);
    expect([await own.send(done), await record(as("owner"), delivery)]).toEqual(["duplicate", false]);
  });

  it("lets in a separate role with the manual's grant and policy", async () => {
    const [as, delivery, claims] = [
      await newDatabase(),
      fakeDelivery("MESSAGE_CREATED"),
      snippet("start/stores.md", "claims.sql"),
    ];
    const forEffects = claims.slice(claims.indexOf("GRANT")).replaceAll("claims", "effects");
    await sql(as("owner"), claims + snippet("start/effects.md", "effects.sql") + forEffects);
    await checkStore(postgresStore(connect(as("app"))));
    expect([await record(as("app"), delivery), await record(as("app"), delivery)]).toEqual([true, false]);
  });
});
