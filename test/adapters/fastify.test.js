import { hasSubscribers } from "node:diagnostics_channel";
import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { partyflowWebhook } from "@partyflow-webhooks/fastify";
import FastifyLatest from "fastify";
import rawBody from "fastify-raw-body";
import FastifyFirst from "fastify50";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { spyOnConsole } from "../support/console.js";
import { event, gate, post, SECRET, signed } from "../support/requests.js";
import { sendRaw } from "../support/sockets.js";

describe.each([
  ["Fastify 5", FastifyLatest],
  ["Fastify 5.0.0", FastifyFirst],
])("%s", (_, Fastify) => {
  function create(settings) {
    const app = Fastify({ forceCloseConnections: true, ...settings });
    onTestFinished(() => app.close());
    const results = [];
    const options = { secret: SECRET, onResult: (result) => results.push(result) };
    const send = ({ headers, body }, url = "/hook") => app.inject({ method: "POST", url, headers, payload: body });
    return { app, results, options, send };
  }
  const echo = async (request) => request.body;
  const plain = (body, type = "application/json") => ({ headers: { "content-type": type }, body });

  describe.each([true, false])("beside fastify-raw-body with runFirst %s", (runFirst) => {
    it.each(["a scope", "a path"])("leaves it the whole body of any size, and keeps the limit, on %s", async (form) => {
      const { app, options } = create();
      const seen = [];
      const note = (request) => void seen.push(request.rawBody);
      await app.register(rawBody, { runFirst });
      const own = form === "a path" ? { path: "/hook", handler: (_, request) => note(request) } : {};
      await app.register(partyflowWebhook, { ...options, ...own, maxBodyBytes: 900_000 });
      if (form === "a scope") app.post("/hook", async (request) => note(request) ?? "ok");
      const url = `${await app.listen({ host: "127.0.0.1", port: 0 })}/hook`;
      const requests = [1, 400_000, 460_000].map((size) => signed({ body: event({ data: "я".repeat(size) }) }));
      const statuses = [];
      for (const { headers, body } of requests) {
        const chunked = { method: "POST", headers, body: Readable.from([body]), duplex: "half" };
        statuses.push((await fetch(url, chunked)).status);
      }
      expect([statuses, seen]).toEqual([[200, 200, 413], requests.slice(0, 2).map(({ body }) => `${body}`)]);
    });
  });

  describe.each([true, false])("beside fastify-raw-body with runFirst %s and a small bodyLimit", (runFirst) => {
    it.each(["a scope", "a path"])("responds to a body of any size, on %s", async (form) => {
      const { app, options } = create({ bodyLimit: 1000 });
      const seen = [];
      await app.register(rawBody, { runFirst });
      const own = form === "a path" && { path: "/hook", handler: (_, request) => seen.push(request.rawBody) };
      await app.register(partyflowWebhook, { ...options, ...own });
      if (!own) app.post("/hook", async () => "ok");
      const url = `${await app.listen({ host: "127.0.0.1", port: 0 })}/hook`;
      const requests = [20_000, 1_500_000].map((size) => signed({ body: event({ data: "x".repeat(size) }) }));
      for (const request of requests) expect((await post(url, request)).status).toBe(200);
      expect(seen).toEqual(own ? requests.map(({ body }) => `${body}`) : []);
    });
  });

  it.each([20_000, 1_500_000])("reads %i bytes beside a listener that pauses the request", async (size) => {
    const { app, options } = create();
    app.addHook("preParsing", (request, _reply, payload, done) => {
      request.raw.on("data", () => request.raw.pause());
      done(null, payload);
    });
    await app.register(partyflowWebhook, { ...options, path: "/hook", handler() {} });
    const url = `${await app.listen({ host: "127.0.0.1", port: 0 })}/hook`;
    expect((await post(url, signed({ body: event({ data: "x".repeat(size) }) }))).status).toBe(200);
  });

  describe.each([
    ["a new stream", (chunks) => Readable.from(chunks)],
    ["a paused stream", (chunks) => Readable.from(chunks).pause()],
  ])("after a preParsing hook that yields text in %s", (_, streamOf) => {
    it.each([
      ["accepts the same text", (text) => [text.slice(0, 9), text.slice(9)], { outcome: "handled" }],
      ["blames the hook for other text", (text) => [text, " "], { code: "body_consumed", status: 500 }],
    ])("%s", async (_, change, result) => {
      const { app, options, send, results } = create();
      app.addHook("preParsing", async (_request, _reply, payload) => streamOf(change(`${await buffer(payload)}`)));
      app.register(partyflowWebhook, options).post("/hook", echo);
      await send(signed({ body: event({ data: "Привет" }) }));
      await expect.poll(() => results).toMatchObject([result]);
    });
  });

  it("gives the route of a path all that the app declares after the plugin, as any route there gets it", async () => {
    const { app, options, send } = create();
    const seen = [];
    const look = (request) => void seen.push([request.tenant, request.user, request.server === app]);
    await app.register(partyflowWebhook, { ...options, path: "/hook", handler: (_, request) => look(request) });
    app.post("/plain", async (request) => look(request));
    app.decorateRequest("tenant", "none").decorateRequest("user", null).decorateReply("mark", "reply");
    app.addHook("preHandler", async (request, reply) => {
      // Fastify 5.0 has no setDecorator.
      if (request.setDecorator) request.setDecorator("user", reply.mark);
      else request.user = reply.mark;
    });
    for (const url of ["/plain", "/hook"]) expect((await send(signed(), url)).statusCode).toBe(200);
    expect(seen).toEqual(Array(2).fill(["none", "reply", true]));
  });

  it.each([[{ secret: SECRET }], [undefined]])("says what to write when it is called with %o", async (options) => {
    await expect(Fastify().register(partyflowWebhook(options)).ready()).rejects.toThrow(
      "app.register(partyflowWebhook, { path, handler })",
    );
  });

  it("guards its scope, whatever the order of routes and with no await", async () => {
    vi.stubEnv("PARTYFLOW_SIGNING_SECRET", SECRET);
    spyOnConsole();
    const { app, send } = create();
    app.post("/before", echo);
    app.register(async (child) => child.post("/child", echo));
    app.register(partyflowWebhook);
    app.post("/after", echo);
    for (const url of ["/before", "/child", "/after"]) {
      const body = event();
      expect((await send(signed({ body, headers: { "content-type": "x/y" } }), url)).json()).toEqual(body);
      expect((await send(plain("{}"), url)).statusCode).toBe(401);
    }
  });

  it.each([
    [
      "in a scope",
      (app, options) => app.register(async (scope) => scope.register(partyflowWebhook, options).post("/hook", echo)),
    ],
    ["with a path", (app, options) => app.register(partyflowWebhook, { ...options, path: "/hook", handler() {} })],
  ])("%s, leaves other routes to parse as before", async (_, mount) => {
    const { app, options, send } = create();
    mount(app, options);
    app.post("/other", echo);
    expect((await send(signed())).statusCode).toBe(200);
    expect((await send(plain('{"a":1}'), "/other")).json()).toEqual({ a: 1 });
    const refused = [plain("{"), plain("x", "x/y"), plain(`"${"x".repeat(2 ** 20)}"`)];
    expect(await Promise.all(refused.map(async (request) => (await send(request, "/other")).statusCode))).toEqual([
      400, 415, 413,
    ]);
  });

  it("throws on prefix, on a path without a handler, and with no secret", async () => {
    for (const [options, message] of [
      [{ secret: SECRET, prefix: "/hooks" }, "`prefix` is ignored by Fastify"],
      [{ secret: SECRET, path: "/hook" }, "Give `handler` too"],
      [{}, "PARTYFLOW_SIGNING_SECRET"],
    ]) {
      await expect(Fastify().register(partyflowWebhook, options).ready()).rejects.toThrow(message);
    }
  });

  it("takes two paths, and Fastify's own plugin options", async () => {
    const { app, options, send } = create();
    for (const path of ["/a", "/b"])
      app.register(partyflowWebhook, { ...options, secret: path.slice(1), path, handler() {}, logLevel: "warn" });
    expect([
      (await send(signed({ secret: "a" }), "/a")).statusCode,
      (await send(signed({ secret: "a" }), "/b")).statusCode,
    ]).toEqual([200, 401]);
  });

  it.each([["/hook"], [undefined]])("runs a handler after the app's hooks, with path %s", async (path) => {
    const { app, options, send } = create();
    const seen = [];
    app.addHook("preHandler", async (request) => Object.assign(request, { db: "ready" }) && undefined);
    app.register(partyflowWebhook, {
      ...options,
      path,
      handler: (_, request) => seen.push(request.db, request.headers["content-type"]),
    });
    expect([(await send(signed())).json(), seen]).toEqual([{ ok: true }, ["ready", "application/json"]]);
  });

  it.each([["/hook"], [undefined]])("shows every hook the real headers, with path %s", async (path) => {
    const { app, options, send } = create();
    const seen = [];
    const addHooks = () => {
      for (const name of ["onRequest", "preParsing", "preValidation", "preHandler", "onSend"])
        app.addHook(name, async ({ headers }) => void seen.push([headers["content-type"], headers["content-length"]]));
    };
    addHooks();
    await app.register(partyflowWebhook, { ...options, path, handler() {} });
    addHooks();
    if (!path) app.post("/hook", echo);
    const request = signed();
    expect((await send(request)).statusCode).toBe(200);
    expect(seen).toEqual(Array(path ? 10 : 9).fill(["application/json", `${request.body.length}`]));
  });

  it("is not harmed by a later parser or preParsing hook", async () => {
    const { app, options, send } = create();
    await app.register(partyflowWebhook, options);
    app.addContentTypeParser("application/json", { parseAs: "string" }, async () => "parsed again");
    app.addHook("preParsing", async (request, _reply, payload) => {
      request.copy = await buffer(payload);
      return Readable.from([request.copy]);
    });
    app.post("/hook", async (request) => [request.body, JSON.parse(request.copy)]);
    const body = event();
    expect((await send(signed({ body }))).json()).toEqual([body, body]);
  });

  it.each([
    [true, 200],
    [false, 500],
  ])("after a hook that drained the body (kept: %s), answers %i", async (kept, status) => {
    const { app, options, send } = create();
    app.addHook("onRequest", async (request) => {
      const bytes = await buffer(request.raw);
      if (kept) request.rawBody = bytes;
    });
    app.register(partyflowWebhook, options).post("/hook", echo);
    expect((await send(signed())).statusCode).toBe(status);
  });

  it("releases a delivery that a schema or a hook turned away, and reports the error", async () => {
    const { app, options, send, results } = create();
    app
      .register(partyflowWebhook, options)
      .post("/hook", { schema: { body: { type: "object", required: ["absent"] } } }, echo);
    const request = signed();
    expect([(await send(request)).statusCode, (await send(request)).statusCode]).toEqual([500, 500]);
    expect(results[1]).toMatchObject({ outcome: "failed", error: { code: "FST_ERR_VALIDATION" } });
  });

  it("settles a hijacked reply", async () => {
    const { app, options, send } = create();
    app.register(partyflowWebhook, options).post("/hook", (_request, reply) => void reply.hijack().raw.end("mine"));
    const request = signed();
    expect([(await send(request)).body, (await send(request)).json().duplicate]).toEqual(["mine", true]);
  });

  it.each([
    ["returns its reply", (work) => async (_request, reply) => void work(reply) || reply],
    ["is not async", (work) => (_request, reply) => void work(reply)],
  ])("waits for a route that %s and fails after a hang-up", async (_, routeOf) => {
    const { app, options, results } = create();
    const [started, finish] = [gate(), gate()];
    app.register(partyflowWebhook, options).post(
      "/hook",
      routeOf((reply) => {
        started.open(reply.raw);
        finish.opened.then(() => reply.code(500).send());
      }),
    );
    const url = `${await app.listen({ host: "127.0.0.1", port: 0 })}/hook`;
    const request = signed();
    const { socket } = await sendRaw(url, request);
    const response = await started.opened;
    socket.destroy();
    await expect.poll(() => response.destroyed).toBe(true);
    expect((await post(url, request)).status).toBe(503);
    finish.open();
    await expect.poll(() => results[1]).toMatchObject({ outcome: "failed", status: 500 });
  });

  it.each(["error", "remove", "ignore"])(
    "keeps the app's setting to %s a __proto__ or constructor key",
    async (action) => {
      const settings = { onProtoPoisoning: action, onConstructorPoisoning: action };
      const [bare, guarded] = [create(settings), create(settings)];
      bare.app.post("/hook", async ({ body }) => [body, body].map(({ data }) => Object.keys(data)));
      await guarded.app.register(partyflowWebhook, guarded.options);
      guarded.app.post("/hook", async ({ body, partyflow }) =>
        [body, partyflow.event].map(({ data }) => Object.keys(data)),
      );
      for (const data of [
        '{"__proto__":{}}',
        '{"__pr\\u006fto__":{}}',
        '{"constructor":{"prototype":{}}}',
        '{"a":"proto 5%"}',
      ]) {
        const request = signed({ body: `{"event_id":"e","event_type":"t","data":${data}}` });
        const [expected, answer] = [await bare.send(request), await guarded.send(request)];
        expect([answer.statusCode, answer.body]).toEqual([expected.statusCode === 200 ? 200 : 500, expected.body]);
        expect(expected.statusCode).toBe(action === "error" && !data.includes('"a"') ? 400 : 200);
      }
    },
  );

  it("does not subscribe to Fastify's diagnostics, which would change every route's errors", async () => {
    const { app, options } = create();
    await app.register(partyflowWebhook, options);
    expect(hasSubscribers("tracing:fastify.request.handler:asyncEnd")).toBe(false);
  });

  it("runs no handler after a hook that began to answer, and answers once", async () => {
    const { app, options, send, results } = create();
    const handler = vi.fn();
    app.addHook("preHandler", async (_request, reply) => void reply.code(503).send("busy"));
    app.addHook("onSend", () => new Promise((resolve) => setTimeout(resolve, 5)));
    app.register(partyflowWebhook, { ...options, path: "/hook", handler });
    expect([(await send(signed())).body, handler.mock.calls]).toEqual(["busy", []]);
    await expect.poll(() => results).toMatchObject([{ outcome: "failed", status: 503 }]);
  });

  it.each([
    ["close()", (app) => app.close()],
    ["drainPartyflow()", (app) => app.drainPartyflow()],
  ])("%s waits for a handler that outlasts pluginTimeout, after a hang-up", async (_, wait) => {
    const { app, options, results } = create({ pluginTimeout: 500 });
    const [started, finish, order] = [gate(), gate(), []];
    await app.register(partyflowWebhook, { ...options, path: "/hook", handler: () => started.open() ?? finish.opened });
    await app.register(partyflowWebhook, { ...options, path: "/other", handler() {} });
    app.addHook("onClose", async () => order.push(`store closed after ${results.length}`));
    const { socket } = await sendRaw(`${await app.listen({ host: "127.0.0.1", port: 0 })}/hook`, signed());
    await started.opened;
    socket.destroy();
    setTimeout(finish.open, 1200);
    await wait(app);
    expect(results).toMatchObject([{ outcome: "handled" }]);
    await app.close();
    expect(order).toEqual(["store closed after 1"]);
  });

  it("drains before the app's own onClose hooks, which may close the store", async () => {
    const { app, options, send, results } = create();
    const [started, finish] = [gate(), gate()];
    await app.register(partyflowWebhook, {
      ...options,
      path: "/hook",
      handler: () => started.open() ?? finish.opened,
    });
    let settledAtClose;
    app.addHook("onClose", async () => {
      settledAtClose = results.length;
    });
    const answer = send(signed());
    await started.opened;
    setTimeout(finish.open, 50);
    await app.close();
    expect([settledAtClose, (await answer).statusCode]).toEqual([1, 200]);
  });
});
