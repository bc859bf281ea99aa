import { COUNT, checkOptions, type Rules, TEXT } from "@partyflow-webhooks/core/internal";
import type { StoredDelivery } from "../../stored/delivery.js";
import { fewAtATime } from "./few-at-a-time.js";
import { describeJob, type FoundJob, find } from "./find.js";
import type { Selector } from "./selector.js";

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
  /** How many of the oldest to pass over. Default: 0. */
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

async function* page(selector: Selector, offset: number, limit: number): AsyncGenerator<FoundJob | undefined> {
  const ids = await selector.call(() => selector.backend.queue.getRanges(["failed"], offset, offset + limit - 1, true));
  yield* fewAtATime(ids, async (id) => {
    const selected = await selector.read(id, { state: "failed" });
    return selected && describeJob(selector, selected);
  });
}

export async function listDeadLetters(selector: Selector, query: DeadLetterQuery = {}): Promise<DeadLetter[]> {
  checkOptions(query, queryRules);
  const { offset = 0, limit = PAGE_SIZE, key } = query;
  const letters: DeadLetter[] = [];
  for await (const found of key === undefined
    ? page(selector, offset, limit)
    : find(selector, { key, state: "failed" })) {
    if (!found?.finishedAt) continue;
    const { delivery, attempts, error = "", finishedAt: failedAt } = found;
    letters.push({ key: found.key, delivery, attempts, error, failedAt });
  }
  return letters;
}

export async function removeDeadLetter(selector: Selector, key: string): Promise<boolean> {
  for await (const { id } of selector.candidates({ key, state: "failed" })) return selector.moves.remove(id);
  return false;
}
