import type { PgQueryable } from "bullmq";
import { type Internals, type JobLocation, PAGE_SIZE } from "../server/internals.js";
import type { PostgresQuery } from "./query.js";

/**
 * BullMQ's migrations begin with CREATE SCHEMA IF NOT EXISTS, which PostgreSQL refuses to a role that may not create
 * schemas, even if this one exists and is its own. The client that this makes passes over that statement.
 */
export const withoutCreateSchema = (client: PgQueryable): PgQueryable => ({
  query: async (text, values) => (text.startsWith("CREATE SCHEMA") ? { rows: [] } : client.query(text, values)),
});

const LOCATION = `id, replace(state::text, 'waiting-children', 'waiting') AS state, added_at_ms::float8 AS "storedAt",
  CASE WHEN state = 'delayed' THEN process_at_ms::float8 END AS "dueAt"`;

const LOCATE = `SELECT ${LOCATION} FROM job WHERE queue = $1 AND id = $2`;

/**
 * SQL for whether a job is waiting or active. A line's step asks this of its next job, which saves a round trip a job.
 * The primary key serves only a comparison in its own collation, which is not that of the lines' table.
 */
export const isQueued = (queue: string, id: string): string =>
  `COALESCE((SELECT state IN ('waiting', 'active') FROM job
    WHERE job.queue = ${queue} AND job.id = ${id} COLLATE "default"), false)`;

const PROMOTE = `WITH locked AS MATERIALIZED (SELECT state FROM job WHERE queue = $1 AND id = $2 FOR UPDATE)
  SELECT promote($1, $2) FROM locked WHERE state = 'delayed'`;

/** BullMQ pauses by a count that no limit allows. */
const EXTEND_PAUSE = `INSERT INTO rate_limit AS old (queue, points, expire_at_ms) VALUES ($1, $3, $2)
  ON CONFLICT (queue) DO UPDATE SET points = excluded.points, expire_at_ms = excluded.expire_at_ms
  WHERE old.expire_at_ms < excluded.expire_at_ms
    OR old.points < (SELECT value::bigint FROM meta WHERE queue = $1 AND field = 'max')`;

/** It compares rows, and may run on into the next queue, so that the primary key is the best plan with any statistics. */
const SCAN = `SELECT ${LOCATION} FROM
  (SELECT * FROM job WHERE (queue, id) > ($1, $2) ORDER BY queue, id LIMIT ${PAGE_SIZE}) AS page WHERE queue = $1`;

const FAILED_BETWEEN = `SELECT ${LOCATION}, finished_at_ms::float8 AS at FROM job
  WHERE queue = $1 AND state = 'failed' AND finished_at_ms > $2 AND finished_at_ms <= $3
  ORDER BY finished_at_ms FETCH FIRST ${PAGE_SIZE} ROWS WITH TIES`;

/** A job that has no progress is read as having 0. */
const compareAndSet = (field: "data" | "progress"): string =>
  `UPDATE job SET ${field} = $4 WHERE queue = $1 AND id = $2 AND COALESCE(${field}, '0') = $3::jsonb RETURNING id`;

/** The inserts need the rights and the locks of a real one. The update is a write that has to reach the disk. */
const PROBE_WRITE = `WITH no_job AS (INSERT INTO job SELECT * FROM job WHERE false),
  no_event AS (INSERT INTO event SELECT * FROM event WHERE false),
  same AS (UPDATE meta SET value = value WHERE queue = $1 AND field = 'version')
  SELECT nextval('job_seq')`;

export const postgresInternals = (queue: string, query: PostgresQuery): Internals => ({
  locate: async (id) => (await query<JobLocation>(LOCATE, queue, id))[0],
  promote: async (id) => (await query(PROMOTE, queue, id)).length > 0,
  extendPause: async (ms) => void (await query(EXTEND_PAUSE, queue, Date.now() + ms, Number.MAX_SAFE_INTEGER)),
  async scan(cursor = "") {
    const locations = await query<JobLocation>(SCAN, queue, cursor);
    return { locations, next: locations[PAGE_SIZE - 1]?.id };
  },
  async failedBetween(after, until) {
    const locations = await query<JobLocation & { at: number }>(FAILED_BETWEEN, queue, after, until);
    return { locations, last: locations.at(-1)?.at ?? until };
  },
  async compareAndSet(id, field, expected, value) {
    return (await query(compareAndSet(field), queue, id, JSON.stringify(expected), JSON.stringify(value))).length > 0;
  },
  probeWrite: async () => void (await query(PROBE_WRITE, queue)),
});
