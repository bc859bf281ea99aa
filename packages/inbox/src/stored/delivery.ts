// What both inboxes keep of a delivery, and how a handler gets it back.
import { type EventType, PermanentError, type ReceivedDelivery, type Scheme } from "@partyflow-webhooks/core";
import {
  isKey,
  isObject,
  type LazyAbortController,
  parseEvent,
  Received,
  schemes,
  usageError,
} from "@partyflow-webhooks/core/internal";

/** A delivery as it was stored. */
export type StoredDelivery<Type extends EventType = EventType> = Omit<ReceivedDelivery<Type>, "signal">;

/** What a handler would get inline, and which attempt this is. */
export interface InboxDelivery<Type extends EventType = EventType> extends ReceivedDelivery<Type> {
  /** From 1. */
  attempt: number;
  /** Whether an ordinary failure now would make a dead letter. */
  isLastAttempt: boolean;
}

/** A job has no request, so a router whose listeners read one does not fit. Only Cloudflare's consumer has an `env`. */
export type WithoutRequest<Env = undefined> = { readonly needsRequest?: (request: undefined, env: Env) => void };

/** All of a job but its body. This is a stored format: docs/reference/formats.md describes it. */
export interface JobHead {
  version: 1;
  key: string;
  scheme: Scheme;
  timestamp: number;
  /** The JSON of `{ id, namespace, eventId }`. As JSON inside JSON, any text fits: PostgreSQL refuses a bare NUL. */
  names: string;
}

export function headOf(delivery: StoredDelivery): JobHead {
  if (!isKey(delivery?.key)) {
    throw usageError(
      "the delivery has no `key`, so the inbox could not tell a repeat from a new one. Pass the delivery that the middleware gave you, or one from fakeDelivery().",
    );
  }
  const { key, scheme, timestamp, id, namespace = "", event } = delivery;
  // An incoming request's event_id is not in its body.
  const eventId = schemes[scheme].incoming ? event.event_id : undefined;
  return { version: 1, key, scheme, timestamp, names: JSON.stringify({ id, namespace, eventId }) };
}

export function unknownFormat(job: unknown, cause?: unknown): Error {
  const version = isObject(job) && typeof job.version === "number" ? `version ${job.version}` : "no version";
  return new PermanentError(
    `This job has an unknown format (${version}), and this release reads format 1. Upgrade the worker and retry the job, or remove it.`,
    { cause },
  );
}

export const isJobHead = (job: unknown): job is JobHead & Record<string, unknown> =>
  isObject(job) &&
  job.version === 1 &&
  typeof job.key === "string" &&
  typeof job.scheme === "string" &&
  Object.hasOwn(schemes, job.scheme) &&
  typeof job.names === "string";

/** The receiver may have removed these keys from the event, as Fastify can, and parsing the body again brings them back. */
function withoutPoison<Event extends object>(event: Event): Event {
  const objects: object[] = [event];
  for (const object of objects) {
    Reflect.deleteProperty(object, "__proto__");
    if (Object.hasOwn(Object(object.constructor), "prototype")) Reflect.deleteProperty(object, "constructor");
    for (const value of Object.values(object)) if (typeof value === "object" && value !== null) objects.push(value);
  }
  return event;
}

export function restore(
  head: JobHead,
  rawBody: Uint8Array,
  text: string = new TextDecoder().decode(rawBody),
): StoredDelivery {
  const { key, scheme, timestamp } = head;
  try {
    const { id, namespace, eventId } = JSON.parse(head.names) as { id: string; namespace: string; eventId: string };
    const event = withoutPoison(parseEvent(scheme, text, timestamp, eventId));
    return { scheme, id, timestamp, rawBody, event, key, namespace };
  } catch (cause) {
    throw unknownFormat(head, cause);
  }
}

export const forHandler = (
  stored: StoredDelivery,
  controller: LazyAbortController,
  attempt: Pick<InboxDelivery, "attempt" | "isLastAttempt">,
): InboxDelivery => Object.assign(new Received(stored, stored, controller), attempt);
