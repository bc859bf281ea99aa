// For tests: moves an inbox on through its waits, until nothing is left that could run.
import { setTimeout as sleep } from "node:timers/promises";
import { usageError } from "@partyflow-webhooks/core/internal";
import { wakeDelayed } from "./jobs/delayed.js";
import { FOREVER } from "./jobs/pauses.js";
import type { Selector } from "./operate/selector.js";
import type { InboxWorker } from "./work/worker.js";

const MAX_DEFERRALS = 100;
const POLL_MS = 5;

export async function runUntilIdle(selector: Selector, workers: InboxWorker[]): Promise<void> {
  if (workers.length === 0) {
    throw usageError("runUntilIdle() got an inbox that has no worker, so no job could run. Call inbox.work() first.");
  }
  const { backend, call, moves, pauses } = selector;
  const deferrals = new Map<string, number>();
  let endless: Error | undefined;

  function countDeferral(key: string, cause: unknown): void {
    deferrals.set(key, (deferrals.get(key) ?? 0) + 1);
    if (deferrals.get(key) !== MAX_DEFERRALS) return;
    endless ??= usageError(
      `the job ${key} has been deferred ${MAX_DEFERRALS} times, so the inbox would never be idle. Let its handler stop throwing RetryAfterError.`,
      { cause },
    );
  }

  async function isBusy(): Promise<boolean> {
    const counts = await call(() => backend.queue.getJobCounts("active", "waiting", "prioritized"));
    const isQueued =
      Boolean(counts.waiting || counts.prioritized) && (await pauses.read()).endOf(undefined) === undefined;
    return isQueued || Boolean(counts.active) || workers.some((worker) => worker.isBusy);
  }

  /** Says whether there was anything to skip. */
  async function skipWaits(): Promise<boolean> {
    const timed = (await pauses.read()).inForce().filter(({ until }) => until < FOREVER);
    for (const { scope } of timed) await pauses.resume(scope);
    let woken = 0;
    for (const reason of ["hold", "retry"] as const) woken += await wakeDelayed(backend, call, reason, () => !endless);
    // Those of a timed pause that has just ended by itself.
    const due = await call(() => backend.queue.getDelayedCount(Date.now() + 1));
    await moves.sweep();
    return timed.length + woken > 0 || (due > 0 && (await pauses.read()).endOf(undefined) === undefined);
  }

  const undo = workers.map((worker) => worker.watch(countDeferral));
  try {
    // A job can leave the queue for a wait just after the waits were skipped, so it takes two quiet rounds.
    for (let quietRounds = 0; quietRounds < 2; ) {
      const hasMoved = (await isBusy()) || (await skipWaits());
      if (endless) throw endless;
      quietRounds = hasMoved ? 0 : quietRounds + 1;
      if (hasMoved) await sleep(POLL_MS);
    }
  } finally {
    for (const each of undo) each();
  }
}
