import { isObject } from "../lib/values.js";
import type { ContextMessage, PartyFlowEvent } from "./types.js";

const fieldsOf = (value: unknown): Record<string, unknown> => (isObject(value) ? value : {});

/** An event's `data`, which may be missing or of any shape. */
export const dataOf = (event: PartyFlowEvent): Record<string, unknown> => fieldsOf(event.data);

/**
 * Tells whether the message is in a thread. Use it instead of `thread_id`, which can be empty inside a thread. It never throws.
 *
 * @example
 * ```ts
 * import { createRouter, isThread } from "@partyflow-webhooks/core";
 *
 * createRouter().on("MESSAGE_CREATED", ({ event }) => console.log(isThread(event) ? "a reply" : "a message"));
 * ```
 */
export const isThread = (event: PartyFlowEvent): boolean =>
  fieldsOf(dataOf(event).conversation_context).type === "thread";

/**
 * Tells whether the message is in a direct conversation, or in a thread of one. It never throws.
 *
 * @example
 * ```ts
 * import { createRouter, isDirect } from "@partyflow-webhooks/core";
 *
 * createRouter().on("MESSAGE_UPDATED", ({ event }) => console.log(isDirect(event) ? "direct" : "in a channel"));
 * ```
 */
export function isDirect(event: PartyFlowEvent): boolean {
  const { is_direct, scope } = fieldsOf(dataOf(event).conversation_context);
  return is_direct === true || scope === "dm";
}

/**
 * Returns the messages that came before the event. `failed` is true if the platform could not load them, so some may be
 * missing. It never throws.
 *
 * @example
 * ```ts
 * import { contextMessages, createRouter } from "@partyflow-webhooks/core";
 *
 * createRouter().on("MESSAGE_CREATED", ({ event }) => {
 *   const { messages, failed } = contextMessages(event);
 *   if (!failed) console.log(`${messages.length} earlier messages`);
 * });
 * ```
 */
export function contextMessages(event: PartyFlowEvent): { messages: ContextMessage[]; failed: boolean } {
  const { messages, context_error } = fieldsOf(event.context);
  return {
    messages: Array.isArray(messages)
      ? (messages.filter((message) => isObject(message)) as unknown as ContextMessage[])
      : [],
    failed: context_error === true,
  };
}
