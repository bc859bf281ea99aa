import { setTimeout as sleep } from "node:timers/promises";
import type { EraseResult, Inbox, InboxPause, ProgressOptions, Selection } from "@partyflow-webhooks/inbox";
import type { Administration } from "@partyflow-webhooks/inbox/internal";
import { Failure } from "../failure.js";
import { printDetail, printJson, printLine, printNotice, printText } from "../output.js";
import { confirm } from "./confirm.js";
import { whyUnknown } from "./namespaces.js";
import { describePause, resumeCommand } from "./pauses.js";
import { briefLines, printInFull, summaryOf } from "./print-job.js";

interface Request {
  key: string | undefined;
  selection: Selection;
  seconds: number | undefined;
  name?: string;
  schema?: string;
  json?: boolean;
  yes?: boolean;
  wait?: boolean;
}

type Action = (administration: Administration, request: Request) => Promise<void>;

const PROGRESS_EVERY_MS = 1000;
const ERASE_AGAIN_MS = 1000;
/** A deploy can leave an inbox without a worker for a moment. */
const MAX_ROUNDS_WITHOUT_WORKER = 60;

const isEmpty = (selection: Selection): boolean => Object.keys(selection).length === 0;

const withKey = ({ selection, key }: Request): Selection => (key === undefined ? selection : { ...selection, key });

const noDeadLetter = (key: string | undefined): Failure =>
  new Failure(`There is no dead letter with the key ${key}. The show command tells the state of any job.`, 1);

/** Makes a function that prints a line at most once a second, from `firstAt`. */
function throttled(firstAt = 0): (line: string) => void {
  let nextAt = firstAt;
  return (line) => {
    if (Date.now() < nextAt) return;
    nextAt = Date.now() + PROGRESS_EVERY_MS;
    printNotice(line);
  };
}

function progressOf(done: string, matches?: number): ProgressOptions {
  const print = throttled();
  return { onProgress: (count, total) => print(`${done} ${count} of ${matches ?? total}...`) };
}

async function countOf(inbox: Inbox, selection: Selection): Promise<number> {
  const print = throttled(Date.now() + PROGRESS_EVERY_MS);
  let count = 0;
  for await (const _ of inbox.find(selection)) print(`Found ${++count} so far...`);
  return count;
}

function printResult({ json, selection: { since, until } }: Request, result: object, text: string): void {
  if (json) printJson({ ok: true, ...result, since, until });
  else printText(text);
}

/** Requeued jobs that a pause holds do not run, which would look like a fault. */
async function printRequeued(
  { pauses, requeued }: Administration,
  request: Request,
  result: object,
  text: string,
): Promise<void> {
  const heldBy = (await pauses()).filter(({ namespace }) =>
    namespace === null ? requeued.size > 0 : requeued.has(namespace),
  );
  printResult(request, { ...result, heldBy: heldBy.length > 0 ? heldBy : undefined }, text);
  for (const pause of request.json ? [] : heldBy) {
    printLine(`They wait for the pause of ${describePause(pause)}. To end it, run: ${resumeCommand(pause, request)}`);
  }
}

function printPauses({ json }: Request, pauses: InboxPause[], lead: string): void {
  if (json) printJson({ ok: true, pauses });
  else for (const pause of pauses) printLine(`${lead}: ${describePause(pause)}.`);
}

const rowOf = (pause: InboxPause): string =>
  pause.namespace === null ? `until ${pause.until?.toISOString() ?? "the queue is resumed"}` : describePause(pause);

/** Erases again until no matching job is running. */
async function eraseTheRest(inbox: Inbox, selection: Selection, first: EraseResult): Promise<EraseResult> {
  let { erased, running } = first;
  if (running > 0) printNotice(`Waiting for the jobs that are running: ${running}.`);
  for (let roundsWithoutWorker = 0; running > 0; ) {
    roundsWithoutWorker = (await inbox.status()).workers === 0 ? roundsWithoutWorker + 1 : 0;
    if (roundsWithoutWorker > MAX_ROUNDS_WITHOUT_WORKER) {
      throw new Failure(
        `Jobs are marked as running, but no worker is left to end them. Start a worker, and run this again.`,
        1,
      );
    }
    await sleep(ERASE_AGAIN_MS);
    const next = await inbox.erase(selection);
    [erased, running] = [erased + next.erased, next.running];
  }
  return { erased, running };
}

/** A slow reader of a pipe would otherwise make the whole output pile up in memory. */
async function drained(): Promise<void> {
  if (process.stdout.writableNeedDrain) await new Promise((resolve) => process.stdout.once("drain", resolve));
}

