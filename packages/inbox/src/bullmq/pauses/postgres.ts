// The pauses on PostgreSQL: rows of BullMQ's `meta`, which every role that runs an inbox can reach. Workers read them
// without a lock, so they cannot keep an operator's command waiting. The arguments of these functions are SQL.
import type { PauseStore } from "../backend.js";
import { EVERYTHING } from "./pauses.js";

const FIELD = "partyflow:pause:";
const END = "split_part(meta.value, ' ', 1)::bigint";
const OPERATOR_END = `substring(meta.value FROM '"operatorUntil":([0-9]+)')::bigint`;
const ALL_RECORDS = `queue = $queue AND field LIKE '${FIELD}%'`;

const isStopped = (queue: string): string =>
  `EXISTS (SELECT FROM meta WHERE meta.queue = ${queue} AND field = 'paused')`;

export const HAS_PAUSES = `EXISTS (SELECT FROM meta WHERE ${ALL_RECORDS})`;

export const pauseEndOf = (queue: string, tenant: string): string =>
  `COALESCE((SELECT ${END} FROM meta WHERE meta.queue = ${queue} AND field = '${FIELD}' || ${tenant}), 0)`;

export const isGloballyPaused = (queue: string, now: string): string =>
  `(${isStopped(queue)} OR ${pauseEndOf(queue, `'${EVERYTHING}'`)} > ${now})`;

const readWhere = (condition: string): string =>
  `SELECT ARRAY(SELECT value FROM meta WHERE ${condition}) AS records, ${isStopped("$queue")} AS "isStopped"`;

const EXTEND = `INSERT INTO meta VALUES ($queue, $field, $until::bigint || ' 0 ' || $head::text || $operatorUntil::bigint || '}')
  ON CONFLICT (queue, field) DO UPDATE
  SET value = GREATEST(${END}, $until) || ' 0 ' || $head || GREATEST(${OPERATOR_END}, $operatorUntil) || '}'`;

const END_NOW = `UPDATE meta SET value = '0 0 ' || substring(value FROM '[{].*"operatorUntil":') || LEAST(${OPERATOR_END}, $now) || '}'
  WHERE queue = $queue AND field = $field`;

/** The CASE keeps the planner from reading another row of `meta` as a record. */
const PRUNE = `DELETE FROM meta WHERE queue = $queue
  AND CASE WHEN ${ALL_RECORDS} THEN ${END} < $now AND ${OPERATOR_END} < $operatorEndedBy END`;

export function postgresPauses(query: <Row>(text: string, values?: object) => Promise<Row[]>): PauseStore {
  const one = async <Row>(text: string, values?: object): Promise<Row> => (await query<Row>(text, values))[0] as Row;
  return {
    read: (tenants) =>
      tenants
        ? one(readWhere("queue = $queue AND field = ANY ($fields)"), {
            fields: tenants.map((tenant) => FIELD + tenant),
          })
        : one(readWhere(ALL_RECORDS)),
    extend: (tenant, given) => one(EXTEND, { field: FIELD + tenant, ...given }),
    end: (tenant) => one(END_NOW, { field: FIELD + tenant }),
    prune: (operatorEndedBy) => one(PRUNE, { operatorEndedBy }),
  };
}
