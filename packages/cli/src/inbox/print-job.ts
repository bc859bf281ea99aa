import type { FoundJob } from "@partyflow-webhooks/inbox";
import { showable } from "../nesting.js";
import { excerpt, printDetail, printJson, printLine } from "../output.js";

export const summaryOf = ({ delivery: _body, ...job }: FoundJob): object => ({
  ...job,
  failedAt: job.state === "failed" ? job.finishedAt : undefined,
});

const WAITS = {
  worker: "a worker",
  hold: "its hold to end",
  turn: "its turn",
  slot: "a slot",
  pause: "a pause to end",
};

function fateOf({ state, waitingFor, erased, attempts, finishedAt, nextAttemptAt }: FoundJob): string {
  if (erased) return "erased";
  if (state === "retrying") return `retrying at ${nextAttemptAt?.toISOString()} with attempt ${attempts + 1}`;
  if (finishedAt) return `${state} at ${finishedAt.toISOString()} on attempt ${attempts}`;
  return waitingFor ? `waiting for ${WAITS[waitingFor]}` : state;
}

const headingOf = (job: FoundJob): string => `${excerpt(job.eventType ?? "Unknown type", 60)}, ${fateOf(job)}`;

const named = (ids: object): [string, string][] =>
  Object.entries(ids).flatMap(([name, id]): [string, string][] => (id ? [[name, excerpt(id, 300)]] : []));

/** The job's key, and then its details. */
export function briefLines(job: FoundJob): string[] {
  const where = named({
    stored: job.storedAt.toISOString(),
    namespace: job.namespace,
    conversation: job.conversationId,
  });
  const error = job.error ? [excerpt(job.error.split("\n")[0] ?? "", 200)] : [];
  return [job.key, headingOf(job), where.map((pair) => pair.join(" ")).join(", "), ...error];
}

/** `behind` is the key of the job that is first in this job's ordering group. */
export function printInFull(job: FoundJob, behind: string | undefined, json?: boolean): void {
  const { delivery, error, namespace, conversationId, messageId, eventId, storedAt } = job;
  const event = showable(delivery?.event);
  if (json) {
    printJson({ ...summaryOf(job), behind, id: delivery?.id, scheme: delivery?.scheme, event });
    return;
  }
  printLine(job.key);
  printDetail(headingOf(job));
  const ids = {
    behind,
    namespace,
    conversation: conversationId,
    message: messageId,
    event: eventId,
    stored: storedAt.toISOString(),
  };
  const lines = [
    ...(error?.split("\n") ?? []),
    ...named(ids).map(([name, id]) => name.padEnd(13) + id),
    ...(JSON.stringify(event, null, 2)?.split("\n") ?? ["The job has no body that can be shown."]),
  ];
  for (const line of lines) printLine(`      ${line}`);
}
