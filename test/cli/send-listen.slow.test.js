import { createRouter } from "@partyflow-webhooks/core";
import { expect, it } from "vitest";
import { isSigned, recorder } from "../support/recorder.js";
import { event, post, SCHEMES, SECRET, signed } from "../support/requests.js";
import { freePort } from "../support/sockets.js";
import { cli, cliJson, file, launch } from "./cli.js";

it.each(SCHEMES)("send signs a %s delivery", async (scheme) => {
  const { url, requests } = await recorder((res) => res.end("thanks"));
  const { code, stdout } = await cli(["send", url, "--scheme", scheme.toUpperCase(), "--text", "Привет"]);
  expect([code, isSigned(requests[0], scheme, SECRET)]).toEqual([0, true]);
  expect(`${requests[0].body}`).toContain('"text":"Привет"');
  expect(stdout).toMatch(/^ok .* 200\n +thanks\n$/);
});

it("send takes an event type in any case, with the platform's headers", async () => {
  const { url, requests } = await recorder();
  expect(await cliJson(["send", url, "--event", "reaction_Added"])).toMatchObject({ code: 0, ok: true, status: 200 });
  expect(requests[0].headers).toMatchObject({
    "x-partyflow-event": "REACTION_ADDED",
    "x-partyflow-webhook-version": "1",
    "user-agent": "PartyFlow-Webhook/1.0",
  });
});

it("send makes a message that triggers a bot's listeners", async () => {
  const [{ url, requests }, heard] = [await recorder(), []];
  await cli([
    "send",
    url,
    "--scheme",
    "bot",
    "--conversation",
    "c-1",
    "--mention",
    "u-2",
    "--mention",
    "bot-1",
    "--direct",
  ]);
  const router = createRouter({ botId: "bot-1" })
    .onMention(({ event }) => heard.push(event.conversation_id))
    .onDirect(({ event }) => heard.push(event.data.conversation_id));
  await router({ event: JSON.parse(requests[0].body) });
  expect(heard).toEqual(["c-1", "c-1"]);
});

it.each([
  [["--event", "reaction_added", "--mention", "u"], "Leave out --mention"],
  [["--scheme", "slack", "--direct"], "Leave out --direct"],
  [["--scheme", "native", "--conversation", "c"], "Leave out --conversation"],
  [["--conversation", ""], "--conversation is empty"],
  [["--file", "-", "--direct"], "cannot be used with"],
])("send refuses %j", async (flags, message) => {
  const result = await cli(["send", (await recorder()).url, ...flags]);
  expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});

it("send passes a file byte for byte", async () => {
  const { url, requests } = await recorder();
  const bytes = Buffer.concat([
    Buffer.from('\ufeff{ "event_type": "MINE", "a": "'),
    Buffer.from([0xff]),
    Buffer.from('" }\r\n'),
  ]);
  await cli(["send", url, "--file", file(bytes)]);
  expect([
    requests[0].body,
    requests[0].headers["x-partyflow-event"],
    isSigned(requests[0], "outgoing", SECRET),
  ]).toEqual([bytes, "MINE", true]);
});

it("send fails on a refusal, and shows the answer escaped and without the secret", async () => {
  const { url } = await recorder((res) => res.writeHead(401).end(`\u001b[2J\u009b${SECRET}`));
  for (const flags of [[], ["--json"]]) {
    const { code, stdout } = await cli(["send", url, ...flags], { env: { FORCE_COLOR: "1" } });
    expect([code, stdout]).toEqual([1, expect.stringContaining("\\u001b[2J\\u009b[secret]")]);
    expect(stdout).toMatch(/^[\n -~]+$/);
  }
});

