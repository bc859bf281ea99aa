// Other middleware comes between a route and its sender. What the route itself did must settle the delivery.
import { once } from "node:events";
import { createServer } from "node:http";
import { connect, constants } from "node:http2";
import { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import compress from "@fastify/compress";
import { memoryStore } from "@partyflow-webhooks/core";
import { partyflowWebhook as onExpress } from "@partyflow-webhooks/express";
import { partyflowWebhook as onFastify } from "@partyflow-webhooks/fastify";
import { partyflowWebhook as onHono } from "@partyflow-webhooks/hono";
import compression from "compression";
import express from "express";
import Fastify from "fastify";
import { describe, expect, it, onTestFinished } from "vitest";
import { spyOnConsole } from "../support/console.js";
import { gate, SECRET, signed, toRequest } from "../support/requests.js";
import { listen, sendRaw } from "../support/sockets.js";

const gzipped = () => signed({ headers: { "accept-encoding": "gzip" } });

function observed() {
  const results = [];
  return { results, options: { secret: SECRET, onResult: (result) => results.push(result) } };
}

describe.each(["hono", "hono48", "hono5"])("a timeout in front of %s", async (module) => {
  const [{ Hono }, { timeout }, { HTTPException }] = await Promise.all(
    ["", "/timeout", "/http-exception"].map((path) => import(module + path)),
  );
  const timeouts = {
    "throws 408": timeout(20, new HTTPException(408)),
    "throws 400": timeout(20, new HTTPException(400)),
    "returns 408": (c, next) => Promise.race([next(), sleep(20).then(() => c.text("late", 408))]),
  };

  describe.each(Object.keys(timeouts))("that %s", (name) => {
    it.each(["the route", "the handler", "the claim"])("gives a bot 500 if %s overruns", async (slow) => {
      const [{ results, options }, finish, store] = [observed(), gate(), memoryStore()];
      const work = () => finish.opened.then(() => Promise.reject(new Error("failed")));
      const claim = (...args) => finish.opened.then(() => store.claim(...args));
      // Hono's own error handler prints the route's error.
      spyOnConsole();
      const own = { "the handler": { handler: work }, "the claim": { store: { ...store, claim } } }[slow];
      const app = new Hono().use(timeouts[name]).post("/hook", onHono({ ...options, ...own }), work);
      expect((await app.fetch(toRequest(signed({ scheme: "bot" })))).status).toBe(500);
      finish.open();
      await expect
        .poll(() => results)
        .toMatchObject([{ outcome: slow === "the claim" ? "refused" : "failed", status: 500 }]);
    });
  });
});

// `route` gets the server's end of the socket, and resolves to the response's text.
describe.each([
  [
    "compression() after the middleware",
    (options, route) => {
      const app = express().use(onExpress(options), (_req, _res, next) => setImmediate(next), compression());
      return createServer(app.use((req, res) => route(req.socket).then((text) => res.send(text))));
    },
  ],
  [
    "@fastify/compress",
    async (options, route) => {
      const app = Fastify().register(onFastify, options);
      await app.register(compress);
      await app.post("/", (request) => route(request.socket)).ready();
      return app.server;
    },
  ],
])("behind %s", (_, build) => {
  describe.each([2000, 50_000, 5_000_000])("a route that returns %i bytes is done", (size) => {
    it.each(["before it ends", "as it ends"])("if the sender hangs up %s", async (when) => {
      const [{ results, options }, sent] = [observed(), gate()];
      const route = async (serverSide) => {
        const { socket } = await sent.opened;
        socket.destroy();
        if (when === "before it ends") await once(serverSide, "close");
        return "x".repeat(size);
      };
      const { url, close } = await listen(await build(options, route));
      onTestFinished(close);
      sent.open(await sendRaw(url, gzipped()));
      await expect.poll(() => results).toMatchObject([{ outcome: "handled", status: 200 }]);
    });
  });
});

describe.each([{}, { handlerTimeout: 20_000 }])("Fastify on HTTP/2 with %o, after the stream is reset,", (settings) => {
  it.each([
    ["returns a value", () => ({ ok: true }), "handled"],
    ["returns a value that is compressed", () => "x".repeat(50_000), "handled"],
    ["returns nothing", () => {}, "handled"],
    ["sets 503 and returns a value", (reply) => reply.code(503) && "busy", "failed"],
    ["returns an error", () => new Error("failed"), "failed"],
    ["returns a stream", () => Readable.from(["a"]), "failed"],
    ["throws", () => Promise.reject(new Error("failed")), "failed"],
  ])("settles a route that %s, and closes", async (_, end, outcome) => {
    const [{ results, options }, started] = [observed(), gate()];
    const app = Fastify({ http2: true, ...settings }).register(onFastify, options);
    await app.register(compress);
    app.post("/", async (_request, reply) => {
      started.open();
      await once(reply.raw, "close");
      return end(reply);
    });
    const session = connect(await app.listen({ host: "127.0.0.1", port: 0 }));
    const { headers, body } = gzipped();
    const stream = session.request({ ":method": "POST", ...headers }).end(body);
    await started.opened;
    stream.close(constants.NGHTTP2_CANCEL);
    await expect.poll(() => results).toMatchObject([{ outcome }]);
    session.destroy();
    await app.close();
  });
});
