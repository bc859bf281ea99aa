/** An event. Check its `event_type` to narrow it, or give a type to name one kind of event. */
export type PartyFlowEvent<Type extends EventType = EventType> = { [T in Type]: EventEnvelope<T> }[Type];

export type EventType = keyof EventMap;

/**
 * The `data` of each event type. Add a type of your own by declaration merging:
 * `declare module "@partyflow-webhooks/core" { interface EventMap { POLL_CLOSED: { poll_id: string } } }`
 */
export interface EventMap {
  MESSAGE_CREATED: MessageData;
  MESSAGE_UPDATED: MessageUpdatedData;
  MESSAGE_DELETED: MessageDeletedData;
  REACTION_ADDED: ReactionData;
  REACTION_REMOVED: ReactionData;
  CONVERSATION_CREATED: ConversationData;
  CONVERSATION_ARCHIVED: ConversationData;
  /** Open for subscription, but not sent yet. Its fields are undocumented. */
  MEMBER_JOINED: Record<string, unknown>;
  /** Open for subscription, but not sent yet. Its fields are undocumented. */
  MEMBER_LEFT: Record<string, unknown>;
  /** A native or Slack request: its JSON, its form fields, or the JSON in a form's `payload`. */
  INCOMING: IncomingData;
  /**
   * Stands for every type that this version does not know, so that a `switch` needs a `default`.
   * At run time `event_type` holds the name that was sent, never this one.
   */
  "(unknown)": unknown;
}

/** What every event has. */
export interface EventEnvelope<Type extends EventType> {
  /** Identifies the event. We assume that two subscriptions that both get it see the same value. */
  event_id: string;
  event_type: Type;
  /** The space in which it happened. */
  space_id: string;
  /** The channel, chat or thread in which it happened. */
  conversation_id: string;
  /** Set for some replies only, and can be `""` inside a thread. Use `isThread(event)`. */
  thread_id: string;
  /** Who caused the event. */
  actor_user_id: string;
  /** RFC 3339, perhaps in whole seconds. Deliveries can overtake each other, so order them by `positionOf`. */
  occurred_at: string;
  /** The version of the payload, 1 so far. */
  schema_version: number;
  data: EventMap[Type];
  /** Earlier messages, for a subscription made with `include_context`. */
  context?: EventContext;
}

/** What every event about a message has. */
export interface MessageFields {
  message_id: string;
  conversation_id: string;
  text: string;
  /** Counts the messages of the conversation. It does not order events: an edit has the index of its message. */
  msg_index: number;
  author_id: string;
  /** RFC 3339, in UTC, with up to nine decimals. */
  sent_at: string;
  conversation_context: ConversationContext;
}

export interface MessageData extends MessageFields {
  /** Only on a reply. A message posted straight into a thread may lack it. */
  thread_id?: string;
  /** The message that this one replies to. */
  parent_message_id?: string;
  /** Ids of the users and bots that the text mentions. */
  mentions?: string[];
}

export interface MessageUpdatedData extends MessageData {
  /** RFC 3339. */
  edited_at?: string;
}

export interface MessageDeletedData extends MessageFields {
  /** Always empty: what was deleted is not disclosed. */
  text: string;
}

export interface ReactionData {
  message_id: string;
  conversation_id: string;
  /** A name such as `+1`. */
  emoji: string;
  /** Who reacted. */
  user_id: string;
}

export interface ConversationData {
  conversation_id: string;
  name: string;
  /** For example `public`. */
  type: string;
  /** The id of the user who made the conversation. */
  created_by: string;
}

export interface IncomingData {
  text?: string;
  [field: string]: unknown;
}

/** The platform may add values. */
export type ConversationType = "chat" | "channel" | "voice" | "thread" | (string & {});

/** What kind of conversation a message is in. */
export interface ConversationContext {
  conversation_id: string;
  type: ConversationType;
  /** A thread has the scope of its parent. */
  scope: "dm" | "public" | "private";
  /** `call_thread` marks the call thread of a guest voice chat. */
  subtype?: "call_thread" | (string & {});
  is_direct: boolean;
  is_public: boolean;
  /** Threads only. */
  parent_conversation_id?: string;
  /** Threads only. */
  parent_conversation_type?: ConversationType;
  /** Threads only. */
  parent_is_public?: boolean;
}

export interface EventContext {
  /** Up to 50 messages from before the event. */
  messages: ContextMessage[];
  /** True when the platform could not load the history, and sent the event without it. */
  context_error: boolean;
}

/** A message from before the event. */
export interface ContextMessage {
  id: string;
  /** Its text. */
  content: string;
  author_id: string;
  /** RFC 3339. */
  created_at: string;
  /** Only when it was edited. */
  edited_at?: string;
}
