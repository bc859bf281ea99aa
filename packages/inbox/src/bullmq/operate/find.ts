import type { StoredDelivery } from "../../stored/delivery.js";
import { isErased, isFinished, keyOf } from "../../stored/job-data.js";
import { lastErrorOf } from "../jobs/error-log.js";
import { type JobState, type WaitingFor, waitingFor } from "../jobs/state.js";
import type { Selection } from "./selection.js";
import type { Selected, Selector } from "./selector.js";

/** A job, in any state. An id is undefined if the event has none, or if the job no longer holds it. */
export interface FoundJob {
  key: string;
  state: JobState;
  /** Set while it is waiting. A pause comes before the others. */
  waitingFor?: WaitingFor;
  /** Set if `erase` has taken its body. It never runs, and is `waiting` only until a worker has passed over it. */
  erased?: boolean;
  namespace?: string;
  eventId?: string;
  eventType?: string;
  conversationId?: string;
  messageId?: string;
  storedAt: Date;
  /** How many have ended. */
  attempts: number;
  /** The last attempt's error, with its stack. A finished job has none. */
  error: string | undefined;
  /** Set while it is retrying. */
  nextAttemptAt: Date | undefined;
  /** When it was done, or became a dead letter. */
  finishedAt: Date | undefined;
  /** Undefined if the body was dropped or erased, or has a format that this release cannot read. */
  delivery: StoredDelivery | undefined;
}

const dateOf = (ms: number | undefined): Date | undefined => (ms ? new Date(ms) : undefined);

export async function describeJob(selector: Selector, { record, state, ids, delivery }: Selected): Promise<FoundJob> {
  const hasEnded = state === "done" || isFinished(record.data);
  const pauses = state === "waiting" && (await selector.pauses.copy().list);
  // A job that has ended skips the pause of its namespace.
  const isPaused = pauses && (hasEnded ? pauses.endOf(undefined) !== undefined : pauses.holds(ids.namespace ?? ""));
  return {
    key: keyOf(record.id),
    state,
    ...(pauses && { waitingFor: waitingFor(record, isPaused) }),
    ...(isErased(record.data) && { erased: true }),
    ...ids,
    storedAt: new Date(record.storedAt),
    attempts: record.attempts,
    error: hasEnded ? undefined : await selector.call(() => lastErrorOf(selector.backend.queue, record)),
    nextAttemptAt: state === "retrying" ? dateOf(record.dueAt) : undefined,
    finishedAt: dateOf(record.finishedAt),
    delivery,
  };
}

export async function* find(selector: Selector, selection: Selection): AsyncGenerator<FoundJob> {
  for await (const found of selector.each(selection, (selected) => describeJob(selector, selected))) {
    if (found) yield found;
  }
}
