// One way to start each adapter on a real socket, so that a single contract runs on them all.
import { createServer } from "node:http";
import { getRequestListener } from "@hono/node-server";
import { createFetchHandler } from "@partyflow-webhooks/core";
import { partyflowWebhook as expressWebhook } from "@partyflow-webhooks/express";
import { partyflowWebhook as fastifyWebhook } from "@partyflow-webhooks/fastify";
import { partyflowWebhook as honoWebhook } from "@partyflow-webhooks/hono";
import express5 from "express";
import express4 from "express4";
import Fastify from "fastify";
import { Hono as Hono4 } from "hono";
import { Hono as Hono5 } from "hono5";
import supertest from "supertest";
import { onTestFinished } from "vitest";
import { SECRET } from "./requests.js";
import { listen } from "./sockets.js";

const PATH = "/hook/:tenant";

export const fetchServer = (fetch) => createServer(getRequestListener(fetch, { overrideGlobalObjects: false }));

// `route(delivery, parsedBody)` resolves to a status. It is not reached when there is a `handler`.
const onExpress = (express) => ({
  tenantOf: (req) => req.params.tenant,
  start(options, route) {
    const webhook = expressWebhook(options);
    const app = express().set("env", "test");
    app.all(PATH, webhook, (req, res, next) =>
      route(req.partyflow, req.body).then((status) => res.sendStatus(status), next),
    );
    return { server: createServer(app), drain: webhook.drain };
  },
});

const onHono = (Hono) => ({
  tenantOf: (c) => c.req.param("tenant"),
  start(options, route) {
    const webhook = honoWebhook(options);
    const app = new Hono().onError((error, c) => c.text("error", error.status ?? 500));
    app.all(PATH, webhook, async (c) => c.body(null, await route(c.var.partyflow, await c.req.json())));
    return { server: fetchServer(app.fetch), drain: webhook.drain };
  },
});

const adapters = {
  "Express 4": onExpress(express4),
  "Express 5": onExpress(express5),
  Fastify: {
    tenantOf: (request) => request.params.tenant,
    async start(options, route) {
      const app = Fastify({ forceCloseConnections: true });
      await app.register(fastifyWebhook, options.handler ? { ...options, path: PATH } : options);
      if (!options.handler) {
        app.all(PATH, async (request, reply) => {
          reply.code(await route(request.partyflow, request.body));
        });
      }
      await app.ready();
      return { server: app.server, drain: () => app.close() };
    },
  },
  "Hono 4": onHono(Hono4),
  "Hono 5": onHono(Hono5),
  "fetch handler": {
    tenantOf: (request) => request.url.split("/").at(-1),
    start(options) {
      const fetch = createFetchHandler(options);
      return { server: fetchServer(fetch), drain: fetch.drain };
    },
  },
};

/** Every adapter, behind a route of the app's own and with the `handler` option. */
export const targets = Object.entries(adapters).flatMap(([framework, adapter]) =>
  (framework === "fetch handler" ? ["handler"] : ["route", "handler"]).map((mode) => ({
    name: `${framework}, ${mode}`,
    mode,
    tenantOf: adapter.tenantOf,
    /** `work` is the user's code. In a route, it may return the status. */
    async serve(options = {}, work = () => {}, defaults = { secret: SECRET }) {
      const [runs, bodies, results] = [[], [], []];
      const route = async (delivery, body) => {
        runs.push(delivery);
        bodies.push(body);
        return (await work(delivery, runs.length)) ?? 200;
      };
      const onResult = (result) => results.push(result);
      const all = { ...defaults, onResult, ...(mode === "handler" && { handler: route }), ...options };
      const { server, drain } = await adapter.start(all, route);
      const { url, close } = await listen(server);
      onTestFinished(close);
      const send = ({ headers, body }, { tenant = "a", method = "post" } = {}) => {
        const request = supertest(url)[method](`/hook/${tenant}`).set(headers);
        return (method === "get" ? request : request.serialize((bytes) => bytes).send(body)).then((answer) => answer);
      };
      const connections = () => new Promise((resolve) => server.getConnections((_, count) => resolve(count)));
      return { url: `${url}/hook/a`, send, runs, bodies, results, drain, connections };
    },
  })),
);

/** The parts of an answer that the contract fixes. */
export const brief = ({ status, body }) =>
  [status, body.ok === false ? body.error : body.duplicate && "duplicate"].filter(Boolean).join(" ");
