import type { Readable } from "node:stream";
import { nodeHeaderReader, type Receiver, ResponseStatus } from "@partyflow-webhooks/core/internal";
import type {
  FastifyContentTypeParser,
  FastifyInstance,
  FastifyReply,
  FastifyRequest,
  onErrorHookHandler,
  preParsingHookHandler,
} from "fastify";
import { payloadAfter, readBody, readToTheEnd } from "./body.js";
import { routeWatcher } from "./internals.js";
import { createBodyParser } from "./poisoning.js";
import { RequestWatch } from "./request-watch.js";

/** The hooks that guard a route. None is async, so they do not change when the app's own hooks run. */
export interface Guard {
  preParsing: preParsingHookHandler;
  /** Takes the place of the app's content type parsers, and gives the request its `body`. */
  parser: FastifyContentTypeParser;
  onError: onErrorHookHandler;
  /** Stands in for the route, and lets core run the `handler` option. */
  runHandler(request: FastifyRequest, reply: FastifyReply): void;
}

interface Accepted {
  watch: RequestWatch;
  body?: unknown;
}

export function createGuard(
  fastify: FastifyInstance,
  { receive }: Receiver<[FastifyRequest]>,
  hasHandler: boolean,
): Guard {
  // This is a decorator because a WeakMap would keep each request alive through one more garbage collection.
  const slot = Symbol("partyflow");
  fastify.decorateRequest(slot, null);
  const slots = (request: FastifyRequest): Record<symbol, Accepted | null> => request as never;
  const watchOf = (request: FastifyRequest): RequestWatch | undefined => slots(request)[slot]?.watch;

  const parseCleanBody = createBodyParser(fastify);
  const watchRoute = routeWatcher({
    returned: (request, value) => watchOf(request)?.routeReturned(value),
    threw: (request, error) => watchOf(request)?.failed(error),
  });

  return {
    preParsing(request, reply, stream, done) {
      const status = new ResponseStatus(reply.raw);
      receive({
        method: request.method,
        url: request.url,
        header: nodeHeaderReader(request.headers),
        logger: () => request.log,
        readBody: (limit) => readBody(request, stream, limit),
        args: [request],
        attached: request.partyflow,
        respondedStatus: () => status.ifResponded ?? watchOf(request)?.pendingStatus,
        hasTimedOut: () => watchOf(request)?.hasTimedOut === true,
        applyRule: (rule) => status.apply(rule),
        proceed: (delivery, rule) =>
          new Promise((onEnd) => {
            // The app's hooks come between here and the handler, and any of them may respond.
            if (hasHandler) rule.doubt = "handler skipped";
            const accepted: Accepted = { watch: new RequestWatch(reply, status, rule, onEnd) };
            slots(request)[slot] = accepted;
            if (!hasHandler) watchRoute(request);
            request.partyflow = delivery;
            try {
              accepted.body = parseCleanBody(request, delivery);
            } catch (error) {
              return done(error as Error);
            }
            done(null, payloadAfter(stream, delivery.rawBody));
          }),
      })
        .then((response) => {
          if (!response || reply.sent || watchOf(request)?.isResponding) return;
          // A request that was refused after its body was put back must still reach its end.
          if (stream.readableDidRead) stream.resume();
          reply.code(response.status).headers(response.headers).send(response.body);
        })
        .catch(done);
    },
    async parser(request: FastifyRequest, payload: Readable) {
      await readToTheEnd(payload);
      if (payload !== request.raw) await readToTheEnd(request.raw);
      return slots(request)[slot]?.body;
    },
    onError(request, _reply, error, done) {
      watchOf(request)?.failed(error);
      done();
    },
    runHandler: (request) => watchOf(request)?.runHandler(),
  };
}
