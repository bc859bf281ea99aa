// `counts()` and `status()`.
import { stateOf } from "../jobs/state.js";
import { FOREVER } from "../pauses/pauses.js";
import { type Command, eachMatch } from "./matches.js";

export interface InboxCounts {
  /** Waiting for a worker, the end of their hold, their turn, a slot or the end of a pause. */
  waiting: number;
  running: number;
  /** Waiting for their next attempt. */
  retrying: number;
  /** The dead letters. */
  failed: number;
  /** Finished, and still remembered. */
  done: number;
}

/** A pause that is in force. A `namespace` of `null` is the global pause, and an `until` of `null` means no end. */
export interface InboxPause {
  namespace: string | null;
  until: Date | null;
}

export interface InboxStatus extends InboxCounts {
  /** `null` if the server will not list its connections. */
  workers: number | null;
  /** The age of the oldest waiting job, whatever it waits for. `null` if no job is waiting. */
  oldestWaitingSeconds: number | null;
  pauses: InboxPause[];
}

/** With a namespace, only the pauses that hold its jobs. */
export const listPauses = async ({ pauses }: Command, namespace?: string): Promise<InboxPause[]> =>
  (await pauses.inForce(namespace === undefined ? undefined : [undefined, namespace])).map(({ scope, until }) => ({
    namespace: scope ?? null,
    until: until === FOREVER ? null : new Date(until),
  }));

/** Of BullMQ's waiting or delayed jobs, how many are retrying, and when the oldest of the others was stored. It reads no body. */
async function tally(
  { server, call }: Command,
  queueState: "waiting" | "delayed",
): Promise<{ retrying: number; oldest: number }> {
  const total = { retrying: 0, oldest: Infinity };
  let cursor: object | undefined;
  do {
    const { groups, next } = await call(() => server.reads.tally(queueState, cursor));
    for (const { delayedFor, count, oldest } of groups) {
      if (stateOf({ queueState, delayedFor }) === "retrying") total.retrying += count;
      else total.oldest = Math.min(total.oldest, oldest);
    }
    cursor = next;
  } while (cursor !== undefined);
  return total;
}

/** `oldest` covers only the delayed jobs. */
export async function countJobs(command: Command): Promise<{ counts: InboxCounts; oldest: number }> {
  const all = await command.call(() => command.server.queue.getJobCounts());
  const { waiting = 0, prioritized = 0, active: running = 0, delayed = 0, failed = 0, completed: done = 0 } = all;
  const { retrying: seen = 0, oldest = Infinity } = delayed > 0 ? await tally(command, "delayed") : {};
  // Jobs may have moved since they were counted.
  const retrying = Math.min(seen, delayed);
  return { counts: { waiting: waiting + prioritized + delayed - retrying, running, retrying, failed, done }, oldest };
}

async function countJobsOf(command: Command, namespace: string): Promise<{ counts: InboxCounts; oldest: number }> {
  const counts = { waiting: 0, running: 0, retrying: 0, failed: 0, done: 0 };
  let oldest = Infinity;
  for await (const job of eachMatch(command, { namespace }, async (match) => match)) {
    if (job) counts[job.state]++;
    if (job?.state === "waiting") oldest = Math.min(oldest, job.record.storedAt);
  }
  return { counts, oldest };
}

export async function statusOf(command: Command, namespace?: string): Promise<InboxStatus> {
  let { counts, oldest } = await (namespace === undefined ? countJobs(command) : countJobsOf(command, namespace));
  // With lines and priorities, BullMQ's next job need not be the oldest.
  if (namespace === undefined && counts.waiting > 0)
    oldest = Math.min(oldest, (await tally(command, "waiting")).oldest);
  return {
    ...counts,
    workers: await command.call(() => command.server.queue.getWorkersCount().catch(() => null)),
    oldestWaitingSeconds: oldest === Infinity ? null : Math.max(Math.round((Date.now() - oldest) / 1000), 0),
    pauses: await listPauses(command, namespace),
  };
}
