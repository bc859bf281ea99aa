import type { Drainable, ReceivedDelivery, ReceiverOptions } from "@partyflow-webhooks/core";
import { createReceiver, headerReaderOf, type StatusRule } from "@partyflow-webhooks/core/internal";
import type { Context, Env, MiddlewareHandler, Next } from "hono";
import { readBody } from "./body.js";

export type {
  Delivery,
  Drainable,
  EventType,
  PartyFlowEvent,
  ReceivedDelivery,
  Store,
  WebhookResult,
} from "@partyflow-webhooks/core";

declare module "hono" {
  interface ContextVariableMap {
    /** The verified delivery. It is set only behind `partyflowWebhook()`. */
    partyflow: ReceivedDelivery;
  }
}

/** The option functions receive Hono's context. */
// biome-ignore lint/suspicious/noExplicitAny: Hono's own default, which fits an app with any Env
export type PartyflowWebhookOptions<E extends Env = any> = ReceiverOptions<[c: Context<E>]>;

/**
 * Makes middleware that lets a request through only if it is a genuine delivery that has not been handled yet. The
 * delivery is then in `c.var.partyflow`.
 *
 * @example
 * ```ts
 * import { partyflowWebhook } from "@partyflow-webhooks/hono";
 * import { Hono } from "hono";
 *
 * export default new Hono().post("/hook", partyflowWebhook(), (c) => {
 *   console.log(c.var.partyflow.event.event_type);
 *   return c.text("ok");
 * });
 * ```
 * @throws {TypeError} If an option is invalid.
 * @throws {WebhookError} If the `secret` option is set but holds no secret.
 */
// biome-ignore lint/suspicious/noExplicitAny: the same default
export function partyflowWebhook<E extends Env = any>(
  options: PartyflowWebhookOptions<E> = {},
): MiddlewareHandler<E> & Drainable {
  const { receive, drain } = createReceiver(options, { envPerRequest: true });

  async function partyflowWebhook(c: Context<E>, next: Next): Promise<Response | undefined> {
    let route: Promise<void> | undefined;
    let statusRule: StatusRule | undefined;
    const answer = await receive({
      method: c.req.method,
      url: c.req.url,
      header: headerReaderOf(c.req.raw),
      readBody: (limit) => readBody(c.req, limit),
      args: [c],
      env: c.env,
      keepAlive: waitUntilOf(c),
      attached: c.get("partyflow"),
      answeredWith: () => (c.finalized ? c.res.status : undefined),
      // Hono's timeout middleware throws, and the error handler then makes the response.
      hasTimedOut: () => c.error !== undefined,
      canReplaceResponse: true,
      proceed(delivery, parsedBody, rule) {
        statusRule = rule;
        c.set("partyflow", delivery);
        // As `req.body` is in the other frameworks: parsed already, and the fields of a form too.
        Object.assign(c.req, { json: async () => parsedBody });
        if (options.handler) return "run handler";
        route = next();
        return route.then(
          // A route that returns nothing shows as 200 here, though its sender gets 500.
          () => ({ status: c.finalized ? c.res.status : 500, error: c.error }),
          (error) => ({ status: 500, error }),
        );
      },
    });
    // The claim has been released, so an error that Hono did not catch can now be thrown again.
    await route;
    if (!answer) {
      if (statusRule && c.finalized) replaceStatus(c, statusRule(c.res.status));
      return undefined;
    }
    const response = c.body(answer.body, answer.status as 200, { ...answer.headers });
    // Hono ignores a returned response once `c.res` is set, which a handler may have done before it failed.
    if (statusRule && c.finalized && c.error === undefined) c.res = response;
    return response;
  }
  return Object.assign(partyflowWebhook, { drain });
}

function replaceStatus(c: Context, status: number): void {
  if (status !== c.res.status) c.res = new Response(c.res.body, { status, headers: c.res.headers });
}

function waitUntilOf(c: Context): ((work: Promise<unknown>) => void) | undefined {
  // The getter throws where there is no context. Node's server never has one, and a throw is slow.
  if (c.env?.incoming) return undefined;
  try {
    const context = c.executionCtx;
    return (work) => context.waitUntil?.(work);
  } catch {
    return undefined;
  }
}
