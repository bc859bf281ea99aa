// Two bots in one channel get the same event_id. Under one namespace, the second bot's copy would pass for a duplicate.
import type { Verified } from "../dedupe/dedupe.js";
import { fingerprintOf } from "../dedupe/keys.js";
import { WebhookError } from "../protocol/errors.js";
import { pathOf } from "./result.js";

/** Where a bot's event first arrived, and the fingerprint of the secret that signed it. */
interface Arrival {
  path: string | undefined;
  secret: string;
}

/** Arrivals by `delivery.key`. When `recent` is full it replaces `older`, so at most twice this many are kept. */
const MAX_RECENT = 10_000;

/** On `globalThis`, because a bundler can give each route its own copy of this library. */
const ARRIVALS = Symbol.for("partyflow-webhooks.arrivals");
const ofProcess = globalThis as { [ARRIVALS]?: Record<"recent" | "older", Map<string, Arrival>> };

function firstArrival(key: string, arrival: Arrival): Arrival {
  ofProcess[ARRIVALS] ??= { recent: new Map(), older: new Map() };
  const { recent, older } = ofProcess[ARRIVALS];
  const first = recent.get(key) ?? older.get(key) ?? arrival;
  recent.set(key, first);
  if (recent.size >= MAX_RECENT) ofProcess[ARRIVALS] = { recent: new Map(), older: recent };
  return first;
}

/** A rotation changes only the secret, and a moved URL changes only the path. If both differ, this is another bot. */
export async function refuseSecondBot(verified: Verified, key: string, url: string | undefined): Promise<void> {
  const own = { path: pathOf(url), secret: await fingerprintOf(verified.secret) };
  const first = firstArrival(key, own);
  if (first.path === own.path || first.secret === own.secret) return;
  throw new WebhookError(
    "handler_failed",
    `The bots at ${first.path} and ${own.path} got the same event under one namespace, so the second copy would be dropped as a duplicate. It will be retried instead. Give each bot its own \`namespace\`.`,
  );
}
