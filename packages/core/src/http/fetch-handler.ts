import { checkValue, FUNCTION } from "../lib/options.js";
import { hasMethod } from "../lib/values.js";
import type { OwnResponse } from "../receive/exchange.js";
import type { ReceiverOptions } from "../receive/options.js";
import { createReceiver, type Drainable } from "../receive/pipeline.js";
import { headerReaderOf, readFetchBody } from "./fetch-body.js";

/** The option functions receive the request and then `env`. */
export interface FetchHandlerOptions<Env = unknown> extends ReceiverOptions<[request: Request, env: Env]> {
  handler: NonNullable<ReceiverOptions<[request: Request, env: Env]>["handler"]>;
}

export interface FetchHandler<Env = unknown> extends Drainable {
  (request: Request, env?: Env, ctx?: { waitUntil(work: Promise<unknown>): void }): Promise<Response>;
}

const NOT_A_REQUEST =
  "The fetch handler was called with something that is not a Request, such as the host's own context object. Pass it the Request, as in ({ request }) => receive(request). For Express or Fastify, use their adapters.";

/** By its shape, because a process can have several `Request` classes. */
const isRequest = (value: unknown): boolean =>
  hasMethod(value, "arrayBuffer") && hasMethod((value as Request).headers, "get");

/**
 * Makes a receiver for any runtime that uses `Request` and `Response`. It verifies and dedupes each request, runs
 * `handler`, and returns the response for PartyFlow.
 *
 * @example
 * ```ts
 * import { createFetchHandler } from "@partyflow-webhooks/core";
 *
 * const receive = createFetchHandler({ handler: ({ event }) => console.log(event.event_type) });
 * export const POST = (request: Request) => receive(request);
 * ```
 * @throws {TypeError} If an option is invalid, or `handler` is missing.
 * @throws {WebhookError} If the `secret` option is set but holds no secret. The receiver itself never rejects.
 */
export function createFetchHandler<Env = unknown>(options: FetchHandlerOptions<Env>): FetchHandler<Env> {
  const { receive, drain } = createReceiver(options, { envPerRequest: true });
  checkValue("handler", options.handler, {
    ...FUNCTION,
    expected: "a function, because the fetch handler has no route to run",
  });

  async function partyflowWebhook(...[request, env, ctx]: Parameters<FetchHandler<Env>>): Promise<Response> {
    const isUsable = isRequest(request);
    const response = await receive({
      mistake: isUsable ? undefined : NOT_A_REQUEST,
      method: request?.method,
      url: isUsable ? request.url : undefined,
      header: isUsable ? headerReaderOf(request) : () => undefined,
      readBody: (limit) => readFetchBody(request, limit),
      args: [request, env as Env],
      env,
      keepAlive: (work) => ctx?.waitUntil?.(work),
      proceed: () => "run handler",
    });
    const { status, headers, body } = response as OwnResponse;
    // A host that passes Node's `req` and `res` ignores the returned Response, and would leave the sender waiting.
    if (!isUsable && hasMethod(env, "writeHead")) Object(env).writeHead(status, headers).end(body);
    return new Response(body, { status, headers: { ...headers } });
  }
  return Object.assign(partyflowWebhook, { drain });
}
