// The manual's programs for rotating a secret, mounting the webhook first and opening an inbox, as they are written.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { createInbox } from "@partyflow-webhooks/inbox";
import postgres from "postgres";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { receiver } from "../core/receiving.js";
import { pages, snippetFile } from "../support/manual.js";
import { start } from "../support/processes.js";
import { programs, root } from "../support/programs.js";
import { recorder } from "../support/recorder.js";
import { event, SECRET, signed, toRequest, withHeaders } from "../support/requests.js";
import { redisCall, startPostgres, startRedis } from "../support/servers.js";
import { listen } from "../support/sockets.js";

await import(snippetFile("start/testing.md", "rotation.test.ts"));

describe.skipIf(!programs.redis)("a bot's rotation", () => {
  async function setUp(status = 200) {
    const redis = await startRedis();
    onTestFinished(redis.stop);
    const api = await recorder((res) => res.writeHead(status).end(JSON.stringify({ signing_secret: "whsec_new" })));
    const env = { REDIS_URL: redis.url, PARTYFLOW_API_URL: new URL(api.url).origin, PARTYFLOW_BOT_TOKEN: "token" };
    return {
      redis: (...command) => redisCall(redis.url, ...command),
      url: redis.url,
      api,
      rotate: () => start(process.execPath, [snippetFile("operations/rotation.md", "rotate.ts")], { env }).exited,
    };
  }

  it("publishes both secrets to a running receiver, which does not run a finished event again", async () => {
    const { redis, url, api, rotate } = await setUp();
    await redis("SET", "bot-secret", "whsec_old,whsec_older");
    vi.stubEnv("REDIS_URL", url);
    const handled = vi.spyOn(console, "log").mockImplementation(() => {});
    vi.spyOn(console, "warn").mockImplementation(() => {});
    const app = await import(snippetFile("operations/rotation.md", "rotating-receiver.ts"));
    onTestFinished(() => app.redis.disconnect());
    async function send(secret, body = event()) {
      const request = withHeaders(signed({ scheme: "bot", secret, body }), { "user-agent": "PartyFlow-Webhook/1.0" });
      return (await app.receive(toRequest(request))).status;
    }
    const finished = event();
    expect([await send("whsec_old", finished), await send("whsec_new")]).toEqual([200, 503]);

    expect(await rotate()).toMatchObject({ code: 0, output: "" });
    expect(api.requests).toMatchObject([
      { url: "/api/v1/bot/webhook/rotate_secret", headers: { authorization: "Bearer token" } },
    ]);
    expect(await redis("GET", "bot-secret")).toBe("whsec_new,whsec_old");
    const statuses = [await send("whsec_new"), await send("whsec_old"), await send("whsec_new", finished)];
    expect([statuses, handled.mock.calls.length]).toEqual([[200, 200, 200], 3]);
  });

  it("does not rotate before the current secret is stored, and keeps that secret if the API refuses", async () => {
    const { redis, api, rotate } = await setUp(401);
    expect([(await rotate()).code, api.requests]).toEqual([1, []]);
    await redis("SET", "bot-secret", "whsec_old");
    expect([(await rotate()).output, await redis("GET", "bot-secret")]).toEqual([
      expect.stringContaining("responded with 401"),
      "whsec_old",
    ]);
  });
});

it("takes a whole burst when it is mounted before a rate limiter and a login check", async () => {
  vi.stubEnv("PARTYFLOW_SIGNING_SECRET", SECRET);
  const { app } = await import(snippetFile("hosts/express.md", "mount-first.ts", "const save = () => {};"));
  app.use((_req, res) => res.redirect("/login"));
  const { url, close } = await listen(createServer(app));
  onTestFinished(close);
  async function burst(path) {
    const send = () => fetch(new URL(path, url), { ...signed(), method: "POST", redirect: "manual" });
    const responses = await Promise.all(Array.from({ length: 120 }, send));
    return responses.map(({ status }) => status).sort();
  }
  expect(await burst("/hook")).toEqual(Array(120).fill(200));
  expect(await burst("/other")).toEqual([...Array(100).fill(302), ...Array(20).fill(429)]);
});

it("never falls back to memory: when the inbox's URL is unset, and fails by name instead", () => {
  const fallsBack = (page) => /(\?\?|\|\|)\s*"memory:"/.test(readFileSync(join(root, page), "utf8"));
  expect(pages.filter(fallsBack)).toEqual([]);
  vi.stubEnv("PARTYFLOW_INBOX_URL", undefined);
  onTestFinished(() => vi.unstubAllEnvs());
  expect(() => createInbox({ name: "my-app" })).toThrow("the inbox has no server. Set PARTYFLOW_INBOX_URL");
});

it.skipIf(!programs.postgres)("writes once, and replies on the retry of a reply that failed", async () => {
  const server = await startPostgres();
  const sql = postgres(server.url);
  onTestFinished(() => sql.end().then(server.stop));
  await sql`CREATE TABLE mentions (text text)`;
  const reply = vi.fn().mockRejectedValueOnce(new Error("502"));
  const { routerOf } = await import(snippetFile("start/two-webhooks.md", "write-then-reply.ts"));
  const { send } = receiver({ handler: routerOf(sql, reply) });
  const request = signed({ scheme: "bot", body: event({ data: { text: "Help", mentions: ["your-bot-id"] } }) });
  expect([await send(request), await send(request)]).toEqual(["handler_failed", "ran"]);
  expect([[...(await sql`SELECT text FROM mentions`)], reply.mock.calls.length]).toEqual([[{ text: "Help" }], 2]);
});
