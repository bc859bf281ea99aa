// Turns whatever was thrown into text, or into a copy, that is safe to log. An error's own fields can hold credentials.
import { isString } from "./values.js";

const MAX_CAUSES = 4;

/** JSON that copes with a repeated object, a bigint, an error or a collection inside the value. */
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

/** A getter can throw, and so can any access to a proxy. */
function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

const textOf = (value: unknown): string =>
  (typeof value === "object" && attempt(() => toJson(value))?.replace(/^\{\}$/, "")) ||
  (attempt(() => String(value)) ?? "");

const fieldOf = (thrown: unknown, name: string): unknown => attempt(() => Object(thrown)[name]);

/** What was thrown, and then its causes. */
function chainOf(thrown: unknown): unknown[] {
  const all = [thrown];
  for (const each of all) {
    // An AggregateError, as from a failed connection to a host with two addresses, has its reasons in `errors`.
    const causes = ["errors", "cause"].flatMap((name) => attempt(() => [fieldOf(each, name)].flat()));
    all.push(
      ...causes.filter((cause) => cause !== undefined && !all.includes(cause)).slice(0, 1 + MAX_CAUSES - all.length),
    );
  }
  return all;
}

/** The message and the stack of an error, or else the text of whatever was thrown. */
function describeOne(thrown: unknown): string {
  const field = (name: string): string => textOf(fieldOf(thrown, name) ?? "");
  const [stack, message] = [field("stack"), field("message")];
  const text = stack.includes(message) ? stack || textOf(thrown) : `${message}\n${stack}`.trim();
  const codes = ["code", "status"]
    .filter((name) => !text.includes(field(name)))
    .map((name) => `\n${name}: ${field(name)}`);
  return (text || "A value that cannot be shown as text.") + codes.join("");
}

/** Whatever was thrown, and its causes, as text. Each gets its share of `maxLength`. This never throws. */
export function describeError(thrown: unknown, maxLength = Infinity): string {
  const parts = chainOf(thrown).map((each, i) => `${i > 0 ? "\nCaused by: " : ""}${describeOne(each)}`);
  return parts
    .map((part) => (parts.join("").length > maxLength ? part.slice(0, maxLength / parts.length) : part))
    .join("");
}

/** A copy of an error with only its name, message, stack, code and causes. Each text goes through `mask`. This never throws. */
export function copyError(thrown: unknown, mask: (text: string) => string): Error {
  return chainOf(thrown).reduceRight<Error | undefined>((cause, each) => {
    const [name, message, stack, code] = ["name", "message", "stack", "code"].map((field) => fieldOf(each, field));
    const copy = new Error(mask(textOf(message ?? each)), cause && { cause });
    if (isString(name)) Object.defineProperty(copy, "name", { value: mask(name), writable: true, configurable: true });
    copy.stack = isString(stack) ? mask(stack) : `${copy.name}: ${copy.message}`;
    if (isString(code) || typeof code === "number") Object.assign(copy, { code: isString(code) ? mask(code) : code });
    return copy;
  }, undefined) as Error;
}

const PLAIN_FIELDS: PropertyKey[] = ["name", "message", "stack", "code", "cause"];

/** Upstash's client and Redis itself quote a refused command in the message. */
const withoutArguments = (text: string): string => text.replace(/,? (command was|with args beginning with):.*/g, "");

/**
 * Makes the error of a database client safe to pass on. ioredis attaches the failed command to its errors, pg its client
 * or the failing row, and PGlite the values. Those hold passwords and messages. An error that has none is returned as it is.
 */
export function withoutPayload(error: unknown): unknown {
  const isPlain = (each: unknown): boolean | undefined =>
    attempt(() => {
      const message = textOf(fieldOf(each, "message") ?? each);
      const fields = Object(each) === each ? Reflect.ownKeys(each as object) : [];
      return fields.every((field) => PLAIN_FIELDS.includes(field)) && withoutArguments(message) === message;
    });
  return chainOf(error).every(isPlain) ? error : copyError(error, withoutArguments);
}
