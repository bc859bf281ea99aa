import type { Store } from "@partyflow-webhooks/core";
import { ignoringFailure } from "@partyflow-webhooks/core/internal";
import { batched } from "../batched.js";
import { storedKey } from "../stored-key.js";

export const DEFAULT_TABLE = "partyflow_claims";
export const SWEEP_ROWS = 100;

export type Row = { key: string; owner: string | null };
export type Parameter = string | number | null;

/** What differs between PostgreSQL and SQLite. */
export interface Database {
  /** The table's name, quoted. */
  table: string;
  /** The server's clock, which stands still during one statement. */
  now: string;
  /** A span of `?` milliseconds. */
  milliseconds: string;
  /** Locks rows in the order in which they are selected, so that two statements cannot deadlock. */
  lockRows: string;
  /** Lets a sweep pass over rows that are in use. */
  skipLocked: string;
  /** Runs one statement, with a `?` for each parameter. */
  query(sql: string, parameters: Parameter[]): Promise<Row[]>;
  isMissingTable(error: unknown): boolean;
  /** Succeeds as well when another replica gets there first. */
  createTable(): Promise<unknown>;
}

/** A row to write: the key as a `Store` gets it, its owner, and how long it lasts. */
type Write = { key: string; owner: string | null; ms: number };

/** A row with no owner is done. A row past `expires_at` counts as absent. */
export function sqlStore({
  table,
  now,
  milliseconds,
  lockRows,
  skipLocked,
  query,
  isMissingTable,
  createTable,
}: Database): Store {
  const later = `${now} + ${milliseconds}`;
  const expired = `old.expires_at <= ${now}`;
  // It writes even when the key is held, so that one statement both decides and says who holds it.
  const ifExpired = `owner = CASE WHEN ${expired} THEN excluded.owner ELSE old.owner END,
    expires_at = CASE WHEN ${expired} THEN excluded.expires_at ELSE old.expires_at END`;
  const always = "owner = NULL, expires_at = excluded.expires_at";
  const renew = `UPDATE ${table} SET expires_at = ${later} WHERE key = ? AND owner = ?`;
  const sweep = `DELETE FROM ${table} WHERE key IN
    (SELECT key FROM ${table} AS old WHERE ${expired} ORDER BY expires_at LIMIT ${SWEEP_ROWS} ${skipLocked})`;

  // The table is made only when a statement misses it. So a store has no set-up to repeat or remember,
  // and needs no right to create a table that exists.
  async function run(statement: string, parameters: Parameter[]): Promise<Row[]> {
    const sql = `${statement} RETURNING key, owner`;
    try {
      return await query(sql, parameters);
    } catch (error) {
      if (!isMissingTable(error)) throw error;
      await createTable();
      return query(sql, parameters);
    }
  }

  /** Sorted, so that two statements cannot deadlock. If two writes have the same key, only the first is made, as if it had won a race. */
  async function byStoredKey(writes: Write[]): Promise<[stored: string, write: Write][]> {
    const unique = new Map<string, Write>();
    for (const write of writes) {
      const stored = await storedKey(write.key);
      if (!unique.has(stored)) unique.set(stored, write);
    }
    return [...unique].sort(([a], [b]) => (a < b ? -1 : 1));
  }

  function upsert(rows: [stored: string, write: Write][], onConflict: string): Promise<Row[]> {
    const values = rows.map(() => `(?, ?, ${later})`).join(", ");
    return run(
      `INSERT INTO ${table} AS old (key, owner, expires_at) VALUES ${values} ON CONFLICT (key) DO UPDATE SET ${onConflict}`,
      rows.flatMap(([stored, { owner, ms }]) => [stored, owner, ms]),
    );
  }

  /** Resolves to the owner that each key has afterwards. */
  const claim = batched(async (writes: Write[]) => {
    const rows = await byStoredKey(writes);
    // PostgreSQL gives a uuid back with dashes.
    const owners = new Map((await upsert(rows, ifExpired)).map(({ key, owner }) => [key.replaceAll("-", ""), owner]));
    return Promise.all(writes.map(async ({ key }) => owners.get(await storedKey(key))));
  });

  const complete = batched(async (writes: Write[]) => {
    const rows = await byStoredKey(writes);
    // One key in eight triggers a sweep. It is chosen by its hash, because a store that is made for each request cannot count.
    const sweeps = rows.some(([stored]) => stored < "2");
    await Promise.all([upsert(rows, always), sweeps && ignoringFailure(() => run(sweep, []))]);
    return writes.map(() => undefined);
  });

  // After an outage, every claim that landed late is released at once.
  const release = batched(async (claims: { key: string; owner: string }[]) => {
    const parameters = await Promise.all(claims.map(async ({ key, owner }) => [await storedKey(key), owner]));
    const held = claims.map(() => "(key = ? AND owner = ?)").join(" OR ");
    await run(
      `DELETE FROM ${table} WHERE key IN (SELECT key FROM ${table} WHERE ${held} ORDER BY key ${lockRows})`,
      parameters.flat(),
    );
    return claims.map(() => undefined);
  });

  return {
    async claim(key, owner, leaseMs) {
      const holder = await claim({ key, owner, ms: leaseMs });
      if (holder === owner) return "claimed";
      return holder === null ? "done" : "running";
    },
    renew: async (key, owner, leaseMs) => (await run(renew, [leaseMs, await storedKey(key), owner])).length > 0,
    complete: (key, keepMs) => complete({ key, owner: null, ms: keepMs }),
    release: (key, owner) => release({ key, owner }),
  };
}
