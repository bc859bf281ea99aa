import { setTimeout as sleep } from "node:timers/promises";
import { serve } from "@hono/node-server";
import { memoryStore } from "@partyflow-webhooks/core";
import { partyflowWebhook } from "@partyflow-webhooks/hono";
import { Hono as Hono4 } from "hono";
import { Hono as Hono5 } from "hono5";
import { Hono as Hono48 } from "hono48";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { event, gate, post, SECRET, signed, toRequest, withHeaders } from "../support/requests.js";

describe.each([
  ["Hono 4.8", Hono48],
  ["Hono 4", Hono4],
  ["Hono 5", Hono5],
])("%s", (_, Hono) => {
  const results = [];
  const webhook = (options) =>
    partyflowWebhook({ secret: SECRET, onResult: (result) => results.push(result), ...options });
  const ok = (c) => c.text("ok");
  const behind = (read) => new Hono().use((c, next) => read(c).then(next)).post("/hook", webhook(), ok);
  const withLength = (request) => withHeaders(request, { "content-length": `${request.body.length}` });

  it("takes the secret from c.env, else from the process, else answers 500", async () => {
    const app = new Hono().post("/hook", partyflowWebhook(), ok);
    const send = (secret, env) => app.fetch(toRequest(signed({ secret })), env);
    expect((await (await send("env")).json()).error).toBe("missing_secret");
    vi.stubEnv("PARTYFLOW_SIGNING_SECRET", "process");
    const env = { PARTYFLOW_SIGNING_SECRET: "whsec_env,whsec_old" };
    const answers = [await send("whsec_old", env), await send("process", env), await send("process", {})];
    expect(answers.map(({ status }) => status)).toEqual([200, 401, 200]);
  });

  it("answers 500 when an earlier middleware drained the request", async () => {
    for (const read of [(c) => c.req.raw.text(), (c) => c.req.raw.body.getReader().read()]) {
      const answer = await behind(read).fetch(toRequest(signed()));
      expect([answer.status, (await answer.json()).error]).toEqual([500, "body_consumed"]);
      expect(results.at(-1).hint).toContain("Mount the webhook before");
    }
  });

  it("verifies bytes that Hono kept, and never takes a lost BOM for a forgery", async () => {
    const body = JSON.stringify(event({ data: { text: "Я" } }), null, 2);
    for (const method of ["json", "text", "arrayBuffer"]) {
      const app = behind((c) => c.req[method]());
      const lost = Hono === Hono48 && method === "json";
      expect((await app.fetch(toRequest(signed({ body })))).status).toBe(lost ? 500 : 200);
      for (const frame of [withLength, (request) => request]) {
        const answer = await app.fetch(toRequest(frame(signed({ body: `\ufeff${body}` }))));
        expect(answer.status).toBe(method === "arrayBuffer" ? 200 : 500);
      }
      const forged = await app.fetch(toRequest(withLength(signed({ secret: "forged" }))));
      expect(forged.status).toBe(401);
    }
  });

  it("lets the route read the body again, in every way", async () => {
    const readers = [
      async (c) => JSON.stringify(await c.req.json()),
      (c) => c.req.text(),
      async (c) => Buffer.from(await c.req.arrayBuffer()).toString(),
      (c) => c.req.raw.text(),
      (c) => c.req.raw.clone().text(),
    ];
    let read;
    const app = new Hono().post("/hook", webhook(), async (c) => c.text(`${c.req.header("x-mine")} ${await read(c)}`));
    const { open, opened } = gate();
    const server = serve({ fetch: app.fetch, port: 0, hostname: "127.0.0.1" }, open);
    onTestFinished(() => void server.close());
    const url = `http://127.0.0.1:${(await opened).port}/hook`;
    for (read of readers) {
      for (const send of [(request) => post(url, request), (request) => app.fetch(toRequest(request))]) {
        const request = signed({ headers: { "x-mine": "kept" } });
        expect(await (await send(request)).text()).toBe(`kept ${request.body}`);
      }
    }
  });

  it("lets an option function, and an earlier middleware after a refusal, read the body", async () => {
    const seen = [];
    const app = new Hono()
      .use((c, next) => next().then(async () => seen.push((await c.req.json()).space_id)))
      .post("/hook", webhook({ secret: async (c) => (await c.req.json()).space_id }), ok);
    const answers = [await app.fetch(toRequest(signed({ secret: "sp-1" }))), await app.fetch(toRequest(signed()))];
    expect([answers.map(({ status }) => status), seen]).toEqual([
      [200, 401],
      ["sp-1", "sp-1"],
    ]);
  });

  it("runs no route after a timeout answered during the claim, and runs the retry", async () => {
    const [store, landing, route] = [memoryStore(), gate(), vi.fn(ok)];
    const claim = (...args) => landing.opened.then(() => store.claim(...args));
    const app = new Hono()
      .use("/slow", (c, next) => Promise.race([next(), sleep(20).then(() => c.text("late", 504))]))
      .post("/*", webhook({ store: { ...store, claim } }), route);
    const request = signed();
    expect((await app.fetch(toRequest(request, "http://localhost/slow"))).status).toBe(504);
    landing.open();
    await expect.poll(() => results.at(-1)).toMatchObject({ outcome: "refused", status: 504 });
    expect([(await app.fetch(toRequest(request))).status, route.mock.calls.length]).toEqual([200, 1]);
  });

  it("puts nothing named partyflow on c.req", async () => {
    const app = new Hono().post("/hook", webhook(), (c) => c.json("partyflow" in c.req));
    expect(await (await app.fetch(toRequest(signed()))).json()).toBe(false);
  });

  it("holds a body to the limit when its Content-Length lies", async () => {
    const app = new Hono().post("/hook", webhook({ maxBodyBytes: 100 }), ok);
    expect((await app.fetch(toRequest(signed({ headers: { "content-length": "10" } })))).status).toBe(413);
  });

  it.each([
    ["returns nothing", () => {}],
    ["throws what is no Error", () => Promise.reject("text")],
  ])("releases a delivery whose route %s", async (_, route) => {
    const run = vi.fn(route);
    const app = new Hono().onError((_, c) => c.text("error", 500)).post("/hook", webhook(), run);
    const request = signed();
    for (let i = 0; i < 2; i++)
      expect((await app.fetch(toRequest(request)).catch(() => ({ status: 500 }))).status).toBe(500);
    expect([run.mock.calls.length, results.at(-1).outcome]).toEqual([2, "failed"]);
  });

  it("keeps the headers of an earlier middleware on its own answers", async () => {
    const app = new Hono().use((c, next) => c.header("x-request-id", "7") ?? next()).post("/hook", webhook(), ok);
    expect((await app.fetch(toRequest(signed({ secret: "x" })))).headers.get("x-request-id")).toBe("7");
  });
});
