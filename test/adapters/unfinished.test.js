// The app responds with 2xx, although its work did not run to its end.
import { createFetchHandler, createRouter } from "@partyflow-webhooks/core";
import { partyflowWebhook as onFastify } from "@partyflow-webhooks/fastify";
import { partyflowWebhook as onHono } from "@partyflow-webhooks/hono";
import Fastify from "fastify";
import { Hono } from "hono";
import { timeout } from "hono/timeout";
import { describe, expect, it, vi } from "vitest";
import { brief, targets } from "../support/adapters.js";
import { gate, SCHEMES, SECRET, signed, toRequest } from "../support/requests.js";

const BODY = '{"from":"the app"}';
const boom = () => Promise.reject(new Error("boom"));

function fastify(hook, register) {
  const app = Fastify().setErrorHandler((_error, _request, reply) => reply.send(BODY));
  register(app.addHook("preHandler", hook));
  return async (request) => {
    const { statusCode, body } = await app.inject({ method: "POST", url: "/hook", ...request });
    return [statusCode, body];
  };
}
function hono(...layers) {
  const app = new Hono().onError((_error, c) => c.body(BODY)).post("/hook", ...layers);
  return async (request) => {
    const response = await app.fetch(toRequest(request));
    return [response.status, await response.text()];
  };
}
const pass = async () => {};
const threw = { error: { message: "boom" }, hint: expect.stringContaining("threw") };
const skipped = { hint: expect.stringContaining("return from the handler") };
const withHandler = (path) => (options) => (app) => app.register(onFastify, { ...options, path, handler: pass });

// `first(act)` acts on the first request only, so that the retry shows whether the claim was released.
describe.each([
  [
    "a Fastify route throws",
    (options, first) => fastify(pass, (app) => app.register(onFastify, options).post("/hook", first(boom))),
    threw,
  ],
  [
    "a Fastify hook throws before a route",
    (options, first) => fastify(first(boom), (app) => app.register(onFastify, options).post("/hook", pass)),
    threw,
  ],
  ...["/hook", undefined].flatMap((path) => [
    [
      `a Fastify hook throws before a handler with the path ${path}`,
      (options, first) => fastify(first(boom), withHandler(path)(options)),
      threw,
    ],
    [
      `a Fastify hook responds before a handler with the path ${path}`,
      (options, first) =>
        fastify(
          first((_request, reply) => reply.send(BODY)),
          withHandler(path)(options),
        ),
      skipped,
    ],
  ]),
  [
    "a Hono route throws",
    (options, first) => {
      const work = first(boom);
      return hono(onHono(options), (c) => work().then(() => c.text("ok")));
    },
    threw,
  ],
])("when %s, and the app responds with 200,", (_, build, report) => {
  it.each(SCHEMES)("a request of the scheme %s has failed, is logged, and runs again", async (scheme) => {
    const [results, logger, request] = [[], { warn: vi.fn(), error: vi.fn() }, signed({ scheme })];
    const options = { secret: SECRET, scheme, logger, onResult: (result) => results.push(result) };
    const first = (act) => {
      const once = vi.fn(pass).mockImplementationOnce(act);
      return async (...args) => once(...args);
    };
    const send = build(options, first);
    const status = ["native", "slack"].includes(scheme) ? 200 : 500;
    expect(await send(request)).toEqual([status, BODY]);
    await expect.poll(() => results).toMatchObject([{ outcome: "failed", status, ...report }]);
    expect([logger.error.mock.calls.length, (await send(request))[0]]).toEqual([1, 200]);
    await expect.poll(() => results[1]).toMatchObject({ outcome: "handled" });
  });
});

it("gives 500 for a Hono timeout that the error handler turns into 200, and still records the handler", async () => {
  const [finish, request] = [gate(), signed()];
  const webhook = onHono({ secret: SECRET, handler: () => finish.opened });
  const send = hono(timeout(200), webhook);
  expect(await send(request).finally(finish.open)).toEqual([500, BODY]);
  await webhook.drain();
  expect(await send(request)).toEqual([200, '{"ok":true,"duplicate":true}']);
});

it("keeps the app's 200 for an error that comes after the delivery is done", async () => {
  const [request, route] = [signed(), vi.fn((c) => c.text("ok"))];
  const send = hono((_c, next) => next().then(boom), onHono({ secret: SECRET }), route);
  expect([await send(request), await send(request), route.mock.calls.length]).toEqual([[200, BODY], [200, BODY], 1]);
});

describe("a function that is returned in place of being called", () => {
  const hint = expect.stringContaining("Pass the router itself");

  it.each(targets.filter(({ mode }) => mode === "handler"))("fails the delivery in $name", async ({ serve }) => {
    const [{ send, results }, request] = [await serve({ handler: () => createRouter() }), signed()];
    expect([brief(await send(request)), brief(await send(request))]).toEqual(Array(2).fill("500 handler_failed"));
    expect(results[0]).toMatchObject({ outcome: "failed", hint });
  });

  it("fails the delivery in a router's listener", async () => {
    const [handler, onResult] = [createRouter().onAny(async () => createRouter()), vi.fn()];
    const { status } = await createFetchHandler({ secret: SECRET, handler, onResult })(toRequest(signed()));
    expect([status, onResult.mock.calls[0][0].hint]).toEqual([500, hint]);
  });
});
