import { revokeDefaultGrants } from "@partyflow-webhooks/core/internal";
import type { PgQueryable } from "bullmq";
import type { BackendOptions } from "../backend.js";
import peers from "../server/peers.cjs";
import { CREATE_TABLE, FUNCTIONS, SQL_VERSION } from "./functions.js";
import { withoutCreateSchema } from "./internals.js";
import { MARKER } from "./settings.js";

export interface SchemaOptions extends Pick<BackendOptions, "name" | "role" | "log"> {
  /** False for a command, and if the user forbids any change. */
  mayMigrate: boolean;
  skipVersionCheck?: boolean;
}

/** A migration may wait for another replica's, or build an index. */
const MIGRATION_TIMEOUT_MS = 60_000;
/** PostgreSQL's codes for a missing privilege, and for a read-only server. */
const NOT_ALLOWED = ["42501", "25006"];
const OLD_TABLES = "the inbox's tables are those of an older BullMQ. They work, but lack its later fixes.";
const OLD_FUNCTIONS =
  "the inbox's SQL functions are missing or out of date. Until they are installed, a job that has an ordering group, a cap or a paused namespace may not run.";

const FUNCTION_NAMES = FUNCTIONS.match(/(?<=CREATE OR REPLACE FUNCTION )\w+/g) as string[];

const SESSION = `SELECT current_setting('${MARKER}', true) AS marker, current_setting('server_encoding') AS encoding`;
const IS_INSTALLED = `SELECT to_regclass('partyflow_line') IS NOT NULL AND bool_and(to_regproc(name) IS NOT NULL) AS yes
  FROM unnest($1::text[]) AS name`;

const BULLMQ_TABLES =
  "meta,migration,dedup,dedup_next,event,job,job_dependency,job_log,metrics,rate_limit,relay_inbox,relay_node,relay_retained,relay_subscription,scheduler";

/** BullMQ's tables are made just before ours. If another role made them, their grants are that role's choice. */
const REVOKE_GRANTS = `FOR name IN SELECT format('%I.%I', schemaname, tablename) FROM pg_tables
    WHERE schemaname = current_schema() AND tablename = ANY ('{partyflow_line,${BULLMQ_TABLES}}') AND tableowner = current_user
  LOOP ${revokeDefaultGrants("name")}; END LOOP`;

/** One text is one transaction. The lock makes replicas that start together take turns. */
const INSTALL = `SELECT pg_advisory_xact_lock(hashtext('partyflow_migrate'), hashtext(current_schema()));
  DO $do$ DECLARE name text; BEGIN
    IF to_regclass('partyflow_line') IS NULL THEN ${CREATE_TABLE}; ${REVOKE_GRANTS}; END IF;
  END $do$;
  ${FUNCTIONS}`;

/**
 * Makes the schema ready for one inbox. A current schema is only read, because DDL needs privileges and waits for pg_dump.
 * The client's `search_path` is the schema. diagnosis.ts has the cause and the fix for each error.
 */
export async function prepareSchema(client: PgQueryable, schema: string, options: SchemaOptions): Promise<void> {
  const { marker, encoding } = (await client.query(SESSION)).rows[0];
  if (!marker) throw new Error("The session's options were dropped on the way to the server.");
  // SQL_ASCII stores any bytes as they are.
  if (encoding !== "UTF8" && encoding !== "SQL_ASCII") throw new Error(`The database's encoding is ${encoding}.`);
  await prepareBullMq(client, schema, options);

  const isInstalled = (await client.query(IS_INSTALLED, [FUNCTION_NAMES])).rows[0].yes;
  const version = isInstalled ? (await client.query("SELECT partyflow_version() AS n")).rows[0].n : 0;
  if (version >= SQL_VERSION && options.role !== "migrate") return;
  await updateOrWarn(() => withLongTimeout(client).query(INSTALL), OLD_FUNCTIONS, options);
}

async function prepareBullMq(client: PgQueryable, schema: string, options: SchemaOptions): Promise<void> {
  const bullmq = peers.loadBullMq();
  const version = await bullmq.assertSchemaCompatibility(client, schema, options).catch((error) => {
    if (options.mayMigrate && error instanceof bullmq.SchemaMigrationRequiredError) return 0;
    throw error;
  });
  if (version >= bullmq.LATEST_SCHEMA_VERSION) return;
  const { rows } = await client.query("SELECT 1 FROM pg_namespace WHERE nspname = $1", [schema]);
  const patient = withLongTimeout(client);
  const migrate = (): Promise<unknown> =>
    bullmq.runMigrations(rows.length > 0 ? withoutCreateSchema(patient) : patient, schema, options);
  await (version === 0 ? migrate() : updateOrWarn(migrate, OLD_TABLES, options));
}

/** For a schema that is still of use as it is. If it may not be changed, this warns instead. */
async function updateOrWarn(migrate: () => Promise<unknown>, problem: string, options: SchemaOptions): Promise<void> {
  try {
    if (options.mayMigrate) return void (await migrate());
  } catch (error) {
    if (options.role === "migrate" || !NOT_ALLOWED.includes(Object(error).code)) throw error;
  }
  const command = `partyflow-webhook inbox migrate --name ${options.name}`;
  options.log.notice(`${problem} Run \`${command}\` as the role that owns its tables.`);
}

/** pg also takes a statement as an object, with a time limit of its own. */
const withLongTimeout = (client: PgQueryable): PgQueryable => ({
  query: (text, values) => client.query({ text, values, query_timeout: MIGRATION_TIMEOUT_MS } as never),
});
