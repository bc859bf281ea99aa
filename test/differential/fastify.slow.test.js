import compress from "@fastify/compress";
import { partyflowWebhook } from "@partyflow-webhooks/fastify";
import FastifyLatest from "fastify";
import rawBody from "fastify-raw-body";
import FastifyFirst from "fastify50";
import { describe, it } from "vitest";
import { expectSameApp, traceOf } from "./harness.js";
import { LONG, nodeStream, webStream } from "./streams.js";

const t = (request) => traceOf(request.headers["x-case"]);
const fail = (error = new Error("failed")) => {
  throw error;
};
/** An async route, and one that is not, each with work before it acts. */
const awaits = (act) => async (request, reply) => {
  await t(request).pause("route");
  return act(request, reply);
};
const callsBack = (act) => (request, reply) =>
  void t(request)
    .pause("route")
    .then(() => void act(request, reply));

const allRoutes = {
  "returns at once": (request) => request.body.data,
  "sends at once": (request, reply) => void reply.send([request.headers["content-type"], request.body.data]),
  "async, returns a value": awaits((request) => request.body.data),
  "async, returns at length": awaits(() => LONG),
  "async, returns nothing": awaits(() => {}),
  "async, sets 503 and returns nothing": awaits((_, reply) => void reply.code(503)),
  "async, sends and returns the reply": awaits((_, reply) => reply.code(201).send("sent")),
  "async, sends and returns nothing": awaits((_, reply) => void reply.send({ sent: true })),
  "async, sends and returns a value too": awaits((_, reply) => reply.send("first") && "second"),
  "async, returns the reply and sends later": async (request, reply) =>
    callsBack(() => reply.send("late"))(request) ?? reply,
  "async, returns the reply and fails later": async (request, reply) =>
    callsBack(() => reply.code(500).send("late"))(request) ?? reply,
  "async, throws": awaits(() => fail()),
  "async, throws what is no Error": awaits(() => fail("text")),
  "async, returns an error": awaits(() => new Error("failed")),
  "async, sends an error and returns nothing": awaits((_, reply) => void reply.send(new Error("failed"))),
  "async, returns what cannot be serialised": awaits(() => ({ big: 1n })),
  "sends later": callsBack((_, reply) => reply.send("late")),
  "sends an error later": callsBack((_, reply) => reply.send(new Error("failed"))),
  "throws at once": () => fail(),
  "calls the not-found handler": callsBack((_, reply) => reply.callNotFound()),
  hijacks: (request, reply) => callsBack(() => reply.raw.writeHead(202).end("mine"))(request, reply.hijack()),
  "async, hijacks and answers 500": awaits((_, reply) => void reply.hijack().raw.writeHead(500).end()),
  "returns a stream": awaits(() => nodeStream()),
  "returns a stream that breaks at once": awaits(() => nodeStream(0)),
  "returns a stream that breaks later": awaits(() => nodeStream(2)),
  "returns a web stream": awaits(() => webStream()),
  "returns a Response that streams a 503": awaits(() => new Response("no", { status: 503 })),
};

const HOOKS = {
  onRequest: "earlier",
  preParsing: "parsing",
  preValidation: "validation",
  preHandler: "later",
  preSerialization: "serialising",
  onSend: "sending",
  onError: "error",
  onResponse: "response",
};
const hooks = (make) => (app) => {
  for (const [name, stage] of Object.entries(HOOKS)) app.addHook(name, make(name, stage));
};
const errorHandler = (act) => (app) =>
  app.setErrorHandler(async (error, request, reply) => {
    t(request).log(`error handler: ${error.code ?? error.message ?? error}`);
    await t(request).pause("error");
    return act(reply);
  });
const preHandler = (act) => (app) =>
  app.addHook("preHandler", async (request, reply) => {
    await t(request).pause("later");
    return act(reply);
  });

const keepsRawBody = (options) => async (app) => {
  await app.register(rawBody, options);
  app.addHook("preValidation", (request, _reply, done) => {
    t(request).log(`rawBody of ${request.rawBody?.length}, ending in ${request.rawBody?.slice(-20)}`);
    done();
  });
};

