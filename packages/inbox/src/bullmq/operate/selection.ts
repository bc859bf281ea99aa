import { checkOptions, checkValue, type Rule, type Rules, TEXT, usageError } from "@partyflow-webhooks/core/internal";
import { ID_NAMES, type JobIds } from "../../stored/ids.js";
import { type JobState, STATES } from "../backend.js";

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

// A Date, a Map or a promise has no fields, and would select everything.
const isPlain = (value: unknown): boolean => Object.prototype.toString.call(value) === "[object Object]";

/** A field that is undefined would match every job, as `{ namespace: tenant?.id }` does when there is no tenant. */
function checkFields(name: string, value: unknown, fields: Record<string, Rule>): void {
  checkValue(name, value, { expected: "a plain object, such as { namespace }", test: isPlain });
  checkOptions(value, fields);
  const [field] = Object.entries(value as object).find(([, each]) => each === undefined) ?? [];
  if (field !== undefined) {
    throw usageError(`\`${field}\` is undefined, so it would match every job. Give it a value, or leave it out.`);
  }
}

export function checkSelection(selection: unknown): asserts selection is Selection {
  checkFields("selection", selection, rules);
}

/** Checks the options of a command that acts on one namespace, or else on all. */
export const checkScope = (options: object, more?: Record<string, Rule>): void =>
  checkFields("options", options, { namespace: ID, ...more });

/** The states that a selection allows, among those on which a command acts. */
export const statesOf = ({ state }: Selection, among: readonly JobState[] = STATES): JobState[] =>
  among.filter((each) => [state ?? each].flat().includes(each));

export const matchesTime = ({ since, until }: Selection, storedAt: number): boolean =>
  storedAt >= Number(since ?? -Infinity) && storedAt <= Number(until ?? Infinity);

export const matchesIds = (selection: Selection, ids: JobIds): boolean =>
  ID_NAMES.every((name) => selection[name] === undefined || selection[name] === ids[name]);
