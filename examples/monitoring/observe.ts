import type { WebhookResult } from "@partyflow-webhooks/core";
import { Counter, Gauge, Histogram } from "@prometheus-io/client";

// Every label has a fixed set of values. Paths, ids and event types are chosen by the sender, so only the library's log has them.
const requests = new Counter({
  name: "partyflow_requests_total",
  help: "Webhook requests",
  labelNames: ["outcome", "status", "code"],
});
const duration = new Histogram({
  name: "partyflow_duration_seconds",
  help: "Time until a verified delivery was marked as done or released",
  buckets: [0.01, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10],
});
const repeats = new Counter({
  name: "partyflow_repeats_total",
  help: "Copies of a delivery that was done or still running",
});
const failuresInARow = new Gauge({
  name: "partyflow_consecutive_failures",
  help: "A tenant's requests that failed, since its last success",
  labelNames: ["tenant"],
});

/** `tenant` must be one of your own tenants, or undefined. A name straight from the URL would let a stranger add labels. */
export function observe(result: WebhookResult, tenant: string | undefined): void {
  const { outcome, status, code, deliveryId, durationMs } = result;
  const succeeded = outcome === "handled" || outcome === "duplicate";
  // PartyFlow has hung up by then, so it counts a slow success as a failure.
  const isLate = durationMs > 5000;

  requests.inc({ outcome, status: `${Math.floor(status / 100)}xx`, code: code ?? "none" });
  if (deliveryId) duration.observe(durationMs / 1000);
  if (outcome === "duplicate" || code === "in_progress") repeats.inc();
  if (tenant === undefined) return;
  // A wrong secret or clock counts, since it gets a webhook disabled. A scanner's unsigned request does not.
  const isStray = status < 500 && (code === "missing_signature" || code === "method_not_allowed");
  if (succeeded && !isLate) failuresInARow.set({ tenant }, 0);
  else if (!isStray) failuresInARow.inc({ tenant });
}
