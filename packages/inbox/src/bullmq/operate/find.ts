import type { StoredDelivery } from "../../stored/delivery.js";
import { isFinished, keyOf } from "../../stored/job-data.js";
import { lastErrorOf } from "../jobs/error-log.js";
import type { JobState, Selection } from "./selection.js";
import type { Selected, Selector } from "./selector.js";

/** A job, in any state. An id is undefined if the event has none, or if the job no longer holds it. */
export interface FoundJob {
  key: string;
  state: JobState;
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

export async function describeJob(
  selector: Selector,
  { job, location, state, ids, delivery }: Selected,
): Promise<FoundJob> {
  const hasEnded = state === "done" || isFinished(job.data);
  return {
    key: keyOf(job.id),
    state,
    ...ids,
    storedAt: new Date(job.timestamp),
    attempts: job.attemptsMade,
    error: hasEnded ? undefined : await selector.call(() => lastErrorOf(selector.backend.queue, job)),
    nextAttemptAt: state === "retrying" ? dateOf(location.dueAt) : undefined,
    finishedAt: dateOf(job.finishedOn),
    delivery,
  };
}

export async function* find(selector: Selector, selection: Selection): AsyncGenerator<FoundJob> {
  for await (const found of selector.each(selection, (selected) => describeJob(selector, selected))) {
    if (found) yield found;
  }
}
