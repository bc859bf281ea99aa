import { type JobRecord, type LinePage, MAX_PAGED_DATA_BYTES, type QueueEnds, type Reads } from "../backend.js";
import { HAS_PAUSES } from "../pauses/postgres.js";
import { HAS_LINES, queueOfLines } from "./functions.js";
import { DELAYED_FOR, HISTORY } from "./internals.js";
import type { Query } from "./query.js";

const QUEUE_STATE = "replace(state::text, 'waiting-children', 'waiting')";

/** The stored size is known without reading the data, but it may be that of a large body that compresses well. */
const RECORD = `id, ${QUEUE_STATE} AS "queueState", ${DELAYED_FOR} AS "delayedFor",
  CASE WHEN state = 'delayed' THEN process_at_ms::float8 END AS "dueAt",
  added_at_ms::float8 AS "storedAt", finished_at_ms::float8 AS "finishedAt", attempts_made AS attempts,
  stalled_count AS stalls, ${HISTORY} AS history, failed_reason AS "failedReason",
  (SELECT true FROM job_log WHERE job_log.queue = job.queue AND job_id = job.id LIMIT 1) IS NOT NULL AS "hasLog",
  CASE WHEN pg_column_size(data) > ${MAX_PAGED_DATA_BYTES} THEN NULL
    WHEN octet_length(data::text) <= ${MAX_PAGED_DATA_BYTES} THEN data END AS data`;

const JOB = `SELECT ${RECORD} FROM job WHERE queue = $queue AND id = $id`;

/**
 * It compares rows, and may run on into the next queue, so that the primary key is the best plan with any statistics.
 * The page's last job is returned in any state, because it is the cursor.
 */
const scan = (size: number): string => `SELECT ${RECORD}, n = ${size} AS "isLast", is_wanted AS "isWanted" FROM (
    SELECT *, row_number() OVER () AS n,
      ${QUEUE_STATE} = ANY ($states) AND ($delayedFor::text IS NULL OR ${DELAYED_FOR} = $delayedFor) AS is_wanted
    FROM (SELECT * FROM job WHERE (queue, id) > ($queue, $cursor) ORDER BY queue, id LIMIT ${size}) AS page
  ) AS job WHERE queue = $queue AND (is_wanted OR n = ${size})`;

const failedBetween = (size: number): string => `SELECT ${RECORD} FROM (
    SELECT * FROM job WHERE queue = $queue AND state = 'failed' AND finished_at_ms > $after AND finished_at_ms <= $until
    ORDER BY finished_at_ms FETCH FIRST ${size} ROWS WITH TIES
  ) AS job`;

/** The state is in the text, so that the plan uses that state's index. */
const tally = (state: "waiting" | "delayed"): string =>
  `SELECT ${DELAYED_FOR} AS "delayedFor", count(*)::int, min(added_at_ms)::float8 AS oldest
  FROM job WHERE queue = $queue AND state = '${state}' GROUP BY 1`;

const LINE = 'SELECT job_id AS id, position, has_turn AS "hasTurn" FROM partyflow_line_list($queue, $name, $count)';

const LOOK_FOR_LINES = `SELECT ${HAS_PAUSES} AS "hasPauses", ${HAS_LINES} AS "mayHaveLines"`;

/** The turns come first, as their locks must. */
const SWEEP = `SELECT kind, last, broken, ${HAS_PAUSES} AS "hasPauses" FROM (VALUES ('turn', $turn::text), ('slot', $slot::text)) AS kinds (kind, after),
  LATERAL (
    SELECT CASE WHEN count(*) = $size::int THEN max(line COLLATE "C") END AS last, COALESCE(array_agg(line) FILTER (WHERE EXISTS (
      SELECT FROM partyflow_line_front($queue, kind, line) WHERE partyflow_need($queue, kind, place, job) IS NOT NULL
    )), '{}') AS broken
    FROM partyflow_line_names(${queueOfLines("$queue", "kind")}, after, $size) AS line
  ) AS page`;

const QUEUED = "FROM job WHERE queue = $queue AND state = 'waiting'";
const QUEUE_ENDS = `SELECT
  COALESCE((SELECT priority ${QUEUED} AND priority > 0 ORDER BY priority LIMIT 1), 0) AS front,
  COALESCE((SELECT priority ${QUEUED} ORDER BY priority DESC LIMIT 1), 0) AS back,
  (SELECT COALESCE(json_agg(first), '[]') FROM (
    SELECT id, opts ->> 'fairName' AS name ${QUEUED} AND priority = 0 ORDER BY priority, seq LIMIT $count
  ) AS first WHERE name IS NOT NULL) AS unranked`;

export function postgresReads(query: Query, size: number): Reads {
  let mayHaveLines = false;
  return {
    job: async (id) => (await query<JobRecord>(JOB, { id }))[0],
    async scan(states, cursor = "", delayedFor) {
      const rows = await query<JobRecord & { isLast: boolean; isWanted: boolean }>(scan(size), {
        states,
        cursor,
        delayedFor,
      });
      return {
        jobs: rows.filter(({ isWanted }) => isWanted),
        next: rows.find(({ isLast }) => isLast)?.id,
      };
    },
    async failedBetween(after, until) {
      const jobs = await query<JobRecord>(failedBetween(size), { after, until });
      return { jobs, last: jobs.at(-1)?.finishedAt ?? until };
    },
    tally: async (state) => ({ groups: await query(tally(state)) }),
    line: (name, count) => query(LINE, { name, count }),
    async sweep(after) {
      if (!mayHaveLines) {
        const [found] = await query<{ hasPauses: boolean; mayHaveLines?: boolean }>(LOOK_FOR_LINES);
        mayHaveLines = found?.mayHaveLines === true;
        if (!mayHaveLines) return { pages: [], hasPauses: found?.hasPauses === true };
      }
      const pages = await query<LinePage & { hasPauses: boolean }>(SWEEP, { ...after, size });
      return { pages, hasPauses: pages[0]?.hasPauses === true };
    },
    queueEnds: async (count) => (await query<QueueEnds>(QUEUE_ENDS, { count }))[0] as QueueEnds,
  };
}
