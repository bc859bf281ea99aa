// The lines' table, and the functions that work on both kinds of line. The table is a stored format, which
// docs/reference/formats.md describes. Each statement in a function sees what was committed before it, and so what the last
// holder of a line's lock did. Locks are always taken in the same order: the line, the slots, and then rows.
import { PAGE_SIZE, PARK_MS, SLOTS_WITH_NO_CAP } from "../backend.js";
import { isGloballyPaused, pauseEndOf } from "../pauses/postgres.js";
import { DELAYED_FOR, HISTORY, IS_FINISHED } from "./internals.js";

/** Raise it with any change here. PostgreSQL cannot replace a function's arguments, so one whose arguments change gets a new name. */
export const SQL_VERSION = 3;

export const CREATE_TABLE = `
CREATE TABLE partyflow_line (
  queue text COLLATE "C", line text COLLATE "C", position text COLLATE "C", job_id text COLLATE "C",
  has_turn boolean NOT NULL DEFAULT false, PRIMARY KEY (queue, line, position, job_id)
);
CREATE UNIQUE INDEX partyflow_line_turn ON partyflow_line (queue, line) WHERE has_turn`;

/** Slots are rows of the same table, under a queue name that no inbox can have. */
export const queueOfLines = (queue: string, kind: string): string =>
  `(CASE ${kind} WHEN 'slot' THEN ${queue} || ':slots' ELSE ${queue} END)`;

/** A function's plan is kept, and a plan made while the table was nearly empty would read all of it. */
const FUNCTION = "LANGUAGE plpgsql SET search_path FROM CURRENT SET enable_seqscan = off SET enable_bitmapscan = off";
const LINE = "p_queue text, p_kind text, p_line text";
const QUEUE = queueOfLines("p_queue", "p_kind");
const capRow = (line: string): string => `queue = p_queue AND field = 'partyflow:width:' || ${line}`;
const CAP = `CASE p_kind WHEN 'slot' THEN COALESCE((SELECT value::int FROM meta WHERE ${capRow("p_line")}), 1) ELSE 1 END`;
const THIS_JOB = "queue = p_queue AND id = p_id";

