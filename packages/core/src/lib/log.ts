import { ignoringFailure } from "./async.js";
import { copyError, describeError } from "./errors.js";
import { hasMethod, isFunction, isString } from "./values.js";

/** Where the library writes its log. The loggers of pino, bunyan and winston fit as they are, and so does the console. */
export interface Logger {
  warn(fields: object, message: string): unknown;
  error(fields: object, message: string): unknown;
}

export interface LogEntry {
  level: keyof Logger;
  /** Entries of one kind share a rate limit. It must come from a small, fixed set. */
  kind: string;
  /** The path or the namespace that the entry is about. Each has its own share of the limit. */
  scope?: string;
  fields?: object;
  message: string;
  error?: unknown;
}

const ENTRIES_A_SCOPE = 5;
const ENTRIES_A_KIND = 100;
const MINUTE_MS = 60_000;

/** Escapes what could move a cursor, start a line or reorder text. */
export const printable = (text: string): string =>
  text.replace(/[\p{Cc}\p{Bidi_C}\u2028\u2029]/gu, (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** Masks signing secrets, and the tokens of incoming webhooks and of bots. */
export const withoutSecrets = (text: string): string => text.replace(/(whsec_|whk_|fri_bot_)[^\s"]+/g, "$1");

/** The text can quote a user, so its later lines are indented and cannot pass for lines of our own. */
const safe = (text: string): string => withoutSecrets(text.split("\n").map(printable).join("\n  "));

export const isLogger = (value: unknown): value is Logger => hasMethod(value, "warn") && hasMethod(value, "error");

/** bunyan's number for the level `error`. */
const BUNYAN_ERROR = 50;

/** Fastify and pino give every level that is off the same empty method. winston has a flag, and bunyan a high level. */
function printsErrors(logger: unknown): logger is Logger {
  if (!isLogger(logger)) return false;
  const { error, trace, silent, level } = logger as Logger & { trace?: unknown; silent?: unknown; level?: unknown };
  const isAboveError = isFunction(level) && Number(level.call(logger)) > BUNYAN_ERROR;
  return error !== trace && silent !== true && !isAboveError;
}

/** bunyan and winston print an error as JSON, which leaves out the fields that are not enumerable. */
function withVisibleFields(error: Error): Error {
  if (error.cause) withVisibleFields(error.cause as Error);
  for (const name of ["name", "message", "stack", "cause"] as const) {
    if (error[name]) Object.defineProperty(error, name, { value: error[name], enumerable: true });
  }
  return error;
}

function toLogger(logger: Logger, { level, fields, message, error }: LogEntry): unknown {
  const known = Object.entries(fields ?? {}).filter(([, value]) => value !== undefined);
  const record = Object.fromEntries(
    known.map(([name, value]) => [name, isString(value) ? withoutSecrets(value) : value]),
  );
  if (error !== undefined) record.err = withVisibleFields(copyError(error, safe));
  const text = safe(`partyflow-webhooks: ${message}`);
  // winston takes the message first, or else one object that holds everything.
  if ("transports" in logger) return Reflect.apply(logger[level], logger, [{ ...record, message: text }]);
  return logger[level](record, text);
}

function toConsole({ level, kind, fields, message, error }: LogEntry): void {
  const text = fields ? `${kind} ${JSON.stringify(fields)} ${message}` : message;
  console[level](safe(`partyflow-webhooks: ${text}${error === undefined ? "" : `\n${describeError(error)}`}`));
}

/** What one kind of entry has used of this minute. Only a written entry adds a scope, so memory stays bounded. */
interface Budget {
  until: number;
  written: number;
  byScope: Map<string | undefined, number>;
  /** How many entries were left out this minute, and how many of earlier minutes have yet to be mentioned. */
  skipped: number;
  skippedEarlier: number;
}

/** The log of one receiver or inbox. None of its methods throws, whatever the logger does. */
export class Log {
  /** `logger` is the user's option. The other arguments are for `forRequest`. */
  constructor(
    private readonly logger?: Logger,
    private readonly requestLogger?: unknown,
    private readonly budgets = new Map<string, Budget>(),
    private readonly notices = new Set<string>(),
  ) {}

  /** The same log, which prefers the app's logger of one request to the console. */
  forRequest(requestLogger: unknown): Log {
    return requestLogger ? new Log(this.logger, requestLogger, this.budgets, this.notices) : this;
  }

  /** Entries are limited by kind and by scope, so that a flood of one cannot drown out another. */
  write(entry: LogEntry): void {
    const budget = this.#budgetOf(entry.kind);
    const ofScope = budget.byScope.get(entry.scope) ?? 0;
    if (ofScope >= ENTRIES_A_SCOPE || budget.written >= ENTRIES_A_KIND) {
      budget.skipped++;
      return;
    }
    budget.written++;
    budget.byScope.set(entry.scope, ofScope + 1);
    this.#send({ ...entry, fields: { ...entry.fields, skipped: budget.skippedEarlier || undefined } });
    budget.skippedEarlier = 0;
  }

  /** Warns of something in the app's set-up. Each message is given only once. */
  notice(message: string): void {
    if (this.notices.has(message)) return;
    this.notices.add(message);
    this.#send({ level: "warn", kind: "notice", message });
  }

  #send(entry: LogEntry): void {
    ignoringFailure(() => {
      const logger = this.logger ?? (printsErrors(this.requestLogger) ? this.requestLogger : undefined);
      return logger ? toLogger(logger, entry) : toConsole(entry);
    });
  }

  #budgetOf(kind: string): Budget {
    const last = this.budgets.get(kind);
    if (last && Date.now() < last.until) return last;
    const skippedEarlier = last?.skipped ?? 0;
    const budget = { until: Date.now() + MINUTE_MS, written: 0, byScope: new Map(), skipped: 0, skippedEarlier };
    this.budgets.set(kind, budget);
    return budget;
  }
}
