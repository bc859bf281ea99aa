import {
  checkOptions,
  checkValue,
  isObject,
  type Rule,
  type Rules,
  TEXT,
  usageError,
} from "@partyflow-webhooks/core/internal";
import { ID_NAMES, type JobIds } from "../../stored/ids.js";
import type { InboxCounts } from "./counts.js";

export type JobState = keyof InboxCounts;

/** Picks jobs. All fields that are given must match. */
export interface Selection {
  state?: JobState | readonly JobState[];
  key?: string;
  namespace?: string;
  conversationId?: string;
  messageId?: string;
  eventId?: string;
  eventType?: string;
  /** Stored at this time or later. */
  since?: Date;
  /** Stored at this time or earlier. */
  until?: Date;
}

export const STATES: readonly JobState[] = ["waiting", "running", "retrying", "failed", "done"];

const ID: Rule = { expected: "a string", test: (value) => typeof value === "string" };
const DATE: Rule = {
  expected: "a valid Date",
  test: (value) => Object.prototype.toString.call(value) === "[object Date]" && !Number.isNaN(Number(value)),
};

const rules: Rules<Selection> = {
  state: {
    expected: `one of ${STATES.join(", ")}, or a list of at least one of them`,
    test: (value) => [value].flat().length > 0 && [value].flat().every((state) => STATES.includes(state as JobState)),
  },
  key: TEXT,
  namespace: ID,
  conversationId: ID,
  messageId: ID,
  eventId: ID,
  eventType: ID,
  since: DATE,
  until: DATE,
};

export function checkSelection(selection: unknown): asserts selection is Selection {
  checkValue("selection", selection, {
    expected: "a plain object, such as { conversationId }",
    // A Date, a Map or a promise has no fields, and would select everything.
    test: (value) => isObject(value) && Object.prototype.toString.call(value) === "[object Object]",
  });
  checkOptions(selection, rules);
}

/** For a verb that cannot be undone, where a typo must never select everything. */
export function checkStrictSelection(selection: unknown): asserts selection is Selection {
  checkSelection(selection);
  const [name] = Object.entries(selection).find(([, value]) => value === undefined) ?? [];
  if (name !== undefined) {
    throw usageError(`\`${name}\` is undefined, so it would match every job. Give it a value, or leave it out.`);
  }
}

/** The states that a selection allows, among those on which a verb acts. */
export const statesOf = ({ state }: Selection, among: readonly JobState[] = STATES): JobState[] =>
  among.filter((each) => [state ?? each].flat().includes(each));

export const matchesTime = ({ since, until }: Selection, storedAt: number): boolean =>
  storedAt >= Number(since ?? -Infinity) && storedAt <= Number(until ?? Infinity);

export const matchesIds = (selection: Selection, ids: JobIds): boolean =>
  ID_NAMES.every((name) => selection[name] === undefined || selection[name] === ids[name]);
