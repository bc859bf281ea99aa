import { MAX_INTEGER, type PauseStore } from "../backend.js";
import { PAUSE_FIELD } from "./internals.js";
import type { Query } from "./query.js";

/** BullMQ pauses by a count that no limit allows. */
const PAUSED = Number.MAX_SAFE_INTEGER;
const setting = (field: string): string => `(SELECT value FROM meta WHERE queue = $queue AND field = '${field}')`;

const READ = `SELECT
  (SELECT COALESCE(json_object_agg(substr(field, ${PAUSE_FIELD.length + 1}), value), '{}')
    FROM meta WHERE queue = $queue AND field LIKE '${PAUSE_FIELD}%') AS records,
  ${setting("paused")} IS NOT NULL AS "isStopped",
  GREATEST((SELECT expire_at_ms - $now FROM rate_limit WHERE queue = $queue AND points = ${PAUSED} AND ${setting("max")} IS NOT NULL), 0)::float8 AS "limitedMs",
  ${setting("max")} IS NOT DISTINCT FROM '${MAX_INTEGER}' AS "hasOurLimit"`;

const RECORD = "queue = $queue AND field = $field";
const SWAP = `WITH inserted AS (
    INSERT INTO meta SELECT $queue, $field, $after::text WHERE $before::text IS NULL ON CONFLICT DO NOTHING RETURNING 1
  ), updated AS (UPDATE meta SET value = $after WHERE ${RECORD} AND value = $before AND $after IS NOT NULL RETURNING 1),
  deleted AS (DELETE FROM meta WHERE ${RECORD} AND value = $before AND $after IS NULL RETURNING 1)
  SELECT EXISTS (TABLE inserted UNION TABLE updated UNION TABLE deleted) AS "isDone", (SELECT value FROM meta WHERE ${RECORD}) AS current`;

/** This and the next both lock the row of `rate_limit` first, so that a limit is never taken from under a new pause. */
const LIMIT = `WITH extended AS (
    INSERT INTO rate_limit AS before (queue, points, expire_at_ms) VALUES ($queue, ${PAUSED}, $until) ON CONFLICT (queue) DO UPDATE
    SET points = ${PAUSED}, expire_at_ms = GREATEST(excluded.expire_at_ms, CASE WHEN before.points = ${PAUSED} THEN before.expire_at_ms END)
    RETURNING queue
  ) INSERT INTO meta SELECT queue, field, value FROM extended, (VALUES ('max', '${MAX_INTEGER}'), ('duration', '1000')) AS settings (field, value)
  ON CONFLICT DO NOTHING`;

const UNLIMIT = `WITH ended AS (
    INSERT INTO rate_limit AS before (queue, points, expire_at_ms) VALUES ($queue, 0, 0) ON CONFLICT (queue) DO UPDATE
    SET expire_at_ms = CASE WHEN $endsPause AND before.points = ${PAUSED} THEN 0 ELSE before.expire_at_ms END
    RETURNING points = ${PAUSED} AND expire_at_ms > $now AS is_paused
  ) DELETE FROM meta WHERE queue = $queue AND field IN ('max', 'duration')
    AND NOT (SELECT is_paused FROM ended) AND ${setting("max")} = '${MAX_INTEGER}'`;

export function postgresPauses(query: Query): PauseStore {
  const one = async <Row>(text: string, values: object): Promise<Row> => (await query<Row>(text, values))[0] as Row;
  return {
    read: () => one(READ, { now: Date.now() }),
    swap: (tenant, before, after) => one(SWAP, { field: PAUSE_FIELD + tenant, before, after }),
    limit: (ms) => one(LIMIT, { until: Date.now() + ms }),
    unlimit: (endsPause) => one(UNLIMIT, { endsPause, now: Date.now() }),
  };
}
