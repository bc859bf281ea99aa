// Each move's atomic step, as one statement. backend.ts says what each does.
// A job that stands in no line needs none of our functions, so each statement comes with their calls, and without.
import type { JobRef, Steps } from "../backend.js";
import { isGloballyPaused, pauseEndOf } from "../pauses/postgres.js";
import { HAS_LINES } from "./functions.js";
import { DELAYED_FOR, enqueue, HAS_BODY, HISTORY, IS_FINISHED, STATE } from "./internals.js";
import type { Query } from "./query.js";

/** The parts of a statement that concern the lines. The calls are over the job's row. */
interface LineCalls {
  thisJob: string;
  leaveLine: string;
  leaveSlots: string;
  rejoin: string;
  /** The ids at the front of the job's line, and of its slots. */
  front(kind: "turn" | "slot"): string;
}

const IN_LINES: LineCalls = {
  thisJob: "queue = $queue AND id = $id || (SELECT partyflow_lock($queue, $line, $slots))",
  leaveLine: "partyflow_leave(queue, 'turn', $line, $position, id)",
  leaveSlots: "partyflow_leave(queue, 'slot', $slots, progress ->> 'slot', id)",
  rejoin: "partyflow_rejoin(queue, $line, $position, id, $keepsTurn AND state = 'delayed')",
  front: (kind) =>
    `ARRAY(SELECT job FROM partyflow_line_front(queue, '${kind}', ${kind === "turn" ? "$line" : "$slots"}))`,
};

const IN_NO_LINE: LineCalls = {
  thisJob: "queue = $queue AND id = $id",
  leaveLine: "NULL",
  leaveSlots: "NULL",
  rejoin: "NULL",
  front: () => "'{}'::text[]",
};

const hasLines = ({ line, slots }: JobRef): boolean => line !== undefined || slots !== undefined;

function inBothForms(statement: (calls: LineCalls) => string): (job: JobRef) => string {
  const [inLines, inNoLine] = [statement(IN_LINES), statement(IN_NO_LINE)];
  return (job) => (hasLines(job) ? inLines : inNoLine);
}

const ROW = "queue, id, state, lock_token, progress";

/** The lock makes a concurrent `finish` wait, so that it sees this entry and removes it. */
const JOIN = `INSERT INTO partyflow_line (queue, line, position, job_id) SELECT queue, $line::text, $position::text, id FROM job
  WHERE queue = $queue AND id = $id AND state NOT IN ('completed', 'failed') AND NOT ${IS_FINISHED}
    AND data @> jsonb_build_object('line', $line::text, 'position', $position::text) FOR SHARE
  ON CONFLICT (queue, line, position, job_id) DO NOTHING`;

const ADMIT_TO_LINES =
  "SELECT partyflow_admit_job($queue, $id, $line, $position, $slots, $token, $tenant, $cap, $now) AS result";

/** It only reads, so it waits for no commit. */
const ADMIT_UNLESS_PAUSED = `SELECT CASE WHEN ${IS_FINISHED} THEN 'finished' WHEN ${isGloballyPaused("$queue", "$now")} THEN 'paused'
    WHEN ${pauseEndOf("$queue", "$tenant::text")} > $now THEN 'needs slot' ELSE 'run' END AS result
  FROM job WHERE queue = $queue AND id = $id AND lock_token = $token`;

const HAND_BACK = "SELECT 'moved' AS result WHERE move_active_to_wait($queue, $id, $token, $now) >= 0";
const REPAIR = "SELECT 'more to do' AS result WHERE partyflow_advance($queue, $kind, $name)";

const RELEASE = inBothForms(
  ({ thisJob, leaveSlots }) => `WITH own AS (
    UPDATE job SET priority = 0, progress = ${HISTORY} || $history::jsonb WHERE ${thisJob} AND lock_token = $token
    RETURNING ${ROW}, ${IS_FINISHED} AS is_finished
  ), logged AS (
    INSERT INTO job_log SELECT queue, id, 0, $error::text FROM own WHERE NOT is_finished AND $error::text IS NOT NULL
    ON CONFLICT (queue, job_id, idx) DO UPDATE SET row = excluded.row RETURNING job_id
  ), older AS (DELETE FROM job_log WHERE queue = $queue AND job_id = (SELECT job_id FROM logged) AND idx > 0)
  SELECT CASE WHEN is_finished THEN 'finished' ELSE 'moved' END AS result, ${leaveSlots} FROM own`,
);

const CLEAR_LOG = "cleared AS (DELETE FROM job_log WHERE queue = $queue AND job_id = (SELECT id FROM marked))";
const leaveAndComplete = ({ leaveLine, leaveSlots }: LineCalls): string =>
  `${leaveLine} AS line, ${leaveSlots} AS slots, CASE WHEN state IN ('delayed', 'failed') THEN ${enqueue(false)} END AS queued`;

const FINISH = inBothForms(
  (calls) => `WITH marked AS (
    UPDATE job SET priority = 0, data = CASE WHEN ${IS_FINISHED} THEN data ELSE COALESCE($marker::jsonb, data || '{"finished": true}') END
    WHERE ${calls.thisJob} RETURNING ${ROW}
  ), ${CLEAR_LOG},
  settled AS MATERIALIZED (SELECT ${leaveAndComplete(calls)} FROM marked WHERE state <> 'active' OR lock_token = $token)
  SELECT CASE WHEN EXISTS (SELECT FROM settled) THEN 'finished' ELSE 'lost' END AS result FROM marked`,
);

