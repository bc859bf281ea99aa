// Reads the body, and leaves it for the app to read again.
import { type Body, headerReaderOf, readFetchBody, readKeptBody } from "@partyflow-webhooks/core/internal";
import type { HonoRequest } from "hono";

/** Bun finds a connection by its original `Request`, for example in `getConnInfo`, so on Bun the request is not replaced. */
const mustKeepRequest = "Bun" in globalThis;

export async function readBody(req: HonoRequest, limit: number): Promise<Body> {
  const { raw, bodyCache } = req;
  if (raw.bodyUsed) {
    // Hono builds any other form of the body from the first that was read.
    return readKeptBody(req, headerReaderOf(raw), Object.keys(bodyCache)[0] === "arrayBuffer");
  }
  if (mustKeepRequest) return readFetchBody(raw.clone(), limit);
  const body = await readFetchBody(raw, limit);
  putBack(req, body.bytes);
  return body;
}

const RAW = Symbol("partyflow.raw");
/**
 * We have read the body of `request`, so the app could not read it again. The bytes are kept in `body` until the app first
 * asks for `c.req.raw`. Then `request` is replaced by a new one that has them, and `body` is dropped.
 */
type WithKeptBody = HonoRequest & { [RAW]: { request: Request; body?: Uint8Array } };

// All requests share one accessor. With a closure for each, V8 would keep every request alive through one more collection.
const lazyRaw = {
  get(this: WithKeptBody): Request {
    const { request, body } = this[RAW];
    if (body) this[RAW] = { request: withBody(request, body) };
    return this[RAW].request;
  },
  set(this: WithKeptBody, request: Request): void {
    this[RAW] = { request };
  },
};

/** On Node a `Request` costs twice as much as all the rest of a delivery, so it is built only if the app asks for it. */
function putBack(req: HonoRequest, body: Uint8Array): void {
  (req as WithKeptBody)[RAW] = { request: req.raw, body };
  Object.defineProperty(req, "raw", lazyRaw);
}

/** Field by field, because a host's own kind of `Request` may be refused by `new Request(raw)`. */
function withBody(raw: Request & { cf?: unknown }, body: Uint8Array): Request {
  const { url, method, headers, signal, cf } = raw;
  return new Request(url, { method, headers, signal, cf, body } as RequestInit);
}
