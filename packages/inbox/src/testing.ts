import { usageError } from "@partyflow-webhooks/core/internal";
import { type Inbox, RUN_UNTIL_IDLE } from "./bullmq/inbox.js";

/**
 * For tests. It skips every wait and timed pause, and resolves when no job can run any more. Jobs keep their order.
 *
 * @example
 * ```ts
 * import { createInbox } from "@partyflow-webhooks/inbox";
 * import { runUntilIdle } from "@partyflow-webhooks/inbox/testing";
 *
 * const inbox = createInbox({ url: "memory:" });
 * inbox.work(({ event }) => console.log(event.event_type));
 * await runUntilIdle(inbox);
 * ```
 * @throws {TypeError} If the inbox has no worker, or if one job has been deferred 100 times.
 */
export async function runUntilIdle(inbox: Inbox): Promise<void> {
  const run: (() => Promise<void>) | undefined = Object(inbox)[RUN_UNTIL_IDLE];
  if (!run)
    throw usageError("runUntilIdle() got something that is not an inbox on BullMQ. Pass the result of createInbox().");
  return run();
}
