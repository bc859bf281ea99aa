#!/usr/bin/env node
// Each command is imported when it runs, so that `--help` loads the argument parser and nothing else.
import { createRequire } from "node:module";
import type { Command } from "commander";
import { Failure } from "./failure.js";
import type { InboxCommand } from "./inbox/run.js";

// Commander is CommonJS, and `import` would first scan its source for exports.
const { program, Option, CommanderError } = createRequire(import.meta.url)("commander") as typeof import("commander");

program
  .name("partyflow-webhook")
  .description("Build and debug a PartyFlow webhook receiver, with no account. Unofficial.")
  .exitOverride()
  .configureOutput({ outputError() {} })
  .addHelpText(
    "after",
    `
The secret comes from PARTYFLOW_SIGNING_SECRET or --secret-file.
Exit codes: 0 success, 1 the delivery, check or signature failed, 2 bad usage.

Example:
  partyflow-webhook send http://127.0.0.1:3000/webhooks/partyflow`,
  );

const command = (name: string, description: string, example: string): Command =>
  program
    .command(name)
    .description(description)
    .option("--secret-file <file>", "read the secret from a file, not from PARTYFLOW_SIGNING_SECRET")
    .option("--json", "print JSON")
    .addHelpText("after", `\nExample:\n  partyflow-webhook ${example}`);

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

const SCHEMES = "outgoing, bot, native or slack";

command("send", "sign and send one delivery", 'send http://127.0.0.1:3000/hook --text "Hello"')
  .argument("<url>", "the receiver")
  .option("--event <type>", "the event type (default: MESSAGE_CREATED)")
  .option("--scheme <scheme>", `${SCHEMES} (default: outgoing)`)
  .option("--text <text>", "the message's text")
  .option("--conversation <id>", "the conversation's id (default: a random one)")
  .option("--mention <id>", "mention this user or bot; may be repeated", collect)
  .option("--direct", "make it a direct message")
  .addOption(
    new Option("--file <file>", "send this file byte for byte; - is standard input").conflicts([
      "event",
      "text",
      "conversation",
      "mention",
      "direct",
    ]),
  )
  .option("--delivery-id <id>", "the outgoing Delivery-Id (default: a random one)")
  .option("--retry", "retry on the platform's schedule")
  .action(async (url, options) => (await import("./send.js")).send(url, options));

command("listen", "receive on loopback, and print each delivery", "listen --forward http://127.0.0.1:3000/hook")
  .option("--port <port>", "the port; 0 picks a free one", "4000")
  .option("--forward <url>", "pass each genuine delivery on, and return its response")
  .action(async (options) => (await import("./listen.js")).listen(options));

command(
  "verify",
  "check a captured body, and explain a mismatch",
  "verify body.json --timestamp 1744934400 \\\n    --signature sha256=3c42ff...",
)
  .argument("<file>", "the body as received; - is standard input")
  .requiredOption("--timestamp <seconds>", "the timestamp header's value")
  .requiredOption("--signature <value>", "the signature header's value")
  .option("--scheme <scheme>", `${SCHEMES} (default: find out)`)
  .action(async (file, options) => (await import("./verify.js")).verify(file, options));

command("check", "audit a receiver written in any language", "check http://127.0.0.1:3000/hook")
  .argument("<url>", "the receiver; its real handler gets events of a made-up type")
  .option("--scheme <scheme>", `${SCHEMES} (default: outgoing)`)
  .action(async (url, options) => (await import("./check.js")).check(url, options));

const inbox = program
  .command("inbox")
  .description("look into the inbox, pause it, and retry, replay or erase its jobs")
  .addHelpText(
    "after",
    "\nThe URL comes from PARTYFLOW_INBOX_URL.\n\nExample:\n  partyflow-webhook inbox status --name my-app",
  );

type Flag = [flag: string, description: string];

const NAMESPACE: Flag = ["--namespace <namespace>", "only jobs of this namespace"];
const SELECTION: Flag[] = [
  ["--state <states>", "waiting, running, retrying, failed or done, or several with commas"],
  NAMESPACE,
  ["--conversation <id>", "only events in this conversation"],
  ["--message <id>", "only events about this message"],
  ["--event <id>", "only the event with this event_id"],
  ["--type <type>", "only events of this type"],
  ["--since <time>", "stored since: an age such as 2h, or RFC 3339"],
  ["--until <time>", "stored until: an age or a time, as for --since"],
];
const FOR: Flag = ["--for <time>", "how long, such as 2h (default: until resume)"];

const INBOX_COMMANDS: [name: InboxCommand, argument: string, description: string, flags?: Flag[], asks?: true][] = [
  ["status", "", "count the jobs and the workers, and list the pauses", [NAMESPACE]],
  ["list", "", "list the matching jobs (default: the dead letters)", SELECTION],
  ["show", " <key>", "show a job's state, error and event"],
  ["retry", " [key]", "retry the matching jobs now (default: all dead letters)", SELECTION],
  ["replay", " [key]", "run the matching finished jobs again", SELECTION, true],
  ["erase", " [key]", "delete the bodies and errors of the matching jobs", SELECTION, true],
  ["remove", " <key>", "delete a dead letter"],
  ["pause", "", "pause the jobs of a namespace, or else all jobs", [NAMESPACE, FOR]],
  ["resume", "", "end the pause of a namespace, or else the global pause", [NAMESPACE]],
  ["migrate", "", "create the inbox, or bring it up to this version"],
];
for (const [name, argument, description, flags = [], asks] of INBOX_COMMANDS) {
  const subcommand = inbox.command(name + argument).description(description);
  for (const [flag, meaning] of flags) subcommand.option(flag, meaning, collect);
  if (asks) subcommand.option("--yes", "do not ask first; needed without a terminal");
  if (name === "erase") subcommand.option("--wait", "wait for matching jobs that are running, and erase them too");
  subcommand
    .option("--name <name>", "the inbox's name, as your app gives it (required)")
    .option("--schema <schema>", "its schema in PostgreSQL (default: bullmq)")
    .option("--json", "print JSON")
    .action(
      async (): Promise<void> => (await import("./inbox/run.js")).runInbox(name, subcommand.opts(), subcommand.args[0]),
    );
}

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError && error.code.startsWith("commander.help")) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  } else {
    const { message } = error as Error;
    const isUsage = error instanceof CommanderError;
    (await import("./output.js")).printError(isUsage ? message.replace(/^error: /, "").replace("\n(", " (") : message);
    process.exitCode = error instanceof Failure ? error.exitCode : isUsage ? 2 : 1;
  }
}
