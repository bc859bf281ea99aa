const LINES_A_MINUTE = 5;
const MAX_CAUSES = 4;

/** Escapes what could move a cursor, start a line or reorder text. */
export const printable = (text: string): string =>
  text.replace(/[\p{Cc}\p{Bidi_C}\u2028\u2029]/gu, (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, "0")}`);

export const withoutSecrets = (text: string): string => text.replace(/whsec_\S+/g, "whsec_");

/** JSON, for which a repeat, a bigint, an error or a collection inside is no obstacle. */
function toJson(value: unknown): string {
  const seen = new Set<unknown>();
  return JSON.stringify(value, (_, each) => {
    if (typeof each === "bigint" || each instanceof Error) return String(each);
    if (Object(each) !== each) return each;
    if (seen.has(each)) return "(repeated)";
    seen.add(each);
    return each instanceof Map || each instanceof Set ? [...each] : each;
  });
}

/** A getter can throw, as can any look at a proxy. */
function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** The message and the stack of an error, or else the text of whatever was thrown. An error's other fields can hold credentials. */
function describeOne(thrown: unknown): string {
  const textOf = (value: unknown): string =>
    (typeof value === "object" && attempt(() => toJson(value))?.replace(/^\{\}$/, "")) ||
    (attempt(() => String(value)) ?? "");
  const field = (name: string): string => textOf(attempt(() => Object(thrown)[name]) ?? "");
  const [stack, message] = [field("stack"), field("message")];
  const text = stack.includes(message) ? stack || textOf(thrown) : `${message}\n${stack}`.trim();
  const codes = ["code", "status"]
    .filter((name) => !text.includes(field(name)))
    .map((name) => `\n${name}: ${field(name)}`);
  return (text || "A value that cannot be shown as text.") + codes.join("");
}

/** Whatever was thrown, and its causes, as text. Each gets its share of `maxLength`. It never throws itself. */
export function describeError(thrown: unknown, maxLength = Infinity): string {
  const all = [thrown];
  for (const each of all) {
    // An AggregateError, as from a failed connection to a host with two addresses, has its reasons in `errors`.
    const causes = ["errors", "cause"].flatMap((name) => attempt(() => [Object(each)[name]].flat()));
    all.push(
      ...causes.filter((cause) => cause !== undefined && !all.includes(cause)).slice(0, 1 + MAX_CAUSES - all.length),
    );
  }
  const parts = all.map((each, i) => `${i > 0 ? "\nCaused by: " : ""}${describeOne(each)}`);
  return parts
    .map((part) => (parts.join("").length > maxLength ? part.slice(0, maxLength / parts.length) : part))
    .join("");
}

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
