// A handler that responds through the framework by itself, and a route's response whose status is replaced.
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { partyflowWebhook as onExpress } from "@partyflow-webhooks/express";
import { partyflowWebhook as onFastify } from "@partyflow-webhooks/fastify";
import { partyflowWebhook as onHono } from "@partyflow-webhooks/hono";
import timeout from "connect-timeout";
import express from "express";
import Fastify from "fastify";
import { Hono } from "hono";
import { timeout as honoTimeout } from "hono/timeout";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { fetchServer } from "../support/adapters.js";
import { event, gate, post, SECRET, signed } from "../support/requests.js";
import { listen, sendRaw } from "../support/sockets.js";

/** `work(respond)` is the handler. With `timeoutMs`, the framework's usual timeout comes first. */
const frameworks = {
  Express: (options, work, timeoutMs = 60_000) =>
    createServer(
      express()
        .set("env", "test")
        .use(
          timeout(timeoutMs),
          onExpress({ ...options, handler: (_, req) => work((status) => req.res.sendStatus(status)) }),
        ),
    ),
  async Fastify(options, work, handlerTimeout) {
    const app = Fastify({ handlerTimeout }).decorateRequest("reply");
    app.addHook("onRequest", async (request, reply) => void Object.assign(request, { reply }));
    // Fastify 5.12 cancels its own timer once a body has been read, because Node then emits `close` on the request.
    app.addHook("onRequest", async ({ raw }) => void raw.removeAllListeners("close"));
    app.addHook("onSend", () => sleep(2));
    const handler = (_, request) => work((status) => void request.reply.code(status).send());
    await app.register(onFastify, { ...options, path: "/", handler }).ready();
    return app.server;
  },
  Hono(options, work, timeoutMs = 60_000) {
    const handler = (_, c) => work((status) => void Object.assign(c, { res: c.body(null, status) }));
    return fetchServer(new Hono().use(honoTimeout(timeoutMs), onHono({ ...options, handler })).fetch);
  },
};

async function start(server) {
  const { url, close } = await listen(await server);
  onTestFinished(close);
  return url;
}

describe.each(Object.entries(frameworks))("%s", (name, build) => {
  async function serve(work, timeoutMs) {
    const results = [];
    const url = await start(build({ secret: SECRET, onResult: (result) => results.push(result) }, work, timeoutMs));
    return { url, results, send: async (request) => (await post(url, request)).status };
  }

  it.each([
    [202, 202, "handled", 1],
    [500, 500, "failed", 2],
    [404, 500, "failed", 2],
    [422, 500, "failed", 2],
  ])("a handler that sends %i gives the sender %i, and has %s", async (own, sent, outcome, runs) => {
    const work = vi.fn((respond) => respond(own));
    const [{ send, results }, request] = [await serve(work), signed()];
    expect(await send(request)).toBe(sent);
    await expect.poll(() => results).toMatchObject([{ outcome, status: sent }]);
    await send(request);
    expect(work).toHaveBeenCalledTimes(runs);
  });

  it("a handler that sends 200 and then throws has failed", async () => {
    const { send, results } = await serve((respond) =>
      Promise.resolve(respond(200)).then(() => Promise.reject(new Error("late"))),
    );
    // Hono has not sent the response yet, so there it can still be replaced.
    expect(await send(signed())).toBe(name === "Hono" ? 500 : 200);
    await expect.poll(() => results).toMatchObject([{ outcome: "failed", error: { message: "late" } }]);
  });

  it("a handler that sends 500 after a hang-up has failed", async () => {
    const [running, gone] = [gate(), gate()];
    const { url, results } = await serve((respond) => running.open() ?? gone.opened.then(() => void respond(500)));
    const { socket } = await sendRaw(url, signed());
    await running.opened.then(() => socket.destroy());
    await sleep(50).then(gone.open);
    await expect.poll(() => results).toMatchObject([{ outcome: "failed" }]);
  });

  it("a handler that finishes after the app's timeout has responded is not run again", async () => {
    const finish = gate();
    const work = vi.fn(() => finish.opened);
    const [{ send, results }, request] = [await serve(work, 500), signed()];
    expect(await send(request).finally(finish.open)).toBe(name === "Hono" ? 504 : 503);
    await expect.poll(() => results).toMatchObject([{ outcome: "handled" }]);
    expect([await send(request), work.mock.calls.length]).toEqual([200, 1]);
  });
});

