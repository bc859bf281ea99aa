import { parseInstant, sampleTypes } from "@partyflow-webhooks/core/internal";
import type { JobState, Selection } from "@partyflow-webhooks/inbox";
import { Failure } from "../failure.js";
import { oneOf } from "../input.js";
import { printNotice } from "../output.js";

type ValueFlag = "for" | "state" | "namespace" | "conversation" | "message" | "event" | "type" | "since" | "until";

/** Each flag that takes a value collects all of its values, so that a repeated flag can be refused. */
export interface InboxFlags extends Partial<Record<ValueFlag, string[]>> {
  name?: string;
  schema?: string;
  json?: boolean;
  yes?: boolean;
  wait?: boolean;
}

const UNIT_SECONDS: Record<string, number> = { s: 1, m: 60, h: 3600, d: 86_400 };

/** NaN unless it is a length of time, such as 2h. */
function secondsOf(text: string): number {
  const [, count, unit = ""] = /^(\d{1,9}(?:\.\d+)?)([smhd])$/.exec(text.trim()) ?? [];
  return Number(count) * Number(UNIT_SECONDS[unit]);
}

function parseTime(flag: string, text: string): Date {
  const age = secondsOf(text);
  const [seconds = Number.NaN, nanoseconds = 0] = parseInstant(text.trim()) ?? [];
  const time = new Date(age >= 0 ? Date.now() - age * 1000 : seconds * 1000 + nanoseconds / 1e6);
  if (Number.isNaN(time.getTime())) {
    throw new Failure(
      `--${flag} must be an age in s, m, h or d, such as 2h, or an RFC 3339 time with its zone, such as 2026-05-01T12:00:00Z. It is "${text}".`,
    );
  }
  printNotice(`--${flag} is ${time.toISOString()}.`);
  return time;
}

/** A type that this version does not know is taken as it is. */
const parseType = (text: string): string => sampleTypes().find((type) => type === text.trim().toUpperCase()) ?? text;

function onlyValue<T>(flags: InboxFlags, flag: ValueFlag, parse: (text: string) => T): T | undefined {
  const [text, ...more] = flags[flag] ?? [];
  if (more.length > 0) throw new Failure(`--${flag} is given more than once. Run the command once for each value.`);
  if (text?.trim() === "")
    throw new Failure(`--${flag} is empty, perhaps because a variable is not set. Give it a value.`);
  return text === undefined ? undefined : parse(text);
}

export const pauseSecondsOf = (flags: InboxFlags): number | undefined =>
  onlyValue(flags, "for", (text) => {
    if (secondsOf(text) > 0) return secondsOf(text);
    throw new Failure(`--for must be a time above zero in s, m, h or d, such as 2h. It is "${text}".`);
  });

/** It has only the fields whose flags were given. */
export function selectionOf(flags: InboxFlags, states: readonly JobState[]): Selection {
  const one = <T>(flag: ValueFlag, parse: (text: string) => T): T | undefined => onlyValue(flags, flag, parse);
  const selection: Selection = {
    state: flags.state?.flatMap((list) => list.split(",")).map((state) => oneOf(state, [...states], "state")),
    namespace: one("namespace", String),
    conversationId: one("conversation", String),
    messageId: one("message", String),
    eventId: one("event", String),
    eventType: one("type", parseType),
    since: one("since", (text) => parseTime("since", text)),
    until: one("until", (text) => parseTime("until", text)),
  };
  if (Number(selection.since) > Number(selection.until)) {
    throw new Failure(
      "--since is later than --until, so no job could match. Swap them: --since takes the greater age.",
    );
  }
  return Object.fromEntries(Object.entries(selection).filter(([, value]) => value !== undefined));
}
