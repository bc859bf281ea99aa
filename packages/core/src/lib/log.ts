import { ignoringFailure } from "./async.js";
import { copyError, describeError } from "./errors.js";
import { isString } from "./values.js";

/** Where the library writes its log. A pino logger fits as it is. */
export interface Logger {
  warn(fields: object, message: string): unknown;
  error(fields: object, message: string): unknown;
}

export interface LogLine {
  level: keyof Logger;
  /** Lines of one kind share a rate limit. It must come from a small, fixed set. */
  kind: string;
  /** The path or the namespace that the line is about. Each has its own share of the limit. */
  scope?: string;
  fields?: object;
  message: string;
  error?: unknown;
}

/** `logger` is the app's. Without one, the line goes to the console. */
export type Log = (line: LogLine, logger?: Logger) => void;

/** Logs a warning that is given only once, and so needs no rate limit. */
export type Notify = (message: string) => void;

const LINES_A_SCOPE = 5;
const LINES_A_KIND = 100;
const MINUTE_MS = 60_000;

/** Escapes what could move a cursor, start a line or reorder text. */
export const printable = (text: string): string =>
  text.replace(/[\p{Cc}\p{Bidi_C}\u2028\u2029]/gu, (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** Masks signing secrets, and the tokens of incoming webhooks. */
export const withoutSecrets = (text: string): string => text.replace(/(whsec_|whk_)[^\s"]+/g, "$1");

/** The text can quote a user, so its later lines are indented and cannot pass for lines of our own. */
const safe = (text: string): string => withoutSecrets(text.split("\n").map(printable).join("\n  "));

/** It never throws, whatever the logger does. */
function write({ level, kind, fields, message, error }: LogLine, logger: Logger | undefined): void {
  ignoringFailure(() => {
    if (logger) {
      const known = Object.entries(fields ?? {}).filter(([, value]) => value !== undefined);
      const masked = known.map(([name, value]) => [name, isString(value) ? withoutSecrets(value) : value]);
      const err = error === undefined ? {} : { err: copyError(error, safe) };
      return logger[level]({ ...Object.fromEntries(masked), ...err }, safe(`partyflow-webhooks: ${message}`));
    }
    const line = fields ? `${kind} ${JSON.stringify(fields)} ${message}` : message;
    return console[level](safe(`partyflow-webhooks: ${line}${error === undefined ? "" : `\n${describeError(error)}`}`));
  });
}

export const notifier =
  (logger: Logger | undefined): Notify =>
  (message) =>
    write({ level: "warn", kind: "notice", message }, logger);

/** What one kind of line has used of this minute. Only a written line adds a scope, so memory stays bounded. */
interface Budget {
  until: number;
  written: number;
  byScope: Map<string | undefined, number>;
  /** How many lines were left out this minute, and how many of earlier minutes have yet to be mentioned. */
  skipped: number;
  skippedEarlier: number;
}

/** Limits lines by kind and by scope, so that a flood of one cannot drown out another. `logger` overrides a line's own. */
export function createLog(logger?: Logger): Log {
  const budgets = new Map<string, Budget>();

  function budgetOf(kind: string): Budget {
    const last = budgets.get(kind);
    if (last && Date.now() < last.until) return last;
    const skippedEarlier = last?.skipped ?? 0;
    const budget = { until: Date.now() + MINUTE_MS, written: 0, byScope: new Map(), skipped: 0, skippedEarlier };
    budgets.set(kind, budget);
    return budget;
  }

  return (line, appLogger) => {
    const budget = budgetOf(line.kind);
    const ofScope = budget.byScope.get(line.scope) ?? 0;
    if (ofScope >= LINES_A_SCOPE || budget.written >= LINES_A_KIND) {
      budget.skipped++;
      return;
    }
    budget.written++;
    budget.byScope.set(line.scope, ofScope + 1);
    write({ ...line, fields: { ...line.fields, skipped: budget.skippedEarlier || undefined } }, logger ?? appLogger);
    budget.skippedEarlier = 0;
  };
}