export const FUNCTIONS = `
-- It returns an empty text, so that a statement can make it part of a job's id, and so take these locks before the row's.
CREATE OR REPLACE FUNCTION partyflow_lock(p_queue text, p_line text, p_slots text) RETURNS text LANGUAGE plpgsql AS $$
BEGIN
  PERFORM pg_advisory_xact_lock(hashtext('partyflow_line'), hashtext(p_queue || ' ' || p_line)),
    pg_advisory_xact_lock(hashtext('partyflow_line'), hashtext(p_queue || ':slots ' || p_slots));
  RETURN '';
END $$;

CREATE OR REPLACE FUNCTION partyflow_line_list(p_queue text, p_line text, p_count integer) RETURNS SETOF partyflow_line ${FUNCTION} AS $$
BEGIN
  -- This waits for any step that is changing the line.
  PERFORM pg_advisory_xact_lock_shared(hashtext('partyflow_line'), hashtext(p_queue || ' ' || p_line));
  RETURN QUERY SELECT * FROM partyflow_line WHERE queue = p_queue AND line = p_line AND has_turn;
  RETURN QUERY SELECT * FROM partyflow_line WHERE queue = p_queue AND line = p_line AND NOT has_turn
    ORDER BY position, job_id LIMIT p_count - FOUND::integer;
END $$;

CREATE OR REPLACE FUNCTION partyflow_line_names(p_queue text, p_line text, p_count integer) RETURNS SETOF text ${FUNCTION} AS $$
BEGIN
  -- One look-up for each line, however long it is.
  FOR i IN 1..p_count LOOP
    SELECT line INTO p_line FROM partyflow_line WHERE queue = p_queue AND line > p_line ORDER BY line LIMIT 1;
    EXIT WHEN NOT FOUND;
    RETURN NEXT p_line;
  END LOOP;
END $$;

-- Without ROWS the planner expects a thousand, and may spend 100 ms compiling the statement that calls this.
CREATE OR REPLACE FUNCTION partyflow_line_front(${LINE}) RETURNS TABLE (place text, job text) ROWS 1 ${FUNCTION} AS $$
BEGIN
  RETURN QUERY SELECT position, job_id FROM partyflow_line_list(${QUEUE}, p_line, ${CAP});
END $$;

-- What an entry at the front needs: 'drop', 'wake' or nothing. A paused job keeps its place among the slots. It is due when
-- its pause ends, so it needs waking only if the pause was ended early.
CREATE OR REPLACE FUNCTION partyflow_need(p_queue text, p_kind text, p_position text, p_id text) RETURNS text ${FUNCTION} AS $$
DECLARE
  need text;
BEGIN
  SELECT CASE WHEN state IN ('completed', 'failed') THEN 'drop'
    WHEN p_kind = 'slot' AND (${DELAYED_FOR} NOT IN ('slot', 'pause') OR progress ->> 'slot' IS DISTINCT FROM p_position) THEN 'drop'
    WHEN ${DELAYED_FOR} = p_kind THEN 'wake'
    WHEN p_kind = 'slot' AND state = 'delayed' AND process_at_ms > ${pauseEndOf("p_queue", "(progress ->> 'tenant')")} THEN 'wake' END
  INTO need FROM job WHERE ${THIS_JOB};
  RETURN CASE WHEN FOUND THEN need ELSE 'drop' END;
END $$;

-- It returns true if there is more to do.
CREATE OR REPLACE FUNCTION partyflow_advance(${LINE}) RETURNS boolean ${FUNCTION} AS $$
DECLARE
  entry record;
  need text;
  old_seq bigint;
  is_empty boolean;
  has_dropped boolean;
BEGIN
  PERFORM partyflow_lock(${QUEUE}, p_line, NULL);
  FOR round IN 1..${PAGE_SIZE} LOOP
    is_empty := true;
    has_dropped := false;
    FOR entry IN SELECT * FROM partyflow_line_front(p_queue, p_kind, p_line) LOOP
      is_empty := false;
      need := partyflow_need(p_queue, p_kind, entry.place, entry.job);
      IF need = 'wake' THEN
        -- A job can be removed and stored again with another position, while its first entry remains. That entry is dropped.
        SELECT CASE WHEN p_kind = 'slot' OR data @> jsonb_build_object('line', p_line, 'position', entry.place) THEN 'wake' ELSE 'drop' END, seq
        INTO need, old_seq FROM job WHERE queue = p_queue AND id = entry.job AND ${DELAYED_FOR} IN (p_kind, 'pause') FOR UPDATE;
      END IF;
      IF need = 'wake' THEN
        PERFORM promote(p_queue, entry.job);
        -- BullMQ queues a promoted job last, but a job that has waited for a slot keeps its place.
        IF p_kind = 'slot' THEN UPDATE job SET seq = old_seq WHERE queue = p_queue AND id = entry.job; END IF;
      ELSIF need = 'drop' THEN
        DELETE FROM partyflow_line WHERE queue = ${QUEUE} AND line = p_line AND position = entry.place AND job_id = entry.job;
        has_dropped := true;
      END IF;
    END LOOP;
    IF is_empty AND p_kind = 'slot' THEN DELETE FROM meta WHERE ${capRow("p_line")}; END IF;
    IF NOT has_dropped THEN RETURN false; END IF;
  END LOOP;
  RETURN true;
END $$;

-- Only a job at the front makes room, so erasing a job behind it starts nobody, whatever stands in front.
CREATE OR REPLACE FUNCTION partyflow_leave(${LINE}, p_position text, p_id text) RETURNS void STRICT ${FUNCTION} AS $$
DECLARE
  cap integer := 1;
  was_at_front boolean;
  entries integer;
BEGIN
  IF p_kind = 'slot' THEN cap := ${CAP}; END IF;
  SELECT bool_or(ordinality <= cap AND (position, job_id) = (p_position, p_id)), count(*) INTO was_at_front, entries
  FROM partyflow_line_list(${QUEUE}, p_line, LEAST(cap, 2147483646) + 1) WITH ORDINALITY;
  DELETE FROM partyflow_line WHERE queue = ${QUEUE} AND line = p_line AND position = p_position AND job_id = p_id;
  -- If the line was no longer than its front, no job is parked in it. An empty line of slots has its cap to delete.
  IF was_at_front AND (entries > cap OR (entries = 1 AND p_kind = 'slot')) THEN
    PERFORM partyflow_advance(p_queue, p_kind, p_line);
  END IF;
END $$;

CREATE OR REPLACE FUNCTION partyflow_rejoin(p_queue text, p_line text, p_position text, p_id text, p_keeps_turn boolean) RETURNS void STRICT ${FUNCTION} AS $$
BEGIN
  INSERT INTO partyflow_line AS entry (queue, line, position, job_id) VALUES (p_queue, p_line, p_position, p_id)
  ON CONFLICT (queue, line, position, job_id) DO UPDATE SET has_turn = entry.has_turn AND p_keeps_turn;
  PERFORM partyflow_advance(p_queue, 'turn', p_line);
END $$;

CREATE OR REPLACE FUNCTION partyflow_admit_job(
  p_queue text, p_id text, p_line text, p_position text, p_slots text, p_token text, p_tenant text, p_cap integer, p_now bigint
) RETURNS text ${FUNCTION} AS $$
DECLARE
  is_finished boolean;
  slot text;
  stored_cap integer;
  pause_end bigint;
  reason text;
  ms bigint;
BEGIN
  PERFORM partyflow_lock(p_queue, p_line, p_slots);
  SELECT ${IS_FINISHED}, progress ->> 'slot', CASE WHEN ${isGloballyPaused("p_queue", "p_now")} THEN 'paused' END,
    ${pauseEndOf("p_queue", "p_tenant")}
  INTO is_finished, slot, reason, pause_end FROM job WHERE ${THIS_JOB} AND lock_token = p_token FOR UPDATE;
  IF NOT FOUND THEN RETURN 'lost'; END IF;
  IF is_finished THEN RETURN 'finished'; END IF;
  IF reason = 'paused' THEN RETURN reason; END IF;

  IF p_line IS NOT NULL THEN
    SELECT 'turn' INTO reason FROM partyflow_line_list(p_queue, p_line, 1) WHERE (position, job_id) <> (p_position, p_id)
      AND (has_turn OR (position, job_id) < (p_position COLLATE "C", p_id COLLATE "C"));
  END IF;

  IF reason IS NOT NULL OR (p_cap IS NULL AND pause_end <= p_now) THEN
    IF slot IS NOT NULL THEN PERFORM partyflow_leave(p_queue, 'slot', p_slots, slot, p_id); END IF;
  ELSIF p_slots IS NULL THEN
    RETURN 'needs slot';
  ELSE
    PERFORM FROM partyflow_line WHERE queue = p_queue || ':slots' AND line = p_slots AND position = slot AND job_id = p_id;
    IF NOT FOUND THEN
      slot := lpad(nextval('job_seq')::text, 19, '0');
      INSERT INTO partyflow_line (queue, line, position, job_id) VALUES (p_queue || ':slots', p_slots, slot, p_id);
      UPDATE job SET progress = ${HISTORY} || jsonb_build_object('tenant', p_tenant, 'slot', slot) WHERE ${THIS_JOB};
    END IF;
    SELECT value::int INTO stored_cap FROM meta WHERE ${capRow("p_slots")};
    p_cap := COALESCE(p_cap, stored_cap, ${SLOTS_WITH_NO_CAP});
    IF p_cap IS DISTINCT FROM stored_cap THEN
      INSERT INTO meta VALUES (p_queue, 'partyflow:width:' || p_slots, p_cap) ON CONFLICT (queue, field) DO UPDATE SET value = excluded.value;
      PERFORM partyflow_advance(p_queue, 'slot', p_slots);
    END IF;
    reason := CASE WHEN NOT EXISTS (SELECT FROM partyflow_line_list(p_queue || ':slots', p_slots, p_cap) WHERE position = slot) THEN 'slot'
      WHEN pause_end > p_now THEN 'pause' END;
  END IF;

  IF p_line IS NOT NULL THEN
    INSERT INTO partyflow_line (queue, line, position, job_id, has_turn) VALUES (p_queue, p_line, p_position, p_id, reason IS NULL)
    ON CONFLICT (queue, line, position, job_id) DO UPDATE SET has_turn = true WHERE excluded.has_turn;
  END IF;
  IF reason IS NULL THEN RETURN 'run'; END IF;

  UPDATE job SET priority = 0, progress = ${HISTORY} || jsonb_build_object('parkedFor', reason, 'parkedAtStart', attempts_started, 'tenant', p_tenant)
  WHERE ${THIS_JOB};
  ms := LEAST(CASE reason WHEN 'pause' THEN pause_end - p_now END, ${PARK_MS});
  PERFORM move_to_delayed(p_queue, p_id, p_token, p_now + ms, ms, true, NULL, NULL);
  -- What stands in front of it may be left over from a crash.
  IF reason <> 'pause' THEN PERFORM partyflow_advance(p_queue, reason, CASE reason WHEN 'turn' THEN p_line ELSE p_slots END); END IF;
  RETURN 'parked';
END $$;

CREATE OR REPLACE FUNCTION partyflow_version() RETURNS integer LANGUAGE sql AS 'SELECT ${SQL_VERSION}'`;

/** An inbox whose role could not make the table, or may not read it, has no lines to look after. */
export const HAS_LINES = `to_regproc('partyflow_line_front') IS NOT NULL AND has_table_privilege(to_regclass('partyflow_line'), 'SELECT')`;
