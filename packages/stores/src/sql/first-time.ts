import type { ReceivedDelivery } from "@partyflow-webhooks/core";
import {
  attemptOf,
  checkOptions,
  checkValue,
  describeError,
  isKey,
  type Rules,
  SECONDS,
  usageError,
} from "@partyflow-webhooks/core/internal";
import {
  createOnce,
  execute,
  isPostgresClient,
  type PostgresClient,
  quoted,
  rowsOf,
  TABLE,
} from "./postgres-client.js";
import { SWEEP_ROWS } from "./store.js";

export interface FirstTimeOptions {
  /** Names the effect, so that one delivery can have several. Default: `""`, which only one call may leave out. */
  effect?: string;
  /** How long the effect is remembered. Default: 30 days. */
  keepSeconds?: number;
  /** `name` or `schema.name`. Default: `partyflow_effects`. */
  table?: string;
}

const rules: Rules<FirstTimeOptions> = {
  effect: {
    expected: "a string of up to 200 printable characters",
    test: (value) => typeof value === "string" && /^[^\p{Cc}\p{Cs}]{0,200}$/u.test(value),
  },
  keepSeconds: SECONDS,
  table: TABLE,
};

/** This is a stored format: docs/reference/formats.md describes it. */
const COLUMNS = "key text, effect text, expires_at timestamptz NOT NULL, PRIMARY KEY (key, effect)";
const DEFAULT_KEEP_SECONDS = 30 * 86_400;
const SWEEP_CHANCE = 1 / 8;

const NO_TRANSACTION =
  "firstTime() needs a transaction. Outside one its record is committed at once, so if your own write then fails, the retry skips it and the event is lost. Pass a client after BEGIN, or the `tx` of your transaction.";

const SECOND_UNNAMED =
  'firstTime() was called twice for this delivery with no `effect`, so the second call would skip its work. Give the later call a name, as in { effect: "audit" }. Leave the first call unnamed, because renaming an effect that is already committed runs it again. If both calls guard the same effect, pass { effect: "" }.';

/** The tables on which each attempt has made a call with no `effect`. */
const unnamedCalls = new WeakMap<object, Set<string>>();

/** After a rollback the second call gets `true` again, and that is no mistake. */
function refuseSecondUnnamed(attempt: object, tableId: string, isFirst: boolean): void {
  const tables = unnamedCalls.get(attempt) ?? new Set();
  if (!isFirst && tables.has(tableId)) throw usageError(SECOND_UNNAMED);
  unnamedCalls.set(attempt, tables.add(tableId));
}

/**
 * Records the delivery's `key` inside your transaction, so that the record commits or rolls back together with your rows.
 * It resolves to `true` once for each `key` and `effect`. If two copies race, the second waits for the first transaction.
 *
 * @example
 * ```ts
 * import type { ReceivedDelivery } from "@partyflow-webhooks/core";
 * import { firstTime } from "@partyflow-webhooks/stores/postgres";
 * import postgres from "postgres";
 *
 * const sql = postgres();
 * const handler = (delivery: ReceivedDelivery) =>
 *   sql.begin(async (tx) => {
 *     if (await firstTime(tx, delivery)) await tx`UPDATE counters SET events = events + 1`;
 *   });
 * ```
 * @throws {TypeError} If `tx` is not a transaction, if an option is invalid, or if a second call with no `effect` would
 * skip its work. An error of the database is passed on.
 */
export async function firstTime(
  tx: PostgresClient,
  delivery: Pick<ReceivedDelivery, "key">,
  options: FirstTimeOptions = {},
): Promise<boolean> {
  checkValue("tx", tx, {
    expected:
      "a transaction of pg or postgres.js, or a { query } around that of your ORM, as @partyflow-webhooks/core/docs/start/effects.md shows",
    test: isPostgresClient,
    isSensitive: true,
  });
  checkOptions(options, rules);
  if (!isKey(delivery?.key)) {
    throw usageError(
      "the delivery has no `key`, so firstTime() could not recognise a repeat. Pass the delivery that your handler was given.",
    );
  }
  const { effect = "", keepSeconds = DEFAULT_KEEP_SECONDS } = options;
  const table = quoted(options.table ?? "partyflow_effects");

  // From here on no statement may be expected to fail, because a failure would abort the user's transaction.
  await requireTransaction(tx);
  const [lookUp] = await rowsOf<{ found: boolean }>(tx, "SELECT to_regclass($1::text) IS NOT NULL AS found", [table]);
  if (!lookUp?.found) await execute(tx, createOnce(table, COLUMNS));
  const { isFirst, tableId } = await record(tx, table, [delivery.key, effect, keepSeconds]);
  const attempt = attemptOf(delivery);
  if (attempt && options.effect === undefined) refuseSecondUnnamed(attempt, tableId, isFirst);
  if (isFirst && Math.random() < SWEEP_CHANCE) await execute(tx, sweep(table));
  return isFirst;
}

async function requireTransaction(tx: PostgresClient): Promise<void> {
  // A pg pool can hand out a connection on which someone has left a transaction open.
  if ("totalCount" in tx) throw usageError(`\`tx\` is a pool, and ${NO_TRANSACTION}`);
  try {
    await execute(tx, "SAVEPOINT partyflow_first_time");
  } catch (cause) {
    // An ORM wraps the server's error, and keeps its code or its words.
    const isOutside =
      (cause as { code?: string }).code === "25P01" || /25P01|transaction blocks/.test(describeError(cause));
    throw isOutside ? usageError(NO_TRANSACTION, { cause }) : cause;
  }
  await execute(tx, "RELEASE SAVEPOINT partyflow_first_time");
}

/** The count is always one row, so a client that loses rows gives an error, and never a false that skips the effect. */
async function record(
  tx: PostgresClient,
  table: string,
  values: unknown[],
): Promise<{ isFirst: boolean; tableId: string }> {
  const [row] = await rowsOf<{ added: unknown; place: string }>(
    tx,
    `WITH added AS (
      INSERT INTO ${table} AS old (key, effect, expires_at)
      VALUES ($1::text, $2::text, statement_timestamp() + $3::float8 * interval '1 second')
      ON CONFLICT (key, effect) DO UPDATE SET expires_at = excluded.expires_at WHERE old.expires_at <= statement_timestamp()
      RETURNING 1
    ) SELECT count(*)::int AS added, current_database() || ' ' || '${table}'::regclass::oid AS place FROM added`,
    values,
  );
  if (row?.added === undefined)
    throw usageError("`tx.query` lost the row that its statement returned. Make it resolve to the rows.");
  return { isFirst: Number(row.added) === 1, tableId: row.place };
}

/** Above READ COMMITTED, a row that another sweep has just deleted is an error, which must not reach the user. */
const sweep = (table: string): string => `DO $$ BEGIN
    DELETE FROM ${table} WHERE (key, effect) IN (SELECT key, effect FROM ${table}
      WHERE expires_at <= statement_timestamp() ORDER BY expires_at LIMIT ${SWEEP_ROWS} FOR UPDATE SKIP LOCKED);
  EXCEPTION WHEN serialization_failure THEN NULL;
  END $$`;