export const actions = {
  async status({ inbox }, { json, selection }) {
    const all = await inbox.status(selection);
    if (json) return printJson(all);
    const { waiting, running, retrying, failed, done, workers, oldestWaitingSeconds, pauses } = all;
    const rows = [
      ...Object.entries({ waiting, running, retrying, failed, done }),
      ["workers", workers ?? "unknown: the server does not list its connections"],
      ["oldest", oldestWaitingSeconds === null ? "no job is waiting" : `has waited ${oldestWaitingSeconds} s`],
      ...(pauses.length > 0 ? pauses.map(rowOf) : ["no"]).map((pause) => ["paused", pause]),
    ];
    for (const [name, value] of rows) printLine(`${`${name}`.padEnd(9)} ${value}`);
  },

  async pause({ inbox, pauses }, request) {
    const { selection, seconds } = request;
    await inbox.pause({ ...selection, ...(seconds && { seconds }) });
    const own = (await pauses()).filter(({ namespace }) => namespace === (selection.namespace ?? null));
    printPauses(request, own, "Paused");
    if (own.length === 0 && !request.json) printText("The pause has ended already.");
    // The pause stands, because a tenant can be paused before its first job.
    const unknown = await whyUnknown(inbox, selection.namespace);
    if (unknown) printNotice(unknown.message);
  },

  async resume({ inbox, pauses }, request) {
    const wasPaused = (await pauses()).some(({ namespace }) => namespace === (request.selection.namespace ?? null));
    await inbox.resume(request.selection);
    const left = await pauses();
    const what = wasPaused ? "Resumed." : "There was no such pause.";
    if (!request.json) printText(left.length > 0 ? what : `${what} Nothing is paused now.`);
    printPauses(request, left, "Still paused");
  },

  async list({ inbox }, { selection, json }) {
    // For a person the jobs are sorted, so only the few lines that each one prints are kept meanwhile.
    const found: { storedAt: number; lines: string[] }[] = [];
    for await (const job of inbox.find(isEmpty(selection) ? { state: "failed" } : selection)) {
      if (json) printJson(summaryOf(job));
      else found.push({ storedAt: job.storedAt.getTime(), lines: briefLines(job) });
      await drained();
    }
    for (const {
      lines: [key = "", ...details],
    } of found.sort((a, b) => a.storedAt - b.storedAt)) {
      printLine(key);
      for (const detail of details) printDetail(detail);
      await drained();
    }
    if (found.length === 0 && !json) printText(isEmpty(selection) ? "There are no dead letters." : "No job matches.");
  },

  async show({ inbox, turnHolder }, { key, json }) {
    for await (const job of inbox.find({ key })) {
      return printInFull(job, job.waitingFor === "turn" ? await turnHolder(job.key) : undefined, json);
    }
    throw new Failure(
      `There is no dead letter or other job with the key ${key}. A finished one is forgotten after \`keepSeconds\`.`,
      1,
    );
  },

  async retry(administration, request) {
    const { inbox } = administration;
    const { key, selection } = request;
    const retried = await inbox.retry(isEmpty(selection) ? key : withKey(request), progressOf("Retried"));
    if (isEmpty(selection) && key !== undefined && retried === 0) throw noDeadLetter(key);
    const which = isEmpty(selection) ? "Dead letters" : "Jobs";
    await printRequeued(administration, request, { retried }, `${which} that are waiting to run again: ${retried}.`);
  },

  async replay(administration, request) {
    const { inbox } = administration;
    const selection = withKey(request);
    if ([selection.state ?? "done"].flat().some((state) => state !== "done")) {
      throw new Failure("replay runs only jobs that are done. For those that are failed or retrying, use retry.");
    }
    const matches = await countOf(inbox, { ...selection, state: "done" });
    await confirm("replay", matches, request.yes);
    const replayed = matches === 0 ? 0 : await inbox.replay(selection, progressOf("Replayed", matches));
    await printRequeued(
      administration,
      request,
      { replayed },
      `Finished jobs that are waiting to run again: ${replayed}.`,
    );
  },

  async erase({ inbox }, request) {
    const selection = withKey(request);
    if (isEmpty(selection))
      throw new Failure("erase needs to know which jobs. Give a key, or a flag such as --namespace.");
    const matches = await countOf(inbox, selection);
    const unknown = matches === 0 ? await whyUnknown(inbox, selection.namespace) : undefined;
    if (unknown?.isTypo) throw new Failure(`${unknown.message} Nothing was erased.`, 1);
    if (unknown) printNotice(unknown.message);
    await confirm("erase", matches, request.yes);
    const first =
      matches === 0 ? { erased: 0, running: 0 } : await inbox.erase(selection, progressOf("Erased", matches));
    const result = request.wait ? await eraseTheRest(inbox, selection, first) : first;
    const left =
      result.running > 0
        ? ` Left, because they are running: ${result.running}. Run this command again, with --wait.`
        : "";
    printResult(request, { ok: !left, ...result }, `Bodies that were erased: ${result.erased}.${left}`);
    if (left) process.exitCode = 1;
  },

  async remove({ inbox }, request) {
    const { key } = request;
    if (!(await inbox.remove(key as string))) throw noDeadLetter(key);
    if (request.json) printJson({ ok: true, removed: key });
    else printLine(`Removed ${key}.`);
  },
} satisfies Record<string, Action>;
