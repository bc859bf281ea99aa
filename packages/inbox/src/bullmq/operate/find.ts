import type { StoredDelivery } from "../../stored/delivery.js";
import { isErased, isFinished, keyOf } from "../../stored/job-data.js";
import type { JobState } from "../backend.js";
import { lastErrorOf } from "../jobs/error-log.js";
import { type WaitingFor, waitingFor } from "../jobs/state.js";
import type { Scope } from "../pauses/pauses.js";
import { type Command, eachMatch, type Match } from "./matches.js";
import type { Selection } from "./selection.js";

/** A job, in any state. An id is undefined if the event has none, or if the job no longer holds it. */
export interface FoundJob {
  key: string;
  state: JobState;
  /** Set while it is waiting. If the job has several reasons to wait, a pause is the one shown. */
  waitingFor?: WaitingFor;
  /** Set if `erase` has taken its body. It never runs, and is `waiting` only until a worker has passed over it. */
  erased?: boolean;
  namespace?: string;
  eventId?: string;
  eventType?: string;
  conversationId?: string;
  messageId?: string;
  storedAt: Date;
  /** How many attempts have ended. */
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

/** `paused` has the scopes whose pauses are in force. */
export async function describeJob({ server, call }: Command, match: Match, paused?: Set<Scope>): Promise<FoundJob> {
  const { record, state, ids, delivery } = match;
  const hasEnded = state === "done" || isFinished(record.data);
  // A job that has ended skips the pause of its namespace.
  const isPaused = Boolean(paused?.has(undefined) || (!hasEnded && paused?.has(ids.namespace ?? "")));
  return {
    key: keyOf(record.id),
    state,
    ...(state === "waiting" && { waitingFor: waitingFor(record, isPaused) }),
    ...(isErased(record.data) && { erased: true }),
    ...ids,
    storedAt: new Date(record.storedAt),
    attempts: record.attempts,
    error: hasEnded ? undefined : await call(() => lastErrorOf(server.queue, record)),
    nextAttemptAt: state === "retrying" ? dateOf(record.dueAt) : undefined,
    finishedAt: dateOf(record.finishedAt),
    delivery,
  };
}

export async function* find(command: Command, selection: Selection): AsyncGenerator<FoundJob> {
  let paused: Promise<Set<Scope>> | undefined;
  async function describe(match: Match): Promise<FoundJob> {
    if (match.state === "waiting")
      paused ??= command.pauses.inForce().then((all) => new Set(all.map(({ scope }) => scope)));
    return describeJob(command, match, await paused);
  }
  for await (const found of eachMatch(command, selection, describe)) {
    if (found) yield found;
  }
}
