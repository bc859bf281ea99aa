// What the manual tells the users of an ORM, on the real packages.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { checkStore, fakeDelivery } from "@partyflow-webhooks/core/testing";
import { createInbox } from "@partyflow-webhooks/inbox";
import { firstTime, postgresStore } from "@partyflow-webhooks/stores/postgres";
import pg from "pg";
import { describe, expect, it, onTestFinished } from "vitest";
import { snippetFile } from "../support/manual.js";
import { run } from "../support/processes.js";
import { programs, root } from "../support/programs.js";
import { sql, startPostgres } from "../support/servers.js";

const manual = readFileSync(join(root, "docs/start/stores.md"), "utf8");
const requireExtra = createRequire(join(root, "test/extras/"));
const OURS = ["bullmq.job", "bullmq.partyflow_line", "partyflow_claims", "partyflow_effects"];

async function startDatabase() {
  const server = await startPostgres();
  onTestFinished(server.stop);
  return server.url;
}

/** A database in which the library has made all of its tables. */
async function databaseInUse() {
  const url = await startDatabase();
  const client = new pg.Client(url);
  await client.connect();
  await postgresStore(client).claim("key", "owner", 1000);
  await client.query("BEGIN");
  await firstTime(client, fakeDelivery("MESSAGE_CREATED"));
  await client.query("COMMIT").finally(() => client.end());
  const inbox = createInbox({ name: "my-app", url });
  await inbox.counts().finally(inbox.close);
  const ours = async () =>
    (await sql(url, `SELECT name FROM unnest('{${OURS}}'::text[]) name WHERE to_regclass(name) IS NOT NULL`)).map(
      ({ name }) => name,
    );
  return { url, ours };
}

function project(files) {
  const cwd = join(root, "test/extras/.cache", crypto.randomUUID());
  mkdirSync(cwd, { recursive: true });
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  return cwd;
}

describe.skipIf(!programs.postgres || !programs.drizzleKit || !programs.typeorm)(
  "with an ORM",
  { timeout: 120_000 },
  () => {
    it.each([
      ["keeps our tables with the manual's filter", manual.match(/`(tablesFilter: .*?)`/)[1], OURS],
      ["drops those in public without it", "", OURS.slice(0, 2)],
    ])("drizzle-kit push %s", async (_, setting, left) => {
      const { url, ours } = await databaseInUse();
      await sql(url, "CREATE TABLE tickets (text text)");
      const cwd = project({
        "drizzle.config.ts": `export default { dialect: "postgresql", schema: "./schema.ts", dbCredentials: { url: "${url}" }, ${setting} };`,
        "schema.ts": `import { pgTable, text } from "drizzle-orm/pg-core"; export const tickets = pgTable("tickets", { text: text() });`,
      });
      await run(programs.drizzleKit, ["push", "--force"], { cwd });
      expect(await ours()).toEqual(left);
    });

    it("a store on Drizzle's pool keeps the contract", async () => {
      const db = requireExtra("drizzle-orm/node-postgres").drizzle(await startDatabase());
      onTestFinished(() => db.$client.end());
      await expect(checkStore(postgresStore(db.$client))).resolves.toBeUndefined();
    });

    it("a store on TypeORM's pool keeps the contract", async () => {
      const { DataSource } = requireExtra("typeorm");
      const dataSource = await new DataSource({ type: "postgres", url: await startDatabase() }).initialize();
      onTestFinished(() => dataSource.destroy());
      const { storeOn } = await import(snippetFile("start/stores.md", "typeorm-store.ts"));
      await expect(checkStore(storeOn(dataSource))).resolves.toBeUndefined();
    });
  },
);
