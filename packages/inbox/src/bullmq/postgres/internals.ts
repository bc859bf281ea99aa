// Everything that the inbox does to BullMQ on PostgreSQL without its public API. BullMQ is pinned to one version for this reason.
//
// - This file has the SQL that reads BullMQ's row of a job, and calls its functions. The API moves a job in a separate
//   transaction, but a move must change the job and its lines together. Its `promote` also checks the state before it locks
//   the row. https://github.com/taskforcesh/bullmq/blob/v6.9.0/src/postgres/migrations/0002_functions.sql
// - steps.ts and functions.ts write a job's data, history, priority and log in that same step, and check its lease.
// - reads.ts reads BullMQ's tables. The API reads every body, pages by offset, and does not tell when a job is due.
//   https://github.com/taskforcesh/bullmq/blob/v6.9.0/src/postgres/postgres-queue-backend.ts
// - deadlocks.ts changes how BullMQ's own statements run, and connection.ts extends its connection. Each says why.
// - migration.ts rewrites a job's history, and ../work/internals.ts has what both servers' workers need.
import type { PgQueryable } from "bullmq";

/**
 * BullMQ's migrations begin with CREATE SCHEMA IF NOT EXISTS, which PostgreSQL refuses to a role that may not create
 * schemas, even if this one exists and is its own. The client that this makes skips that statement.
 * https://github.com/taskforcesh/bullmq/blob/v6.9.0/src/postgres/migrator.ts
 */
export const withoutCreateSchema = (client: PgQueryable): PgQueryable => ({
  query: async (text, values) => (text.startsWith("CREATE SCHEMA") ? { rows: [] } : client.query(text, values)),
});

// Each of these is an expression over a row of `job`.

export const HISTORY = "(CASE WHEN jsonb_typeof(progress) = 'object' THEN progress ELSE '{}' END)";
export const IS_FINISHED = `(data @> '{"version": 1, "finished": true}')`;
export const HAS_BODY = `(NOT ${IS_FINISHED} OR data ?| '{text,base64}')`;

export const DELAYED_FOR = `(CASE WHEN state <> 'delayed' THEN NULL
  WHEN progress -> 'parkedAtStart' = to_jsonb(attempts_started) THEN progress ->> 'parkedFor'
  WHEN attempts_started = 0 THEN 'hold'
  ELSE 'retry' END)`;

/** Queues a locked job that is delayed, failed or completed. With `afresh`, one that had ended counts its attempts from 0. */
export const enqueue = (afresh: boolean): string =>
  `CASE WHEN state = 'delayed' THEN promote(queue, id) ELSE reprocess_job(queue, id, state::text, false, ${afresh}, ${afresh}) END`;

export const STATE = `(CASE WHEN state = 'completed' THEN 'done' WHEN state = 'failed' THEN 'failed' WHEN state = 'active' THEN 'running'
  WHEN ${DELAYED_FOR} = 'retry' THEN 'retrying' ELSE 'waiting' END)`;
