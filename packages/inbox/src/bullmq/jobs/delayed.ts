import type { Delay, JobRecord, Server } from "../backend.js";
import type { Call } from "../server/timed-calls.js";

/** Wakes the jobs that are delayed for this reason, a page at a time. It yields each job before waking it. */
export async function* wakeDelayed({ reads, steps }: Server, call: Call, reason: Delay): AsyncGenerator<JobRecord> {
  let cursor: string | undefined;
  do {
    const { jobs, next } = await call(() => reads.scan(["delayed"], cursor, reason));
    const ids = jobs.sort((a, b) => Number(a.dueAt) - Number(b.dueAt)).map(({ id }) => id);
    yield* jobs;
    if (ids.length > 0) await call(() => steps.wake(ids, reason));
    cursor = next;
  } while (cursor !== undefined);
}
