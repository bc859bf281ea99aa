import type { PgQueryable } from "bullmq";
import peers from "../server/peers.cjs";
import { CREATE_LINES, LINES_TABLE } from "./functions.js";
import { withoutCreateSchema } from "./internals.js";

export interface SchemaOptions {
  mayMigrate: boolean;
  skipVersionCheck?: boolean;
  needsLines?: boolean;
}

/** A migration may wait for another replica's, or build an index. */
const MIGRATION_TIMEOUT_MS = 60_000;

/** A schema that is current is only read. DDL would need privileges, and would wait for a running pg_dump. */
export async function prepareSchema(client: PgQueryable, schema: string, options: SchemaOptions): Promise<void> {
  await prepareBullMq(client, schema, options);
  if (options.needsLines) await prepareLines(client, schema, options);
}

async function prepareLines(client: PgQueryable, schema: string, { mayMigrate }: SchemaOptions): Promise<void> {
  const hasTable = async (): Promise<boolean> =>
    (await client.query("SELECT to_regclass($1) IS NOT NULL AS yes", [LINES_TABLE])).rows[0].yes;
  if (await hasTable()) return;
  if (!mayMigrate) throw new (peers.loadBullMq("pg").SchemaMigrationRequiredError)(schema);
  try {
    await withLongTimeout(client).query(CREATE_LINES);
  } catch (error) {
    // Another replica may have been first.
    if (!(await hasTable())) throw error;
  }
}

async function prepareBullMq(client: PgQueryable, schema: string, options: SchemaOptions): Promise<void> {
  const bullmq = peers.loadBullMq("pg");
  const version = await bullmq.assertSchemaCompatibility(client, schema, options).catch((error) => {
    if (options.mayMigrate && error instanceof bullmq.SchemaMigrationRequiredError) return 0;
    throw error;
  });
  if (!options.mayMigrate || version >= bullmq.LATEST_SCHEMA_VERSION) return;
  const { rows } = await client.query("SELECT 1 FROM pg_namespace WHERE nspname = $1", [schema]);
  const patient = withLongTimeout(client);
  await bullmq.runMigrations(rows.length > 0 ? withoutCreateSchema(patient) : patient, schema, options);
}

/** pg also takes a statement as an object, with a time limit of its own. */
const withLongTimeout = (client: PgQueryable): PgQueryable => ({
  query: (text, values) => client.query({ text, values, query_timeout: MIGRATION_TIMEOUT_MS } as never),
});
