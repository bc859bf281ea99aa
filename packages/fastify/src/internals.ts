// Every use of something that Fastify or Node does not make public, each with its reason.
// The tests run them on the oldest and the newest Fastify 5.
import type { Readable } from "node:stream";
import type { FastifyContentTypeParser, FastifyInstance, FastifyReply, FastifyRequest } from "fastify";

/**
 * Calls `tell` for each `reply.send()`, before Fastify acts on it. Hooks cannot do that, in any 5.x: ours may wait behind an
 * async one of the app's, and the mere presence of an `onSend` hook changes where Fastify's own errors are thrown.
 */
export function beforeEachSend(reply: FastifyReply, tell: (payload: unknown) => void): void {
  const { send } = reply;
  function tellAndSend(this: FastifyReply, payload?: unknown): FastifyReply {
    tell(payload);
    return send.call(this, payload);
  }
  reply.send = tellAndSend;
}

/** Fastify 5.0 resolves `return reply` on a hang-up, and then responds with 200 for a route that is still running. */
export function resolveOnlyOnceSent(reply: FastifyReply): void {
  // biome-ignore lint/suspicious/noThenProperty: a reply is already a thenable
  reply.then = thenOnceSent;
}

function thenOnceSent(this: FastifyReply, ...[fulfilled, rejected]: Parameters<FastifyReply["then"]>): void {
  Object.getPrototypeOf(this).then.call(this, () => this.sent && fulfilled(), rejected);
}

interface RouteContext {
  handler(request: FastifyRequest, reply: FastifyReply): unknown;
  contentTypeParser: unknown;
}

/** Each copy of Fastify in a process has symbols of its own, so they are found by their descriptions. */
const symbolOn = (holder: object, description: string): symbol | undefined =>
  Object.getOwnPropertySymbols(holder).find((symbol) => symbol.description === description);

let contextSlot: symbol | undefined;

function routeOf(request: FastifyRequest): RouteContext | undefined {
  if (!contextSlot || !(contextSlot in request)) contextSlot = symbolOn(request, "fastify.context");
  return contextSlot && Reflect.get(request, contextSlot);
}

/**
 * Makes a function that gives a request's route `parser` for every content type. Fastify has no parser for a single route
 * (https://github.com/fastify/help/issues/923). A parser that is added to the guarded scope would miss its earlier children,
 * and lose to any that the app adds later. A route in a scope of its own would miss the decorators that the app adds later.
 */
export async function parserLender(
  fastify: FastifyInstance,
  parser: FastifyContentTypeParser,
): Promise<(request: FastifyRequest) => void> {
  let parsers: unknown;
  await fastify.register(async (scope) => {
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser("*", parser);
    const slot = symbolOn(scope, "fastify.contentTypeParser");
    parsers = slot && Reflect.get(scope, slot);
  });
  return (request) => {
    const context = routeOf(request);
    if (context && parsers) context.contentTypeParser = parsers;
  };
}

export interface RouteObserver {
  returned(request: FastifyRequest, value: unknown): void;
  threw(request: FastifyRequest, error: unknown): void;
}

/**
 * Makes a function that wraps a request's route, so that `observer` learns how the route ends. After a hang-up, later 5.x
 * versions send nothing and fire no hook for an async route that returns nothing. `onRoute` would miss routes that were
 * declared first. Subscribing to the diagnostics channel would make Fastify set an error's status early, on every route.
 * If a later Fastify hides its route elsewhere, such a delivery is released at `maxHandlerSeconds`.
 */
export function routeWatcher(observer: RouteObserver): (request: FastifyRequest) => void {
  const watched = new WeakSet<RouteContext>();

  return (request) => {
    const context = routeOf(request);
    if (!context || watched.has(context)) return;
    watched.add(context);
    const { handler } = context;
    context.handler = function watchedRoute(request, reply) {
      try {
        const result = handler.call(this, request, reply);
        if (!(result instanceof Promise)) return result;
        result.then(
          (value) => observer.returned(request, value),
          (error) => observer.threw(request, error),
        );
        return result;
      } catch (error) {
        observer.threw(request, error);
        throw error;
      }
    };
  };
}

/**
 * Called during `preClose`, it puts `hook` ahead of the app's own `onClose` hooks, which may close the store. In every
 * 5.x, `preClose` is cut off at `pluginTimeout`, and `addHook` is refused once the app has started.
 */
export function runFirstOnClose(fastify: FastifyInstance, hook: () => Promise<void>): void {
  (fastify as unknown as { onClose(hook: () => Promise<void>): void }).onClose(() => hook());
}

/** Node's only public sign that a stream has ended is the `end` event, and after that event no bytes can be put back. */
export const hasArrived = (stream: Readable): boolean => Object(stream)._readableState?.ended === true;
