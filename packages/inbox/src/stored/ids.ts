// The ids by which an operator finds a job. They outlast its body. docs/reference/formats.md describes how they are stored.
import { isObject, tryJson } from "@partyflow-webhooks/core/internal";
import type { StoredDelivery } from "./delivery.js";

export const ID_NAMES = ["namespace", "eventId", "eventType", "conversationId", "messageId"] as const;

export type JobIds = { [Name in (typeof ID_NAMES)[number]]?: string };

/** Only `event_id` and `event_type` are sure to be strings. */
function stringsOf(ids: Record<string, unknown>): JobIds {
  const strings: JobIds = {};
  for (const name of ID_NAMES) strings[name] = typeof ids[name] === "string" ? ids[name] : undefined;
  return strings;
}

export const idsOfDelivery = ({ namespace, event }: StoredDelivery): JobIds =>
  stringsOf({
    namespace,
    eventId: event.event_id,
    eventType: event.event_type,
    conversationId: event.conversation_id,
    messageId: isObject(event.data) && event.data.message_id,
  });

/** For a job with no body that can be read. If its data has no ids, as in an unknown format, its key holds some unless it is a hash. */
export function idsOfFinished(key: string, data: unknown): JobIds {
  if (isObject(data) && typeof data.ids === "string") return stringsOf(Object(tryJson(data.ids)));
  const [lead = "", length] = /^(\d+):/.exec(key) ?? [];
  if (length === undefined) return stringsOf({});
  const end = lead.length + Number(length);
  return stringsOf({ namespace: key.slice(lead.length, end), eventId: /^:bot:(.*)/.exec(key.slice(end))?.[1] });
}
