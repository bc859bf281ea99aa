// Turns how a job ended into what BullMQ wants of a processor, which is to return or to throw.
import { SEE_THE_LOG } from "../jobs/error-log.js";
import { ownWaitMs } from "../jobs/moves.js";
import type { Ending } from "./processor.js";

/** All that BullMQ is told of a failure. A user's own error could quote the chat, or have a name that BullMQ acts on. */
class AttemptFailed extends Error {
  constructor(readonly retryInSeconds: number | undefined) {
    super(SEE_THE_LOG);
    this.stack = undefined;
  }
}

/** Tells BullMQ to leave the job where it is, and to count no attempt. It knows its `DelayedError` by this name. */
class AlreadyMoved extends Error {
  override name = "DelayedError";
}

export function tellBullMq(ending: Ending): void {
  if (ending === "finished") return;
  throw ending === "moved"
    ? new AlreadyMoved()
    : new AttemptFailed(ending.kind === "retry" ? ending.seconds : undefined);
}

/** BullMQ's backoff, where -1 means no next attempt. An error that is not ours came from completing a finished job. */
export function backoffMs(error: Error | undefined): number {
  if (!(error instanceof AttemptFailed)) return 0;
  return error.retryInSeconds === undefined ? -1 : ownWaitMs(error.retryInSeconds * 1000);
}
