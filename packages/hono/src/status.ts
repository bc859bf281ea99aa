// The only change that the middleware makes to the app's response: it replaces a status that PartyFlow would never retry.
import type { StatusRule } from "@partyflow-webhooks/core/internal";
import type { Context } from "hono";

const STATUS = Symbol("partyflow.status");
type Watched = Context & { [STATUS]: ResponseStatus };

// Hono assigns every response to `c.res`, even one that an earlier middleware makes while we still wait for the route.
// All requests share one accessor. With a closure for each, V8 would keep every request alive through one more collection.
const watchedResponse = {
  configurable: true,
  get(this: Watched): Response {
    return Reflect.get(Object.getPrototypeOf(this), "res", this);
  },
  set(this: Watched, response: Response | undefined): void {
    Reflect.set(Object.getPrototypeOf(this), "res", response && this[STATUS].forSender(response), this);
  },
};

/** Knows the status that the app gave its response, also after another one was put in its place. */
export class ResponseStatus {
  readonly #c: Context;
  #rule: StatusRule | undefined;
  #replaced: number | undefined;
  #isInRoute = false;

  constructor(c: Context) {
    this.#c = c;
  }

  /** The app's own status, if the app has responded. */
  get ifResponded(): number | undefined {
    return this.#c.finalized ? (this.#replaced ?? this.#c.res.status) : undefined;
  }

  apply(rule: StatusRule): void {
    this.#rule = rule;
    (this.#c as Watched)[STATUS] = this;
    Object.defineProperty(this.#c, "res", watchedResponse);
  }

  /** Until `leaveRoute`, a later middleware sees the status that the route returned, as it would without us. */
  enterRoute(): void {
    this.#isInRoute = true;
  }

  leaveRoute(): void {
    this.#isInRoute = false;
    if (!this.#c.finalized) return;
    const { res } = this.#c;
    if (this.#rule && this.#rule.forSender(res.status) !== res.status) this.#c.res = res;
  }

  forSender(response: Response): Response {
    const { status: own } = response;
    // A middleware that returns the result of `next()` hands Hono something that is no response, and Hono deals with that.
    if (typeof own !== "number") return response;
    if (this.#rule && this.#c.error !== undefined) this.#rule.doubt = "error";
    // An earlier timeout throws or responds with 408 while the route runs. That response never comes back through us.
    const mayBeTimeout = this.#c.error !== undefined || own === 408;
    const status = this.#rule && (mayBeTimeout || !this.#isInRoute) ? this.#rule.forSender(own) : own;
    this.#replaced = status === own ? undefined : own;
    return status === own ? response : new Response(response.body, { status, headers: response.headers });
  }
}
