export { type MemoryStoreOptions, memoryStore } from "./dedupe/memory-store.js";
export type { ClaimState, Store } from "./dedupe/store.js";
export type { Delivery, ReceivedDelivery, Scheme } from "./events/delivery.js";
export { contextMessages, isDirect, isThread } from "./events/helpers.js";
export { positionOf } from "./events/position.js";
export { createRouter, type Listener, type Router, type RouterOptions } from "./events/router.js";
export type {
  ContextMessage,
  ConversationContext,
  ConversationData,
  ConversationType,
  EventContext,
  EventEnvelope,
  EventMap,
  EventType,
  IncomingData,
  MessageData,
  MessageDeletedData,
  MessageUpdatedData,
  PartyFlowEvent,
  ReactionData,
} from "./events/types.js";
export { createFetchHandler, type FetchHandler, type FetchHandlerOptions } from "./http/fetch-handler.js";
export type { Awaitable } from "./lib/async.js";
export type { Logger } from "./lib/log.js";
export { type ErrorCode, PermanentError, RetryAfterError, WebhookError } from "./protocol/errors.js";
export { type BodyInput, type SignOptions, sign } from "./protocol/sign.js";
export type { ReceiverOptions } from "./receive/options.js";
export type { Drainable } from "./receive/pipeline.js";
export type { WebhookResult } from "./receive/result.js";
export { SendError, type SendErrorCode } from "./sender/send-error.js";
export { createSender, type OutboundMessage, type Sender, type SenderOptions } from "./sender/sender.js";
export { createVerifier, type HeadersInput, type Verifier, type VerifierOptions } from "./verify/create-verifier.js";
export type { Secret, SecretList, VerifyOptions } from "./verify/options.js";
