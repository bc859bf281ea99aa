import type { StoredDelivery } from "../../stored/delivery.js";
import { jobIdOf, readable } from "../../stored/job-data.js";
import type { Backend } from "../backend.js";
import { isLive, placeOf } from "../jobs/lines.js";
import { ADMIN_TIMEOUT_MS, type Calls } from "../server/calls.js";
import { fewAtATime } from "./few-at-a-time.js";

const MAX_FOLLOWING = 50;
/** Repeats of finished jobs can stand in a line until they come first. */
const MAX_ENTRIES = 1000;

/** The deliveries that wait in the line of the job with this key. */
export async function following({ queue, index }: Backend, calls: Calls, key: string): Promise<StoredDelivery[]> {
  const read = <T>(work: () => Promise<T>): Promise<T> => calls.call("read a line", ADMIN_TIMEOUT_MS, work);
  const own = await read(() => queue.getJob(jobIdOf(key)));
  const place = own && placeOf(own);
  if (!place) return [];
  const entries = await read(() => index.list(place.line, MAX_ENTRIES));
  const waiting = entries.filter(({ id, hasTurn }) => id !== place.id && !hasTurn);
  const deliveries: StoredDelivery[] = [];
  for await (const delivery of fewAtATime(waiting, async (entry) => {
    const job = await read(() => queue.getJob(entry.id));
    return job && !job.finishedOn && isLive(entry, job) ? readable(job.data) : undefined;
  })) {
    if (delivery && deliveries.push(delivery) === MAX_FOLLOWING) break;
  }
  return deliveries;
}
