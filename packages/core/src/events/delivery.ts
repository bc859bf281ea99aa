import type { LazyAbortController } from "../lib/lazy-abort-controller.js";
import type { EventType, PartyFlowEvent } from "./types.js";

/**
 * How a request is signed. `outgoing` (a space's subscription) and `bot` come from PartyFlow.
 * `native` and `slack` are what a service sends to a PartyFlow incoming webhook.
 */
export type Scheme = "outgoing" | "bot" | "native" | "slack";

/** A verified request. */
export interface Delivery<Type extends EventType = EventType> {
  /** The scheme whose signature matched. */
  scheme: Scheme;
  /**
   * The same for every retry: the Delivery-Id header (outgoing), `event_id` (bot), the signature's
   * hex digest (native, Slack), or what `dedupeKey` returned.
   */
  id: string;
  /** When the request was signed, in Unix seconds. An outgoing retry keeps its first timestamp. */
  timestamp: number;
  /** The bytes that were verified. */
  rawBody: Uint8Array;
  /** The event as sent. Only `event_id` and `event_type` are checked, so validate `data` before you rely on it. */
  event: PartyFlowEvent<Type>;
}

/** A delivery as a handler, a listener or a route gets it. */
export interface ReceivedDelivery<Type extends EventType = EventType> extends Delivery<Type> {
  /**
   * An idempotency key for your own effects: 1 to 256 characters from `!` to `~`. It comes from the namespace and
   * from signed content, so a retry or a replay has the same key, and no other tenant's delivery has.
   */
  key: string;
  /** Tells tenants apart. It is the `namespace` option's value, or else a fingerprint of the secret that matched. */
  namespace: string;
  /**
   * Aborts when `maxHandlerSeconds` passes, or when the claim is lost to another process. A hang-up does not abort it.
   * If a handler has read `signal` and returns after it has aborted, the handler counts as failed.
   */
  readonly signal: AbortSignal;
  /** Which of the inbox's attempts this is, from 1. It is undefined without an inbox. */
  attempt?: number;
  /** In an inbox, whether an ordinary failure now would make a dead letter. */
  isLastAttempt?: boolean;
}

export type Identity = Pick<ReceivedDelivery, "key" | "namespace">;

/** A registered symbol, because the stores may have loaded the other build of this package. */
export const ATTEMPT: unique symbol = Symbol.for("partyflow-webhooks.attempt");

/** An object that stands for one run of a handler, if this delivery belongs to one. A fake belongs to none. */
export const attemptOf = (delivery: object): object | undefined => (delivery as { [ATTEMPT]?: object })[ATTEMPT];

/** `signal` is a getter of the class, so copying, cloning or logging a delivery does not read it. */
export class Received implements ReceivedDelivery {
  declare scheme: Scheme;
  declare id: string;
  declare timestamp: number;
  declare rawBody: Uint8Array;
  declare event: PartyFlowEvent;
  declare key: string;
  declare namespace: string;
  readonly #controller: Pick<LazyAbortController, "signal">;

  constructor(delivery: Delivery, { key, namespace }: Identity, controller: Pick<LazyAbortController, "signal">) {
    Object.assign(this, delivery);
    this.key = key;
    this.namespace = namespace;
    this.#controller = controller;
  }

  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  get [ATTEMPT](): object | undefined {
    return this.#controller;
  }
}
