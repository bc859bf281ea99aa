// What a worker does now and then, beside its jobs.
import { setTimeout as sleep } from "node:timers/promises";
import { ignoringFailure } from "@partyflow-webhooks/core/internal";
import type { Backend } from "../backend.js";
import { Moves } from "../jobs/moves.js";
import { Pauses } from "../jobs/pauses.js";
import type { Call } from "../server/calls.js";

const MAX_EXPIRY_INTERVAL_MS = 60_000;
const EXPIRY_BATCH = 1000;

/** Runs until `signal` aborts. A chore that fails is reported, and done again when its time comes. */
export function startChores(
  backend: Backend,
  { leaseMs, keepSeconds }: { leaseMs: number; keepSeconds: number },
  signal: AbortSignal,
  onProblem: (error: unknown) => void,
): void {
  const once: Call = async (step) => signal.throwIfAborted() ?? step();
  const [moves, pauses] = [new Moves(backend, once), new Pauses(backend, once)];

  async function repeat(chore: () => Promise<unknown>, ms: number): Promise<void> {
    while (!signal.aborted) {
      await chore().catch(onProblem);
      await ignoringFailure(() => sleep(ms, undefined, { signal }));
    }
  }

  // Release 0.2 leaves its rate limit behind with no record of a pause, so the first sweep looks in any case.
  let isFirst = true;
  repeat(async () => {
    if ((await moves.sweep()) || isFirst) await pauses.tidy();
    isFirst = false;
  }, leaseMs);

  // BullMQ removes old finished jobs only when another finishes, which on a full server none can.
  const keepMs = Math.ceil(keepSeconds * 1000);
  repeat(
    async () => {
      while ((await once(() => backend.queue.clean(keepMs, EXPIRY_BATCH, "completed"))).length === EXPIRY_BATCH);
    },
    Math.min(Math.max(keepMs, 1000), MAX_EXPIRY_INTERVAL_MS),
  );
}
