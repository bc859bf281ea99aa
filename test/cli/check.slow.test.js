import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { getRequestListener } from "@hono/node-server";
import { createFetchHandler, createRouter } from "@partyflow-webhooks/core";
import { partyflowWebhook } from "@partyflow-webhooks/express";
import express from "express";
import { expect, it, onTestFinished, vi } from "vitest";
import { targets } from "../support/adapters.js";
import { root } from "../support/programs.js";
import { isSigned, recorder } from "../support/recorder.js";
import { now, SCHEMES, SECRET, signed } from "../support/requests.js";
import { listen } from "../support/sockets.js";
import { cli, cliJson } from "./cli.js";

it.each(targets)("passes $name, and marks what reaches the handler as a test", async ({ serve }) => {
  const app = await serve();
  const { code, stdout } = await cli(["check", app.url]);
  expect([code, stdout]).toEqual([
    0,
    expect.stringMatching(/^Sending.*real handler.*\n(ok .*\n){13}13 of 13.*\n.*ran twice/),
  ]);
  expect(app.runs.map(({ event }) => event.data.text.includes("This is a test"))).toEqual(Array(5).fill(true));
  expect(app.runs.map(({ event }) => event.space_id)).toEqual(Array(5).fill("00000000-0000-0000-0000-000000000000"));
});

it.each(["outgoing", "bot"])("runs none of a router's listeners for real events of the %s scheme", async (scheme) => {
  const [listener, types] = [vi.fn(), readFileSync(join(root, "packages/core/src/events/types.ts"), "utf8")];
  const realTypes = types.match(/(?<=^ {2})[A-Z_]+(?=:)/gm);
  const handler = createRouter({ botId: "b" }).on(realTypes, listener).onMention(listener).onDirect(listener);
  const app = await targets[1].serve({ handler });
  expect(await cliJson(["check", app.url, "--scheme", scheme])).toMatchObject({ code: 0, ok: true });
  expect([realTypes.length, listener.mock.calls]).toEqual([10, []]);
});

it.each(SCHEMES)("passes a receiver of the %s scheme", async (scheme) => {
  const app = await targets[0].serve({ scheme });
  expect(await cliJson(["check", app.url, "--scheme", scheme])).toMatchObject({ code: 0, ok: true });
});

const signatureOf = ({ headers }) => headers["x-partyflow-signature"];
const withSignature = (request, value) => ({
  ...request,
  headers: { ...request.headers, "x-partyflow-signature": value },
});
const genuine = (request) => isSigned(request, "outgoing", SECRET);
const seen = new Set();

// Each is a correct receiver but for one fault, and gives the status to answer with.
const faults = {
  genuine: () => 401,
  repeat: (request) => genuine(request) && (seen.size === seen.add(signatureOf(request)).size ? 409 : 200),
  no_signature: (request) => !signatureOf(request) && 200,
  wrong_secret: (request) => /^sha256=\w{64}$/.test(signatureOf(request)) && 200,
  changed_body: (request) =>
    genuine({ ...request, body: Buffer.from(`${request.body}`.replace("Kindly", "Please")) }) && 200,
  junk_after_signature: (request) =>
    genuine(
      withSignature(request, `sha256=${Buffer.from(signatureOf(request)?.slice(7) ?? "", "hex").toString("hex")}`),
    ) && 200,
  other_scheme: (request) => isSigned(request, "native", SECRET) && 200,
  late_retry: ({ headers }) => now() - headers["x-partyflow-timestamp"] > 300 && 401,
  large_event: ({ body }) => body.length > 102_400 && 413,
  odd_bytes: ({ headers, body }) =>
    signed({ body: JSON.parse(body), timestamp: headers["x-partyflow-timestamp"] }).digest !==
      signatureOf({ headers })?.slice(7) && 401,
  unknown_event: (request) => genuine(request) && JSON.parse(request.body).event_type !== "MESSAGE_CREATED" && 400,
  in_time: (request) => signatureOf(request) === undefined && "hang",
  no_redirect: (request) => !genuine(request) && 302,
};
const alsoFails = {
  genuine: ["repeat", "late_retry", "large_event", "odd_bytes", "unknown_event"],
  wrong_secret: ["changed_body", "other_scheme"],
};

it.each(Object.keys(faults))("fails a receiver built with the fault %s", async (fault) => {
  const { url, requests } = await recorder((res, request) => {
    const status = faults[fault](request) || (genuine(request) ? 200 : 401);
    if (status !== "hang") res.writeHead(status, { location: "/login" }).end();
  });
  const { code, probes } = await cliJson(["check", `${url}/hook`]);
  const failed = probes.filter(({ result }) => result === "fail");
  expect([code, failed.map(({ id }) => id)]).toEqual([1, [fault, ...(alsoFails[fault] ?? [])]]);
  expect(failed[0]).toMatchObject({ cost: expect.stringMatching(/\w/), fix: expect.stringMatching(/\w/) });
  expect(new Set(requests.map((request) => request.url))).toEqual(new Set(["/hook"]));
});

