import { createServer } from "node:http";
import serverlessExpress from "@codegenie/serverless-express";
import { memoryStore } from "@partyflow-webhooks/core";
import { partyflowWebhook } from "@partyflow-webhooks/express";
import connect from "connect";
import timeout from "connect-timeout";
import express5 from "express";
import express4 from "express4";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { event, gate, post, SECRET, signed } from "../support/requests.js";
import { listen } from "../support/sockets.js";

describe.each([
  ["Express 4", express4],
  ["Express 5", express5],
])("%s", (_, express) => {
  async function serve(build) {
    const results = [];
    const app = express().set("env", "test");
    build(app, (options) =>
      partyflowWebhook({ secret: SECRET, onResult: (result) => results.push(result), ...options }),
    );
    const { url, close } = await listen(createServer(app));
    onTestFinished(close);
    return { url, results, send: (request, path = "/hook") => post(url + path, request) };
  }
  const echo = (req, res) => res.json(req.body);

  it("works as a bare app.use(), with the secret from the environment", async () => {
    expect(() => partyflowWebhook()).toThrow(/PARTYFLOW_SIGNING_SECRET/);
    vi.stubEnv("PARTYFLOW_SIGNING_SECRET", `${SECRET}\n`);
    const { send } = await serve((app) =>
      app.use(partyflowWebhook()).post("/hook", (req, res) => res.send(req.partyflow.id)),
    );
    expect(await (await send(signed({ id: "d-1" }))).text()).toBe("d-1");
  });

  it("refuses `path`, which would look as if it limited the guard", () => {
    expect(() => partyflowWebhook({ secret: SECRET, path: "/hook" })).toThrow("unknown option `path`");
  });

  it("answers 500 at once when an earlier layer took the bytes, and names the fix", async () => {
    const drain = (req, _res, next) => req.resume().on("end", next);
    for (const earlier of [express.json(), express.urlencoded({ type: "*/*", extended: false }), drain]) {
      const { send, results } = await serve((app, webhook) => app.use(earlier, webhook(), echo));
      const answer = await send(signed());
      expect([answer.status, (await answer.json()).error]).toEqual([500, "body_consumed"]);
      expect(results[0].hint).toContain("before express.json()");
    }
  });

  it("verifies bytes that an earlier layer kept, within the limit", async () => {
    const keep = (as) => express.json({ verify: (req, _res, bytes) => Object.assign(req, { rawBody: as(bytes) }) });
    for (const earlier of [
      express.raw({ type: "*/*" }),
      keep((bytes) => bytes),
      keep(String),
      express.text({ type: "*/*" }),
      express.urlencoded({ extended: false }),
    ]) {
      const { send } = await serve((app, webhook) => app.use(earlier, webhook({ maxBodyBytes: 1000 }), echo));
      const body = event({ data: { text: "Я" } });
      expect(await (await send(signed({ body: JSON.stringify(body, null, 2) }))).json()).toEqual(body);
      expect((await send(signed({ secret: "wrong" }))).status).toBe(401);
      expect((await send(signed({ body: JSON.stringify(body).padEnd(1001) }))).status).toBe(413);
    }
  });

  it("is not harmed by a later parser", async () => {
    const later = [express.json(), express.raw({ type: "*/*" }), express.text({ type: "*/*" })];
    const { send } = await serve((app, webhook) => app.use(webhook(), later, echo));
    const body = event();
    expect(await (await send(signed({ body }))).json()).toEqual(body);
  });

  it("leaves the other routes of a larger app alone", async () => {
    const handler = vi.fn();
    const { send } = await serve((app, webhook) =>
      app.post("/hook", webhook({ handler })).use(express.json()).post("/other", echo),
    );
    expect(
      await (await send({ headers: { "content-type": "application/json" }, body: "[1]" }, "/other")).json(),
    ).toEqual([1]);
    expect([(await send(signed())).status, handler.mock.calls.length]).toEqual([200, 1]);
  });

  it("releases and reports a delivery that falls through to the 404", async () => {
    const { send, results } = await serve((app, webhook) => app.use(webhook()).post("/hook", echo));
    const request = signed();
    expect([(await send(request, "/typo")).status, (await send(request)).status]).toEqual([500, 200]);
    expect(results[0].hint).toContain("ended with 404");
  });

  it("releases a delivery whose route threw after it began to answer", async () => {
    const { send, results } = await serve((app, webhook) =>
      app.use(webhook(), (_req, res) => {
        res.write("working");
        if (results.length === 0) throw new Error("late");
        res.end();
      }),
    );
    const request = signed();
    await expect(send(request).then((answer) => answer.text())).rejects.toThrow();
    await expect.poll(() => results[0]?.outcome).toBe("failed");
    expect(await (await send(request)).text()).toBe("working");
  });

  it.each([[undefined], [vi.fn()]])(
    "runs nothing after a timeout answered during the claim, and runs the retry",
    async (handler) => {
      const [store, landing, route] = [memoryStore(), gate(), handler?.mockClear() ?? vi.fn((_req, res) => res.end())];
      const claim = (...args) => landing.opened.then(() => store.claim(...args));
      const { send, results } = await serve((app, webhook) =>
        app.use("/slow", timeout("50ms")).use(webhook({ store: { ...store, claim }, handler }), route),
      );
      const request = signed();
      expect((await send(request, "/slow")).status).toBe(503);
      landing.open();
      await expect
        .poll(() => results)
        .toMatchObject([{ outcome: "refused", status: 503, hint: expect.stringContaining("Another layer") }]);
      expect(route).not.toHaveBeenCalled();
      expect([(await send(request)).status, route.mock.calls.length]).toEqual([200, 1]);
    },
  );

  it("still runs a delivery that an earlier layer acknowledged, for no retry will come", async () => {
    const handler = vi.fn();
    const earlier = (_req, res, next) => res.sendStatus(202) && next();
    const { send } = await serve((app, webhook) =>
      app.use(express.raw({ type: "*/*" }), earlier, webhook({ handler })),
    );
    expect((await send(signed())).status).toBe(202);
    await expect.poll(() => handler.mock.calls.length).toBe(1);
  });

  it("answers 500, never 401, when what an earlier layer kept may have been changed", async () => {
    const half = express.raw({
      type: "*/*",
      verify: (req, _res, bytes) => Object.assign(req, { rawBody: bytes.subarray(9) }),
    });
    const drop = (req, _res, next) => Object.assign(req, { body: {} }) && next();
    const invalid = Buffer.concat([
      Buffer.from('{"event_id":"'),
      Buffer.from([0xf0, 0x9f, 0x8e]),
      Buffer.from('","event_type":"t"}'),
    ]);
    for (const [earlier, body] of [
      [express.text({ type: "*/*" }), `\ufeff${JSON.stringify(event())}`],
      [express.text({ type: "*/*" }), invalid],
      [[half, drop], event()],
    ]) {
      const { send, results } = await serve((app, webhook) => app.use(earlier, webhook(), echo));
      expect([(await send(signed({ body }))).status, results[0].code]).toEqual([500, "body_consumed"]);
      expect(results[0].hint).toMatch(/may have been changed.*before express.json/);
    }
  });

  it.each([
    ["utf8", 200],
    ["latin1", 200],
    ["base64", 200],
    ["ascii", 500],
  ])("after setEncoding(%s), answers %i to Cyrillic text", async (encoding, status) => {
    const earlier = (req, _res, next) => req.setEncoding(encoding) && next();
    const { send, results } = await serve((app, webhook) => app.use(earlier, webhook(), echo));
    expect((await send(signed({ body: event({ data: "Я" }) }))).status).toBe(status);
    expect((await send(signed({ secret: "forged" }))).status).toBe(500);
    expect(results[1].hint).toContain("setEncoding");
  });

  it("reads a request that an earlier layer paused", async () => {
    const { send } = await serve((app, webhook) =>
      app.use((req, _res, next) => req.pause() && next(), webhook(), echo),
    );
    expect((await send(signed())).status).toBe(200);
  });

  it.each([
    ["at once", (_req, _res, next) => next()],
    ["after async middleware", (_req, _res, next) => setTimeout(next, 5)],
  ])("takes a delivery under serverless-express, %s", async (_, earlier) => {
    const app = express().use(earlier, partyflowWebhook({ secret: SECRET }), echo);
    const sent = event({ data: "Я" });
    const { headers, body } = signed({ body: sent });
    const invocation = {
      version: "2.0",
      rawPath: "/",
      rawQueryString: "",
      headers,
      body: `${body}`,
      requestContext: { http: { method: "POST" } },
    };
    const answer = await serverlessExpress({ app })(invocation, {});
    expect([answer.statusCode, JSON.parse(answer.body)]).toEqual([200, sent]);
  });

  it("lets a handler answer through req.res", async () => {
    const { send, results } = await serve((app, webhook) =>
      app.use(webhook({ handler: (_, req) => req.res.send("mine") })),
    );
    expect([await (await send(signed())).text(), results[0].outcome]).toEqual(["mine", "handled"]);
  });
});

it("runs under Connect, which has only Node's own response", async () => {
  const app = connect().use(partyflowWebhook({ secret: SECRET, handler() {}, onResult() {} }));
  const { url, close } = await listen(createServer(app));
  onTestFinished(close);
  const answers = [await post(url, signed()), await post(url, signed({ secret: "forged" }))];
  expect(answers.map(({ status }) => status)).toEqual([200, 401]);
  expect([await answers[0].json(), answers[0].headers.get("content-type")]).toEqual([
    { ok: true },
    "application/json; charset=utf-8",
  ]);
});
