import type { Failure } from "../../attempt/schedule.js";
import { SEE_THE_LOG } from "../jobs/error-log.js";

/** All that BullMQ is told of a failure. A user's own error could quote the chat, or have a name that BullMQ acts on. */
export class AttemptFailed extends Error {
  readonly retryInSeconds: number | undefined;

  constructor(failure: Failure) {
    super(SEE_THE_LOG);
    this.stack = undefined;
    this.retryInSeconds = failure.kind === "dead letter" ? undefined : failure.seconds;
  }
}

/** Tells BullMQ to leave the job where it is, and to count no attempt. It knows its `DelayedError` by this name. */
export class AlreadyMoved extends Error {
  override name = "DelayedError";
}

/** BullMQ's backoff, where -1 means no next attempt. An error that is not ours came from completing a finished job. */
export function backoffMs(error: Error | undefined): number {
  if (!(error instanceof AttemptFailed)) return 0;
  return error.retryInSeconds === undefined ? -1 : Math.ceil(error.retryInSeconds * 1000);
}
