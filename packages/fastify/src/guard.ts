import { nodeHeaderReader, type Receiver, ResponseStatus, readNodeBody } from "@partyflow-webhooks/core/internal";
import type {
  FastifyInstance,
  FastifyReply,
  FastifyRequest,
  onErrorHookHandler,
  preParsingHookHandler,
  preValidationHookHandler,
} from "fastify";
import getRawBody from "raw-body";
import { hasArrived, hasBodySchema, hasLaterHooks, routeWatcher } from "./internals.js";
import { readToTheEnd, replay } from "./later-hooks.js";
import { createPoisonCheck } from "./poisoning.js";
import { RequestWatch } from "./request-watch.js";

/** The hooks that guard a route. None is async, so they do not change when the app's own hooks run. */
export interface Guard {
  preParsing: preParsingHookHandler;
  preValidation: preValidationHookHandler;
  onError: onErrorHookHandler;
  /** Stands in for the route, and lets core run the `handler` option. */
  runHandler(request: FastifyRequest, reply: FastifyReply): void;
}

const FIX =
  "Register partyflowWebhook before the hook that reads the body, or have that hook keep a Buffer in request.rawBody.";

export function createGuard(
  fastify: FastifyInstance,
  { receive }: Receiver<[FastifyRequest]>,
  hasHandler: boolean,
): Guard {
  // This is a decorator because a WeakMap would keep each request alive through one more garbage collection.
  const slot = Symbol("partyflow");
  fastify.decorateRequest(slot, null);
  const watches = (request: FastifyRequest): Record<symbol, RequestWatch | null> => request as never;

  const checkPoison = createPoisonCheck(fastify);
  const watchRoute = routeWatcher({
    returned: (request, value) => watches(request)[slot]?.routeReturned(value),
    threw: (request, error) => watches(request)[slot]?.failed(error),
  });

  const guard: Guard = {
    preParsing(request, reply, stream, done) {
      const header = nodeHeaderReader(request.headers);
      const kept = (): unknown[] => keptBodies(request);
      const isReadLater = hasLaterHooks(request, guard.preParsing, readToTheEnd);
      // A later hook may read Node's own request. If an earlier one is listening to it, it must see the body only once.
      const mustLeave = isReadLater && stream === request.raw && stream.readableFlowing === null;
      const source = { stream, header, getRawBody, kept, fix: FIX, hasArrived: mustLeave ? hasArrived : undefined };
      const status = new ResponseStatus(reply.raw);
      receive({
        method: request.method,
        url: request.url,
        header,
        // With its logger off, Fastify gives a stand-in that has no level, and one empty function for every method.
        logger: () =>
          request.log.level === undefined && request.log.warn === request.log.error ? undefined : request.log,
        readBody: (limit) => readNodeBody(source, limit),
        args: [request],
        attached: request.partyflow,
        answeredWith: () => status.ifResponded ?? watches(request)[slot]?.pendingStatus,
        hasTimedOut: () => watches(request)[slot]?.hasTimedOut === true,
        proceed: (delivery, parsedBody, statusRule) =>
          new Promise((onEnd) => {
            status.apply(statusRule);
            watches(request)[slot] = new RequestWatch(request, reply, status, onEnd);
            if (!hasHandler) watchRoute(request);
            request.partyflow = delivery;
            try {
              const body = checkPoison(request, delivery, parsedBody);
              // Validation removes, coerces and adds fields in place, and that must never change the event.
              request.body = hasBodySchema(request) ? structuredClone(body) : body;
            } catch (error) {
              return done(error as Error);
            }
            done(null, isReadLater ? replay(delivery.rawBody) : undefined);
          }),
      })
        .then((answer) => {
          if (!answer || reply.sent || watches(request)[slot]?.isAnswering) return;
          reply.code(answer.status).headers(answer.headers).send(answer.body);
        })
        .catch(done);
    },
    preValidation(request, _reply, done) {
      watches(request)[slot]?.showBodyHeaders();
      done();
    },
    onError(request, _reply, error, done) {
      watches(request)[slot]?.failed(error);
      done();
    },
    runHandler: (request) => watches(request)[slot]?.runHandler(),
  };
  return guard;
}

/** Hooks keep the body on the request. Serverless hosts keep it on Node's, where Vercel's `body` is a getter that throws. */
function keptBodies(request: FastifyRequest): unknown[] {
  const holders = [request, request.raw] as { rawBody?: unknown }[];
  return [...holders.map(({ rawBody }) => rawBody), Object.getOwnPropertyDescriptor(request.raw, "body")?.value];
}