/** An active job that stands behind another is only on its way to be parked, and admit will see its marker. */
const ERASE = inBothForms(
  (calls) => `WITH own AS MATERIALIZED (SELECT ${ROW}, ${HAS_BODY} AS had_body FROM job WHERE ${calls.thisJob}
    AND ${STATE} = ANY ($states::text[]) FOR UPDATE),
  judged AS MATERIALIZED (
    SELECT had_body, CASE WHEN state = 'active' AND id = ALL (${calls.front("turn")}) THEN 'running'
      WHEN 'turn' = ANY ($spare::text[]) AND id = ANY (${calls.front("turn")}) THEN 'spared'
      WHEN 'slot' = ANY ($spare::text[]) AND id = ANY (${calls.front("slot")}) THEN 'spared'
      ELSE 'erased' END AS verdict FROM own
  ), marked AS (
    UPDATE job SET data = CASE WHEN had_body THEN $marker::jsonb ELSE data END FROM judged
    WHERE queue = $queue AND id = $id AND verdict = 'erased' RETURNING ${ROW}
  ), ${CLEAR_LOG},
  settled AS MATERIALIZED (SELECT ${leaveAndComplete(calls)} FROM marked)
  SELECT CASE WHEN had_body OR verdict = 'spared' THEN verdict ELSE 'no body' END AS result, (SELECT count(*) FROM settled) FROM judged`,
);

const REQUEUE = inBothForms(
  ({ thisJob, rejoin }) => `WITH noted AS (
    UPDATE job SET priority = 0, progress = $history::jsonb, data = CASE WHEN state = 'completed' THEN data - 'finished' ELSE data END
    WHERE ${thisJob} AND state::text = $queueState AND progress ->> 'requeueId' IS NOT DISTINCT FROM $requeueId::text
      AND COALESCE(${DELAYED_FOR}, 'retry') = 'retry' AND (state <> 'completed' OR ${HAS_BODY})
    RETURNING ${ROW}
  ), queued AS MATERIALIZED (SELECT *, ${enqueue(true)} FROM noted)
  SELECT 'moved' AS result, ${rejoin} FROM queued`,
);

/** Calls one of BullMQ's functions for each of the jobs `$ids` that meets a condition once it is locked. */
const forLocked = (condition: string, call: string): string => `WITH locked AS MATERIALIZED (
    SELECT own.* FROM unnest($ids::text[]) WITH ORDINALITY AS given (id, n),
      LATERAL (SELECT queue, id, n FROM job WHERE queue = $queue AND id = given.id AND ${condition} FOR UPDATE) AS own
  ) SELECT ${call} AS result FROM locked`;

const REMOVE = forLocked("state = 'failed'", "CASE remove(queue, id, true) WHEN 1 THEN 'moved' END");
const WAKE = forLocked(`${DELAYED_FOR} = $reason`, "promote(queue, id)");
const PRIORITIZE = forLocked(
  "priority = 0 AND state IN ('waiting', 'active')",
  "change_priority(queue, id, ($priorities::int[])[n], false)",
);

/** The inserts need the rights and the locks of a real one. The update is a write that has to reach the disk. */
const PROBE = `WITH no_job AS (INSERT INTO job SELECT * FROM job WHERE false),
  no_event AS (INSERT INTO event SELECT * FROM event WHERE false),
  no_trim AS (DELETE FROM event WHERE false),
  same AS (UPDATE meta SET value = value WHERE queue = $queue AND field = 'version')
  SELECT nextval('job_seq'), nextval('event_seq')`;

export function postgresSteps(query: Query): Steps {
  /** `otherwise` is the result if the statement finds no such job. */
  const run = async <Result extends string>(text: string, values: object, otherwise: Result): Promise<Result> =>
    (await query<{ result: Result }>(text, values))[0]?.result ?? otherwise;
  let canRepair = false;

  return {
    join: async (job) => void (await query(JOIN, job)),
    admit: (job, given) => run(hasLines(job) ? ADMIT_TO_LINES : ADMIT_UNLESS_PAUSED, { ...job, ...given }, "lost"),
    release: (job, { history = {}, ...given }) =>
      run(RELEASE(job), { ...job, ...given, history: JSON.stringify(history) }, "lost"),
    handBack: (id, token) => run(HAND_BACK, { id, token }, "lost"),
    finish: (job, { token, marker }) => run(FINISH(job), { ...job, token, marker: JSON.stringify(marker) }, "finished"),
    erase: (job, { marker, ...given }) =>
      run(ERASE(job), { ...job, ...given, marker: JSON.stringify(marker) }, "changed"),
    requeue: (job, { read, history, keepsTurn }) =>
      run(REQUEUE(job), { ...job, ...read, keepsTurn, history: JSON.stringify(history) }, "changed"),
    remove: (id) => run(REMOVE, { ids: [id] }, "changed"),
    wake: async (ids, reason) => void (await query(WAKE, { ids, reason })),
    async repair(kind, name) {
      canRepair ||= (await query(`SELECT WHERE ${HAS_LINES}`)).length > 0;
      return canRepair ? run(REPAIR, { kind, name }, "repaired") : "repaired";
    },
    async prioritize(pairs) {
      await query(PRIORITIZE, { ids: pairs.map(([id]) => id), priorities: pairs.map(([, priority]) => priority) });
    },
    async probe(needsLines) {
      // Rights are checked before any row is read, so a job that does not exist will do.
      await Promise.all([query(PROBE), needsLines && query(JOIN)]);
    },
  };
}
