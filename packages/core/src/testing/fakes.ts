import { ATTEMPT, type Delivery, Received, type ReceivedDelivery } from "../events/delivery.js";
import type { ContextMessage, EventMap, EventType, PartyFlowEvent } from "../events/types.js";
import { utf8 } from "../lib/bytes.js";
import { LazyAbortController } from "../lib/lazy-abort-controller.js";
import { checkValue, type Rule } from "../lib/options.js";
import { isObject, isString } from "../lib/values.js";
import { sentBody } from "../protocol/payload.js";

export type DeepPartial<T> = T extends readonly unknown[]
  ? T
  : T extends object
    ? { [K in keyof T]?: DeepPartial<T[K]> }
    : T;

export type EventOverrides<Type extends EventType> = DeepPartial<Omit<PartyFlowEvent<Type>, "event_type">> & {
  /** Adds a `context` with this many earlier messages, up to 50. */
  contextMessages?: number;
};

interface Scene {
  conversation_id: string;
  user: string;
  at: string;
}

const CONTEXT_SIZE: Rule = {
  expected: "a whole number from 0 to 50",
  test: (value) => Number.isInteger(value) && (value as number) >= 0 && (value as number) <= 50,
};

/** The field of `data` that names who acted. A message can be deleted, or a conversation archived, by someone else. */
const ACTOR_FIELDS: { [Type in EventType]?: string } = {
  MESSAGE_CREATED: "author_id",
  MESSAGE_UPDATED: "author_id",
  REACTION_ADDED: "user_id",
  REACTION_REMOVED: "user_id",
  CONVERSATION_CREATED: "created_by",
};

const uuid = (): string => crypto.randomUUID();

let last = { now: 0, given: 0 };

/** Now, but later than the last event, so that events sort as they were made. A test may set the clock back. */
function nextInstant(): string {
  const now = Date.now();
  last = { now, given: now < last.now ? now : Math.max(now, last.given + 1) };
  return new Date(last.given).toISOString();
}

const message = ({ conversation_id, user, at }: Scene, text: string): EventMap["MESSAGE_DELETED"] => ({
  message_id: uuid(),
  conversation_id,
  text,
  msg_index: 318,
  author_id: user,
  sent_at: at,
  conversation_context: {
    conversation_id,
    type: "channel",
    scope: "public",
    is_direct: false,
    is_public: true,
  },
});
const reaction = ({ conversation_id, user }: Scene): EventMap["REACTION_ADDED"] => ({
  message_id: uuid(),
  conversation_id,
  emoji: "+1",
  user_id: user,
});
const conversation = ({ conversation_id, user }: Scene): EventMap["CONVERSATION_CREATED"] => ({
  conversation_id,
  name: "releases",
  type: "public",
  created_by: user,
});

const samples: { [Type in EventType]?: (scene: Scene) => EventMap[Type] } = {
  MESSAGE_CREATED: (scene) => ({ ...message(scene, "The release is ready for review"), mentions: [] }),
  MESSAGE_UPDATED: (scene) => ({
    ...message(scene, "The release is ready"),
    mentions: [],
    edited_at: scene.at,
  }),
  MESSAGE_DELETED: (scene) => message(scene, ""),
  REACTION_ADDED: reaction,
  REACTION_REMOVED: reaction,
  CONVERSATION_CREATED: conversation,
  CONVERSATION_ARCHIVED: conversation,
  MEMBER_JOINED: () => ({}),
  MEMBER_LEFT: () => ({}),
  INCOMING: () => ({ text: "The release is out" }),
};

/** The types that have a sample. */
export const sampleTypes = (): EventType[] => Object.keys(samples) as EventType[];

function merge(base: unknown, overrides: unknown): unknown {
  if (!isObject(base) || !isObject(overrides)) return overrides === undefined ? base : overrides;
  return {
    ...base,
    ...Object.fromEntries(Object.entries(overrides).map(([key, value]) => [key, merge(base[key], value)])),
  };
}

