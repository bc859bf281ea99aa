import type { Drainable, ReceivedDelivery, ReceiverOptions } from "@partyflow-webhooks/core";
import { createReceiver, headerReaderOf, parseBody } from "@partyflow-webhooks/core/internal";
import type { Context, Env, MiddlewareHandler, Next } from "hono";
import { readBody } from "./body.js";
import { ResponseStatus } from "./status.js";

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
 * Makes middleware that runs `handler` only for a genuine delivery that has not been handled yet, and then responds.
 * Without `handler`, it lets such a request through to your route, with the delivery in `c.var.partyflow`.
 *
 * @example
 * ```ts
 * import { partyflowWebhook } from "@partyflow-webhooks/hono";
 * import { Hono } from "hono";
 *
 * export default new Hono().use("/hook", partyflowWebhook({ handler: ({ event }) => console.log(event.event_type) }));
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
    let ranHandler = false;
    const status = new ResponseStatus(c);
    const own = await receive({
      method: c.req.method,
      url: c.req.url,
      header: headerReaderOf(c.req.raw),
      readBody: (limit) => readBody(c.req, limit),
      args: [c],
      env: c.env,
      keepAlive: waitUntilOf(c),
      attached: c.get("partyflow"),
      respondedStatus: () => status.ifResponded,
      // Hono's timeout middleware throws, and the error handler then makes the response.
      hasTimedOut: () => c.error !== undefined,
      canReplaceResponse: true,
      applyRule: (rule) => status.apply(rule),
      proceed(delivery) {
        c.set("partyflow", delivery);
        // It gives what `req.body` is in the other frameworks, which includes the fields of a form.
        Object.assign(c.req, { json: async () => parseBody(delivery) });
        ranHandler = options.handler !== undefined;
        if (ranHandler) return "run handler";
        status.enterRoute();
        route = next();
        return route.then(
          () => {
            status.leaveRoute();
            // A route that returns nothing has no status yet, and its sender will get 500.
            return { status: status.ifResponded ?? 500, error: c.error };
          },
          (error) => {
            status.leaveRoute();
            return { status: 500, error };
          },
        );
      },
    });
    // The claim has been released, so an error that Hono did not catch can now be thrown again.
    await route;
    if (!own) return undefined;
    const response = c.body(own.body, own.status as 200, { ...own.headers });
    // Hono ignores a returned response once `c.res` is set, which a handler may have done before it failed.
    if (ranHandler && c.finalized && c.error === undefined) c.res = response;
    return response;
  }
  return Object.assign(partyflowWebhook, { drain });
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
