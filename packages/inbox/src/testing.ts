import { usageError } from "@partyflow-webhooks/core/internal";
import { type Inbox, RUN_UNTIL_IDLE } from "./bullmq/inbox.js";

/**
 * Resolves when no job can run any more. It skips every hold, wait for a retry, deferral and timed pause, and keeps order.
 * It rejects if this inbox has no worker, or if one job has been deferred 100 times.
 */
export async function runUntilIdle(inbox: Inbox): Promise<void> {
  const run: (() => Promise<void>) | undefined = Object(inbox)[RUN_UNTIL_IDLE];
  if (!run)
    throw usageError("runUntilIdle() got something that is no inbox on BullMQ. Pass what createInbox() gave you.");
  return run();
}