const options = { secret: SECRET };

// Without the mark, the timeout's response looks just like a handler's own way of saying that it failed.
it.each([
  [{ timedout: true }, "handled", 1],
  [{}, "failed", 2],
])(
  "after an Express app's own timeout that marks the request with %o, a handler has %s",
  async (mark, outcome, runs) => {
    const [finish, results, request] = [gate(), [], signed()];
    const handler = vi.fn(() => finish.opened);
    function ownTimeout(req, res, next) {
      if (handler.mock.calls.length === 0)
        vi.waitUntil(() => handler.mock.calls.length).then(() => Object.assign(req, mark) && res.sendStatus(503));
      next();
    }
    const webhook = onExpress({ ...options, handler, onResult: (result) => results.push(result) });
    const url = await start(createServer(express().use(ownTimeout, webhook)));
    expect((await post(url, request).finally(finish.open)).status).toBe(503);
    await expect.poll(() => results).toMatchObject([{ outcome }]);
    expect([(await post(url, request)).status, handler.mock.calls.length]).toEqual([200, runs]);
  },
);

it.each([
  [
    "Express",
    () =>
      createServer(
        express().use(onExpress(options), (_, res) => res.writeHead(409, "Conflict", { "x-own": "1" }).end("mine")),
      ),
  ],
  ["Hono", () => fetchServer(new Hono().use(onHono(options), (c) => c.text("mine", 409, { "x-own": "1" })).fetch)],
  [
    "Fastify",
    async () => {
      const app = Fastify().register(onFastify, options);
      await app.post("/", (_, reply) => reply.code(409).header("x-own", "1").send("mine")).ready();
      expect((await app.inject({ method: "POST", url: "/", ...signed() })).statusCode).toBe(500);
      return app.server;
    },
  ],
])("%s keeps the body and the headers of a response whose status it replaces", async (_, build) => {
  const answer = await post(await start(build()), signed());
  expect([answer.status, answer.headers.get("x-own"), await answer.text()]).toEqual([500, "1", "mine"]);
});

it("Fastify's validation changes request.body, and never the event", async () => {
  const app = Fastify().register(onFastify, options);
  const properties = { schema_version: { type: "string" }, added: { default: 1 } };
  const schema = { body: { type: "object", additionalProperties: false, properties } };
  app.post("/schema", { schema }, async ({ body, partyflow }) => [body, partyflow.event]);
  app.post("/none", async ({ body, partyflow }) => body === partyflow.event);
  const sent = event();
  const send = async (url, request) => (await app.inject({ method: "POST", url, ...request })).json();
  expect([await send("/schema", signed({ body: sent })), await send("/none", signed())]).toEqual([
    [{ schema_version: "1", added: 1 }, sent],
    false,
  ]);
});

it.each([
  ["Express", (route) => createServer(express().use(onExpress(options), (req, res) => res.json(route(req))))],
  [
    "Fastify",
    async (route) => {
      const app = Fastify().register(onFastify, options);
      await app.post("/", async (request) => route(request)).ready();
      return app.server;
    },
  ],
])("%s gives the request a body that is a plain property, as a parser does", async (_, build) => {
  const [url, body] = [await start(build((request) => Object.getOwnPropertyDescriptor(request, "body"))), event()];
  const descriptor = await (await post(url, signed({ body }))).json();
  expect(descriptor).toEqual({ value: body, writable: true, enumerable: true, configurable: true });
});
