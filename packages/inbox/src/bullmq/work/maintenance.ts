// What a worker does now and then, beside its jobs.
import { setTimeout as sleep } from "node:timers/promises";
import { ignoringFailure } from "@partyflow-webhooks/core/internal";
import type { Worker } from "bullmq";
import type { Server } from "../backend.js";
import { Moves } from "../jobs/moves.js";
import { Pauses } from "../pauses/pauses.js";
import type { Call } from "../server/timed-calls.js";

const MAX_EXPIRY_INTERVAL_MS = 60_000;
const EXPIRY_BATCH = 1000;

/** Runs until `signal` aborts. A task that fails is reported, and runs again at its next time. */
export function startMaintenance(
  server: Server,
  worker: Worker,
  { leaseMs, keepSeconds }: { leaseMs: number; keepSeconds: number },
  signal: AbortSignal,
  onProblem: (error: unknown) => void,
): void {
  const once: Call = async (step) => signal.throwIfAborted() ?? step();
  const [moves, pauses] = [new Moves(server, once), new Pauses(server, once)];

  async function repeat(ms: number, task: () => Promise<unknown>): Promise<void> {
    while (!signal.aborted) {
      await task().catch(onProblem);
      await ignoringFailure(() => sleep(ms, undefined, { signal }));
    }
  }

  repeat(leaseMs, async () => {
    const { hasPauses } = await moves.sweep();
    if (hasPauses) await pauses.prune();
  });

  // BullMQ removes old finished jobs only when another job finishes, and on a full server none can.
  const keepMs = Math.ceil(keepSeconds * 1000);
  const expire = (): Promise<string[]> =>
    worker.getBackend().cleanJobsByState("completed", Date.now() - keepMs, EXPIRY_BATCH);
  repeat(Math.min(Math.max(keepMs, 1000), MAX_EXPIRY_INTERVAL_MS), async () => {
    while ((await once(expire)).length === EXPIRY_BATCH);
  });
}
