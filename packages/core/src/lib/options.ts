// Checks what users pass in, and writes the error message. Each part of the library declares its own rules.
import { isLogger, printable, withoutSecrets } from "./log.js";
import { nearest } from "./nearest.js";
import { isFunction, isObject, isString } from "./values.js";

export interface Rule {
  /** Ends the sentence "`name` must be …". */
  expected: string;
  test(value: unknown): boolean;
  /** The value may be a secret or hold one, so only its type is ever shown. */
  isSensitive?: boolean;
}

export type Rules<Options> = Record<keyof Options, Rule>;

export const isPositive = (value: unknown): value is number =>
  typeof value === "number" && Number.isFinite(value) && value > 0;

export const SECONDS: Rule = { expected: "a positive number of seconds", test: isPositive };
export const COUNT: Rule = {
  expected: "a positive whole number",
  test: (value) => isPositive(value) && Number.isInteger(value),
};
export const FUNCTION: Rule = { expected: "a function", test: isFunction };
export const BOOLEAN: Rule = { expected: "true or false", test: (value) => typeof value === "boolean" };
export const TEXT: Rule = {
  expected: "a string that is not empty",
  test: (value) => isString(value) && value.trim() !== "",
};
export const SECRET: Rule = { ...TEXT, isSensitive: true };
export const LOGGER: Rule = {
  expected:
    "an object with warn(fields, message) and error(fields, message), such as a logger of pino, bunyan or winston",
  test: isLogger,
};

/** A secret can land in any option by mistake, so only a short, plain value is quoted. */
const isHarmless = (text: string): boolean => /^[\w .-]{0,16}$/.test(text) && withoutSecrets(text) === text;

/** Says what a value is, for a message. It never shows a value that could be a secret. */
export function describe(value: unknown, isSensitive = false): string {
  if (value === undefined || value === null || typeof value === "boolean") return String(value);
  if (typeof value === "number" && !isSensitive) return String(value);
  if (isString(value) && value.trim() === "") return "an empty string";
  if (isString(value) && !isSensitive && isHarmless(value)) return `the string "${value}"`;
  if (Array.isArray(value)) {
    const entries = value.slice(0, 5).map((entry) => (Array.isArray(entry) ? "a list" : describe(entry, isSensitive)));
    return value.length === 0 ? "an empty list" : `a list of ${entries.join(", ")}`;
  }
  if (!isObject(value)) return `a ${typeof value}`;
  if (ArrayBuffer.isView(value)) return "bytes";
  if (isFunction(value.then)) return "a promise, which needs an await";
  const keys = Object.keys(value);
  const showsKeys = keys.length > 0 && keys.length <= 4 && keys.every(isHarmless);
  return showsKeys ? `an object with ${keys.join(", ")}` : "an object";
}

/** An error in how the library was called. */
export const usageError = (message: string, options?: { cause?: unknown }): TypeError =>
  new TypeError(`partyflow-webhooks: ${message}`, options);

export function checkValue(name: string, value: unknown, { expected, test, isSensitive }: Rule): void {
  if (test(value)) return;
  const needsNumber = isString(value) && test(Number(value));
  const advice = needsNumber ? " If it comes from the environment, pass it through Number()." : "";
  throw usageError(`\`${name}\` must be ${expected}, but it is ${describe(value, isSensitive)}.${advice}`);
}

/** Checks each option that is set. An unknown name throws, because a misspelt `store` would silently turn shared dedupe off. */
export function checkOptions(options: unknown, rules: Record<string, Rule>): void {
  checkValue("options", options, { expected: "an object", test: isObject, isSensitive: true });
  const known = Object.keys(rules);
  for (const [name, value] of Object.entries(options as object)) {
    if (value === undefined) continue;
    if (known.includes(name)) {
      checkValue(name, value, rules[name] as Rule);
      continue;
    }
    const near = nearest(name, known);
    const fix = near ? `Did you mean \`${near}\`?` : `Remove it. The options here are ${known.join(", ")}.`;
    throw usageError(`unknown option \`${withoutSecrets(printable(name))}\`. ${fix}`);
  }
}
