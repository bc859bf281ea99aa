import { onTestFinished } from "vitest";
import { gate } from "../support/requests.js";
import { findAll, NO_SWEEP, store } from "./inboxes.js";
import { range } from "./ordering.js";

export const capOf = (concurrencyPerNamespace, more) => ({ concurrencyPerNamespace, ...NO_SWEEP, ...more });

/** Stores jobs that have no line. Their ids are the namespace and a number, such as `a1`. */
export async function fill(inbox, namespace, count, from = 0) {
  for (const i of range(count))
    await store(inbox, { event_id: namespace + (from + i), conversation_id: "" }, namespace);
}

export const waits = async (inbox) =>
  Object.fromEntries((await findAll(inbox, { state: "waiting" })).map((job) => [job.eventId, job.waitingFor]));

/** Handlers that run until the test ends them. */
export function held() {
  const gates = {};
  const gateOf = (id) => {
    gates[id] ??= gate();
    return gates[id];
  };
  const all = gate();
  onTestFinished(all.open);
  return {
    handler: ({ event }) => Promise.race([gateOf(event.event_id).opened, all.opened]),
    end: (id, error) => gateOf(id).open(error && Promise.reject(error)),
    endAll: all.open,
  };
}