/**
 * Makes a realistic event with new ids. Overrides are merged deeply. An unknown type gets empty `data`.
 *
 * @example
 * ```ts
 * import { fakeEvent } from "@partyflow-webhooks/core/testing";
 *
 * const event = fakeEvent("MESSAGE_CREATED", { data: { text: "Hello" }, contextMessages: 3 });
 * ```
 * @throws {TypeError} If `contextMessages` is not a whole number from 0 to 50.
 */
export function fakeEvent<Type extends EventType>(type: Type, overrides?: EventOverrides<Type>): PartyFlowEvent<Type> {
  const { contextMessages: count, ...fields } = (overrides ?? {}) as Partial<PartyFlowEvent> & {
    contextMessages?: number;
  };
  checkValue("contextMessages", count ?? 0, CONTEXT_SIZE);
  const id = (): string => (type === "INCOMING" ? "" : uuid());
  // The envelope of an incoming request has no ids.
  const given = (name = ""): string | undefined =>
    type === "INCOMING" ? undefined : [Object(fields.data)[name]].find(isString);
  const scene: Scene = {
    conversation_id: fields.conversation_id ?? given("conversation_id") ?? id(),
    user: fields.actor_user_id ?? given(ACTOR_FIELDS[type]) ?? id(),
    at: fields.occurred_at ?? nextInstant(),
  };
  const messages = Array.from(
    { length: count ?? 0 },
    (_, i): ContextMessage => ({
      id: uuid(),
      content: `Earlier message ${i + 1}`,
      author_id: uuid(),
      created_at: new Date(Date.parse(scene.at) - ((count as number) - i) * 60_000).toISOString(),
    }),
  );
  const event = {
    event_id: uuid(),
    event_type: type,
    space_id: given("space_id") ?? id(),
    conversation_id: scene.conversation_id,
    thread_id: given("thread_id") ?? "",
    actor_user_id: scene.user,
    occurred_at: scene.at,
    schema_version: 1,
    data: Object.hasOwn(samples, type) ? samples[type]?.(scene) : {},
    ...((count !== undefined || fields.context) && { context: { messages, context_error: false } }),
  };
  return merge(event, fields) as PartyFlowEvent<Type>;
}

/** A test may pass one fake to a handler many times, so it does not count as one attempt. */
class FakeDelivery extends Received {
  override get [ATTEMPT](): undefined {
    return undefined;
  }
}

/**
 * Makes a delivery, so that a test can call a handler or a router directly. Pass an event, or a type to get a new event
 * of that type. The result also fits a handler of the inbox. It never throws.
 *
 * @example
 * ```ts
 * import { createRouter } from "@partyflow-webhooks/core";
 * import { fakeDelivery } from "@partyflow-webhooks/core/testing";
 *
 * const router = createRouter().onAny(({ namespace }) => console.log(namespace));
 * await router(fakeDelivery("MESSAGE_CREATED", { namespace: "acme" }));
 * ```
 */
export function fakeDelivery<Type extends EventType>(
  eventOrType: Type | (PartyFlowEvent & { event_type: Type }),
  overrides: Partial<Omit<ReceivedDelivery, "event">> = {},
): ReceivedDelivery<Type> & { attempt: number; isLastAttempt: boolean } {
  const event = (typeof eventOrType === "string" ? fakeEvent(eventOrType) : eventOrType) as PartyFlowEvent;
  const scheme = overrides.scheme ?? (event.event_type === "INCOMING" ? "native" : "outgoing");
  const { namespace = "test", key, signal, attempt = 1, isLastAttempt = false, ...fields } = overrides;
  const delivery: Delivery = {
    scheme,
    id: scheme === "outgoing" ? uuid() : event.event_id,
    timestamp: Math.floor(Date.now() / 1000),
    rawBody: utf8(JSON.stringify(sentBody({ scheme, event }))),
    ...fields,
    event,
  };
  // The same namespace and id give the same key, as they do for a real delivery.
  const fakeKey = `fake:${encodeURIComponent(JSON.stringify([namespace, delivery.id]))}`.slice(0, 256);
  const controller = signal ? { signal } : new LazyAbortController();
  const received: ReceivedDelivery = new FakeDelivery(delivery, { namespace, key: key ?? fakeKey }, controller);
  return Object.assign(received as ReceivedDelivery<Type>, { attempt, isLastAttempt });
}
