import { usageError } from "@partyflow-webhooks/core/internal";

/**
 * Makes a check that one inbox is given only one handler. Each job runs once, so a second handler would take jobs from the
 * first, and a router acknowledges a job for which it has no listener. `toRunMore` says how to run more jobs at once.
 */
export function oneHandlerCheck(toRunMore: string): (handler: unknown) => void {
  let first: unknown;
  return (handler) => {
    first ??= handler;
    if (handler === first) return;
    throw usageError(
      `this inbox already has another handler. The two would share its jobs, so each would miss some. Use one inbox for each handler. To run more jobs at once, ${toRunMore}.`,
    );
  };
}
