import { createServer } from "node:https";
import { createServer as createTcpServer } from "node:net";
import { inspect } from "node:util";
import { createSender, SendError } from "@partyflow-webhooks/core";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { run } from "../support/processes.js";
import { isSigned, recorder } from "../support/recorder.js";
import { SECRET } from "../support/requests.js";
import { freePort, listen } from "../support/sockets.js";

const TOKEN = "whk_only-for-tests-0123456789";
const send = (origin, options, extra) =>
  createSender({ url: `${origin}/incoming/${TOKEN}`, secret: SECRET, ...options }).send({ text: "Hi" }, extra);

async function failure(sending) {
  const error = await sending.then(
    () => expect.unreachable(),
    (thrown) => thrown,
  );
  expect(error).toBeInstanceOf(SendError);
  expect(inspect(error, { depth: 9, showHidden: true })).not.toMatch(new RegExp(`${TOKEN}|${SECRET}`));
  return error;
}

it.each([undefined, "native", "slack"])("signs the very bytes that it sends, with scheme %s", async (scheme) => {
  const { url, requests } = await recorder((res, request) =>
    res.end(JSON.stringify({ signed: isSigned(request, scheme ?? "native", SECRET) })),
  );
  let serialised = 0;
  const message = { text: "Сборка 🎉", extra: { toJSON: () => ++serialised } };
  expect(await createSender({ url, secret: `${SECRET}\n`, scheme }).send(message)).toEqual({ signed: true });
  expect([`${requests[0].body}`, requests[0].headers["content-type"]]).toEqual([
    '{"text":"Сборка 🎉","extra":1}',
    "application/json",
  ]);
});

it("sends no signature without a secret, and takes an answer that is not JSON", async () => {
  vi.stubEnv("PARTYFLOW_SIGNING_SECRET", SECRET);
  const { url, requests } = await recorder((res, _, count) => res.end(count === 1 ? "ok" : ""));
  expect([await send(url, { secret: undefined }), await send(url)]).toEqual(["ok", undefined]);
  expect(Object.keys(requests[0].headers).filter((name) => name.startsWith("x-"))).toEqual([]);
});

it("retries over a real socket, with a new signature", async () => {
  const { url, requests } = await recorder((res, _, count) =>
    res.writeHead(count === 1 ? 429 : 200, { "retry-after": "1" }).end("{}"),
  );
  await send(url);
  expect(requests.map((request) => isSigned(request, "native", SECRET))).toEqual([true, true]);
  expect(requests[0].headers["x-partyflow-signature"]).not.toBe(requests[1].headers["x-partyflow-signature"]);
});

it.each([
  [400, "rejected"],
  [401, "unauthorized"],
  [404, "rejected"],
  [408, "rejected"],
  [500, "server_error"],
  [307, "redirected"],
])("does not retry a %i, and hides what the answer echoes", async (status, code) => {
  const { url, requests } = await recorder((res, request) =>
    res
      .writeHead(status, { location: "/elsewhere" })
      .end(JSON.stringify({ error: `no ${request.url} ${SECRET}\u001b` })),
  );
  const error = await failure(send(url));
  expect([error.code, error.status, requests.length]).toEqual([code, status, 1]);
  expect(error.message).toContain("no /incoming/... ...\\u001b");
});

it.each([
  ["timeout", () => {}],
  ["timeout", (res) => res.write("{")],
  ["connection_lost", (res) => res.destroy()],
])("does not retry after a %s, for the message may be posted", async (code, respond) => {
  const { url, requests } = await recorder(respond);
  expect([(await failure(send(url, { timeoutSeconds: 0.5 }))).code, requests.length]).toEqual([code, 1]);
});

it("retries a connection that was never made", async () => {
  const attempts = vi.spyOn(globalThis, "fetch");
  const error = await failure(send(`http://127.0.0.1:${await freePort()}`, { maxAttempts: 2 }));
  expect([error.code, error.message, attempts.mock.calls.length]).toEqual([
    "connection_failed",
    expect.stringContaining("Could not connect (ECONNREFUSED), so the message was not sent."),
    2,
  ]);
});

it("says that nothing was sent when TLS fails, and keeps the cause", async () => {
  const pem = await run("openssl", "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -keyout - -out -".split(" "));
  const untrusted = await listen(createServer({ key: pem, cert: pem }, () => expect.unreachable()));
  const rude = await listen(createTcpServer((socket) => socket.once("data", () => socket.destroy())));
  onTestFinished(() => Promise.all([untrusted.close(), rude.close()]));
  for (const { port } of [untrusted, rude, await recorder()]) {
    const error = await failure(send(`https://127.0.0.1:${port}`, { maxAttempts: 1 }));
    expect([error.code, error.message]).toEqual(["connection_failed", expect.stringMatching(/TLS.*was not sent/)]);
    expect(error.message).toContain(error.cause.cause.code);
  }
});

