import { createFetchHandler, createRouter, createSender, createVerifier, memoryStore } from "@partyflow-webhooks/core";
import { expect, it, vi } from "vitest";
import { spyOnConsole } from "../support/console.js";
import { SECRET, signed, toRequest } from "../support/requests.js";
import { receiver } from "./receiving.js";

const create = (options) => () => createFetchHandler({ secret: SECRET, handler() {}, ...options });

it.each([
  ["stroe", "store"],
  ["secrets", "secret"],
  ["signingSecret", "secret"],
  ["tolerance", "toleranceSeconds"],
  ["leaseMs", "leaseSeconds"],
  ["maxBodySize", "maxBodyBytes"],
  ["onresult", "onResult"],
])("calls %s an unknown option, and suggests %s", (name, near) => {
  expect(create({ [name]: 1 })).toThrow(`unknown option \`${name}\`. Did you mean \`${near}\`?`);
});

it("says what a bad value should be, and what it is", () => {
  expect(create({ leaseSeconds: "30" })).toThrow(
    '`leaseSeconds` must be a positive number of seconds, but it is the string "30". If it comes from the environment, pass it through Number().',
  );
  expect(create({ store: Promise.resolve() })).toThrow("but it is a promise, which needs an await");
  expect(create({ maxBodyBytes: Number.NaN })).toThrow("but it is NaN");
});

it.each(["scheme", "leaseSeconds", "store", "handler", "toleranceSeconds"])(
  "never shows a secret that was given as %s",
  (name) => {
    for (const secret of [SECRET, "whsec_a", "redis://:hunter2@host"]) {
      for (const value of [secret, [secret], { [secret]: secret }]) {
        expect(create({ [name]: value })).toThrow(`\`${name}\` must be`);
        expect(create({ [name]: value })).not.toThrow(secret);
      }
    }
  },
);

it.each(["renew", "complete", "release"])("names the method %s that a store lacks", async (method) => {
  const store = { ...memoryStore(), [method]: undefined };
  expect(create({ store })).toThrow(`\`store\` has no method ${method}.`);
  const { send, results } = receiver({ store: () => store });
  expect([await send(signed()), results[0].error.message]).toEqual([
    "store_unavailable",
    expect.stringContaining(method),
  ]);
});

it.each([
  [createVerifier, { secret: SECRET, tolerance: 1 }, "toleranceSeconds"],
  [createSender, { url: "https://partyflow.invalid", timeout: 1 }, "timeoutSeconds"],
  [createRouter, { botID: "bot" }, "botId"],
])("%o refuses an unknown option", (make, options, near) => {
  expect(() => make(options)).toThrow(`Did you mean \`${near}\``);
});

it("keeps the error underneath, whichever step met it", async () => {
  const error = new Error("underneath");
  const fail = () => Promise.reject(error);
  const store = { ...memoryStore(), claim: fail };
  for (const options of [
    { secret: fail },
    { store: fail },
    { store },
    { namespace: fail },
    { dedupeKey: fail },
    { handler: fail },
  ]) {
    const { send, results } = receiver(options);
    await send(signed());
    expect(results[0].error).toBe(error);
  }
  const { fetch, results } = receiver();
  const body = new ReadableStream({ pull: fail });
  await fetch(new Request("http://localhost", { method: "POST", headers: signed().headers, body, duplex: "half" }));
  await fetch(toRequest(signed({ body: "{" })));
  expect(results.map((result) => [result.code, result.error])).toEqual([
    ["body_incomplete", error],
    ["invalid_payload", expect.any(SyntaxError)],
  ]);
});

it("blames `dedupeKey` only for its own errors", async () => {
  const error = new Error("underneath");
  const [own, other] = [receiver({ dedupeKey: () => Promise.reject(error) }), receiver({ dedupeKey: () => "id" })];
  await own.send(signed());
  const request = toRequest(signed());
  vi.spyOn(request.headers, "get").mockImplementation(() => {
    throw error;
  });
  await other.fetch(request);
  expect([...own.results, ...other.results]).toMatchObject([
    { status: 500, error, hint: expect.stringContaining("`dedupeKey`") },
    { status: 500, error, hint: expect.stringMatching(/^An unexpected error(?!.*dedupeKey)/) },
  ]);
});

it("logs an error's causes, and whatever else can be thrown", async () => {
  const warn = spyOnConsole();
  const loop = {};
  loop.cause = loop;
  for (const [thrown, text] of [
    [new Error("outer", { cause: new Error("inner") }), /outer[\s\S]*Caused by: Error: inner/],
    [Object.assign(Object.create(null), { code: 7 }), /\{"code":7\}/],
    [loop, /\{"cause":"\(repeated\)"\}$/],
    [Symbol("odd"), /Symbol\(odd\)/],
  ]) {
    await receiver({ onResult: undefined, handler: () => Promise.reject(thrown) }).send(signed());
    expect(warn.mock.lastCall[0]).toMatch(text);
  }
});
