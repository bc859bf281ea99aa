// The functions that work on both kinds of line. Each statement in a function sees what was committed before it, and
// so what the last holder of a line's lock did. Locks are taken in one order: the line, the slots, and then rows.
import { PAGE_SIZE } from "../backend.js";
import { DELAYED_FOR, HISTORY, IS_FINISHED, park, pauseOf } from "./internals.js";
import { FUNCTION, PARKED } from "./table.js";

/** Raise it with any change here. A function that a release calls keeps its arguments and its meaning, or gets a new name. */
export const SQL_VERSION = 1;

/** Slots are rows of the same table, under a name that no inbox can have, so a worker of release 0.2 does not sweep them. */
export const queueOfLines = (queue: string, kind: string): string =>
  `(CASE ${kind} WHEN 'slot' THEN ${queue} || ':slots' ELSE ${queue} END)`;

const LINE = "p_queue text, p_kind text, p_line text";
const IN_LINE = `queue = ${queueOfLines("p_queue", "p_kind")} AND line = p_line`;
const widthRow = (line: string): string => `queue = p_queue AND field = 'partyflow:width:' || ${line}`;
const SLOTS_WIDTH = `COALESCE((SELECT value::int FROM meta WHERE ${widthRow("p_line")}), 1)`;
const THIS_JOB = "queue = p_queue AND id = p_id";

