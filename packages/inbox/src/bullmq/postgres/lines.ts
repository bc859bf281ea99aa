import { type Entry, type LineIndex, type Next, PARKED } from "../server/line-index.js";
import { isQueued } from "./internals.js";
import type { PostgresQuery } from "./query.js";

const ENTRY = 'line, position, job_id AS id, stamp, has_turn AS "hasTurn"';

const JOIN = `INSERT INTO partyflow_line (queue, line, position, job_id, asleep_until) VALUES ($1, $2, $3, $4, $5)
  ON CONFLICT (queue, line, position, job_id) DO UPDATE SET stamp = excluded.stamp`;
const TAKE_TURN = "SELECT partyflow_line_take_turn($1, $2, $3, $4) AS taken";
const LEAVE = `SELECT ${ENTRY}, COALESCE(asleep_until = ${PARKED}, false) AS "wasParked",
  ${isQueued("$1", "job_id")} AS "isQueued" FROM partyflow_line_leave($1, $2, $3, $4, $5)`;
const LIST = `SELECT ${ENTRY} FROM partyflow_line_list($1, $2, $3)`;
const LINES_AFTER = "SELECT partyflow_line_names($1, $2, $3) AS line";
const COUNT_ASLEEP = `SELECT count(*) FILTER (WHERE asleep_until > $2)::int AS sleeping,
  count(*) FILTER (WHERE asleep_until <= $2)::int AS due FROM partyflow_line WHERE queue = $1`;
const CAN_READ = "SELECT has_table_privilege(to_regclass('partyflow_line'), 'SELECT') AS yes";

export function postgresIndex(queue: string, query: PostgresQuery): LineIndex {
  let hasTable = false;

  /** An inbox that has no lines needs no table, and no privilege on one. */
  async function mayHaveLines(): Promise<boolean> {
    hasTable ||= (await query<{ yes: boolean | null }>(CAN_READ))[0]?.yes === true;
    return hasTable;
  }

  return {
    join: async ({ line, position, id }, heldUntil) => void (await query(JOIN, queue, line, position, id, heldUntil)),
    async takeTurn({ line, position, id }) {
      return (await query<{ taken: boolean }>(TAKE_TURN, queue, line, position, id))[0]?.taken === true;
    },
    async leave({ line, position, id }, stamp) {
      return (await query<Next>(LEAVE, queue, line, position, id, stamp))[0];
    },
    list: (line, count) => query<Entry>(LIST, queue, line, count),
    async linesAfter(after, count) {
      const rows = (await mayHaveLines()) ? await query<{ line: string }>(LINES_AFTER, queue, after, count) : [];
      return rows.map(({ line }) => line);
    },
    async countAsleep(now) {
      const rows = (await mayHaveLines())
        ? await query<{ sleeping: number; due: number }>(COUNT_ASLEEP, queue, now)
        : [];
      return rows[0] ?? { sleeping: 0, due: 0 };
    },
  };
}
