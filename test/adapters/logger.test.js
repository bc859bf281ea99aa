import { createServer } from "node:http";
import { Writable } from "node:stream";
import fastifyExpress from "@fastify/express";
import rateLimit from "@fastify/rate-limit";
import { createFetchHandler, memoryStore, RetryAfterError } from "@partyflow-webhooks/core";
import { partyflowWebhook as onExpress } from "@partyflow-webhooks/express";
import { partyflowWebhook as onFastify } from "@partyflow-webhooks/fastify";
import bunyan from "bunyan";
import express from "express";
import Fastify from "fastify";
import { pino } from "pino";
import { pinoHttp } from "pino-http";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import winston from "winston";
import { spyOnConsole } from "../support/console.js";
import { post, SECRET, signed, toRequest } from "../support/requests.js";
import { listen } from "../support/sockets.js";

/** A stream for pino, and the lines that the library wrote to it. */
function capture() {
  const all = [];
  const stream = { write: (line) => all.push(JSON.parse(line)) };
  return { stream, lines: () => all.filter(({ msg }) => msg.startsWith("partyflow-webhooks")) };
}
const [WARN, ERROR] = [40, 50];
const throwing = { secret: SECRET, handler: () => Promise.reject(new TypeError("a bug")) };
const inject = (app, url = "/hook") => app.inject({ method: "POST", url, ...signed() });

function onFetch(options) {
  const { stream, lines } = capture();
  const receive = createFetchHandler({ ...throwing, logger: pino({}, stream), ...options });
  return {
    lines,
    send: async (request, path = "/hook") => (await receive(toRequest(request, `http://x${path}`))).status,
  };
}

it("gives pino a failure as an error, with a masked copy that has none of the error's other fields", async () => {
  const printed = spyOnConsole();
  const cause = Object.assign(new Error(`with ${SECRET}`), { headers: { authorization: "hunter2" } });
  const error = Object.assign(new Error("a bug", { cause }), { code: "E_MINE", config: { password: "hunter2" } });
  const { send, lines } = onFetch({ handler: () => Promise.reject(error) });
  await send(signed({ id: "d-1" }), "/hooks/acme/whk_token?key=hunter2");
  expect(lines()).toMatchObject([
    {
      level: ERROR,
      status: 500,
      path: "/hooks/acme/whk_",
      deliveryId: "d-1",
      err: { message: "a bug: with whsec_", code: "E_MINE" },
    },
  ]);
  expect(lines()[0].err.stack).toContain("logger.test.js");
  expect(JSON.stringify(lines())).not.toMatch(/hunter2|whk_token|whsec_\w/);
  expect(printed).not.toHaveBeenCalled();
});

it.each([
  ["a refusal", {}, signed({ secret: "wrong" }), [WARN]],
  ["a deferral", { handler: () => Promise.reject(new RetryAfterError(5)) }, signed(), [WARN]],
  [
    "a store that is down",
    { store: { ...memoryStore(), claim: () => Promise.reject(new Error()) } },
    signed(),
    [ERROR],
  ],
  ["a memory store that is full", { store: memoryStore({ maxEntries: 1 }), handler() {} }, undefined, [WARN]],
  ["a failure, and an onResult that throws", { onResult: () => JSON.parse("") }, signed(), [ERROR, ERROR]],
  ["a failure that onResult observes", { onResult() {} }, signed(), [ERROR]],
])("logs %s at its level, and nothing on the console", async (_, options, request, levels) => {
  const [printed, { send, lines }] = [spyOnConsole(), onFetch(options)];
  for (const each of request ? [request] : [signed(), signed()]) await send(each);
  await expect.poll(() => lines().map(({ level }) => level)).toEqual(levels);
  if (levels.length === 2) expect(lines()[0].err.message).toBe("a bug");
  expect(printed).not.toHaveBeenCalled();
});

it("writes five lines a minute for each path, and a hundred for a kind, with paths cut short", async () => {
  const { send, lines } = onFetch();
  const forged = signed({ secret: "wrong" });
  for (let i = 0; i < 20; i++) await send(forged, "/noisy");
  await send(forged, "/quiet");
  expect(lines().map(({ path }) => path)).toEqual([...Array(5).fill("/noisy"), "/quiet"]);
  for (let i = 0; i < 200; i++) await send(forged, `/${i}/${"x".repeat(500)}`);
  await send(signed());
  expect([lines().length, lines()[99].path.length, lines()[100].code]).toEqual([101, 200, "handler_failed"]);
});

it.each([() => JSON.parse(""), () => Promise.reject(new Error())])(
  "responds as usual when the logger fails",
  async (fail) => {
    const { send } = onFetch({ logger: { warn: fail, error: fail } });
    expect([await send(signed()), await send(signed({ secret: "wrong" }))]).toEqual([500, 401]);
  },
);

it("uses the req.log of pino-http, with the whole path of a mounted middleware", async () => {
  const [printed, { stream, lines }] = [spyOnConsole(), capture()];
  const { url, close } = await listen(
    createServer(express().use(pinoHttp({}, stream)).use("/hooks", onExpress(throwing))),
  );
  onTestFinished(close);
  await post(`${url}/hooks/acme`, signed());
  expect([lines(), printed.mock.calls]).toMatchObject([
    [{ path: "/hooks/acme", req: { id: 1 }, err: { message: "a bug" } }],
    [],
  ]);
});

