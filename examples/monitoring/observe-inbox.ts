import type { Inbox } from "@partyflow-webhooks/inbox";
import { Gauge } from "@prometheus-io/client";

/** Makes a function to call before each scrape. While the inbox's server is down, the other metrics still work. */
export function observeInbox(inbox: Inbox): () => Promise<void> {
  const up = new Gauge({ name: "partyflow_inbox_up", help: "Whether the inbox's server responded" });
  const jobs = new Gauge({
    name: "partyflow_inbox_jobs",
    help: "Jobs in the inbox. Those in the state failed are the dead letters",
    labelNames: ["state"],
  });
  const oldest = new Gauge({
    name: "partyflow_inbox_oldest_job_seconds",
    help: "The age of the oldest waiting job, whatever it waits for",
  });
  const workers = new Gauge({ name: "partyflow_inbox_workers", help: "Workers that are connected" });
  const pauses = new Gauge({ name: "partyflow_inbox_pauses", help: "Pauses that are in force" });

  return async () => {
    const status = await inbox.status().catch(() => undefined);
    up.set(status ? 1 : 0);
    for (const state of ["waiting", "running", "retrying", "failed"] as const) {
      jobs.set({ state }, status?.[state] ?? Number.NaN);
    }
    oldest.set(status ? (status.oldestWaitingSeconds ?? 0) : Number.NaN);
    workers.set(status?.workers ?? Number.NaN);
    pauses.set(status?.pauses.length ?? Number.NaN);
  };
}
