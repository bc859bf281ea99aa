// What passes between core and an adapter.
import type { KeepAlive } from "../dedupe/claims.js";
import type { ReceivedDelivery } from "../events/delivery.js";
import type { Awaitable } from "../lib/async.js";
import type { HeaderReader } from "../protocol/headers.js";
import type { StatusRule } from "../protocol/statuses.js";
import type { Body } from "../verify/body.js";

/** How the app's own route ended. `status` is the route's own, before any `StatusRule` has replaced it. */
export interface RouteResult {
  status: number;
  error?: unknown;
}

/** Either the app's own route has ended, or core must now run the `handler` option and respond. */
export type Proceeded = RouteResult | "run handler";

/** A response that the adapter has to send. */
export interface OwnResponse {
  status: number;
  headers: Record<string, string>;
  body: string;
}

/** All that an adapter tells core about one request. */
export interface Exchange<Args> {
  method: string | undefined;
  /** A path or a whole URL. */
  url: string | undefined;
  header: HeaderReader;
  /** Whatever the request holds where apps keep its logger. */
  logger?(): unknown;
  /** Rejects with a `WebhookError` if the body is over `limit`, is interrupted, or was taken by an earlier layer. */
  readBody(limit: number): Awaitable<Body>;
  /** The arguments for the user's option functions. */
  args: Args;
  /** The bindings that may hold the secret. */
  env?: unknown;
  keepAlive?: KeepAlive;
  /** What the request holds where `proceed` will put the delivery. It is set if the middleware is mounted twice. */
  attached?: unknown;
  /** Set if the app called the adapter wrongly. It is the hint, and the request gets 500. */
  mistake?: string;
  /** The app's own status, if the app has already responded, as a timeout middleware or the handler itself may. */
  respondedStatus?(): number | undefined;
  /** Whether it is known that a timeout middleware made that response, and not the handler. */
  hasTimedOut?(): boolean;
  /** Whether the adapter can still replace that response with its own. */
  canReplaceResponse?: boolean;
  /** Called as soon as the request is verified. From then on, the rule must apply to whatever response is sent. */
  applyRule?(rule: StatusRule): void;
  /** Attaches the delivery, and lets the request go on into the app. An adapter that sees an error there sets `rule.doubt`. */
  proceed(delivery: ReceivedDelivery, rule: StatusRule): Awaitable<Proceeded>;
}
