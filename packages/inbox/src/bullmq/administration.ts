// The inbox as a command uses it. A command may have been given a wrong URL or name, so only `migrate` creates anything.
import type { Queue } from "bullmq";
import { type Inbox, openInbox } from "./inbox.js";
import type { InboxCounts } from "./operate/counts.js";
import { Selector } from "./operate/selector.js";
import { type Status, statusOf } from "./operate/status.js";
import type { InboxOptions } from "./options.js";
import { ADMIN_TIMEOUT_MS } from "./server/calls.js";

const MIGRATION_TIMEOUT_MS = 120_000;

export interface Administration {
  inbox: Inbox;
  /** Whether a receiver, a worker or `migrate` has ever used this inbox. */
  exists(): Promise<boolean>;
  status(): Promise<InboxCounts & Status>;
}

/** The inbox itself would keep trying. A command reports the first error. */
const failingFast = <T>(queue: Queue, work: Promise<T>): Promise<T> =>
  new Promise((resolve, reject) => {
    queue.once("error", reject);
    work.then(resolve, reject);
  });

export function administer(options: InboxOptions): Administration {
  const { inbox, backend, calls } = openInbox(options, { mustExist: true });
  const { queue } = inbox;

  async function exists(): Promise<boolean> {
    try {
      return (
        Object.keys(await failingFast(queue, queue.getBackend().getQueueMeta())).length > 0 ||
        (await queue.getJobCountByTypes()) > 0
      );
    } catch (error) {
      if ((error as Error).name === "SchemaMigrationRequiredError") return false;
      throw error;
    }
  }

  async function status(): Promise<InboxCounts & Status> {
    const counts = await inbox.counts();
    return { ...counts, ...(await statusOf(new Selector(backend, calls, "read its status"), counts)) };
  }

  return { inbox, exists: () => calls.call("be opened", ADMIN_TIMEOUT_MS, exists), status };
}

/** Makes or updates all that the inbox needs on its server. */
export function migrate(options: InboxOptions): Promise<void> {
  const { inbox, calls } = openInbox(options, { needsLines: true });
  const { queue } = inbox;
  async function prepare(): Promise<void> {
    // BullMQ notes its version by itself, but ignores a failure.
    await failingFast(queue, queue.getBackend().setQueueMeta(queue.metaValues));
  }
  return calls.call("be migrated", MIGRATION_TIMEOUT_MS, prepare).finally(inbox.close);
}
