import { styleText } from "node:util";
import { printable } from "@partyflow-webhooks/core/internal";

const COLOURS = { ok: "green", FAIL: "red", skip: "yellow", note: "yellow" } as const;
export type Mark = keyof typeof COLOURS;

const INDENT = "      ";
// The pattern covers a secret that was typed as an argument by mistake.
const secrets: (string | RegExp)[] = [/whsec_[\w+/=-]+/g];

// The reader of a pipe may leave early, as `head` does.
process.stdout.on("error", () => process.exit());

/** Keeps a secret out of all later output, because a receiver may echo it. A short secret would match ordinary words. */
export function conceal(secret: string): void {
  if (secret.length >= 8) secrets.unshift(secret);
}

const safe = (text: string): string =>
  printable(secrets.reduce<string>((rest, secret) => rest.replaceAll(secret, "[secret]"), text));

/** Breaks lines between words on a terminal. A pipe gets them whole. */
function wrap(text: string, indent: string): string {
  const width = process.stdout.isTTY ? process.stdout.columns - indent.length : 0;
  if (width < 20) return text;
  const lines = text.match(new RegExp(`\\S.{0,${width - 1}}(?=\\s|$)|\\S{1,${width}}`, "gu")) ?? [];
  return lines.join(`\n${indent}`);
}

export const printText = (text: string): void => console.log(wrap(safe(text), ""));

/** Never wrapped, so that it can be copied. */
export const printLine = (text: string): void => console.log(safe(text));

export const printDetail = (text: string): void => console.log(INDENT + wrap(safe(text), INDENT));

export function printMarked(mark: Mark, text: string): void {
  const label = process.stdout.isTTY && !process.env.NO_COLOR ? styleText(COLOURS[mark], mark) : mark;
  console.log(label + INDENT.slice(mark.length) + wrap(safe(text), INDENT));
}

/** One line. The escapes of `printable` are valid inside JSON strings. */
export const printJson = (value: object): void => console.log(safe(JSON.stringify(value)));

export const printNotice = (text: string): void => console.error(safe(text));

export function printError(message: string): void {
  if (process.argv.includes("--json")) printJson({ ok: false, error: message });
  else printNotice(`partyflow-webhook: ${message}`);
}

/** The start of a long text, and how much was left out. */
export function excerpt(text: string, length = 500): string {
  const whole = safe(text);
  return whole.length > length ? `${whole.slice(0, length)}... (${whole.length - length} more characters)` : whole;
}
