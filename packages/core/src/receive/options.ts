import { type DedupeOptions, dedupeRules } from "../dedupe/dedupe.js";
import type { ReceivedDelivery } from "../events/delivery.js";
import type { Logger } from "../lib/log.js";
import { FUNCTION, LOGGER, type Rules } from "../lib/options.js";
import { type VerifyOptions, verifyRules } from "../verify/options.js";
import type { WebhookResult } from "./result.js";

/** The options of every adapter. `Args` is what the option functions receive: the framework's own request. */
export interface ReceiverOptions<Args extends unknown[] = unknown[]> extends VerifyOptions<Args>, DedupeOptions<Args> {
  /**
   * Handles a delivery. The middleware then responds by itself: 200 if the handler returns, and 500 if it throws or
   * returns a `Response` that is not 2xx. A `PermanentError` gets 422, and a `RetryAfterError` gets 429.
   */
  handler?: (delivery: ReceivedDelivery, ...args: Args) => unknown;
  /** Called once for each request, after the delivery has been marked as done or released. It does not change what is logged. */
  onResult?: (result: WebhookResult, ...args: Args) => unknown;
  /** Where to log. Default: Fastify's `request.log` or Express's `req.log` if that prints errors, or else the console. */
  logger?: Logger;
}

export const receiverRules: Rules<ReceiverOptions> = {
  ...verifyRules,
  ...dedupeRules,
  handler: FUNCTION,
  onResult: FUNCTION,
  logger: LOGGER,
};