export const FUNCTIONS = `
-- It gives an empty text, so that a statement can make it part of a job's id, and so take these locks before the row's.
CREATE OR REPLACE FUNCTION partyflow_lock(p_queue text, p_line text, p_slots text) RETURNS text LANGUAGE plpgsql AS $$
BEGIN
  PERFORM pg_advisory_xact_lock(hashtext('partyflow_line'), hashtext(p_queue || ' ' || p_line)),
    pg_advisory_xact_lock(hashtext('partyflow_line'), hashtext(p_queue || ':slots ' || p_slots));
  RETURN '';
END $$;

CREATE OR REPLACE FUNCTION partyflow_front(${LINE}) RETURNS TABLE (place text, job text, joined uuid) ROWS 1 ${FUNCTION} AS $$
DECLARE
  width integer := 1;
BEGIN
  IF p_kind = 'slot' THEN width := ${SLOTS_WIDTH}; END IF;
  RETURN QUERY SELECT position, job_id, stamp FROM partyflow_line_list(${queueOfLines("p_queue", "p_kind")}, p_line, width);
END $$;

-- What an entry at the front needs: 'drop', 'wake' or nothing.
CREATE OR REPLACE FUNCTION partyflow_need(p_queue text, p_kind text, p_position text, p_id text) RETURNS text ${FUNCTION} AS $$
DECLARE
  need text;
BEGIN
  SELECT CASE WHEN state IN ('completed', 'failed') THEN 'drop'
    WHEN p_kind = 'slot' AND (${DELAYED_FOR} <> 'slot' OR progress ->> 'slot' IS DISTINCT FROM p_position) THEN 'drop'
    WHEN ${DELAYED_FOR} = p_kind THEN 'wake' END
  INTO need FROM job WHERE ${THIS_JOB};
  RETURN CASE WHEN FOUND THEN need ELSE 'drop' END;
END $$;

CREATE OR REPLACE FUNCTION partyflow_advance(${LINE}) RETURNS boolean ${FUNCTION} AS $$
DECLARE
  entry record;
  need text;
  is_empty boolean;
  has_dropped boolean;
BEGIN
  PERFORM partyflow_lock(${queueOfLines("p_queue", "p_kind")}, p_line, NULL);
  FOR round IN 1..${PAGE_SIZE} LOOP
    is_empty := true;
    has_dropped := false;
    FOR entry IN SELECT * FROM partyflow_front(p_queue, p_kind, p_line) LOOP
      is_empty := false;
      need := partyflow_need(p_queue, p_kind, entry.place, entry.job);
      IF need = 'wake' THEN
        -- A receiver of release 0.2 enters a repeat at the repeat's place, which may not be the job's.
        SELECT CASE WHEN p_kind = 'slot' OR data @> jsonb_build_object('line', p_line, 'position', entry.place) THEN 'wake' ELSE 'drop' END
        INTO need FROM job WHERE queue = p_queue AND id = entry.job AND ${DELAYED_FOR} = p_kind FOR UPDATE;
      END IF;
      IF need = 'wake' THEN
        PERFORM promote(p_queue, entry.job);
        UPDATE partyflow_line SET asleep_until = NULL WHERE ${IN_LINE} AND asleep_until IS NOT NULL AND position = entry.place AND job_id = entry.job;
      ELSIF need = 'drop' THEN
        -- Release 0.2 requeues a job without the lock, and stamps its entry anew.
        DELETE FROM partyflow_line WHERE ${IN_LINE} AND position = entry.place AND job_id = entry.job AND stamp = entry.joined;
        has_dropped := true;
      END IF;
    END LOOP;
    IF is_empty AND p_kind = 'slot' THEN DELETE FROM meta WHERE ${widthRow("p_line")}; END IF;
    IF NOT has_dropped THEN RETURN false; END IF;
  END LOOP;
  RETURN true;
END $$;

-- Only a job at the front makes room, so erasing one behind it starts nobody, whatever stands in front.
CREATE OR REPLACE FUNCTION partyflow_leave(${LINE}, p_position text, p_id text) RETURNS void STRICT ${FUNCTION} AS $$
DECLARE
  width integer := 1;
  was_at_front boolean;
  entries integer;
BEGIN
  IF p_kind = 'slot' THEN width := ${SLOTS_WIDTH}; END IF;
  SELECT bool_or(ordinality <= width AND (position, job_id) = (p_position, p_id)), count(*) INTO was_at_front, entries
  FROM partyflow_line_list(${queueOfLines("p_queue", "p_kind")}, p_line, width + 1) WITH ORDINALITY;
  DELETE FROM partyflow_line WHERE ${IN_LINE} AND position = p_position AND job_id = p_id;
  -- If the line was no longer than its front, no job is parked in it. An empty line of slots has its width to delete.
  IF was_at_front AND (entries > width OR (entries = 1 AND p_kind = 'slot')) THEN
    PERFORM partyflow_advance(p_queue, p_kind, p_line);
  END IF;
END $$;

CREATE OR REPLACE FUNCTION partyflow_rejoin(p_queue text, p_line text, p_position text, p_id text, p_keeps_turn boolean) RETURNS void STRICT ${FUNCTION} AS $$
BEGIN
  INSERT INTO partyflow_line AS entry (queue, line, position, job_id) VALUES (p_queue, p_line, p_position, p_id)
  ON CONFLICT (queue, line, position, job_id) DO UPDATE SET stamp = excluded.stamp, has_turn = entry.has_turn AND p_keeps_turn;
  PERFORM partyflow_advance(p_queue, 'turn', p_line);
END $$;

CREATE OR REPLACE FUNCTION partyflow_admit(
  p_queue text, p_id text, p_line text, p_position text, p_slots text, p_token text, p_tenant text, p_width integer, p_now bigint
) RETURNS text ${FUNCTION} AS $$
DECLARE
  is_finished boolean;
  slot text;
  pause text;
  reason text;
  ignored integer;
BEGIN
  PERFORM partyflow_lock(p_queue, p_line, p_slots);
  SELECT ${IS_FINISHED}, progress ->> 'slot' INTO is_finished, slot FROM job WHERE ${THIS_JOB} AND lock_token = p_token FOR UPDATE;
  IF NOT FOUND THEN RETURN 'moved'; END IF;
  IF is_finished THEN RETURN 'finished'; END IF;

  pause := (${pauseOf("p_queue", "p_tenant", "p_now")});
  IF pause IS NOT NULL THEN
    reason := 'pause';
  ELSIF p_line IS NOT NULL THEN
    SELECT 'turn' INTO reason FROM partyflow_line_list(p_queue, p_line, 1) WHERE (position, job_id) <> (p_position, p_id)
      AND (has_turn OR (position, job_id) < (p_position COLLATE "C", p_id COLLATE "C"));
  END IF;

  IF reason IS NOT NULL OR p_width IS NULL THEN
    IF slot IS NOT NULL THEN PERFORM partyflow_leave(p_queue, 'slot', p_slots, slot, p_id); END IF;
  ELSE
    PERFORM FROM partyflow_line WHERE queue = p_queue || ':slots' AND line = p_slots AND position = slot AND job_id = p_id;
    IF NOT FOUND THEN
      slot := lpad(nextval('job_seq')::text, 19, '0');
      INSERT INTO partyflow_line (queue, line, position, job_id) VALUES (p_queue || ':slots', p_slots, slot, p_id);
      UPDATE job SET progress = ${HISTORY} || jsonb_build_object('tenant', p_tenant, 'slot', slot) WHERE ${THIS_JOB};
    END IF;
    IF NOT EXISTS (SELECT FROM meta WHERE ${widthRow("p_slots")} AND value = p_width::text) THEN
      INSERT INTO meta VALUES (p_queue, 'partyflow:width:' || p_slots, p_width) ON CONFLICT (queue, field) DO UPDATE SET value = excluded.value;
      PERFORM partyflow_advance(p_queue, 'slot', p_slots);
    END IF;
    IF NOT EXISTS (SELECT FROM partyflow_line_list(p_queue || ':slots', p_slots, p_width) WHERE position = slot) THEN reason := 'slot'; END IF;
  END IF;

  IF p_line IS NOT NULL THEN
    -- Release 0.2 reads the stamp and the sleep. Nothing else does.
    INSERT INTO partyflow_line AS entry (queue, line, position, job_id, has_turn, asleep_until)
    VALUES (p_queue, p_line, p_position, p_id, reason IS NULL, CASE WHEN reason IS NOT NULL THEN ${PARKED} END)
    ON CONFLICT (queue, line, position, job_id)
    DO UPDATE SET stamp = excluded.stamp, has_turn = entry.has_turn OR excluded.has_turn, asleep_until = excluded.asleep_until;
  END IF;
  IF reason IS NULL THEN RETURN 'run'; END IF;

  WITH ${park(THIS_JOB, "reason", "p_tenant", "pause", "p_now")} SELECT * INTO ignored FROM parked;
  -- What stands in front may be left from a crash, or from an older release.
  IF reason <> 'pause' THEN PERFORM partyflow_advance(p_queue, reason, CASE reason WHEN 'turn' THEN p_line ELSE p_slots END); END IF;
  RETURN 'moved';
END $$;

CREATE OR REPLACE FUNCTION partyflow_version() RETURNS integer LANGUAGE sql AS 'SELECT ${SQL_VERSION}'`;