const surroundings = {
  nothing() {},
  "every hook, with callbacks": hooks((name) => (request, ...rest) => {
    t(request).log(
      `${name} ${request.headers["content-type"]} ${request.headers["content-length"]} ${typeof request.body}`,
    );
    rest.at(-1)();
  }),
  "async hooks up to the route": (app) => {
    for (const [name, stage] of Object.entries(HOOKS).slice(0, 4))
      app.addHook(name, (request) =>
        t(request)
          .pause(stage)
          .then(() => t(request).log(name)),
      );
  },
  "every hook, async": hooks((name, stage) => async (request) => {
    t(request).log(name);
    await t(request).pause(stage);
  }),
  "a hook that adds a header": (app) => {
    app.addHook("preValidation", async (request) => void Object.assign(request.headers, { "x-user": "7" }));
    app.addHook("preHandler", async (request) => t(request).log(`user ${request.headers["x-user"]}`));
  },
  "an error handler that returns": errorHandler((reply) => reply.code(502) && "handled"),
  "an error handler that sends and returns nothing": errorHandler((reply) => void reply.code(502).send("handled")),
  "an error handler that only sets the status": errorHandler((reply) => void reply.code(502)),
  "an error handler that sets no status": errorHandler(() => "handled"),
  "an error handler that throws": errorHandler(() => fail(new Error("again"))),
  "a hook that sends and returns the reply": preHandler((reply) => reply.code(403).send("no")),
  "a hook that sends and returns nothing": preHandler((reply) => void reply.send("cached")),
  "a hook that throws": preHandler(() => fail()),
  "a hook that throws, and an error handler that sets no status": (app) => {
    errorHandler(() => "handled")(app);
    preHandler(() => fail())(app);
  },
  "an onSend hook that throws": (app) => app.addHook("onSend", (request) => t(request).log("onSend") ?? fail()),
  "@fastify/compress": (app) => app.register(compress),
  "fastify-raw-body": keepsRawBody({}),
  "fastify-raw-body, with runFirst": keepsRawBody({ runFirst: true }),
  "fastify-raw-body, keeping a Buffer": keepsRawBody({ encoding: false }),
};

describe.each([
  ["Fastify 5.0.0", FastifyFirst],
  ["Fastify 5", FastifyLatest],
])("%s is the same app behind the plugin", (_, Fastify) => {
  describe.each(["before", "after"])("with, %s the plugin,", (place) => {
    it.each(Object.keys(surroundings))("%s", (name) => {
      // @fastify/compress leaves a broken stream unanswered, with or without us.
      const routes = Object.fromEntries(
        Object.entries(allRoutes).filter(([route]) => !(name.includes("compress") && route.includes("breaks"))),
      );
      return expectSameApp({
        routes,
        headerOf: (request) => request.headers["x-case"],
        fateOf({ route, steps, hungUp }) {
          // Fastify may answer 200 here by itself, before the error handler is done. That is no proof.
          if (route === "async, sends an error and returns nothing") return "release";
          if (!hungUp) return undefined;
          // Fastify may then send nothing for this route, so that the hook that would fail it never runs.
          const isSkipped = name === "an onSend hook that throws" && !steps.includes("onSend");
          if (isSkipped && route === "async, returns nothing") return "complete";
          return (route.includes("stream") || steps.some((step) => step.startsWith("error handler"))) && "release";
        },
        isUnfinished: ({ steps }) => steps.some((step) => step.startsWith("error handler")),
        // On purpose: after a hang-up, bare 5.0 answers 200 in place of a route that returned its reply and still works.
        differsAfterHangUp: (route) => Fastify === FastifyFirst && route.includes("returns the reply"),
        async build(options) {
          const app = Fastify();
          if (place === "before") await surroundings[name](app);
          if (options) await app.register(partyflowWebhook, options);
          if (place === "after") await surroundings[name](app);
          for (const [i, route] of Object.values(routes).entries())
            app.post(`/${i}`, (request, reply) => t(request).log("route") ?? route(request, reply));
          await app.ready();
          return app.server;
        },
      });
    });

    // A bare app has a route in place of the handler, which responds as the plugin does.
    it.each(Object.keys(surroundings))("and a handler, %s", (name) => {
      const handler = (_, request) => t(request).log("route") ?? t(request).pause("route");
      return expectSameApp({
        routes: { handler },
        headerOf: (request) => request.headers["x-case"],
        // Whatever the app's layers respond, the delivery is done if the handler has run, and only then.
        fateOf: () => "complete",
        isUnfinished: ({ steps }) => !steps.includes("route"),
        async build(options) {
          const app = Fastify();
          const route = (request, reply) =>
            void handler(undefined, request).then(() => void reply.type("application/json").send('{"ok":true}'));
          if (place === "before") await surroundings[name](app);
          await (options ? app.register(partyflowWebhook, { ...options, path: "/0", handler }) : app.post("/0", route));
          if (place === "after") await surroundings[name](app);
          await app.ready();
          return app.server;
        },
      });
    });
  });
});
