import type { Backend } from "../backend.js";

/** The most that PostgreSQL's `integer` holds, which no second of work comes near. */
const NO_REAL_LIMIT = 2 ** 31 - 1;

/** No worker starts a job for this long. BullMQ heeds a pause only while the queue has a rate limit. */
export async function pauseWorkers({ queue, internals }: Backend, ms: number): Promise<void> {
  if (!(await queue.getGlobalRateLimit())) await queue.setGlobalRateLimit(NO_REAL_LIMIT, 1000);
  await internals.extendPause(ms);
}
