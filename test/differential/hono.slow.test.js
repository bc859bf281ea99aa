import { createServer } from "node:http";
import { getRequestListener } from "@hono/node-server";
import { partyflowWebhook } from "@partyflow-webhooks/hono";
import { beforeEach, describe, it, vi } from "vitest";
import { expectSameApp, traceOf } from "./harness.js";
import { LONG, webStream } from "./streams.js";

const t = (c) => traceOf(c.req.header("x-case"));
const fail = (error = new Error("failed")) => {
  throw error;
};
const awaits = (act) => async (c, next) => {
  await t(c).pause("route");
  return act(c, next);
};
const dataOf = (c) => (text) => c.json(JSON.parse(text).data);

const routes = {
  "answers at once": (c) => c.text("ok"),
  "answers later": awaits((c) => c.text(LONG, 201)),
  "returns a Response": awaits(() => new Response(null, { status: 204 })),
  "sets c.res": awaits((c) => void Object.assign(c, { res: new Response("set") })),
  "answers 503": awaits((c) => c.text("no", 503)),
  "returns nothing": awaits(() => {}),
  "throws at once": () => fail(),
  "throws later": awaits(() => fail()),
  "throws what is no Error": awaits(() => fail("text")),
  "falls through": awaits((_c, next) => next()),
  streams: awaits((c) => c.body(webStream())),
  "reads the request": (c) => {
    const { method, path, raw } = c.req;
    return c.json([method, path, c.req.header("content-type"), c.req.query(), c.req.param(), raw.signal.aborted]);
  },
  "reads json()": async (c) => c.json((await c.req.json()).data),
  "reads text() twice": (c) => c.req.text().then(() => c.req.text().then(dataOf(c))),
  "reads blob()": async (c) => (await c.req.blob()).text().then(dataOf(c)),
};
const rawReaders = {
  "reads raw.text()": (c) => c.req.raw.text().then(dataOf(c)),
  "reads a clone": (c) => c.req.raw.clone().text().then(dataOf(c)),
  "reads the stream": (c) => new Response(c.req.raw.body).text().then(dataOf(c)),
};

const around = (name) => async (c, next) => {
  await t(c).pause(name);
  t(c).log(name);
  await next();
  // An earlier layer sees the status that is sent, which is 500 in place of 404.
  const status = c.finalized && c.res.status;
  t(c).log(`${name} saw ${name === "earlier" && status === 404 ? 500 : status} ${c.error?.message}`);
};
const passOn = async (_c, next) => {
  await next();
};
const onError = (status) => async (error, c) => {
  t(c).log(`error ${error.message ?? error}`);
  await t(c).pause("error");
  return c.text("handled", status);
};

const surroundings = {
  nothing: () => ({}),
  "async middleware": () => ({ before: [around("earlier")], after: [around("later")] }),
  "an error handler": () => ({ onError: onError(502) }),
  "an error handler that answers 200": () => ({ onError: onError(200) }),
  "a later layer that answers": () => ({ after: [around("later"), (c) => c.text("cached")] }),
  "a later layer that throws after the route": () => ({ after: [(_c, next) => next().then(() => fail())] }),
  "a later layer that throws, and an error handler that answers 200": () => ({
    after: [() => fail()],
    onError: onError(200),
  }),
  "an earlier layer that answers": () => ({ before: [(c) => c.text("slow down", 429)] }),
  "compress, timeout and bodyLimit before": (layers) => ({ before: layers }),
  "compress, timeout and bodyLimit after": (layers) => ({ after: layers }),
  "a layer that read the text": () => ({ before: [(c, next) => c.req.text().then(next)], readsFirst: true }),
  "a layer that read the bytes": () => ({ before: [(c, next) => c.req.arrayBuffer().then(next)], readsFirst: true }),
};

beforeEach(() => void vi.spyOn(console, "error").mockImplementation(() => {}));

// Overriding the globals cannot be undone, so those runs come last.
describe.each([false, true])("with overrideGlobalObjects: %s,", (overrideGlobalObjects) => {
  describe.each([
    ["Hono 4.8.0", "hono48"],
    ["Hono 4", "hono"],
    ["Hono 5.0.0", "hono50"],
    ["Hono 5", "hono5"],
  ])("%s is the same app behind the middleware", (_, module) => {
    it.each(Object.keys(surroundings))("with %s", async (name) => {
      const [{ Hono }, { compress }, { timeout }, { bodyLimit }] = await Promise.all(
        ["", "/compress", "/timeout", "/body-limit"].map((path) => import(module + path)),
      );
      const layers = [compress(), timeout(20_000), bodyLimit({ maxSize: 10_000 })];
      const { before = [], after = [], onError, readsFirst } = surroundings[name](layers);
      const all = readsFirst ? routes : { ...routes, ...rawReaders };
      await expectSameApp({
        routes: all,
        headerOf: (c) => c.req.header("x-case"),
        // Hono finds out after every middleware has returned, so the error handler's answer is not seen.
        fateOf: ({ route }) => route === "returns nothing" && "release",
        isUnfinished: ({ route, steps }) =>
          !(route === "returns nothing" && steps.includes("route")) && steps.some((step) => step.startsWith("error ")),
        // A bare app reads the body late, and can find it gone with the sender.
        differsAfterHangUp: (route) => route.startsWith("reads") && route !== "reads the request",
        build(options) {
          const app = new Hono();
          if (onError) app.onError(onError);
          for (const layer of [...before, options ? partyflowWebhook(options) : passOn, ...after]) app.use(layer);
          for (const [i, route] of Object.values(all).entries())
            app.post(`/${i}`, (c, next) => t(c).log("route") ?? route(c, next));
          return createServer(getRequestListener(app.fetch, { overrideGlobalObjects }));
        },
      });
    });
  });
});
