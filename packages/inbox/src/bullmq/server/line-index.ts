// A line is only an index beside BullMQ: job ids by position, with the one that has the turn marked.
// This is a stored format: docs/reference/formats.md describes it.

/** A job's place in its line. */
export interface Place {
  line: string;
  position: string;
  id: string;
}

export interface Entry extends Place {
  /** New at each join. */
  stamp: string;
  hasTurn: boolean;
}

export interface Next extends Entry {
  wasParked: boolean;
  /** Whether BullMQ has its job as waiting or active, so that a worker will see to it. */
  isQueued: boolean;
}

/** The end of a parked job's sleep. */
export const PARKED = Number.MAX_SAFE_INTEGER;

/**
 * Each method is atomic. The first entry of a line is the one with the turn, or else the one with the lowest position.
 * An entry is asleep while BullMQ has its job as delayed only because it is held or parked.
 */
export interface LineIndex {
  /** Adds the entry, or stamps it anew. A new one is asleep until `heldUntil`. */
  join(place: Place, heldUntil?: number): Promise<void>;
  /** Joins, and takes the turn if the entry is first. Otherwise it marks it as parked. */
  takeTurn(place: Place): Promise<boolean>;
  /** Removes the entry, unless `stamp` is given and is no longer its own. It gives the first entry, which is parked no more. */
  leave(place: Place, stamp?: string): Promise<Next | undefined>;
  /** The first entries of a line. */
  list(line: string, count: number): Promise<Entry[]>;
  /** The next lines in the order of their names. */
  linesAfter(line: string, count: number): Promise<string[]>;
  /** How many entries sleep past `now`, and how many have slept their time and have not been fetched. */
  countAsleep(now: number): Promise<{ sleeping: number; due: number }>;
}