it("send --retry repeats the same request, and shows each wait", async () => {
  const { url, requests } = await recorder((res, _, count) =>
    res.writeHead(count === 1 ? 503 : 200, { "retry-after": "1" }).end(),
  );
  const { code, stdout } = await cli(["send", url, "--retry"]);
  expect([code, requests[1]]).toEqual([0, requests[0]]);
  expect(stdout).toMatch(/Attempt 1.*503\n +Waiting 1.0 s.*\n.*Attempt 2.*200/);
});

async function listening(...args) {
  const listener = launch(["listen", "--port", "0", ...args]);
  return { ...listener, url: (await listener.waitFor(/http:\/\/127\.0\.0\.1:\d+/))[0] };
}

it("listen prints each delivery, escaped, and why one was refused", async () => {
  const { url, waitFor, stop } = await listening();
  const request = signed({ body: event({ event_type: "A\u001b[2J", data: { text: "b\u009b\n" } }) });
  const statuses = [];
  for (const each of [request, request, signed({ scheme: "slack" }), signed({ secret: "wrong" })])
    statuses.push((await post(url, each)).status);
  expect(statuses).toEqual([200, 200, 200, 401]);
  await waitFor(/secret is wrong/);
  const { code, stdout } = await stop("SIGINT");
  expect([code, stdout]).toEqual([0, expect.stringMatching(/^[\n -~]+$/)]);
  for (const part of [
    "200 A\\u001b[2J (outgoing)\n",
    '{"text":"b\\u009b\\n"}',
    "a duplicate",
    "INCOMING (slack)",
    "401 refused: invalid_signature",
  ]) {
    expect(stdout).toContain(part);
  }
});

it("listen forwards the same bytes and headers, and passes the answer back", async () => {
  const target = await recorder((res) => res.writeHead(429, { "retry-after": "7" }).end("later"));
  const { url, waitFor, seen } = await listening("--forward", `${target.url}/hook`, "--json");
  const request = signed({ body: `\ufeff${JSON.stringify(event(), null, 2)}\r\n`, headers: { "x-mine": "kept" } });
  const answer = await post(url, request);
  expect([answer.status, answer.headers.get("retry-after"), await answer.text()]).toEqual([429, "7", "later"]);
  expect([(await post(url, signed({ secret: "wrong" }))).status, target.requests]).toMatchObject([
    401,
    [{ url: "/hook", headers: request.headers, body: request.body }],
  ]);
  await waitFor(/invalid_signature.*\n/);
  expect(
    seen.stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).status),
  ).toEqual([undefined, 429, 401]);
});

it("listen answers 502 while the receiver behind it is down", async () => {
  const { url, waitFor } = await listening("--forward", `http://127.0.0.1:${await freePort()}`);
  expect((await post(url, signed())).status).toBe(502);
  await waitFor(/Connection refused/);
});

it.each(["outgoing", "bot", "native", "slack"])("listen passes check for the %s scheme", async (scheme) => {
  const { url } = await listening();
  expect((await cli(["check", url, "--scheme", scheme])).code).toBe(0);
});

it.each([[[]], [["--retry"]]])("send --delivery-id sets the header, with flags %j", async (flags) => {
  const { url, requests } = await recorder();
  await cli(["send", url, "--delivery-id", "d-7", ...flags]);
  expect(requests[0].headers["x-partyflow-delivery-id"]).toBe("d-7");
});

it.each([[[]], [["--json"]]])("every command copes with deeply nested JSON, with flags %j", async (flags) => {
  const deep = file(`{"event_id":"e","event_type":"t","data":${"[".repeat(100_000)}${"]".repeat(100_000)}}`);
  const { url, waitFor, seen } = await listening(...flags);
  expect((await cli(["send", url, "--file", deep, ...flags])).code).toBe(0);
  await waitFor(/nested more than 200 levels/);
  expect(seen.stderr).toBe("");
  const verified = await cli(["verify", deep, "--timestamp", "1", "--signature", `v1=${"0".repeat(64)}`, ...flags]);
  expect([verified.code, verified.stdout]).toEqual([1, expect.stringContaining("nested more than 200 levels")]);
});
