// All that the inbox does to BullMQ on PostgreSQL without its public API. BullMQ is pinned to one version for this.
//
// - This file has the SQL that reads BullMQ's row of a job, and calls its functions. The API moves a job in a transaction
//   of its own, and a move must change the job and its lines in one. Its `promote` also checks the state before it locks the row.
// - steps.ts and functions.ts write a job's data, history, priority and log in that same step, and check its lease.
// - reads.ts reads BullMQ's tables. The API reads every body, pages by offset, and does not tell when a job is due.
// - pauses.ts writes `meta`, which every role that runs an inbox can reach, and the rate limit, which the API would shorten.
// - deadlocks.ts changes how BullMQ's own statements run.
// - connection.ts, heartbeat.ts, settings.ts and query.ts extend and use BullMQ's connection, which never retries a failed start.
import type { PgQueryable } from "bullmq";
import { PARK_MS } from "../backend.js";

/**
 * BullMQ's migrations begin with CREATE SCHEMA IF NOT EXISTS, which PostgreSQL refuses to a role that may not create
 * schemas, even if this one exists and is its own. The client that this makes passes over that statement.
 */
export const withoutCreateSchema = (client: PgQueryable): PgQueryable => ({
  query: async (text, values) => (text.startsWith("CREATE SCHEMA") ? { rows: [] } : client.query(text, values)),
});

// Each of these is an expression over a row of `job`.

export const HISTORY = "(CASE WHEN jsonb_typeof(progress) = 'object' THEN progress ELSE '{}' END)";
export const IS_FINISHED = `(data @> '{"version": 1, "finished": true}')`;
export const HAS_BODY = `(NOT ${IS_FINISHED} OR data ?| '{text,base64}')`;

/** The last reason but one is how release 0.2 parks a job. */
export const DELAYED_FOR = `(CASE WHEN state <> 'delayed' THEN NULL
  WHEN progress -> 'parkedAtStart' = to_jsonb(attempts_started) THEN progress ->> 'parkedFor'
  WHEN attempts_started = 0 THEN 'hold'
  WHEN delay_ms > ${PARK_MS - 1000} AND delay_ms <= ${PARK_MS} THEN 'turn'
  ELSE 'retry' END)`;

/** Queues a locked job that is delayed, failed or completed. With `afresh`, one that had ended counts its attempts from 0. */
export const enqueue = (afresh: boolean): string =>
  `CASE WHEN state = 'delayed' THEN promote(queue, id) ELSE reprocess_job(queue, id, state::text, false, ${afresh}, ${afresh}) END`;

/** Two parts of a WITH, which park an active job when `parked` is read. The arguments are SQL. `pause` is the record of the pause that holds it, or NULL. */
export const park = (job: string, reason: string, tenant: string, pause: string, now: string): string => `
  noted AS (
    UPDATE job SET priority = 0, progress = ${HISTORY} || jsonb_strip_nulls(jsonb_build_object(
      'parkedFor', ${reason}, 'parkedAtStart', attempts_started, 'tenant', ${tenant}, 'resumes', split_part(${pause}, ' ', 2)::int))
    WHERE ${job} RETURNING queue, id, lock_token, LEAST(split_part(${pause}, ' ', 1)::bigint - ${now}, ${PARK_MS}) AS ms
  ), parked AS MATERIALIZED (SELECT move_to_delayed(queue, id, lock_token, ${now} + ms, ms, true, NULL, NULL) FROM noted)`;

export const PAUSE_FIELD = "partyflow:pause:";

/** The record of a tenant's pause, if it is in force. The lock makes a resume wait, so that it sees every job that was parked. */
export const pauseOf = (queue: string, tenant: string, now: string): string => `
  SELECT value FROM meta WHERE queue = ${queue} AND field = '${PAUSE_FIELD}' || ${tenant}
    AND substring(value FROM '^[0-9]+')::bigint > ${now} FOR SHARE`;
