import type { IncomingMessage, ServerResponse } from "node:http";
import type { Drainable, ReceivedDelivery, ReceiverOptions } from "@partyflow-webhooks/core";
import {
  createReceiver,
  isObject,
  nodeHeaderReader,
  type OwnResponse,
  parseBody,
  ResponseStatus,
  ResponseWatch,
  readNodeBody,
} from "@partyflow-webhooks/core/internal";
import type { NextFunction, Request, Response } from "express";
import getRawBody from "raw-body";

export type {
  Delivery,
  Drainable,
  EventType,
  PartyFlowEvent,
  ReceivedDelivery,
  Store,
  WebhookResult,
} from "@partyflow-webhooks/core";

declare global {
  namespace Express {
    interface Request {
      /** The verified delivery. It is set only behind `partyflowWebhook()`. */
      partyflow: ReceivedDelivery;
    }
  }
}

/** The option functions receive Express's `req`. */
export type PartyflowWebhookOptions = ReceiverOptions<[req: Request]>;

/** Express's own `RequestHandler` would replace the types of the parameters that it infers from a route's path. */
type Middleware = (req: IncomingMessage, res: ServerResponse, next: (error?: unknown) => void) => void;

/** What body parsers, connect-timeout and pino-http leave on a request. */
type ParsedRequest = Request & { rawBody?: unknown; _body?: boolean; timedout?: boolean; log?: unknown };

const FIX =
  "Mount partyflowWebhook() before express.json() and any other body parser. In NestJS, follow the recipe in @partyflow-webhooks/core/docs/hosts/recipes.md.";

/**
 * Makes middleware that runs `handler` only for a genuine delivery that has not been handled yet, and then responds.
 * Without `handler`, it lets such a request through to your route, with the delivery in `req.partyflow`. Mount it before
 * `express.json()`.
 *
 * @example
 * ```ts
 * import { partyflowWebhook } from "@partyflow-webhooks/express";
 * import express from "express";
 *
 * express().use("/hook", partyflowWebhook({ handler: ({ event }) => console.log(event.event_type) }));
 * ```
 * @throws {TypeError} If an option is invalid.
 * @throws {WebhookError} If there is no secret in the `secret` option or in `PARTYFLOW_SIGNING_SECRET`.
 */
export function partyflowWebhook(options: PartyflowWebhookOptions = {}): Middleware & Drainable {
  const { receive, drain } = createReceiver(options);

  // It uses only Node's own `req` and `res`, so that it runs under any Connect-style host.
  function partyflowWebhook(req: ParsedRequest, res: Response, next: NextFunction): void {
    const header = nodeHeaderReader(req.headers);
    const kept = (): unknown[] => [req.rawBody, bodyOf(req)];
    const status = new ResponseStatus(res);
    receive({
      method: req.method,
      url: req.originalUrl ?? req.url,
      header,
      logger: () => req.log,
      readBody: (limit) => readNodeBody({ stream: req, header, getRawBody, kept, fix: FIX }, limit),
      args: [req],
      attached: req.partyflow,
      respondedStatus: () => status.ifResponded,
      hasTimedOut: () => req.timedout === true,
      applyRule: (rule) => status.apply(rule),
      proceed(delivery) {
        req.partyflow = delivery;
        if (!hasParsedJson(req)) req.body = parseBody(delivery);
        // This tells Express 4's parsers that the stream has been read.
        req._body = true;
        if (options.handler) return "run handler";
        return new Promise((onEnd) => {
          new ResponseWatch(res, status, onEnd);
          next();
        });
      },
    })
      .then((response) => response && send(res, response))
      .catch(next);
  }
  return Object.assign(partyflowWebhook as Middleware, { drain });
}

/** On Vercel, `req.body` is a getter that throws for what it cannot parse. */
function bodyOf(req: ParsedRequest): unknown {
  try {
    return req.body;
  } catch {
    return undefined;
  }
}

/** An earlier `express.json()` that kept the bytes has parsed them too, and the app may have cleaned its result since. */
function hasParsedJson(req: ParsedRequest): boolean {
  // The Content-Type is not signed. With another type, a different parser may have read the same bytes differently.
  const isUtf8Json = /^application\/json(; ?charset=utf-8)?$/i.test(req.headers["content-type"] ?? "");
  if (req.rawBody === undefined || !isUtf8Json) return false;
  const body = bodyOf(req);
  return isObject(body) && !ArrayBuffer.isView(body) && Object.keys(body).length > 0;
}

function send(res: Response, { status, headers, body }: OwnResponse): void {
  // A timeout middleware, or the handler itself, may have responded meanwhile.
  if (res.headersSent) return;
  const own = { "content-type": "application/json; charset=utf-8", "content-length": Buffer.byteLength(body) };
  res.writeHead(status, { ...headers, ...own });
  res.end(body);
}