it("keeps the token out of a cause that quotes the URL", async () => {
  vi.stubGlobal("fetch", ({ url }) =>
    Promise.reject(new Error(`no route to ${url}`, { cause: { message: url, url } })),
  );
  expect((await failure(send("https://partyflow.invalid"))).cause.message).toBe(
    "no route to https://partyflow.invalid/incoming/...",
  );
});

it.each([
  [200, "sent", 1],
  [429, "rate_limited", 2],
  [503, "server_error", 2],
  [400, "rejected", 1],
])("lets a %i decide, though its body breaks off", async (status, outcome, attempts) => {
  const { url, requests } = await recorder((res) => res.writeHead(status).write("{", () => res.destroy()));
  const result = await send(url, { maxAttempts: 2 }).then(
    (answer) => answer ?? "sent",
    ({ code }) => code,
  );
  expect([result, requests.length]).toEqual([outcome, attempts]);
});

it("names the causes of a 401, and clock drift only where the Date shows it", async () => {
  const { url } = await recorder((res, _, count) =>
    res.writeHead(401, count === 1 ? {} : { date: new Date(Date.now() - 900_000).toUTCString() }).end(),
  );
  expect((await failure(send(url))).message).toMatch(/wrong secret.*other scheme\.$/);
  expect((await failure(send(url))).message).toMatch(/clock is 9\d\d s ahead/);
});

it("stops when the signal aborts: before, during and between attempts", async () => {
  const reason = new Error("stop");
  for (const respond of [() => {}, (res) => res.writeHead(503, { "retry-after": "50" }).end()]) {
    const controller = new AbortController();
    const { url, requests } = await recorder((res) => setTimeout(() => controller.abort(reason), 50) && respond(res));
    for (let i = 0; i < 2; i++) await expect(send(url, {}, { signal: controller.signal })).rejects.toBe(reason);
    expect(requests).toHaveLength(1);
  }
});

describe("waits", () => {
  async function waitsFor(answer, options) {
    vi.useFakeTimers({ now: 1e12 });
    onTestFinished(() => vi.useRealTimers());
    const times = [];
    vi.stubGlobal("fetch", async () => times.push(Date.now()) && new Response(null, answer()));
    const error = failure(send("https://partyflow.invalid", options));
    await vi.runAllTimersAsync();
    return { error: await error, waits: times.slice(1).map((time, i) => time - times[i]) };
  }

  it.each([
    [400, false],
    [429, false],
    [500, true],
    [502, true],
    [503, false],
    [504, true],
  ])("a %i has mayHavePosted %s, and is then never sent again", async (status, mayHavePosted) => {
    const { error, waits } = await waitsFor(() => ({ status }));
    expect([error.mayHavePosted, waits.length]).toEqual([mayHavePosted, [429, 503].includes(status) ? 3 : 0]);
  });

  it.each([429, 503])("back off with jitter after a %i, four attempts in all", async (status) => {
    vi.spyOn(Math, "random").mockReturnValueOnce(0).mockReturnValueOnce(0.5).mockReturnValueOnce(1);
    const { error, waits } = await waitsFor(() => ({ status }));
    expect([error.status, waits]).toEqual([status, [250, 750, 2000]]);
  });

  it("follow Retry-After in both forms, and leave a long one to the caller", async () => {
    const asking = (value) =>
      waitsFor(() => ({ status: 429, headers: { "retry-after": value() } }), { maxAttempts: 2 });
    expect((await asking(() => "7")).waits).toEqual([7000]);
    expect((await asking(() => new Date(Date.now() + 9000).toUTCString())).waits).toEqual([9000]);
    expect(await asking(() => "3600")).toMatchObject({
      waits: [],
      error: { code: "rate_limited", retryAfterSeconds: 3600 },
    });
  });
});

it("takes HTTPS or loopback only, and never shows a bad URL", () => {
  for (const host of ["https://partyflow.invalid", "http://localhost:1", "http://127.0.0.1", "http://[::1]"]) {
    expect(createSender({ url: `${host}/${TOKEN}\n` })).toHaveProperty("send");
  }
  for (const host of [
    "http://partyflow.invalid",
    "http://127.0.0.1.invalid",
    "ftp://localhost",
    "partyflow.invalid",
    "https://a:b@partyflow.invalid",
  ]) {
    const create = () => createSender({ url: `${host}/${TOKEN}` });
    expect(create).toThrow("`url` must");
    expect(create).not.toThrow(TOKEN);
  }
  for (const option of [{ secret: "" }, { scheme: "bot" }, { maxAttempts: 0 }, { timeoutSeconds: Number.NaN }]) {
    expect(() => createSender({ url: "https://partyflow.invalid", ...option })).toThrow(Object.keys(option)[0]);
  }
});
