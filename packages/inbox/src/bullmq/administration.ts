// The inbox as a command uses it. A command may have been given a wrong URL or name, so only `migrate` creates anything.
import type { Queue } from "bullmq";
import { keyOf } from "../stored/job-data.js";
import { type Inbox, openInbox } from "./inbox.js";
import { migrateData } from "./migration/migrate.js";
import { firstInLine } from "./operate/following.js";
import { commandOn } from "./operate/matches.js";
import { type InboxPause, listPauses } from "./operate/status.js";
import type { InboxOptions } from "./options.js";

const MIGRATION_TIMEOUT_MS = 120_000;

export interface Administration {
  inbox: Inbox;
  /** Whether a receiver, a worker or `migrate` has ever used this inbox. */
  exists(): Promise<boolean>;
  pauses(): Promise<InboxPause[]>;
  /** The key of the job at the front of this job's line. */
  turnHolder(key: string): Promise<string | undefined>;
  /** The namespaces of the jobs that `retry` and `replay` have requeued. */
  requeued: Set<string>;
}

/** The inbox itself would keep trying. A command reports the first error. */
const failingFast = <T>(queue: Queue, work: Promise<T>): Promise<T> =>
  new Promise((resolve, reject) => {
    queue.once("error", reject);
    work.then(resolve, reject);
  });

export function administer(options: InboxOptions): Administration {
  const requeued = new Set<string>();
  const { inbox, backend, calls } = openInbox(options, { role: "command" }, requeued);
  const { queue } = inbox;
  const command = commandOn(backend, calls.to("read its status"));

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

  return {
    inbox,
    requeued,
    exists: () => calls.to("be opened")(exists),
    pauses: () => listPauses(command),
    turnHolder: async (key) => keyOf(await firstInLine(command, key)) || undefined,
  };
}

/** Makes, updates or restores all that the inbox needs on its server. */
export async function migrate(options: InboxOptions): Promise<void> {
  const { inbox, backend, calls } = openInbox(options, { role: "migrate" });
  const { queue } = inbox;
  const call = calls.to("be migrated", MIGRATION_TIMEOUT_MS);
  try {
    await call(() => failingFast(queue, backend.migration.isDone()));
    await migrateData(backend, call);
    // Opening the inbox does this too, but ignores a failure.
    await call(() => queue.getBackend().setQueueMeta(queue.metaValues));
  } finally {
    await inbox.close();
  }
}
