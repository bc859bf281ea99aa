// For tests: moves an inbox on through its waits, until nothing is left that could run.
import { setTimeout as sleep } from "node:timers/promises";
import { usageError } from "@partyflow-webhooks/core/internal";
import { keyOf } from "../stored/job-data.js";
import type { Delay, JobRecord } from "./backend.js";
import { lastErrorOf } from "./jobs/error-log.js";
import { scan } from "./jobs/scan.js";
import type { Command } from "./operate/matches.js";
import { FOREVER } from "./pauses/pauses.js";

const MAX_DEFERRALS = 100;
const POLL_MS = 5;

export async function runUntilIdle(command: Command, workers: { isIdle: boolean }[]): Promise<void> {
  if (workers.length === 0) {
    throw usageError("runUntilIdle() got an inbox that has no worker, so no job could run. Call inbox.work() first.");
  }
  const { server, call, moves, pauses } = command;
  const waits = new Map<string, number>();

  /** A job that waits again and again with the same count of attempts is being deferred. */
  async function countWait(job: JobRecord): Promise<void> {
    const name = `${job.attempts} ${job.id}`;
    waits.set(name, (waits.get(name) ?? 0) + 1);
    if (waits.get(name) !== MAX_DEFERRALS) return;
    throw usageError(
      `the job ${keyOf(job.id)} has been deferred ${MAX_DEFERRALS} times, so the inbox would never be idle. Let its handler stop throwing RetryAfterError.`,
      { cause: new Error(await call(() => lastErrorOf(server.queue, job))) },
    );
  }

  /** Wakes the jobs that are delayed for this reason, and says how many there were. */
  async function wakeAll(reason: Delay): Promise<number> {
    const jobs: JobRecord[] = [];
    for await (const page of scan(command, ["delayed"], reason)) jobs.push(...page);
    for (const job of jobs) await countWait(job);
    const ids = jobs.sort((a, b) => Number(a.dueAt) - Number(b.dueAt)).map(({ id }) => id);
    if (ids.length > 0) await call(() => server.steps.wake(ids, reason));
    return ids.length;
  }

  /** Says whether any job is running, or can run now that its wait has been skipped. */
  async function moveOn(): Promise<boolean> {
    const counts = await call(() => server.queue.getJobCounts("active", "waiting", "prioritized"));
    if (counts.active || workers.some(({ isIdle }) => !isIdle)) return true;
    const inForce = await pauses.inForce();
    const isQueued = Boolean(counts.waiting || counts.prioritized);
    const isStopped = inForce[0]?.scope === undefined && inForce[0]?.until === FOREVER;
    if (isQueued && inForce.every(({ scope }) => scope !== undefined)) return true;

    const timed = inForce.filter(({ until }) => until < FOREVER);
    for (const { scope } of timed) await pauses.resume(scope);
    const woken = (await wakeAll("hold")) + (await wakeAll("retry"));
    // These are the jobs of a timed pause that has just ended by itself.
    const due = await call(() => server.queue.getDelayedCount(Date.now() + 1));
    await moves.sweep();
    return timed.length + woken > 0 || (due > 0 && !isStopped);
  }

  // A job can leave the queue for a wait just after the waits were skipped, so it takes two quiet rounds.
  for (let quietRounds = 0; quietRounds < 2; ) {
    quietRounds = (await moveOn()) ? 0 : quietRounds + 1;
    if (quietRounds === 0) await sleep(POLL_MS);
  }
}
