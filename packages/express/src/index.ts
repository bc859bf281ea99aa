import type { Drainable, Logger, ReceivedDelivery, ReceiverOptions } from "@partyflow-webhooks/core";
import {
  type Answer,
  createReceiver,
  isObject,
  LOGGER,
  nodeHeaderReader,
  ResponseStatus,
  ResponseWatch,
  readNodeBody,
} from "@partyflow-webhooks/core/internal";
import type { NextFunction, Request, RequestHandler, Response } from "express";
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

/** What body parsers, connect-timeout and pino-http leave on a request. */
type ParsedRequest = Request & { rawBody?: unknown; _body?: boolean; timedout?: boolean; log?: unknown };

const FIX =
  "Mount partyflowWebhook() before express.json() and any other body parser. In NestJS, follow the recipe in @partyflow-webhooks/core/docs/hosts/recipes.md.";

/** Middleware that lets only genuine, unfinished deliveries through. Mount it before `express.json()`. */
export function partyflowWebhook(options: PartyflowWebhookOptions = {}): RequestHandler & Drainable {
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
      logger: () => (LOGGER.test(req.log) ? (req.log as Logger) : undefined),
      readBody: (limit) => readNodeBody({ stream: req, header, getRawBody, kept, fix: FIX }, limit),
      args: [req],
      attached: req.partyflow,
      answeredWith: () => status.ifResponded,
      hasTimedOut: () => req.timedout === true,
      proceed(delivery, parsedBody, statusRule) {
        status.apply(statusRule);
        req.partyflow = delivery;
        if (!hasParsedJson(req)) req.body = parsedBody;
        // This tells Express 4's parsers that the stream has been read.
        req._body = true;
        if (options.handler) return "run handler";
        return new Promise((onEnd) => {
          new ResponseWatch(res, status, onEnd);
          next();
        });
      },
    })
      .then((answer) => answer && send(res, answer))
      .catch(next);
  }
  return Object.assign(partyflowWebhook, { drain });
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
  // The Content-Type is unsigned, so a parser that it sent another way may have read the same bytes differently.
  const isUtf8Json = /^application\/json(; ?charset=utf-8)?$/i.test(req.headers["content-type"] ?? "");
  if (req.rawBody === undefined || !isUtf8Json) return false;
  const body = bodyOf(req);
  return isObject(body) && !ArrayBuffer.isView(body) && Object.keys(body).length > 0;
}

function send(res: Response, { status, headers, body }: Answer): void {
  // A timeout middleware, or the handler itself, may have answered meanwhile.
  if (res.headersSent) return;
  const own = { "content-type": "application/json; charset=utf-8", "content-length": Buffer.byteLength(body) };
  res.writeHead(status, { ...headers, ...own });
  res.end(body);
}
