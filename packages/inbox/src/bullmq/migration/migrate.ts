// Brings what releases 0.1 to 0.3 stored into today's form. Only this file and each server's migration.ts know of their formats.
// Each step changes only what is still in an old form, so the whole can be interrupted, and can run twice at once.
import { ignoringFailure } from "@partyflow-webhooks/core/internal";
import { MAX_INTEGER, type Server } from "../backend.js";
import { scan } from "../jobs/scan.js";
import { EVERYTHING, FOREVER, Pauses } from "../pauses/pauses.js";
import type { Call } from "../server/timed-calls.js";

/** The field of BullMQ's `meta` that records that the migration has run. */
export const MIGRATED = "partyflow:migrated";

/** 0.2 did not note why it had parked a job. Such a job is recognised by a delay in this range, which no other had. */
export const PARKED_BY_DELAY = { overMs: 86_460_000, upToMs: 86_461_000 };

/**
 * Writes BullMQ's `meta` in its place, because a new inbox has to be recorded as migrated first. It resolves once a job may
 * be stored, and never rejects. After a failure, a new inbox only looks like an old one, and is migrated without need.
 */
export function register({ queue, migration }: Server): Promise<void> {
  const checked = migration.isDone();
  ignoringFailure(() => checked.then(() => queue.getBackend().setQueueMeta(queue.metaValues)));
  return ignoringFailure(() => checked);
}

/** For a new inbox, and after the first time, this costs one call. */
export async function migrateData(server: Server, call: Call): Promise<void> {
  const { steps, migration } = server;
  if (await call(() => migration.isDone())) return;
  await upgradeGlobalPause(server, call);
  for await (const jobs of scan({ server, call }, ["waiting", "active", "delayed"])) {
    // A job that 0.2 parked gets its reason. 0.1 reset a retried job's count of starts, and did not note its count of
    // stalls, so a job with more stalls than unfinished starts gets the difference as `stallsAtRequeue`.
    if (jobs.length > 0) await call(() => migration.upgradeJobs(jobs.map(({ id }) => id)));
    // Only 0.3 wrote `resumes`. It parked a paused job outside its tenant's slots, where `resume` would miss it.
    const outsideSlots = jobs.filter(({ history }) => "resumes" in history).map(({ id }) => id);
    if (outsideSlots.length > 0) await call(() => steps.wake(outsideSlots, "pause"));
  }
  await migration.finish(call);
}

/**
 * 0.2 and 0.3 stored a timed global pause as a rate limit whose count no real limit reaches. Beside BullMQ's own pause,
 * 0.3 also wrote a record with no end, which Bull Board could not end.
 */
async function upgradeGlobalPause(server: Server, call: Call): Promise<void> {
  const { queue, pauses } = server;
  const { records } = await call(() => pauses.read([EVERYTHING]));
  if (records[0]?.startsWith(`${FOREVER} `)) await call(() => pauses.end(EVERYTHING));
  const leftMs = await call(() => queue.getRateLimitTtl(MAX_INTEGER));
  if (leftMs > 0) {
    await new Pauses(server, call).pause(undefined, leftMs, "handler");
    await call(() => queue.removeRateLimitKey());
  }
  const limit = await call(() => queue.getGlobalRateLimit());
  if (limit?.max === MAX_INTEGER) await call(() => queue.removeGlobalRateLimit());
}
