import { type Backend, type Delay, PAGE_SIZE, type Reads } from "../backend.js";
import type { Call } from "../server/calls.js";

type DelayedJob = Awaited<ReturnType<Reads["delayedFrom"]>>[number];

/** Wakes the jobs that are delayed for this reason and are `wanted`, the soonest due first, in flat memory. It resolves to how many. */
export async function wakeDelayed(
  { reads, steps }: Backend,
  call: Call,
  reason: Delay,
  wanted: (job: DelayedJob) => boolean,
): Promise<number> {
  for (let [order, skip, count] = [0, 0, 0]; ; ) {
    const page = await call(() => reads.delayedFrom(order, skip));
    const ids = page.filter((job) => job.delayedFor === reason && wanted(job)).map(({ id }) => id);
    if (ids.length > 0) await call(() => steps.wake(ids, reason));
    count += ids.length;
    const last = page[PAGE_SIZE - 1]?.order;
    if (last === undefined) return count;
    // Many jobs can be due at once. The next page starts behind those of them that have stayed.
    const stayed = page.filter((job) => job.order === last && !ids.includes(job.id)).length;
    [order, skip] = [last, stayed + (last === order ? skip : 0)];
  }
}
