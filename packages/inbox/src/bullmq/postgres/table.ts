// The lines' table, and the functions that release 0.2 calls. They stay as they are, so that it can work beside this one.
// This is a stored format: docs/reference/formats.md describes it.

/** The end of a parked job's sleep. */
export const PARKED = Number.MAX_SAFE_INTEGER;

/** A function's plan is kept, and one made while the table was nearly empty would read all of it. */
export const FUNCTION =
  "LANGUAGE plpgsql SET search_path FROM CURRENT SET enable_seqscan = off SET enable_bitmapscan = off";
const PLACE = "p_queue text, p_line text, p_position text, p_id text";
const IN_LINE = "queue = p_queue AND line = p_line";
const LOCK = "hashtext('partyflow_line'), hashtext(p_queue || ' ' || p_line)";

const FIRST = `SELECT * INTO first FROM partyflow_line WHERE ${IN_LINE} AND has_turn;
  IF NOT FOUND THEN SELECT * INTO first FROM partyflow_line WHERE ${IN_LINE} ORDER BY position, job_id LIMIT 1; END IF;`;

export const CREATE_TABLE = `
CREATE TABLE partyflow_line (
  queue text COLLATE "C", line text COLLATE "C", position text COLLATE "C", job_id text COLLATE "C",
  stamp uuid NOT NULL DEFAULT gen_random_uuid(), has_turn boolean NOT NULL DEFAULT false, asleep_until bigint,
  PRIMARY KEY (queue, line, position, job_id)
);
CREATE UNIQUE INDEX partyflow_line_turn ON partyflow_line (queue, line) WHERE has_turn`;

export const RELEASED_FUNCTIONS = `
CREATE OR REPLACE FUNCTION partyflow_line_take_turn(${PLACE}) RETURNS boolean ${FUNCTION} AS $$
DECLARE
  first partyflow_line;
  is_first boolean;
BEGIN
  PERFORM pg_advisory_xact_lock(${LOCK});
  ${FIRST}
  is_first := first.job_id IS NULL OR (first.position, first.job_id) = (p_position, p_id)
    OR (NOT first.has_turn AND (first.position, first.job_id) > (p_position COLLATE "C", p_id COLLATE "C"));
  INSERT INTO partyflow_line (queue, line, position, job_id, has_turn, asleep_until)
  VALUES (p_queue, p_line, p_position, p_id, is_first, CASE WHEN NOT is_first THEN ${PARKED} END)
  ON CONFLICT (queue, line, position, job_id)
  DO UPDATE SET stamp = excluded.stamp, has_turn = excluded.has_turn, asleep_until = excluded.asleep_until;
  RETURN is_first;
END $$;

-- Without ROWS the planner expects a thousand, and may spend 100 ms compiling the statement that calls this.
CREATE OR REPLACE FUNCTION partyflow_line_leave(${PLACE}, p_stamp uuid) RETURNS SETOF partyflow_line ROWS 1 ${FUNCTION} AS $$
DECLARE
  first partyflow_line;
BEGIN
  PERFORM pg_advisory_xact_lock(${LOCK});
  DELETE FROM partyflow_line WHERE ${IN_LINE} AND position = p_position AND job_id = p_id AND stamp = COALESCE(p_stamp, stamp);
  ${FIRST}
  IF first.asleep_until = ${PARKED} THEN
    UPDATE partyflow_line SET asleep_until = NULL WHERE ${IN_LINE} AND position = first.position AND job_id = first.job_id;
  END IF;
  IF first.job_id IS NOT NULL THEN RETURN NEXT first; END IF;
END $$;

CREATE OR REPLACE FUNCTION partyflow_line_list(p_queue text, p_line text, p_count integer) RETURNS SETOF partyflow_line ${FUNCTION} AS $$
BEGIN
  -- A job that has just parked must see a leave that has not seen it.
  PERFORM pg_advisory_xact_lock_shared(${LOCK});
  RETURN QUERY SELECT * FROM partyflow_line WHERE ${IN_LINE} AND has_turn;
  RETURN QUERY SELECT * FROM partyflow_line WHERE ${IN_LINE} AND NOT has_turn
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
END $$`;
