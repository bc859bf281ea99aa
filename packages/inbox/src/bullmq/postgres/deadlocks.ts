// BullMQ's fetch begins by making every due job wait, with an UPDATE that locks their rows in no order. It often shares
// a transaction with the end of the worker's last job. So when many retries come due together, fetches deadlock, each
// for a second, and the victim's job stays active until its lease runs out. No option changes that statement.
// See move_to_active in https://github.com/taskforcesh/bullmq/blob/v6.9.0/src/postgres/migrations/0002_functions.sql
import type { PgPool, PgQueryResult } from "bullmq";

const DEADLOCK = "40P01";
const MAX_TRIES = 5;

/** A call of any of BullMQ's three functions that fetch, as far as its first argument, which is the queue's name. */
const FETCH = /(FROM move_to_(?:active|completed_fetch|failed_fetch)\(\s*)\$1\b/;
const NEXT_DUE = "SELECT min(process_at_ms) FROM job WHERE queue = $1 AND state = 'delayed'";
/** As text this is empty. The lock ends with the statement's transaction. */
const LOCK = "pg_advisory_xact_lock(hashtext('partyflow_fetch'), hashtext($1))::text";

type Statement = [text: string, values?: readonly unknown[]];

/**
 * Makes fetches take turns while a job is due. The lock is part of an argument, so it is taken before any row's. It is
 * not taken otherwise, because fetches would then commit one at a time.
 */
function withFetchLock(...[text, values = []]: Statement): Statement {
  const queue = `CASE WHEN (${NEXT_DUE}) <= $${values.length + 1} THEN $1 || ${LOCK} ELSE $1 END`;
  return [text.replace(FETCH, (_match, call) => call + queue), [...values, Date.now()]];
}

/**
 * A job can come due just after a fetch has looked, so a deadlock remains possible.
 * Each of the pool's statements is a whole transaction, so a victim has changed nothing and can run again.
 */
export function guardAgainstDeadlocks(pool: PgPool): void {
  const query = pool.query.bind(pool);
  pool.query = async <Row>(...given: Statement): Promise<PgQueryResult<Row>> => {
    // The inbox's own statements come as objects.
    const isFetch = typeof given[0] === "string" && FETCH.test(given[0]);
    const statement = isFetch ? withFetchLock(...given) : given;
    for (let tries = 1; ; tries++) {
      try {
        return await query<Row>(...statement);
      } catch (error) {
        if (Object(error).code !== DEADLOCK || tries === MAX_TRIES) throw error;
      }
    }
  };
}
