import type { Delay, JobRecord, Server } from "../backend.js";
import type { Call } from "../server/timed-calls.js";

/** Wakes the jobs that are delayed for this reason, a page at a time. It yields each of them. */
export async function* wakeDelayed({ reads, steps }: Server, call: Call, reason: Delay): AsyncGenerator<JobRecord> {
  let cursor: string | undefined;
  do {
    const { jobs, next } = await call(() => reads.scan(["delayed"], cursor, reason));
    const ids = jobs.sort((a, b) => Number(a.dueAt) - Number(b.dueAt)).map(({ id }) => id);
    if (ids.length > 0) await call(() => steps.wake(ids, reason));
    yield* jobs;
    cursor = next;
  } while (cursor !== undefined);
}
