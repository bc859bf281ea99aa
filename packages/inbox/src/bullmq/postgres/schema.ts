import { warn } from "@partyflow-webhooks/core/internal";
import type { PgQueryable } from "bullmq";
import type { BackendOptions } from "../backend.js";
import peers from "../server/peers.cjs";
import { FUNCTIONS, SQL_VERSION } from "./functions.js";
import { withoutCreateSchema } from "./internals.js";
import { CREATE_TABLE, RELEASED_FUNCTIONS } from "./table.js";

export interface SchemaOptions extends Pick<BackendOptions, "role" | "needsLines"> {
  /** False if the user forbids any change. */
  mayMigrate: boolean;
  skipVersionCheck?: boolean;
}

/** A migration may wait for another replica's, or build an index. */
const MIGRATION_TIMEOUT_MS = 60_000;
/** PostgreSQL's codes for a missing privilege, and for a read-only server. */
const NOT_ALLOWED = ["42501", "25006"];
const MIGRATE = "Run `partyflow-webhook inbox migrate` as the role that owns its tables.";

const OUR_SQL = `${RELEASED_FUNCTIONS};${FUNCTIONS}`;
const FUNCTION_NAMES = OUR_SQL.match(/(?<=CREATE OR REPLACE FUNCTION )\w+/g) as string[];

const SESSION = "SELECT current_setting('search_path') AS path, current_setting('server_encoding') AS encoding";
const OUR_OBJECTS = `SELECT to_regclass($1 || '.partyflow_line') IS NOT NULL AS "hasTable",
  (SELECT bool_and(to_regproc($1 || '.' || name) IS NOT NULL) FROM unnest($2::text[]) AS name) AS "hasFunctions"`;

/** Makes the schema ready for one inbox. One that is current is only read: DDL needs privileges, and waits for a running pg_dump. */
export class Schema {
  readonly #warnings = new Set<string>();

  constructor(readonly options: SchemaOptions) {}

  async prepare(client: PgQueryable, schema: string): Promise<void> {
    await assertUsable(client, schema);
    await this.#prepareBullMq(client, schema);
    await this.#prepareLines(client, schema);
  }

  async #prepareBullMq(client: PgQueryable, schema: string): Promise<void> {
    const { mayMigrate, role } = this.options;
    const bullmq = peers.loadBullMq();
    const version = await bullmq.assertSchemaCompatibility(client, schema, this.options).catch((error) => {
      if (mayMigrate && role !== "command" && error instanceof bullmq.SchemaMigrationRequiredError) return 0;
      throw error;
    });
    if (version >= bullmq.LATEST_SCHEMA_VERSION || role === "command") return;
    const { rows } = await client.query("SELECT 1 FROM pg_namespace WHERE nspname = $1", [schema]);
    const patient = withLongTimeout(client);
    const migrate = (): Promise<unknown> =>
      bullmq.runMigrations(rows.length > 0 ? withoutCreateSchema(patient) : patient, schema, this.options);
    if (version === 0) await migrate();
    else
      await this.#update(
        migrate,
        "the inbox's tables are those of an older BullMQ. They work, but lack its later fixes.",
      );
  }

  async #prepareLines(client: PgQueryable, schema: string): Promise<void> {
    const { mayMigrate, needsLines, role } = this.options;
    // BullMQ has checked that the name is a plain identifier.
    const quoted = `"${schema}"`;
    const { hasTable, hasFunctions } = (await client.query(OUR_OBJECTS, [quoted, FUNCTION_NAMES])).rows[0];
    const version = hasFunctions ? (await client.query(`SELECT ${quoted}.partyflow_version() AS n`)).rows[0].n : 0;
    const isReady = hasTable ? version >= SQL_VERSION && role !== "migrate" : !needsLines;
    if (isReady) return;
    // One text is one transaction. The lock makes replicas that start together take turns.
    const migrate = (): Promise<unknown> =>
      withLongTimeout(client).query(`SELECT pg_advisory_xact_lock(hashtext('partyflow_migrate'), hashtext('${schema}'));
        SELECT set_config('search_path', '${quoted}', true);
        DO $do$ BEGIN IF to_regclass('partyflow_line') IS NULL THEN ${CREATE_TABLE}; END IF; END $do$;
        ${OUR_SQL}`);
    if (hasTable) {
      const stale =
        "the inbox's SQL functions are out of date. Deliveries are stored, but a job that has a line or a cap cannot run.";
      await this.#update(migrate, needsLines ? stale : undefined);
    } else if (mayMigrate) await migrate();
    else throw new (peers.loadBullMq().SchemaMigrationRequiredError)(schema);
  }

  /** For a schema that is of use as it is. If it may not be changed, this says so once. */
  async #update(migrate: () => Promise<unknown>, problem: string | undefined): Promise<void> {
    try {
      if (this.options.mayMigrate) return void (await migrate());
    } catch (error) {
      if (this.options.role === "migrate" || !NOT_ALLOWED.includes(Object(error).code)) throw error;
    }
    if (!problem || this.#warnings.has(problem)) return;
    this.#warnings.add(problem);
    warn(`${problem} ${MIGRATE}`);
  }
}

/** diagnosis.ts has the cause and the fix for each of these errors. */
async function assertUsable(client: PgQueryable, schema: string): Promise<void> {
  const { path, encoding } = (await client.query<{ path: string; encoding: string }>(SESSION)).rows[0] ?? {};
  if (!path?.split(",").some((name) => name.trim().replaceAll('"', "") === schema)) {
    throw new Error(`The session's search_path is ${path}, though the inbox asked for ${schema}.`);
  }
  // SQL_ASCII stores any bytes as they are.
  if (encoding !== "UTF8" && encoding !== "SQL_ASCII") throw new Error(`The database's encoding is ${encoding}.`);
}

/** pg also takes a statement as an object, with a time limit of its own. */
const withLongTimeout = (client: PgQueryable): PgQueryable => ({
  query: (text, values) => client.query({ text, values, query_timeout: MIGRATION_TIMEOUT_MS } as never),
});
