import type { Delay, JobRecord, QueueState, Server } from "../backend.js";
import type { Call } from "../server/timed-calls.js";

/** All jobs in these states, a page at a time. `delayedFor` narrows the delayed ones. */
export async function* scan(
  { server, call }: { server: Server; call: Call },
  states: QueueState[],
  delayedFor?: Delay,
): AsyncGenerator<JobRecord[]> {
  let [cursor, lastPage] = [undefined as string | undefined, new Set<string>()];
  do {
    const { jobs, next } = await call(() => server.reads.scan(states, cursor, delayedFor));
    // When its table shrinks, Redis returns some keys again in the next page.
    yield jobs.filter(({ id }) => !lastPage.has(id));
    [cursor, lastPage] = [next, new Set(jobs.map(({ id }) => id))];
  } while (cursor !== undefined);
}
