// Every use of something that Fastify does not make public, each with its reason.
// The tests run them on the oldest and the newest Fastify 5.
import type { Readable } from "node:stream";
import type { FastifyInstance, FastifyReply, FastifyRequest, preParsingHookHandler } from "fastify";

/**
 * Without these headers Fastify sees no body, and so applies no parser, size limit or media type check. A parser of
 * our own would not reach every guarded route, and would change routes that are not guarded. The public setter of
 * `request.headers` is no help, in any 5.x: while it is set, a header that one of the app's hooks adds is lost.
 */
export function hideBodyHeaders(request: FastifyRequest): () => void {
  const { "content-type": _type, "content-length": _length, "transfer-encoding": _encoding, ...rest } = request.headers;
  Object.defineProperty(request, "headers", { value: rest, writable: true, configurable: true });
  return () => {
    const meanwhile = request.headers;
    Reflect.deleteProperty(request, "headers");
    Object.assign(request.headers, meanwhile);
  };
}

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
  preParsing: { name: string }[];
  schema?: { body?: unknown };
}

let contextSlot: symbol | undefined;

function routeOf(request: FastifyRequest): RouteContext | undefined {
  // Each copy of Fastify in a process has a symbol of its own.
  if (!contextSlot || !(contextSlot in request)) {
    contextSlot = Object.getOwnPropertySymbols(request).find(({ description }) => description === "fastify.context");
  }
  return contextSlot && (request as unknown as Record<symbol, RouteContext>)[contextSlot];
}

/** The public `request.routeOptions` says the same, but builds a new object on every request. */
export const hasBodySchema = (request: FastifyRequest): boolean =>
  (routeOf(request) ?? request.routeOptions).schema?.body !== undefined;

/**
 * Whether the route has `preParsing` hooks after `own`. If so, `last` is made to run after them. No public hook comes
 * between a route's own `preParsing` hooks and the app's first `preValidation` hook. Fastify binds each hook, which
 * leaves only its name to know it by.
 */
export function hasLaterHooks(
  request: FastifyRequest,
  own: preParsingHookHandler,
  last: preParsingHookHandler,
): boolean {
  const hooks = routeOf(request)?.preParsing;
  if (!hooks) return true;
  if (hooks.findIndex(({ name }) => name === `bound ${own.name}`) === hooks.length - 1) return false;
  if (hooks.at(-1) !== last) hooks.push(last);
  return true;
}

/** Node's only public sign that a stream has ended is the `end` event, and after that event nothing can be put back. */
export const hasArrived = (stream: Readable): boolean =>
  (stream as { _readableState?: { ended?: boolean } })._readableState?.ended === true;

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
