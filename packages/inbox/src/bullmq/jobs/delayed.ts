import type { Delay, JobRecord, Server } from "../backend.js";
import type { Call } from "../server/timed-calls.js";

/** Wakes the jobs that are delayed for this reason and pass `only`, a page at a time. It yields each job before waking it. */
export async function* wakeDelayed(
  { reads, steps }: Server,
  call: Call,
  reason: Delay,
  only: (job: JobRecord) => boolean = () => true,
): AsyncGenerator<JobRecord> {
  let cursor: string | undefined;
  do {
    const page = await call(() => reads.scan(["delayed"], cursor, reason));
    const jobs = page.jobs.filter(only).sort((a, b) => Number(a.dueAt) - Number(b.dueAt));
    const ids = jobs.map(({ id }) => id);
    yield* jobs;
    if (ids.length > 0) await call(() => steps.wake(ids, reason));
    cursor = page.next;
  } while (cursor !== undefined);
}
