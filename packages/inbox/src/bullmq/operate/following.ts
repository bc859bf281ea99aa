import type { StoredDelivery } from "../../stored/delivery.js";
import { isFinished, jobIdOf } from "../../stored/job-data.js";
import { fewAtATime } from "./few-at-a-time.js";
import { type Command, readMatch } from "./matches.js";

const MAX_FOLLOWING = 50;
/** The entry of a job that was removed, as in Bull Board, stays in its line until it reaches the front. */
const MAX_ENTRIES = 1000;

/** The deliveries that wait in the line of the job with this key. */
export async function following(command: Command, key: string): Promise<StoredDelivery[]> {
  const { id: ownId, line } = (await readMatch(command, jobIdOf(key)))?.ref ?? {};
  if (line === undefined) return [];
  const entries = await command.call(() => command.server.reads.line(line, MAX_ENTRIES));
  const waiting = entries.filter(({ id, hasTurn }) => id !== ownId && !hasTurn);
  const deliveries: StoredDelivery[] = [];
  for await (const delivery of fewAtATime(waiting, async ({ id, position }) => {
    const job = await readMatch(command, id, { state: ["waiting", "running", "retrying"] });
    const isLive = job?.ref.line === line && job.ref.position === position && !isFinished(job.record.data);
    return isLive ? job.delivery : undefined;
  })) {
    if (delivery && deliveries.push(delivery) === MAX_FOLLOWING) break;
  }
  return deliveries;
}

/** The id of the job at the front of this one's line. */
export async function firstInLine(command: Command, key: string): Promise<string | undefined> {
  const line = (await readMatch(command, jobIdOf(key)))?.ref.line;
  return line && (await command.call(() => command.server.reads.line(line, 1)))[0]?.id;
}
