// An app may mount the middleware twice on one path. The second pass verifies again, by its own options, but it
// takes the body from the first, and shares the first one's claim instead of waiting for it.
import type { Lease } from "../dedupe/lease.js";
import { type Delivery, type Identity, Received } from "../events/delivery.js";
import type { StatusRule } from "../protocol/statuses.js";
import type { Body } from "../verify/body.js";
import type { Exchange } from "./exchange.js";

interface FirstPass {
  receiver: object;
  lease: Lease;
  body: Body;
  rule: StatusRule;
}

/** One request's pass through one receiver. */
export interface Pass<Args> extends Exchange<Args> {
  /** The lease of a receiver that the request has passed already. */
  outerLease?: Lease;
  /** That receiver's rule. It is the only one that replaces a status, so that both can report the route's own. */
  outerRule?: StatusRule;
  /** Whether that was this same receiver, which will report the request. */
  isReported?: boolean;
}

/** A delivery that remembers how it got past a receiver. */
export class AcceptedDelivery extends Received {
  readonly #firstPass: FirstPass;

  constructor(delivery: Delivery, identity: Identity, pass: FirstPass) {
    super(delivery, identity, pass.lease.watchdog.controller);
    this.#firstPass = pass;
  }

  /** Only a delivery that a receiver made has a first pass. An object that merely looks like one cannot fake it. */
  static firstPassOf(attached: unknown): FirstPass | undefined {
    return attached instanceof AcceptedDelivery ? attached.#firstPass : undefined;
  }
}

export function passOf<Args>(exchange: Exchange<Args>, receiver: object): Pass<Args> {
  const first = AcceptedDelivery.firstPassOf(exchange.attached);
  if (!first) return exchange;
  return {
    ...exchange,
    readBody: () => first.body,
    applyRule: undefined,
    outerLease: first.lease,
    outerRule: first.rule,
    isReported: first.receiver === receiver,
  };
}
