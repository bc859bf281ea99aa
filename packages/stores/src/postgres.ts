import type { Store } from "@partyflow-webhooks/core";
import { checkOptions, checkValue, onClient } from "@partyflow-webhooks/core/internal";
import {
  createOnce,
  execute,
  isPostgresClient,
  type PostgresClient,
  quoted,
  rowsOf,
  TABLE,
} from "./sql/postgres-client.js";
import { DEFAULT_TABLE, type Parameter, type Row, sqlStore } from "./sql/store.js";

export { type FirstTimeOptions, firstTime } from "./sql/first-time.js";
export type { PgQueryable, PostgresClient, PostgresJs } from "./sql/postgres-client.js";

export interface PostgresStoreOptions {
  /** `name` or `schema.name`. Default: `partyflow_claims`. */
  table?: string;
}

const UNDEFINED_TABLE = "42P01";
const SERIALIZATION_FAILURE = "40001";
/** Each failure means that a competing statement has succeeded, so this many tries are enough for as many competitors. */
const MAX_TRIES = 50;

const codeOf = (error: unknown): unknown => (error as { code?: unknown } | undefined)?.code;

/**
 * Makes a store on PostgreSQL, through `pg`, postgres.js or Neon's driver. It creates its table when it is first used.
 * It keeps no session state, so it works behind PgBouncer.
 *
 * @example
 * ```ts
 * import { postgresStore } from "@partyflow-webhooks/stores/postgres";
 * import pg from "pg";
 *
 * const store = postgresStore(new pg.Pool({ connectionString: process.env.DATABASE_URL }));
 * ```
 * @throws {TypeError} If the client or an option is invalid.
 */
export function postgresStore(client: PostgresClient, options: PostgresStoreOptions = {}): Store {
  checkValue("client", client, {
    expected:
      "a pg Pool, the sql of postgres.js, or Neon's Pool or neon(). With an ORM, pass the client that the ORM uses",
    test: isPostgresClient,
    isSensitive: true,
  });
  checkOptions(options, { table: TABLE });
  const { table = DEFAULT_TABLE } = options;

  /** Where the default is REPEATABLE READ or SERIALIZABLE, a statement that loses a race fails, and is simply run again. */
  async function query(sql: string, parameters: Parameter[]): Promise<Row[]> {
    let position = 0;
    const text = sql.replaceAll("?", () => `$${++position}`);
    for (let tries = 1; ; tries++) {
      try {
        return await rowsOf<Row>(client, text, parameters);
      } catch (error) {
        if (codeOf(error) !== SERIALIZATION_FAILURE || tries === MAX_TRIES) throw error;
      }
    }
  }

  const store = sqlStore({
    table: quoted(table),
    now: "statement_timestamp()",
    milliseconds: "? * interval '1 millisecond'",
    lockRows: "FOR UPDATE",
    skipLocked: "FOR UPDATE SKIP LOCKED",
    query,
    isMissingTable: (error) => codeOf(error) === UNDEFINED_TABLE,
    createTable: async () =>
      execute(client, createOnce(quoted(table), "key uuid PRIMARY KEY, owner text, expires_at timestamptz NOT NULL")),
  });
  return onClient(client, store);
}
