import { FOREVER } from "../jobs/pauses.js";
import { countJobs, type InboxCounts, tally } from "./counts.js";
import type { Selector } from "./selector.js";

/** A pause that is in force. `null` stands for everything, and for no end. */
export interface Pause {
  namespace: string | null;
  until: Date | null;
}

/** What `inbox status` shows. */
export interface Status extends InboxCounts {
  /** `null` if the server will not list its connections. */
  workers: number | null;
  oldestWaitingSeconds: number | null;
  /** Whether a pause holds all the jobs that were counted. */
  paused: boolean;
  /** `null` if that lasts until it is resumed. */
  pausedUntil: Date | null;
  pauses: Pause[];
}

/** With a namespace, only the pauses that hold its jobs. */
export async function listPauses({ pauses }: Selector, namespace?: string): Promise<Pause[]> {
  return (await pauses.read())
    .inForce()
    .filter(({ scope }) => namespace === undefined || scope === undefined || scope === namespace)
    .map(({ scope, until }) => ({ namespace: scope ?? null, until: until === FOREVER ? null : new Date(until) }));
}

export async function statusOf(selector: Selector, namespace?: string): Promise<Status> {
  const { counts, oldest } = await (namespace === undefined ? surveyAll(selector) : survey(selector, namespace));
  const workers = await selector.call(() => selector.backend.queue.getWorkersCount().catch(() => null));
  const pauses = await listPauses(selector, namespace);
  const ends = pauses.flatMap((pause) =>
    pause.namespace === null || namespace !== undefined ? Number(pause.until ?? Infinity) : [],
  );
  const end = Math.max(...ends);
  return {
    ...counts,
    workers,
    oldestWaitingSeconds: oldest === Infinity ? null : Math.max(Math.round((Date.now() - oldest) / 1000), 0),
    paused: ends.length > 0,
    pausedUntil: Number.isFinite(end) ? new Date(end) : null,
    pauses,
  };
}

/** With lines and priorities, BullMQ's next job need not be the oldest. */
async function surveyAll(selector: Selector): Promise<{ counts: InboxCounts; oldest: number }> {
  const counts = await countJobs(selector);
  const tallies = counts.waiting > 0 ? [await tally(selector, "waiting"), await tally(selector, "delayed")] : [];
  return { counts, oldest: Math.min(...tallies.map(({ oldest }) => oldest)) };
}

async function survey(selector: Selector, namespace: string): Promise<{ counts: InboxCounts; oldest: number }> {
  const counts = { waiting: 0, running: 0, retrying: 0, failed: 0, done: 0 };
  let oldest = Infinity;
  for await (const job of selector.each({ namespace }, async (selected) => selected)) {
    if (job) counts[job.state]++;
    if (job?.state === "waiting") oldest = Math.min(oldest, job.record.storedAt);
  }
  return { counts, oldest };
}
