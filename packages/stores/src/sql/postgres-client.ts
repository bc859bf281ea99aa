// What the claims and the effects share: one way to talk to any PostgreSQL client.
import { hasMethod, type Rule, revokeDefaultGrants, usageError } from "@partyflow-webhooks/core/internal";

/** A pool or client of `pg` or Neon, Neon's `neon()` function, or anything else whose `query` resolves to rows. */
export interface PgQueryable {
  // biome-ignore lint/suspicious/noExplicitAny: each client has a type of its own for a list of parameters
  query(text: string, values: any[]): PromiseLike<unknown>;
}

/** The `sql` of postgres.js, or of one of its transactions. */
export interface PostgresJs {
  // biome-ignore lint/suspicious/noExplicitAny: the same
  unsafe(text: string, values: any[], options: { prepare: boolean }): PromiseLike<unknown>;
}

/** `neon()` before version 1, which is itself the query function. */
interface EarlyNeon {
  // biome-ignore lint/suspicious/noExplicitAny: the same
  (text: string, values: any[]): PromiseLike<unknown>;
  transaction: unknown;
}

export type PostgresClient = PgQueryable | PostgresJs | EarlyNeon;

/** SQLite and MySQL clients have `query` too. */
export const isPostgresClient = (client: unknown): boolean =>
  hasMethod(client, "query")
    ? !hasMethod(client, "prepare") && !hasMethod(client, "execute")
    : typeof client === "function" && (hasMethod(client, "unsafe") || hasMethod(client, "transaction"));

export const TABLE: Rule = {
  expected: "name or schema.name, each of up to 63 letters, digits and underscores",
  test: (value) => typeof value === "string" && /^([a-z_]\w{0,62}\.)?[a-z_]\w{0,62}$/i.test(value),
};

/** Only for a name that has passed `TABLE`. */
export const quoted = (table: string): string => `"${table.replace(".", '"."')}"`;

export function execute(client: PostgresClient, text: string, values: unknown[] = []): PromiseLike<unknown> {
  if ("query" in client) return client.query(text, values);
  // Unprepared, postgres.js needs two round trips. It still heeds its own `prepare: false`, as PgBouncer may need.
  return "unsafe" in client ? client.unsafe(text, values, { prepare: values.length > 0 }) : client(text, values);
}

export async function rowsOf<Row>(client: PostgresClient, text: string, values: unknown[]): Promise<Row[]> {
  const result = await execute(client, text, values);
  const rows = Array.isArray(result) ? result : (result as { rows?: unknown } | undefined)?.rows;
  if (!Array.isArray(rows) || Array.isArray(rows[0])) {
    throw usageError(
      "the client's query() gave no rows. It must resolve to a list of objects, or to { rows }. Turn any array mode off.",
    );
  }
  return rows;
}

/** IF NOT EXISTS is not safe against a replica that is creating the table at this moment. */
export const createOnce = (table: string, columns: string): string => `DO $$ BEGIN
    CREATE TABLE ${table} (${columns});
    CREATE INDEX ON ${table} (expires_at);
    ${revokeDefaultGrants(`'${table}'`)};
  EXCEPTION WHEN duplicate_table OR duplicate_object OR unique_violation THEN NULL;
  END $$`;