it.each([
  ["on", true, {}, 1, 0],
  ["off", false, {}, 0, 1],
  ["silent for the route", true, { logLevel: "silent" }, 0, 1],
  ["on, beside the logger option", true, { logger: { warn() {}, error() {} } }, 0, 0],
])("logs once, in the right place, with Fastify's logger %s", async (_, isOn, options, logged, onConsole) => {
  const [printed, { stream, lines }] = [spyOnConsole(), capture()];
  await inject(Fastify({ logger: isOn && { stream } }).register(onFastify, { ...throwing, path: "/hook", ...options }));
  expect(lines()).toMatchObject(Array(logged).fill({ level: ERROR, reqId: "req-1", err: { message: "a bug" } }));
  expect(printed).toHaveBeenCalledTimes(onConsole);
});

it("gives Fastify's route its config and serializers, and leaves GET to the app", async () => {
  const { stream, lines } = capture();
  const app = await Fastify({ logger: { stream } }).register(rateLimit, { max: 1, timeWindow: 60_000 });
  const route = { path: "/hook", config: { rateLimit: false }, logSerializers: { path: () => "hidden" } };
  app.register(onFastify, { ...throwing, ...route }).get("/hook", async () => "mine");
  const answers = [await inject(app), await inject(app), await app.inject("/hook"), await app.inject("/hook")];
  expect([answers.map(({ statusCode }) => statusCode), lines()[0].path]).toEqual([[500, 500, 200, 429], "hidden"]);
});

it.each([{ config: {} }, { logLevel: "warn" }, { logSerializers: {} }])("refuses %o without path", async (options) => {
  await expect(
    Fastify()
      .register(onFastify, { secret: SECRET, ...options })
      .ready(),
  ).rejects.toThrow("there is no `path`");
});

it("prints failures with console.error, and refusals with console.warn", async () => {
  const [warn, error] = ["warn", "error"].map((level) => vi.spyOn(console, level).mockImplementation(() => {}));
  const { send } = onFetch({ logger: undefined });
  await send(signed()).then(() => send(signed({ secret: "wrong" })));
  expect([error.mock.calls, warn.mock.calls]).toEqual([
    [[expect.stringContaining("a bug")]],
    [[expect.stringContaining('"path":"/hook"')]],
  ]);
});

/** Each makes a real logger in its default format, which is silent if asked. */
const LOGGERS = {
  pino: (stream, isSilent) => pino({ level: isSilent ? "silent" : "info" }, stream),
  bunyan: (stream, isSilent) => bunyan.createLogger({ name: "app", stream, level: isSilent ? 61 : "info" }),
  winston: (stream, silent) =>
    winston.createLogger({ silent, transports: [new winston.transports.Stream({ stream })] }),
};

describe.each(Object.keys(LOGGERS))("%s", (name) => {
  async function failWith(place, isSilent) {
    const [printed, records] = [spyOnConsole(), []];
    const stream = new Writable({ write: (line, _, done) => records.push(JSON.parse(line)) && done() });
    const logger = LOGGERS[name](stream, isSilent);
    const error = new TypeError("100%s of fri_bot_Abc123 failed", { cause: new Error("underneath") });
    const options = { secret: SECRET, handler: () => Promise.reject(error), onResult() {} };
    const app = express().use(
      (req, _res, next) =>
        Object.assign(req, { log: place === "req.log" ? logger.child({ id: 1 }) : undefined }) && next(),
      onExpress({ ...options, logger: place === "logger" ? logger : undefined }),
    );
    const { url, close } = await listen(createServer(app));
    onTestFinished(close);
    await post(url, signed({ id: "d-1" }));
    return { printed, records };
  }

  it.each(["logger", "req.log"])("as %s prints the message, the error and its stack, with no token", async (place) => {
    const { printed, records } = await failWith(place);
    expect(records).toMatchObject([
      {
        [name === "winston" ? "message" : "msg"]: expect.stringMatching(/^partyflow-webhooks: The handler threw/),
        deliveryId: "d-1",
        err: {
          message: expect.stringContaining("100%s of fri_bot_ failed"),
          stack: expect.stringContaining("logger.test.js"),
        },
      },
    ]);
    expect(JSON.stringify(records)).toContain("underneath");
    expect(JSON.stringify(records)).not.toContain("Abc123");
    expect(printed).not.toHaveBeenCalled();
  });

  it.each([
    ["logger", 0],
    ["req.log", 1],
  ])("that is silent, as %s, leaves %i entries on the console", async (place, count) => {
    const { printed, records } = await failWith(place, true);
    expect([printed.mock.calls.length, records]).toEqual([count, []]);
  });
});

it("prints to the console when the Express adapter runs under a Fastify whose logger is off", async () => {
  const [printed, app] = [spyOnConsole(), await Fastify().register(fastifyExpress)];
  app.use(onExpress(throwing));
  onTestFinished(() => app.close());
  expect((await post(await app.listen({ host: "127.0.0.1", port: 0 }), signed())).status).toBe(500);
  expect(printed.mock.calls).toEqual([[expect.stringContaining("a bug")]]);
});
