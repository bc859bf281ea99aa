import type { Delivery, Scheme } from "../events/delivery.js";
import type { PartyFlowEvent } from "../events/types.js";
import { isObject, isString } from "../lib/values.js";
import { WebhookError } from "./errors.js";
import type { HeaderReader, Signature } from "./headers.js";
import { DELIVERY_ID_HEADER, schemes } from "./schemes.js";

/** What a delivery is made from: the verified bytes, and what signed them. */
export interface SignedBody {
  signature: Signature;
  /** As computed, so always in lower case. */
  digest: string;
  rawBody: Uint8Array;
}

if (typeof TextDecoder === "undefined") {
  throw new Error(
    "partyflow-webhooks: this environment has no TextDecoder, as under Jest's jsdom, which imitates a browser. Begin the test file with the docblock @jest-environment node.",
  );
}

// It drops a BOM, and is stateless between calls.
const decoder = new TextDecoder();

export const decodeBody = (rawBody: Uint8Array): string => decoder.decode(rawBody);

const invalidPayload = (problem: string, options?: ErrorOptions): WebhookError =>
  new WebhookError("invalid_payload", `The signature is genuine, but ${problem}. Fix what the sender sends.`, options);

function parseObject(text: string): Record<string, unknown> {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (cause) {
    // The parser's own message quotes the body, which is people's chat. Only the position is kept.
    const position = / at position \d+(?=( \(line \d+ column \d+\))?$)/.exec((cause as Error).message)?.[0] ?? "";
    throw invalidPayload("the body is not JSON", { cause: new SyntaxError(`The JSON is malformed${position}.`) });
  }
  if (!isObject(value)) throw invalidPayload("the body's JSON is not an object");
  return value;
}

/** A field that is sent more than once becomes a list. */
function fieldsOf(form: URLSearchParams): Record<string, string | string[]> {
  const fields = new Map<string, string | string[]>();
  for (const [name, value] of form) {
    const earlier = fields.get(name);
    if (Array.isArray(earlier)) earlier.push(value);
    else fields.set(name, earlier === undefined ? value : [earlier, value]);
  }
  return Object.fromEntries(fields);
}

/** The Content-Type is unsigned, so the signed bytes alone say whether this is a form. */
function parseIncoming(text: string): Record<string, unknown> {
  const isForm = /^[^\s{["=]+=/.test(text);
  if (!isForm) return parseObject(text);
  const form = new URLSearchParams(text);
  const payload = form.get("payload");
  return payload ? parseObject(payload) : fieldsOf(form);
}

function parseEnvelope(text: string): PartyFlowEvent {
  const event = parseObject(text);
  if (!isString(event.event_id) || !isString(event.event_type)) {
    throw invalidPayload("the body lacks the strings event_id and event_type");
  }
  return event as unknown as PartyFlowEvent;
}

/** A native or Slack request has no envelope, so it gets one. */
export function parseEvent(scheme: Scheme, text: string, timestamp: number, digest: string): PartyFlowEvent {
  if (!schemes[scheme].incoming) return parseEnvelope(text);
  return {
    event_id: digest,
    event_type: "INCOMING",
    space_id: "",
    conversation_id: "",
    thread_id: "",
    actor_user_id: "",
    occurred_at: new Date(timestamp * 1000).toISOString(),
    schema_version: 1,
    data: parseIncoming(text),
  };
}

export function parseDelivery({ signature, digest, rawBody }: SignedBody, header: HeaderReader): Delivery {
  const { spec, seconds } = signature;
  const event = parseEvent(spec.scheme, decodeBody(rawBody), seconds, digest);
  const isOutgoing = spec.scheme === "outgoing";
  const id = isOutgoing ? (header(DELIVERY_ID_HEADER) ?? "") : event.event_id;
  if (!/^[^\p{C}\u2028\u2029]{1,200}$/u.test(id)) {
    throw new WebhookError(
      "missing_delivery_id",
      isOutgoing
        ? `The ${DELIVERY_ID_HEADER} header must be 1 to 200 printable characters. Check that no proxy drops it.`
        : "A bot's event_id must be 1 to 200 printable characters. Fix what the sender sends.",
    );
  }
  return { scheme: spec.scheme, id, timestamp: seconds, rawBody, event };
}

/** What the sender sent, without the envelope that an incoming request is given. */
export const sentBody = ({ scheme, event }: Pick<Delivery, "scheme" | "event">): unknown =>
  schemes[scheme].incoming ? event.data : event;

/** The same, parsed again from the bytes, so that an app can change it and leave the verified event as it is. */
export const parseBody = ({ scheme, rawBody }: Delivery): unknown =>
  (schemes[scheme].incoming ? parseIncoming : parseObject)(decodeBody(rawBody));
