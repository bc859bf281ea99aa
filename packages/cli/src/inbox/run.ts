// Opens the inbox for an `inbox` command. The inbox is an optional peer, so it is loaded only here.
import { describeError } from "@partyflow-webhooks/core/internal";
import { Failure } from "../failure.js";
import { conceal, printJson, printText } from "../output.js";
import { actions } from "./actions.js";
import { type InboxFlags, pauseSecondsOf, selectionOf } from "./flags.js";

export type InboxCommand = keyof typeof actions | "migrate";

async function loadInbox(): Promise<typeof import("@partyflow-webhooks/inbox/internal")> {
  return import("@partyflow-webhooks/inbox/internal").catch((cause: { code?: string }) => {
    if (cause.code !== "ERR_MODULE_NOT_FOUND") throw cause;
    throw new Failure(
      "The inbox package is not installed beside this command. Run: npm install @partyflow-webhooks/inbox ioredis (or pg).",
      2,
      { cause },
    );
  });
}

function settingsOf({ name, schema }: InboxFlags): { name: string; connection?: { schema: string } } {
  const url = process.env.PARTYFLOW_INBOX_URL?.trim() ?? "";
  if (!url) throw new Failure("No inbox. Set PARTYFLOW_INBOX_URL to its redis:// or postgres:// URL.");
  if (/^memory:/i.test(url)) {
    throw new Failure(
      "An inbox at memory: lives inside your app's process, where this command cannot reach it. Call inbox.counts() or inbox.find() there, or use a redis:// or postgres:// URL.",
    );
  }
  if (name === undefined) {
    throw new Failure(
      "--name is missing. Give the `name` of your app's inbox. The name partyflow-inbox opens the jobs that were stored without one.",
    );
  }
  conceal(/\/\/[^:/]*:(.*)@/.exec(url)?.[1] ?? "");
  if (schema === undefined) return { name };
  if (/^redis/i.test(url)) throw new Failure("--schema is for PostgreSQL, but the URL is a Redis URL. Leave it out.");
  return { name, connection: { schema } };
}

const withoutPrefix = (message: string): string => message.replace("partyflow-webhooks: ", "");

/** Whatever is thrown before the first call to the server is about the URL or a flag. */
function asUsage<T>(open: () => T): T {
  try {
    return open();
  } catch (cause) {
    throw new Failure(withoutPrefix((cause as Error).message), 2, { cause });
  }
}

async function run(command: InboxCommand, flags: InboxFlags, key: string | undefined): Promise<void> {
  const settings = settingsOf(flags);
  const { administer, migrate, STATES } = await loadInbox();
  if (command === "migrate") {
    await asUsage(() => migrate(settings));
    return flags.json ? printJson({ ok: true }) : printText("The inbox is up to date.");
  }
  const [selection, seconds] = [selectionOf(flags, STATES), pauseSecondsOf(flags)];
  const administration = asUsage(() => administer(settings));
  const { inbox } = administration;
  try {
    if (!(await administration.exists())) {
      throw new Failure(
        `There is no such inbox: nothing has used the name ${inbox.queue.name} there. Check PARTYFLOW_INBOX_URL, --name and --schema.`,
        1,
      );
    }
    await actions[command](administration, { ...flags, selection, seconds, key });
  } finally {
    await inbox.close();
  }
}

export async function runInbox(command: InboxCommand, flags: InboxFlags, key?: string): Promise<void> {
  try {
    await run(command, flags, key);
  } catch (error) {
    if (error instanceof Failure) throw error;
    const { message, cause } = error as Error;
    const underneath = cause === undefined ? "" : ` (${describeError(cause).split("\n")[0]})`;
    throw new Failure(withoutPrefix(message) + underneath, 1, { cause: error });
  }
}
