import { createServer } from "node:http";
import { pipeline } from "node:stream";
import { partyflowWebhook } from "@partyflow-webhooks/express";
import compression from "compression";
import timeout from "connect-timeout";
import express5 from "express";
import express4 from "express4";
import express50 from "express50";
import express418 from "express418";
import { describe, it } from "vitest";
import { expectSameApp, traceOf } from "./harness.js";
import { LONG, nodeStream } from "./streams.js";

const t = (req) => traceOf(req.headers["x-case"]);
const fail = (error = new Error("failed")) => {
  throw error;
};
const later = (act) => (req, res, next) =>
  void t(req)
    .pause("route")
    .then(() => act(req, res, next));

const routes = {
  "answers at once": (req, res) => res.json(req.body.data),
  "answers later": later((req, res) => res.status(201).json(req.body.data)),
  "answers at length": later((_req, res) => res.send(LONG)),
  "answers from an async function": async (req, res) => {
    await t(req).pause("route");
    res.sendStatus(204);
  },
  "answers through Node's API": later((_req, res) => res.writeHead(202).end("raw")),
  "writes, works, then ends": (req, res) => {
    res.write("begun");
    later(() => res.end("ended"))(req);
  },
  "writes, works, then fails": (req, res, next) => {
    res.writeHead(200).write("begun");
    later(() => next(new Error("failed")))(req);
  },
  "answers 503": later((_req, res) => res.sendStatus(503)),
  redirects: later((_req, res) => res.redirect("/elsewhere")),
  "throws at once": () => fail(),
  "throws what is no Error": () => fail("text"),
  "passes an error on later": later((_req, _res, next) => next(new Error("failed"))),
  "passes a 409 on": later((_req, _res, next) => next(Object.assign(new Error("failed"), { status: 409 }))),
  "falls through": later((_req, _res, next) => next()),
  "answers, then throws": (_req, res) => res.send("ok") && fail(),
  "answers twice": (_req, res) => res.send("one").send("two"),
  "destroys the response": later((_req, res) => res.destroy()),
  "pipes a stream": later((_req, res) => nodeStream().pipe(res)),
  "pipes a stream that breaks": later((_req, res) => {
    try {
      pipeline(nodeStream(1), res, () => {});
    } catch {
      // From Node 24 on, it throws if the sender has gone, and leaves the response to the route.
      res.destroy();
    }
  }),
};
// Express 4 leaves these unanswered, with or without us.
const asyncFailures = { rejects: (req) => t(req).pause("route").then(fail) };

const step = (name) => (req, _res, next) => {
  t(req).log(name);
  next();
};
const slowStep = (name) => (req, _res, next) =>
  void t(req)
    .pause(name)
    .then(() => step(name)(req, _res, next));
const onError = (status) => (error, req, res, next) => {
  t(req).log(`error ${error.code ?? error.message ?? error}`);
  t(req)
    .pause("error")
    .then(() => (res.headersSent ? next(error) : res.status(status).send("handled")));
};

const surroundings = {
  nothing: () => ({}),
  "plain middleware": () => ({ before: [step("earlier")], after: [step("later")] }),
  "async middleware": () => ({ before: [slowStep("earlier")], after: [slowStep("later")] }),
  "an async error handler": () => ({ last: [onError(500)] }),
  "an error handler that answers 200": () => ({ last: [onError(200)] }),
  "a later layer that answers": () => ({ after: [slowStep("later"), (_req, res) => res.send("cached")] }),
  "a later layer that fails": () => ({ after: [slowStep("later"), () => fail()], last: [onError(502)] }),
  "an earlier layer that answers": () => ({ before: [(_req, res) => res.sendStatus(429)] }),
  "compression before": () => ({ before: [compression({ filter: () => true })] }),
  "compression after": () => ({ after: [compression({ filter: () => true }), slowStep("later")] }),
  "a timeout before and after": () => ({ before: [timeout("20s")], after: [timeout("20s")] }),
  "parsers after": (express) => ({ after: [express.json(), express.urlencoded({ extended: false }), express.text()] }),
  "a parser that keeps the bytes, and a layer that cleans the body": (express) => ({
    before: [
      express.json({ verify: (req, _res, rawBody) => Object.assign(req, { rawBody }) }),
      (req, _res, next) => Object.assign(req.body, { data: "cleaned" }) && next(),
    ],
  }),
};

describe.each([
  ["Express 4.18.0", express418, routes],
  ["Express 4", express4, routes],
  ["Express 5.0.0", express50, { ...routes, ...asyncFailures }],
  ["Express 5", express5, { ...routes, ...asyncFailures }],
])("%s is the same app behind the middleware", (_, express, routes) => {
  it.each(Object.keys(surroundings))("with %s", (name) =>
    expectSameApp({
      routes,
      headerOf: (req) => req.headers["x-case"],
      // A stream is never read to its end once the sender has gone.
      fateOf: ({ route, hungUp }) => hungUp && route.includes("stream") && "release",
      build(options) {
        const { before = [], after = [], last = [] } = surroundings[name](express);
        // In production, Express leaves the stack out of its error page.
        const app = express().set("env", "production");
        for (const layer of [...before, options ? partyflowWebhook(options) : express.json(), ...after]) app.use(layer);
        for (const [i, route] of Object.values(routes).entries()) app.post(`/${i}`, step("route"), route);
        for (const layer of last) app.use(layer);
        return createServer(app);
      },
    }),
  );
});
