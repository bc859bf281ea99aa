// A mistake in how the app is wired gets a prompt 5xx, and a hint that names it and does not blame the secret.
import { createServer } from "node:http";
import { inspect } from "node:util";
import { createFetchHandler, createVerifier, memoryStore } from "@partyflow-webhooks/core";
import { partyflowWebhook } from "@partyflow-webhooks/express";
import express from "express";
import { expect, it, onTestFinished, vi } from "vitest";
import { spyOnConsole } from "../support/console.js";
import { run } from "../support/processes.js";
import { event, post, SECRET, signed, toRequest, withHeaders } from "../support/requests.js";
import { listen } from "../support/sockets.js";
import { receiver } from "./receiving.js";

const genuine = signed({ body: JSON.stringify(event(), null, 2) });
const declared = withHeaders(genuine, { "content-length": genuine.body.length });
const chunked = withHeaders(genuine, { "transfer-encoding": "chunked" });
const streaming = ({ headers }, source) =>
  new Request("http://x/", { method: "POST", headers, body: new ReadableStream(source), duplex: "half" });
const asText = { start: (stream) => stream.enqueue(`${genuine.body}`) ?? stream.close() };
const locked = (request) => request.body.getReader() && request;

it.concurrent.for([
  ["a context object", () => ({ request: toRequest(genuine), params: {} }), /not a Request/],
  [
    "an event with a method and headers",
    () => ({ method: "POST", headers: new Headers(genuine.headers) }),
    /not a Request/,
  ],
  ["nothing", () => undefined, /not a Request/],
  ["a body that another reader holds", () => locked(toRequest(declared)), /earlier layer read the body/],
  ["a chunked body that another reader holds", () => locked(toRequest(chunked)), /earlier layer read the body/],
  [
    "a body that was serialised again",
    () => toRequest({ ...declared, body: JSON.stringify(JSON.parse(genuine.body)) }),
    /rebuilt/,
  ],
  ["a parsed object as the body", () => toRequest({ ...declared, body: {} }), /rebuilt/],
  ["no body", () => toRequest({ ...declared, body: undefined }), /has 0 bytes/],
  ["a chunked stream that was used up", () => streaming(chunked, { start: (stream) => stream.close() }), /has 0 bytes/],
  ["a stream of text", () => streaming(declared, asText), /setEncoding/],
  ["a chunked stream of text", () => streaming(chunked, asText), /setEncoding/],
  ["a stream that never ends", () => streaming(declared, {}), /earlier body parser.* has read the stream/],
])("the fetch handler names the mistake when it is given %s", async ([, make, hint], { expect }) => {
  const { fetch, results, handler } = receiver();
  expect(Math.floor((await fetch(make())).status / 100)).toBe(5);
  expect([results[0].hint, handler.mock.calls]).toEqual([expect.stringMatching(hint), []]);
  expect(results[0].hint).not.toMatch(/secret/);
});

it.each([
  [
    "the fetch handler is mounted in Express",
    () => createFetchHandler({ secret: SECRET, handler() {} }),
    /not a Request/,
  ],
  ["the middleware's factory is mounted without a call", () => partyflowWebhook, /Call it/],
])("responds with 500 when %s", async (_, make, hint) => {
  const printed = spyOnConsole();
  const { url, close } = await listen(createServer(express().set("env", "development").use(make())));
  onTestFinished(close);
  expect((await post(url, genuine)).status).toBe(500);
  await expect.poll(() => printed.mock.calls.join()).toMatch(hint);
});

it("has the verifier follow the same rules in WebhookError.status", async () => {
  const verify = createVerifier({ secret: SECRET });
  const forged = signed({ secret: "rotated" });
  for (const [headers, body, expected] of [
    [forged.headers, forged.body, { status: 401, code: "invalid_signature" }],
    [
      { ...forged.headers, "User-Agent": "PartyFlow-Webhook/2" },
      forged.body,
      { status: 503, code: "invalid_signature" },
    ],
    [toRequest(genuine), genuine.body, { status: 500, hint: expect.stringContaining("request.headers") }],
    [declared.headers, JSON.stringify(JSON.parse(genuine.body)), { status: 500, code: "body_consumed" }],
  ])
    await expect(verify(headers, body)).rejects.toMatchObject(expected);
});

it("falls back to WebCrypto where getBuiltinModule throws", async () => {
  vi.spyOn(process, "getBuiltinModule").mockImplementation(() => JSON.parse(""));
  expect(await receiver().send(signed())).toBe("ran");
});

it.each([
  ["production", 1],
  ["test", 0],
])("with NODE_ENV %s, warns %i times of a middleware that is made for each request", async (NODE_ENV, count) => {
  const program = `import { createFetchHandler, sign } from "@partyflow-webhooks/core";
    console.warn = console.log;
    const body = '{"event_id":"e","event_type":"t"}';
    for (let i = 0; i < 50; i++) await createFetchHandler({ secret: "${SECRET}", handler() {} })(
      new Request("http://x/", { method: "POST", body, headers: await sign({ secret: "${SECRET}", body }) }));`;
  const output = await run(process.execPath, ["--input-type=module", "-e", program], { env: { NODE_ENV } });
  expect(output.match(/Make the middleware once/g) ?? []).toHaveLength(count);
});

it.each(['{"text": hunter2}', "hunter2", '{"a":"hunter2" at position 5'])(
  "never quotes the malformed body %s",
  async (body) => {
    const { send, results } = receiver();
    expect(await send(signed({ body }))).toBe("invalid_payload");
    expect(inspect(results)).not.toContain("hunter2");
  },
);

const withCommand = () => Object.assign(new Error("WRONGPASS"), { code: "E1", command: { args: ["hunter2"] } });

it.each([
  ["a field", withCommand],
  ["a cause", () => new Error("WRONGPASS", { cause: withCommand() })],
  ["a nested error", () => Object.assign(new Error("WRONGPASS"), { lastNodeError: withCommand() })],
  ["a hidden field", () => Object.defineProperty(new Error("WRONGPASS"), "parameters", { value: ["hunter2"] })],
  ["its message", () => new Error('WRONGPASS, command was: ["auth","hunter2"]')],
])("drops the credentials that a store's error has in %s", async (_, make) => {
  for (const options of [
    { store: { ...memoryStore(), claim: () => Promise.reject(make()) } },
    { store: { ...memoryStore(), complete: () => Promise.reject(make()) }, leaseSeconds: 0.1 },
    { store: () => Promise.reject(make()) },
  ]) {
    const { send, results, fetch } = receiver(options);
    await send(signed()).then(fetch.drain);
    expect(results[0].error.message).toContain("WRONGPASS");
    expect(inspect(results, { showHidden: true, depth: 9 })).not.toContain("hunter2");
  }
});
