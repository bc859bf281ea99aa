import type { StoredDelivery } from "../../stored/delivery.js";
import { isFinished, jobIdOf } from "../../stored/job-data.js";
import { fewAtATime } from "./few-at-a-time.js";
import type { Selector } from "./selector.js";

const MAX_FOLLOWING = 50;
/** Release 0.2 can leave repeats of finished jobs in a line, until they come first. */
const MAX_ENTRIES = 1000;

/** The deliveries that wait in the line of the job with this key. */
export async function following(selector: Selector, key: string): Promise<StoredDelivery[]> {
  const { id: ownId, line } = (await selector.read(jobIdOf(key)))?.ref ?? {};
  if (line === undefined) return [];
  const entries = await selector.call(() => selector.backend.reads.line(line, MAX_ENTRIES));
  const waiting = entries.filter(({ id, hasTurn }) => id !== ownId && !hasTurn);
  const deliveries: StoredDelivery[] = [];
  for await (const delivery of fewAtATime(waiting, async ({ id, position }) => {
    const job = await selector.read(id, { state: ["waiting", "running", "retrying"] });
    const isLive = job?.ref.line === line && job.ref.position === position && !isFinished(job.record.data);
    return isLive ? job.delivery : undefined;
  })) {
    if (delivery && deliveries.push(delivery) === MAX_FOLLOWING) break;
  }
  return deliveries;
}

/** The id of the job at the front of this one's line. */
export async function firstInLine(selector: Selector, key: string): Promise<string | undefined> {
  const line = (await selector.read(jobIdOf(key)))?.ref.line;
  return line && (await selector.call(() => selector.backend.reads.line(line, 1)))[0]?.id;
}
