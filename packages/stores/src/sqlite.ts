import type { Store } from "@partyflow-webhooks/core";
import {
  checkOptions,
  checkValue,
  hasMethod,
  onClient,
  type Rule,
  usageError,
} from "@partyflow-webhooks/core/internal";
import { DEFAULT_TABLE, type Parameter, type Row, sqlStore } from "./sql/store.js";

/** Cloudflare D1, or a session of it. */
export interface D1Client {
  prepare(sql: string): { bind(...parameters: (string | number | null)[]): { all(): Promise<{ results: unknown[] }> } };
}

/** `node:sqlite`, `bun:sqlite` or better-sqlite3. */
export interface SyncSqliteClient {
  prepare(sql: string): { all(...parameters: (string | number | null)[]): unknown[] };
  exec(sql: string): unknown;
}

/** `@libsql/client`, as Turso uses. */
export interface LibSqlClient {
  execute(statement: { sql: string; args: (string | number | null)[] }): Promise<{ rows: unknown[] }>;
  executeMultiple: unknown;
}

export type SqliteClient = D1Client | SyncSqliteClient | LibSqlClient;

export interface SqliteStoreOptions {
  /** Default: `partyflow_claims`. */
  table?: string;
}

interface Driver {
  query(sql: string, parameters: Parameter[]): Promise<unknown[]>;
  /** For a statement that returns no rows, where the client tells those apart. */
  exec?(sql: string): unknown;
}

function driverOf(db: SqliteClient): Driver | undefined {
  if (hasMethod(db, "executeMultiple")) {
    return { query: async (sql, args) => (await (db as LibSqlClient).execute({ sql, args })).rows };
  }
  if (!hasMethod(db, "prepare")) return undefined;
  if (hasMethod(db, "batch")) {
    return {
      query: async (sql, parameters) =>
        (
          await (db as D1Client)
            .prepare(sql)
            .bind(...parameters)
            .all()
        ).results,
    };
  }
  if (!hasMethod(db, "exec")) return undefined;
  const client = db as SyncSqliteClient;
  const statements = new Map<string, ReturnType<SyncSqliteClient["prepare"]>>();
  return {
    exec: (sql) => client.exec(sql),
    async query(sql, parameters) {
      const statement = statements.get(sql) ?? client.prepare(sql);
      statements.set(sql, statement);
      return statement.all(...parameters);
    },
  };
}

const CLIENTS = "Cloudflare D1, node:sqlite, bun:sqlite, better-sqlite3 or @libsql/client";
const TABLE: Rule = {
  expected: "up to 63 letters, digits and underscores, not starting with a digit or sqlite_",
  test: (value) => typeof value === "string" && /^(?!sqlite_)[a-z_]\w{0,62}$/i.test(value),
};

/**
 * Makes a store on SQLite, D1 or libSQL. It creates its table when it is first used, and is cheap to make for each request.
 *
 * @example
 * ```ts
 * import { createClient } from "@libsql/client";
 * import { sqliteStore } from "@partyflow-webhooks/stores/sqlite";
 *
 * const store = sqliteStore(createClient({ url: "file:claims.db" }));
 * ```
 * @throws {TypeError} If the database or an option is invalid.
 */
export function sqliteStore(db: SqliteClient, options: SqliteStoreOptions = {}): Store {
  if (hasMethod(db, "each"))
    throw usageError(`\`db\` comes from the sqlite3 package, which works by callbacks. Use ${CLIENTS}.`);
  const driver = driverOf(db) as Driver;
  checkValue("db", db, { expected: `a database of ${CLIENTS}`, test: () => driver !== undefined, isSensitive: true });
  checkOptions(options, { table: TABLE });
  const { table = DEFAULT_TABLE } = options;
  // UNIQUE makes the index in the same statement, because D1 has no transactions.
  const create = `CREATE TABLE IF NOT EXISTS "${table}" (key TEXT PRIMARY KEY, owner TEXT, expires_at INTEGER NOT NULL, UNIQUE (expires_at, key)) WITHOUT ROWID`;

  const store = sqlStore({
    table: `"${table}"`,
    now: "CAST((julianday('now') - 2440587.5) * 86400000 AS INTEGER)",
    milliseconds: "?",
    lockRows: "",
    skipLocked: "",
    query: (sql, parameters) => driver.query(sql, parameters) as Promise<Row[]>,
    isMissingTable: (error) => String(error).includes("no such table"),
    createTable: async () => (driver.exec ? driver.exec(create) : driver.query(create, [])),
  });
  return onClient(db, store);
}
