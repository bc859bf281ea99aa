// Users store positions, so no result may ever change. docs/reference/formats.md describes the format.
import { isString } from "../lib/values.js";
import type { Delivery } from "./delivery.js";

const RFC_3339 = /^(\d{4})-(\d\d)-(\d\d)[t ](\d\d):([0-5]\d):([0-5]\d|60)(?:\.(\d+))?(?:z|([+-])(\d\d):([0-5]\d))$/i;
const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;

/** Seconds are counted from this long before 1970, so that no year of RFC 3339 is negative. */
const EPOCH_SECONDS = 2 ** 36;
const SECONDS_DIGITS = 10;
const INDEX_DIGITS = 14;
const MESSAGE_EVENTS = ["MESSAGE_CREATED", "MESSAGE_UPDATED", "MESSAGE_DELETED"];

type Instant = [seconds: number, nanoseconds: number];

const hex = (value: number, digits: number): string => value.toString(16).padStart(digits, "0");

const isWhole = (value: unknown): value is number => Number.isSafeInteger(value) && (value as number) >= 0;

/** `Date.parse` would drop all but milliseconds, and would take local time and the 31st of February. */
export function parseInstant(text: unknown): Instant | undefined {
  const match = isString(text) ? RFC_3339.exec(text) : null;
  if (!match) return undefined;
  const part = (group: number): number => Number(match[group] ?? 0);
  const day = new Date(0);
  day.setUTCFullYear(part(1), part(2) - 1, part(3));
  if (day.getUTCMonth() !== part(2) - 1 || part(4) > 23 || part(9) > 23) return undefined;
  const offset = (match[8] === "-" ? -1 : 1) * (part(9) * 3600 + part(10) * 60);
  const seconds = day.getTime() / 1000 + part(4) * 3600 + part(5) * 60 + part(6) - offset;
  return [seconds, Number((match[7] ?? "").slice(0, 9).padEnd(9, "0"))];
}

function instantOfSignature(timestamp: unknown): Instant | undefined {
  const seconds = typeof timestamp === "number" ? Math.floor(timestamp) : undefined;
  return isWhole(seconds) && seconds + EPOCH_SECONDS < 16 ** SECONDS_DIGITS ? [seconds, 0] : undefined;
}

/** A missing instant sorts first. */
const encode = ([seconds, nanoseconds]: Instant = [-EPOCH_SECONDS, 0]): string =>
  hex(seconds + EPOCH_SECONDS, SECONDS_DIGITS) + hex(nanoseconds, 8);

/**
 * Returns a text that sorts events in the order in which they happened. It has 83 hex digits, so it sorts the same in
 * every collation. It never throws.
 *
 * Events sort by `occurred_at`, which may have only whole seconds. Ties are broken by `msg_index`, then by the type
 * (created, updated, deleted), then by `edited_at`, and then by `event_id`.
 *
 * @example
 * ```ts
 * import { type Delivery, positionOf } from "@partyflow-webhooks/core";
 *
 * const isNewer = (delivery: Delivery, storedPosition: string) => positionOf(delivery) > storedPosition;
 * ```
 */
export function positionOf(delivery: Pick<Delivery, "event"> & Partial<Pick<Delivery, "timestamp">>): string {
  const { event, timestamp } = Object(delivery) as Record<string, unknown>;
  const { occurred_at, event_type, event_id, data } = Object(event) as Record<string, unknown>;
  const { msg_index, edited_at } = Object(data) as Record<string, unknown>;
  const rank = MESSAGE_EVENTS.indexOf(event_type as string);
  return [
    encode(parseInstant(occurred_at) ?? instantOfSignature(timestamp)),
    isWhole(msg_index) ? hex(msg_index, INDEX_DIGITS) : "f".repeat(INDEX_DIGITS),
    rank < 0 ? MESSAGE_EVENTS.length : rank,
    encode(parseInstant(edited_at)),
    isString(event_id) && UUID.test(event_id) ? event_id.replaceAll("-", "").toLowerCase() : "0".repeat(32),
  ].join("");
}
