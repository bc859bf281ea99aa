import { COUNT, checkOptions, type Rules, TEXT } from "@partyflow-webhooks/core/internal";
import type { StoredDelivery } from "../../stored/delivery.js";
import { fewAtATime } from "./few-at-a-time.js";
import { describeJob, type FoundJob, find } from "./find.js";
import { type Command, candidates, readMatch } from "./matches.js";
import { checkSelection } from "./selection.js";

/** A job whose attempts have run out. It stays until it is retried or removed. */
export interface DeadLetter {
  key: string;
  /** Undefined if the job has a format that this release cannot read. */
  delivery: StoredDelivery | undefined;
  attempts: number;
  /** The last attempt's error, with its stack. */
  error: string;
  failedAt: Date;
}

export interface DeadLetterQuery {
  /** How many of the oldest to skip. Default: 0. */
  offset?: number;
  /** The size of the page. Default: 200. */
  limit?: number;
  /** Only the dead letter with this key. */
  key?: string;
}

const queryRules: Rules<DeadLetterQuery> = {
  offset: { expected: "a whole number of 0 or more", test: (value) => value === 0 || COUNT.test(value) },
  limit: COUNT,
  key: TEXT,
};

const PAGE_SIZE = 200;

async function* page(command: Command, offset: number, limit: number): AsyncGenerator<FoundJob | undefined> {
  const ids = await command.call(() => command.server.queue.getRanges(["failed"], offset, offset + limit - 1, true));
  yield* fewAtATime(ids, async (id) => {
    const selected = await readMatch(command, id, { state: "failed" });
    return selected && describeJob(command, selected);
  });
}

export async function listDeadLetters(command: Command, query: DeadLetterQuery = {}): Promise<DeadLetter[]> {
  checkOptions(query, queryRules);
  if ("key" in query) checkSelection({ key: query.key });
  const { offset = 0, limit = PAGE_SIZE, key } = query;
  const letters: DeadLetter[] = [];
  for await (const found of key === undefined
    ? page(command, offset, limit)
    : find(command, { key, state: "failed" })) {
    if (!found?.finishedAt) continue;
    const { delivery, attempts, error = "", finishedAt: failedAt } = found;
    letters.push({ key: found.key, delivery, attempts, error, failedAt });
  }
  return letters;
}

export async function removeDeadLetter(command: Command, key: string): Promise<boolean> {
  for await (const { id } of candidates(command, { key, state: "failed" }))
    return (await command.moves.remove(id)) === "moved";
  return false;
}
