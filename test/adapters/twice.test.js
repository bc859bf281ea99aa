import { createServer } from "node:http";
import { memoryStore, PermanentError } from "@partyflow-webhooks/core";
import { partyflowWebhook as expressWebhook } from "@partyflow-webhooks/express";
import { partyflowWebhook as fastifyWebhook } from "@partyflow-webhooks/fastify";
import { partyflowWebhook as honoWebhook } from "@partyflow-webhooks/hono";
import express from "express";
import Fastify from "fastify";
import { Hono } from "hono";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { fetchServer } from "../support/adapters.js";
import { post, SECRET, signed } from "../support/requests.js";
import { listen } from "../support/sockets.js";

// Each mounts the middleware for `first` and then for `second`. Equal options share one instance, where there are instances.
const instances = (create, first, second) =>
  first === second ? Array(2).fill(create(first)) : [create(first), create(second)];
const frameworks = {
  Express: (first, second, route) =>
    createServer(express().use(instances(expressWebhook, first, second), (_req, res) => res.sendStatus(route()))),
  Hono: (first, second, route) =>
    fetchServer(new Hono().use(...instances(honoWebhook, first, second), (c) => c.body(null, route())).fetch),
  async Fastify(first, second, route) {
    const app = Fastify().register(fastifyWebhook, first).register(fastifyWebhook, second);
    await app.post("/", (request, reply) => reply.code(request.headers["content-type"] ? route() : 400).send()).ready();
    return app.server;
  },
};

describe.each(Object.keys(frameworks))("mounted twice on %s", (name) => {
  const options = (more) => ({ secret: SECRET, onResult: vi.fn(), ...more });
  async function statuses(first, second, route, requests) {
    const { url, close } = await listen(await frameworks[name](first, second, route));
    onTestFinished(close);
    const seen = [];
    for (const request of requests) seen.push((await post(url, request)).status);
    return seen;
  }
  const thrice = () => Array(3).fill(signed());
  const failingOnce = () => vi.fn(() => 201).mockReturnValueOnce(500);

  it.each([
    ["the same options", () => Array(2).fill(options())],
    ["a store each", () => [options(), options()]],
    ["one store", (store) => [options({ store }), options({ store })]],
    ["one store and two namespaces", (store) => [options({ store }), options({ store, namespace: "inner" })]],
  ])("with %s, it retries a failure and runs a success once", async (_, pair) => {
    const route = failingOnce();
    expect([await statuses(...pair(memoryStore()), route, thrice()), route.mock.calls.length]).toEqual([
      [500, 201, 200],
      2,
    ]);
  });

  it("runs the second one's handler once", async () => {
    const [store, handler] = [memoryStore(), vi.fn()];
    expect(await statuses(options({ store }), options({ store, handler }), () => 500, thrice())).toEqual([
      200, 200, 200,
    ]);
    expect(handler).toHaveBeenCalledOnce();
  });

  it("lets the second one's handler refuse an event for good", async () => {
    const handler = () => Promise.reject(new PermanentError("never"));
    expect(await statuses(options(), options({ handler }), () => 500, [signed()])).toEqual([422]);
  });

  it("still checks the second one's secret, and asks its store", async () => {
    const route = vi.fn(() => 201);
    // The first has verified the delivery, so the second's 401 must not end its retries.
    expect(await statuses(options(), options({ secret: "other" }), route, [signed()])).toEqual([500]);
    const busy = { ...memoryStore(), claim: () => "running" };
    expect(await statuses(options(), options({ store: busy }), route, [signed()])).toEqual([503]);
    expect(route).not.toHaveBeenCalled();
  });

  if (name !== "Fastify")
    it("reports a request once for one instance", async () => {
      const both = options();
      await statuses(both, both, () => 201, [signed()]);
      expect(both.onResult.mock.calls.map(([{ outcome }]) => outcome)).toEqual(["handled"]);
    });
});
