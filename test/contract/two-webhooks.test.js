// Two webhooks in one process.

import { createServer } from "node:http";
import { createRequire } from "node:module";
import { createFetchHandler, memoryStore } from "@partyflow-webhooks/core";
import { partyflowWebhook } from "@partyflow-webhooks/express";
import express from "express";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { brief, targets } from "../support/adapters.js";
import { event, post, signed, toRequest } from "../support/requests.js";
import { listen } from "../support/sockets.js";

const ofBot = (secret, body, age) => signed({ scheme: "bot", secret, body, age });

describe.each(targets)("$name", ({ serve, tenantOf }) => {
  const setUps = {
    "two receivers on one store": async (namespace) => {
      const store = memoryStore();
      return Promise.all(["a", "b"].map((secret) => serve({ secret, namespace, store })));
    },
    "one receiver with a secret function": async (namespace) =>
      Array(2).fill(await serve({ secret: tenantOf, namespace })),
  };

  it.each(Object.keys(setUps))("fails a second bot under the first bot's namespace, with %s", async (name) => {
    const [[a, b], body] = [await setUps[name]("my-app"), event()];
    const [toA, toB] = [() => a.send(ofBot("a", body)), () => b.send(ofBot("b", body), { tenant: "b" })];
    expect([await toA(), await toB(), await toB(), await toA()].map(brief)).toEqual([
      "200",
      "500 handler_failed",
      "500 handler_failed",
      "200 duplicate",
    ]);
    expect(b.results.find(({ code }) => code).hint).toMatch(/\/hook\/a and \/hook\/b.*its own `namespace`/);
  });

  it.each(["outgoing", "bot"])("says that the secrets are swapped, and refuses the %s request", async (scheme) => {
    const app = await serve({ secret: { outgoing: "of-bot", bot: "of-outgoing" } });
    for (const secret of [`of-${scheme}`, "forged"])
      expect(brief(await app.send(signed({ scheme, secret })))).toBe("401 invalid_signature");
    expect([app.runs, app.results.map(({ hint }) => hint.includes("swapped"))]).toEqual([[], [true, false]]);
  });

  it.each([
    ["the default namespace", undefined],
    ["a namespace for each", tenantOf],
  ])("runs both bots with %s", async (_, namespace) => {
    const [app, body] = [await serve({ secret: tenantOf, namespace }), event()];
    for (const tenant of ["a", "b"]) expect(brief(await app.send(ofBot(tenant, body), { tenant }))).toBe("200");
  });

  it.each([
    ["a rotation", "new", "a"],
    ["a moved URL", "old", "b"],
  ])("still sees a duplicate after %s", async (_, secret, tenant) => {
    const [app, body] = [await serve({ secret: ["new", "old"], namespace: "my-bot" }), event()];
    const responses = [await app.send(ofBot("old", body, 5)), await app.send(ofBot(secret, body), { tenant })];
    expect(responses.map(brief)).toEqual(["200", "200 duplicate"]);
  });
});

it.each([
  ["one secret", "a", 700, 2],
  ["two secrets", { outgoing: "a", bot: "b" }, 700, 3],
  ["two secrets", { outgoing: "a", bot: "b" }, 100_000, 2],
])("with %s, %o, a forgery of %i bytes costs %i HMACs", async (_, secret, size, count) => {
  const forged = toRequest(signed({ secret: "forged", body: event({ data: "x".repeat(size) }) }));
  const createHmac = vi.spyOn(process.getBuiltinModule("node:crypto"), "createHmac");
  const { status } = await createFetchHandler({ secret, handler() {} })(forged);
  expect([status, createHmac.mock.calls.length]).toEqual([401, count]);
});

describe.each([{}, { scheme: "outgoing" }])("behind a subscription's webhook with %o", (options) => {
  it.each(["/hook", "/hook/bot"])("a bot's webhook at %s is named as a cause of the refusal", async (path) => {
    const onResult = vi.fn();
    const app = express()
      .use("/hook", partyflowWebhook({ ...options, secret: "a", handler() {}, onResult }))
      .post(path, partyflowWebhook({ secret: "b", handler() {} }));
    const { url, close } = await listen(createServer(app));
    onTestFinished(close);
    expect((await post(url + path, ofBot("b"))).status).toBe(401);
    expect(onResult.mock.calls[0][0].hint).toMatch(/two webhooks.*one path.*prefix/);
  });
});

describe("the memory of bots' events", () => {
  function bot(name, create = createFetchHandler) {
    const receive = create({ secret: name, namespace: "shared", store: false, handler() {} });
    return async (body) => (await receive(toRequest(ofBot(name, body), `http://localhost/${name}`))).status;
  }

  it("is shared by two copies of the library", async () => {
    const [other, body] = [createRequire(import.meta.url)("@partyflow-webhooks/core").createFetchHandler, event()];
    expect([other === createFetchHandler, await bot("a")(body), await bot("b", other)(body)]).toEqual([
      false,
      200,
      500,
    ]);
  });

  it("is bounded, and keeps an event that is still being retried", { timeout: 120_000 }, async () => {
    const [a, b, retried, forgotten] = [bot("a"), bot("b"), event(), event()];
    await a(retried).then(() => a(forgotten));
    for (let i = 0; i < 20_000; i++) {
      await a(event());
      if (i % 5000 === 0) expect(await b(retried)).toBe(500);
    }
    expect([await b(retried), await b(forgotten)]).toEqual([500, 200]);
  });
});
