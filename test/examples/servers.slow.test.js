import { readFileSync } from "node:fs";
import { expect, it, onTestFinished } from "vitest";
import { run } from "../support/processes.js";
import { programs, root } from "../support/programs.js";
import { isSigned, recorder } from "../support/recorder.js";
import { event, post, SECRET, signed } from "../support/requests.js";
import { startRedis } from "../support/servers.js";
import { startScript, startServer } from "./examples.js";

it.each(["express", "fastify", "hono"])("the %s example prints a delivery once, and stops on SIGTERM", async (name) => {
  const { send, stop } = await startServer(`${name}/server`);
  const request = signed({ body: event({ data: { text: "hello \u001b\u009b" } }) });
  expect([await send(request), await send(request), await send(signed({ secret: "x" }))]).toEqual([
    "200",
    "200 duplicate",
    "401",
  ]);
  const { code, stdout } = await stop("SIGTERM");
  expect([code, stdout.match(/hello .{8}/g)]).toEqual([0, ["hello \\x1B\\x9B"]]);
});

it.each([SECRET, ""])(
  "the demo shows three outcomes, and the commands that it prints work (secret %j)",
  async (secret) => {
    const env = { PARTYFLOW_SIGNING_SECRET: secret };
    const { waitFor, seen } = await startServer("express/demo", env);
    await waitFor(/Still serving/);
    expect(seen.stdout.match(/Answered \d+.{0,22}/g)).toEqual([
      'Answered 200 {"ok":true}',
      'Answered 200 {"ok":true,"duplicate',
      'Answered 401 {"ok":false,"error":"',
    ]);
    expect(seen.output).not.toContain("whsec_");
    const commands = seen.stdout.replaceAll("\\\n", "").match(/(npm run|curl http).*/g);
    const outputs = [];
    for (const command of commands) outputs.push(await run("sh", ["-c", command], { cwd: root, env }));
    expect(outputs).toEqual([expect.stringContaining("got 200"), expect.stringContaining("13 of 13"), '{"ok":true}']);
  },
);

it("the demo says in one line that its port is busy", async () => {
  const { port } = await recorder();
  expect(await startScript("express/demo", { PORT: `${port}` }).exited).toMatchObject({
    code: 1,
    output: `Port ${port} is already in use. Set PORT to another.\n`,
  });
});

it.skipIf(!programs.redis)("two Redis replicas share their dedupe", async () => {
  const redis = await startRedis();
  onTestFinished(redis.stop);
  const [one, two] = await Promise.all(
    [1, 2].map(() => startServer("redis-replicas/server", { REDIS_URL: redis.url })),
  );
  const request = signed();
  expect([await one.send(request), (await one.stop("SIGTERM")).code, await two.send(request)]).toEqual([
    "200",
    0,
    "200 duplicate",
  ]);
});

async function startRelay(respond) {
  const platform = await recorder(respond);
  const env = { PARTYFLOW_INCOMING_URL: `${platform.url}/token`, PARTYFLOW_INCOMING_SECRET: "onward" };
  return {
    ...(await startServer("relay/server", env)),
    posted: () => platform.requests.map(({ body }) => JSON.parse(body)),
  };
}

it("the relay posts only a verified request's message, signed with its own secret, and once for Slack's retries", async () => {
  const { send, posted } = await startRelay((res, request) =>
    res.writeHead(isSigned(request, "native", "onward") ? 200 : 401).end(),
  );
  const callback = { type: "event_callback", token: "secret", event_id: "Ev1", event: { text: "three", user: "U1" } };
  const answers = [
    await send(signed({ scheme: "slack", body: "token=secret&text=one" })),
    await send(signed({ scheme: "native", body: { text: "two" } })),
    await send(signed({ scheme: "native", secret: "forged" })),
    await send(signed({ scheme: "slack", body: callback, age: 60 })),
    await send(signed({ scheme: "slack", body: callback })),
  ];
  expect(answers).toEqual(["200", "200", "401", "200", "200 duplicate"]);
  expect(posted()).toEqual([{ text: "one" }, { text: "two" }, { text: "three" }]);
});

it("the relay returns Slack's challenge, and the upstream's status and Retry-After", async () => {
  const { url, posted } = await startRelay((res, { body }) =>
    res.writeHead(Number(JSON.parse(body).text), { "retry-after": "7" }).end(),
  );
  const challenge = await post(url, signed({ scheme: "slack", body: { type: "url_verification", challenge: "abc" } }));
  expect([await challenge.json(), posted()]).toEqual([{ challenge: "abc" }, []]);
  for (const status of [400, 404, 429, 503]) {
    const answer = await post(url, signed({ scheme: "native", body: { text: `${status}` } }));
    expect([answer.status, answer.headers.get("retry-after")]).toEqual([status, "7"]);
  }
});

it.skipIf(!programs.promtool)("the alert rules fire for two incidents, and stay quiet on a healthy day", async () => {
  expect(await run(programs.promtool, ["test", "rules", "examples/alerts.yml"])).toContain("SUCCESS");
});

it("the monitoring example counts one tenant's failures while others succeed, and a stranger adds no label", async () => {
  const { url } = await startServer("monitoring/server", { TENANT_SECRETS: JSON.stringify({ a: "old", b: SECRET }) });
  for (let i = 0; i < 12; i++)
    for (const tenant of ["a", "b", `stranger${i}`]) await post(`${url}/${tenant}`, signed());
  const metrics = await (await fetch(new URL("/metrics", url))).text();
  expect(metrics.match(/^partyflow_consecutive_failures.*/gm)).toEqual([
    'partyflow_consecutive_failures{tenant="a"} 12',
    'partyflow_consecutive_failures{tenant="b"} 0',
  ]);
  expect(metrics).not.toContain("stranger");
});

it("the monitoring example logs both ids, and gives every series that the alert rules use", async () => {
  const { send, url, seen, waitFor } = await startServer("monitoring/server");
  const metrics = async () => (await fetch(new URL("/metrics", url))).text();
  const request = signed({ id: "d-1", body: event({ event_id: "e-1", event_type: "SENDERS_CHOICE" }) });
  for (const each of [request, request, signed({ secret: "wrong" }), signed({ age: -900 })]) await send(each);
  for (let i = 0; i < 8; i++)
    await send(signed({ id: `d-fail-${i}`, body: event({ event_id: `e-fail-${i}`, data: { text: "fail" } }) }));
  await fetch(url, { method: "POST" });

  const text = await metrics();
  for (const line of [
    'partyflow_requests_total{outcome="failed",status="5xx",code="handler_failed"} 8',
    "partyflow_duration_seconds_count 10",
    "partyflow_repeats_total 1",
    'partyflow_consecutive_failures{tenant="default"} 10',
  ]) {
    expect(text.split("\n")).toContain(line);
  }
  expect(text).not.toMatch(/SENDERS_CHOICE|d-1/);
  const used = readFileSync(`${root}/examples/monitoring/alerts.yml`, "utf8").match(/partyflow_\w+/g);
  expect(used.filter((name) => !name.includes("inbox") && !text.includes(name))).toEqual([]);

  await send(signed());
  expect(await metrics()).toContain('partyflow_consecutive_failures{tenant="default"} 0');
  await waitFor(/Failing on request.*\n/);
  const failure = seen.stdout.split("\n").find((line) => line.includes("Failing on request"));
  expect(JSON.parse(failure)).toMatchObject({ deliveryId: "d-fail-0", eventId: "e-fail-0" });
});
