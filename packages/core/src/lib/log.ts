import { describeError } from "./errors.js";

const LINES_A_MINUTE = 5;

/** Escapes what could move a cursor, start a line or reorder text. */
export const printable = (text: string): string =>
  text.replace(/[\p{Cc}\p{Bidi_C}\u2028\u2029]/gu, (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, "0")}`);

export const withoutSecrets = (text: string): string => text.replace(/whsec_\S+/g, "whsec_");

/** The text can quote a user, so its later lines are indented and cannot pass for ours. */
export function warn(text: string): void {
  console.warn(withoutSecrets(`partyflow-webhooks: ${text}`.split("\n").map(printable).join("\n  ")));
}

export type Log = (kind: string, facts: object, hint: string, error?: unknown) => void;

/** Each kind of line has its own budget for the minute, so that a flood of one cannot drown out another. */
export function createLog(): Log {
  const budgets = new Map<string, { until: number; count: number }>();
  return (kind, facts, hint, error) => {
    let budget = budgets.get(kind);
    let skipped: number | undefined;
    if (!budget || budget.until <= Date.now()) {
      if (budget && budget.count > LINES_A_MINUTE) skipped = budget.count - LINES_A_MINUTE;
      budget = { until: Date.now() + 60_000, count: 0 };
      budgets.set(kind, budget);
    }
    budget.count++;
    if (budget.count > LINES_A_MINUTE) return;
    const line = `${kind} ${JSON.stringify({ ...facts, skipped })} ${hint}`;
    warn(error === undefined ? line : `${line}\n${describeError(error)}`);
  };
}
