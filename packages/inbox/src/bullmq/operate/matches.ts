// Goes through the jobs that match a selection, in bounded memory, while workers and other operators change them.
import type { StoredDelivery } from "../../stored/delivery.js";
import { idsOfDelivery, idsOfFinished, type JobIds } from "../../stored/ids.js";
import { jobIdOf, keyOf, readable } from "../../stored/job-data.js";
import type { JobRecord, JobRef, JobState, Server } from "../backend.js";
import { refOf } from "../jobs/job.js";
import { Moves } from "../jobs/moves.js";
import { scan } from "../jobs/scan.js";
import { QUEUE_STATES, stateOf } from "../jobs/state.js";
import { Pauses } from "../pauses/pauses.js";
import type { Call } from "../server/timed-calls.js";
import { fewAtATime } from "./few-at-a-time.js";
import { matchesIds, matchesTime, type Selection, statesOf } from "./selection.js";

/** One command's access to the server. */
export interface Command {
  server: Server;
  call: Call;
  moves: Moves;
  pauses: Pauses;
}

export const commandOn = (server: Server, call: Call): Command => ({
  server,
  call,
  moves: new Moves(server, call),
  pauses: new Pauses(server, call),
});

export interface Match {
  /** It has its data, however large. */
  record: JobRecord;
  ref: JobRef;
  state: JobState;
  ids: JobIds;
  delivery: StoredDelivery | undefined;
}

function mayMatch(selection: Selection): (record: JobRecord) => boolean {
  const states = statesOf(selection);
  return (record) => states.includes(stateOf(record)) && matchesTime(selection, record.storedAt);
}

/** Acts on each job as soon as it has been read. It yields `undefined` for a job that turned out not to match. */
export const eachMatch = <T>(
  command: Command,
  selection: Selection,
  act: (match: Match) => Promise<T>,
): AsyncIterable<T | undefined> =>
  fewAtATime(candidates(command, selection), async (record) => {
    const match = await matchOf(command, record, selection);
    return match && act(match);
  });

/** The jobs that may match, as far as that can be told without their bodies. */
export async function* candidates(command: Command, selection: Selection): AsyncGenerator<JobRecord> {
  const states = statesOf(selection);
  const queueStates = states.flatMap((state) => QUEUE_STATES[state]);
  const all = states.every((state) => state === "failed") ? deadLetters(command) : scan(command, queueStates);
  for await (const page of selection.key === undefined ? all : byKey(command, selection.key)) {
    yield* page.filter(mayMatch(selection));
  }
}

/** Reads a job as it is now, if it matches. */
export async function readMatch(command: Command, id: string, selection: Selection = {}): Promise<Match | undefined> {
  const record = await command.call(() => command.server.reads.job(id));
  return record && mayMatch(selection)(record) ? matchOf(command, record, selection) : undefined;
}

async function matchOf({ server, call }: Command, paged: JobRecord, selection: Selection): Promise<Match | undefined> {
  const { id, history } = paged;
  const whole = paged.data === undefined ? await call(() => server.queue.getJob(id)) : paged;
  if (!whole) return undefined;
  const { data } = whole;
  const delivery = readable(data);
  const ids = delivery ? idsOfDelivery(delivery) : idsOfFinished(keyOf(id), data);
  if (!matchesIds(selection, ids)) return undefined;
  return { record: { ...paged, data }, ref: refOf(id, data, history), state: stateOf(paged), ids, delivery };
}

async function* byKey({ server, call }: Command, key: string): AsyncGenerator<JobRecord[]> {
  // The servers refuse a NUL and a lone surrogate, and no id has either.
  for (const id of /[\0\p{Cs}]/u.test(key) ? [] : [jobIdOf(key), key]) {
    const record = keyOf(id) === key && (await call(() => server.reads.job(id)));
    if (record) return yield [record];
  }
}

/** Oldest first, and only those that exist now, so that it ends even while the handler keeps failing. */
async function* deadLetters({ server: { queue, reads }, call }: Command): AsyncGenerator<JobRecord[]> {
  const [newest] = await call(() => queue.getJobs(["failed"], 0, 0, false));
  const until = Math.max(newest?.finishedOn ?? 0, Date.now());
  for (let after = 0; after < until; ) {
    const { jobs, last } = await call(() => reads.failedBetween(after, until));
    yield jobs;
    after = last;
  }
}