it.each([
  "no_signature",
  "changed_body",
  "junk_after_signature",
  "other_scheme",
  "late_retry",
  "large_event",
  "odd_bytes",
])("still finds the fault %s in a receiver that also fails an unknown type", async (fault) => {
  const { url } = await recorder((res, request) => {
    const status = faults[fault](request) || (genuine(request) ? 200 : 401);
    if (status === 200) res.writeHead(422).end(`Unknown type in ${JSON.parse(request.body).event_id}`);
    else res.writeHead(status).end();
  });
  const { probes } = await cliJson(["check", url]);
  expect(probes.filter(({ result }) => result !== "pass").map(({ id }) => id)).toEqual([fault, "unknown_event"]);
});

it("names the unknown type if a receiver refuses it before it verifies anything", async () => {
  const { url } = await recorder((res) => res.writeHead(400).end());
  const { code, probes } = await cliJson(["check", url]);
  expect([code, probes[0], probes[10]]).toMatchObject([
    1,
    { id: "genuine", result: "fail", fix: expect.stringContaining("unknown type") },
    { id: "unknown_event", result: "fail" },
  ]);
});

it("fails a handler that throws, and still audits the verification in front of it", async () => {
  const app = await targets[1].serve({ handler: () => Promise.reject(new Error("down")) });
  const { code, probes } = await cliJson(["check", app.url]);
  expect([code, probes.filter(({ result }) => result !== "pass")]).toMatchObject([
    1,
    [{ id: "genuine", fix: expect.stringContaining("handler failed") }, { id: "unknown_event" }],
  ]);
});

it.each([
  ["outgoing", undefined, []],
  ["outgoing", false, [expect.stringMatching(/got 401.*rotate the secret/)]],
  ["bot", false, [expect.stringMatching(/got 401.*rotate the secret/)]],
  ["native", false, []],
])(
  "notes, without failing, whether a rotation would lose events: %s, retryUnverified %s",
  async (scheme, retryUnverified, notes) => {
    const app = await targets[0].serve({ scheme, retryUnverified });
    expect(await cliJson(["check", app.url, "--scheme", scheme])).toMatchObject({ code: 0, ok: true, notes });
  },
);

it("fails a bot's receiver that refuses a late retry", async () => {
  const app = await targets[0].serve({ scheme: "bot", toleranceSeconds: 300 });
  const { code, probes } = await cliJson(["check", app.url, "--scheme", "bot"]);
  expect([code, probes.filter(({ result }) => result === "fail").map(({ id }) => id)]).toEqual([1, ["late_retry"]]);
});

const mounted = (options) => partyflowWebhook({ secret: SECRET, handler() {}, ...options });
const fail = () => Promise.reject(new Error("down"));

it.each([
  ["body_consumed", () => [express.json(), mounted()], /express\.json/],
  [
    "body_incomplete",
    () => [
      express.json(),
      getRequestListener(createFetchHandler({ secret: SECRET, handler() {} }), { overrideGlobalObjects: false }),
    ],
    /express\.json/,
  ],
  ["invalid_signature", () => [mounted({ secret: "another" })], /another secret/],
  [
    "missing_signature",
    () => [(req, _res, next) => delete req.headers["x-partyflow-signature"] && next(), mounted()],
    /drops its headers/,
  ],
  ["secret_unavailable", () => [mounted({ secret: fail })], /`secret` function/],
  ["store_unavailable", () => [mounted({ store: fail })], /store/],
])("names the one cause of %s, and blames nothing else", async (error, layers, fix) => {
  const { url, close } = await listen(createServer(express().use(layers())));
  onTestFinished(close);
  const { code, probes, notes } = await cliJson(["check", url]);
  expect([code, notes, probes.filter(({ result }) => result === "fail")]).toMatchObject([
    1,
    [],
    [{ id: "genuine", saw: expect.stringContaining(error), fix: expect.stringMatching(fix) }],
  ]);
});

it("stops by itself when a receiver never answers", { timeout: 60_000 }, async () => {
  const { url, requests } = await recorder(() => {});
  const { code, stdout } = await cli(["check", url]);
  expect([code, stdout]).toEqual([
    1,
    expect.stringMatching(/out of time[\s\S]*FAIL +responds within 5 s.*\n +Cost: .*\n +Fix: /),
  ]);
  // Each waited 5 s.
  expect(requests.length).toBeLessThanOrEqual(5);
});
