// PostgreSQL's part of ../migration/migrate.ts.
// 0.2 and 0.3 also added two columns and three functions. They stay, because dropping them takes the rights of their owner.
import type { Migration } from "../backend.js";
import { MIGRATED, PARKED_BY_DELAY } from "../migration/migrate.js";
import { DELAYED_FOR, HISTORY } from "./internals.js";
import type { Query } from "./query.js";

const THESE_JOBS = `queue = $queue AND id = ANY ($ids) AND NOT EXISTS (SELECT FROM meta WHERE queue = $queue AND field = '${MIGRATED}')`;
const EARLIER_STALLS = "stalled_count - GREATEST(attempts_started - attempts_made, 0)";

const NOTE_PARKED = `UPDATE job SET progress = ${HISTORY} || jsonb_build_object('parkedFor', 'turn', 'parkedAtStart', attempts_started)
  WHERE ${THESE_JOBS} AND ${DELAYED_FOR} = 'retry' AND delay_ms > $overMs AND delay_ms <= $upToMs`;

const NOTE_STALLS = `UPDATE job SET progress = ${HISTORY} || jsonb_build_object('stallsAtRequeue', ${EARLIER_STALLS})
  WHERE ${THESE_JOBS} AND ${EARLIER_STALLS} > 0 AND NOT ${HISTORY} ? 'stallsAtRequeue'`;

const FINISH = `INSERT INTO meta VALUES ($queue, '${MIGRATED}', '1') ON CONFLICT DO NOTHING`;

const IS_DONE = `WITH inbox AS (
    SELECT NOT EXISTS (SELECT FROM meta WHERE queue = $queue) AND NOT EXISTS (SELECT FROM job WHERE queue = $queue) AS is_new
  ), recorded AS (INSERT INTO meta SELECT $queue, '${MIGRATED}', '1' FROM inbox WHERE is_new ON CONFLICT DO NOTHING)
  SELECT FROM inbox WHERE is_new OR EXISTS (SELECT FROM meta WHERE queue = $queue AND field = '${MIGRATED}')`;

export const postgresMigration = (query: Query): Migration => ({
  isDone: async () => (await query(IS_DONE)).length > 0,
  async upgradeJobs(ids) {
    await query(NOTE_PARKED, { ids, ...PARKED_BY_DELAY });
    await query(NOTE_STALLS, { ids });
  },
  finish: async (call) => void (await call(() => query(FINISH))),
});
