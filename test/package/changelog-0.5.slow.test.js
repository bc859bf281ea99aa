import { join } from "node:path";
import { fakeDelivery } from "@partyflow-webhooks/core/testing";
import Fastify from "fastify";
import { Redis } from "ioredis";
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { spyOnConsole } from "../support/console.js";
import { start } from "../support/processes.js";
import { programs, root } from "../support/programs.js";
import { hasRelease, INBOX_RELEASES, releasedFile } from "../support/released.js";
import { event, SECRET, signed } from "../support/requests.js";
import { redisCall, startRedis } from "../support/servers.js";
import { deliver, loadLibrary, onExpress, runThreeTimes } from "../support/upgrade-steps.js";

describe.skipIf(!hasRelease || !programs.redis)("the upgrade step", { timeout: 60_000 }, () => {
  let old, current, redis;
  beforeAll(async () => {
    [old, current] = [await loadLibrary(INBOX_RELEASES[0.4]), await loadLibrary()];
    [old.cli, current.cli] = [releasedFile("cli/main", INBOX_RELEASES[0.4]), join(root, "packages/cli/dist/main.js")];
    redis = await startRedis();
  });
  afterAll(() => redis?.stop());

  const threeRuns = (program) => runThreeTimes(old, current, program);
  function connect() {
    const client = new Redis(redis.url);
    onTestFinished(() => client.disconnect());
    return client;
  }
  const direct = () =>
    signed({ body: event({ data: { mentions: ["bot"], conversation_context: { is_direct: true } } }) });

  it("for an unusual secret keeps its claims", async () => {
    const [key, store] = ["an unusual key!", current.core.memoryStore()];
    const request = signed({ secret: key });
    const program = async (library, tookStep) =>
      (await deliver(library, { store, secret: tookStep ? new TextEncoder().encode(key) : key }, request)).json();
    expect(await threeRuns(program)).toEqual([{ ok: true }, "throws", { ok: true, duplicate: true }]);
  });

  it("for a route that drops an event is not retried", async () => {
    const program = async (library, tookStep) =>
      (await onExpress(library, (_, res) => res.sendStatus(tookStep ? 204 : 422))).status;
    expect(await threeRuns(program)).toEqual([422, 500, 204]);
  });

  it("for a route that edits the event sees the edit", async () => {
    async function program(library, tookStep) {
      const response = await onExpress(library, (req, res) => {
        (tookStep ? req.partyflow.event : req.body).data.text = "edited";
        res.send(req.partyflow.event.data.text);
      });
      return response.text();
    }
    expect(await threeRuns(program)).toEqual(["edited", "Deploy started", "edited"]);
  });

  it("for an onResult that silenced the log is silent", async () => {
    async function program(library, tookStep) {
      const log = spyOnConsole();
      const logger = tookStep ? { warn() {}, error() {} } : undefined;
      await deliver(library, { onResult() {}, logger }, signed({ secret: "wrong" }));
      return log.mock.calls.length;
    }
    expect(await threeRuns(program)).toEqual([0, 1, 0]);
  });

  it.each([
    ["gives the bot's id", ({ createRouter }, listener) => createRouter({ botId: "bot" }).onDirect(listener)],
    [
      "checks isDirect",
      ({ createRouter, isDirect }, listener) =>
        createRouter().on("MESSAGE_CREATED", ({ event }) => isDirect(event) && listener()),
    ],
  ])("for onDirect with no botId, which %s, hears a direct message", async (_, fixed) => {
    async function program(library, tookStep) {
      const listener = vi.fn();
      const handler = tookStep ? fixed(library.core, listener) : library.core.createRouter().onDirect(listener);
      await deliver(library, { handler }, direct());
      return listener.mock.calls.length;
    }
    expect(await threeRuns(program)).toEqual([1, "throws", 1]);
  });

  it("for one listener of mentions and direct messages replies once", async () => {
    async function program(library, tookStep) {
      const [seen, reply] = [new Set(), vi.fn()];
      const listener = tookStep ? reply : ({ key }) => seen.has(key) || (seen.add(key) && reply());
      const handler = library.core.createRouter({ botId: "bot" }).onMention(listener).onDirect(listener);
      await deliver(library, { handler }, direct());
      return reply.mock.calls.length;
    }
    expect(await threeRuns(program)).toEqual([1, 1, 1]);
  });

  it("for a store's misspelt option, which removes it, keeps its claims", async () => {
    const request = signed();
    async function program(library, tookStep) {
      const store = library["stores/redis"].redisStore(connect(), tookStep ? {} : { keyPrefix: "a" });
      return (await deliver(library, { store }, request)).json();
    }
    expect(await threeRuns(program)).toEqual([{ ok: true }, "throws", { ok: true, duplicate: true }]);
  });

  it("for a custom store runs the handler", async () => {
    async function program(library, tookStep) {
      const store = { claim: () => (tookStep ? "claimed" : undefined), renew: () => true, complete() {}, release() {} };
      return (await deliver(library, { store })).status;
    }
    expect(await threeRuns(program)).toEqual([200, 503, 200]);
  });

  it("for a test that sends Fastify a malformed Content-Type passes", async () => {
    async function program(library, tookStep) {
      const app = Fastify();
      await app.register(library.fastify.partyflowWebhook, { secret: SECRET, path: "/hook", handler() {} });
      const { headers, body } = signed({ headers: { "content-type": tookStep ? "application/json" : "json" } });
      return (await app.inject({ method: "POST", url: "/hook", headers, body })).statusCode;
    }
    expect(await threeRuns(program)).toEqual([200, 500, 200]);
  });

  it("for an inbox with no name opens its jobs, in code and in the command", async () => {
    async function program(library, tookStep) {
      const inbox = library.inbox.createInbox({ url: redis.url, ...(tookStep && { name: "partyflow-inbox" }) });
      await inbox.add(fakeDelivery("MESSAGE_CREATED"));
      return (await inbox.counts().finally(inbox.close)).waiting;
    }
    expect(await threeRuns(program)).toEqual([1, "throws", 2]);

    async function command({ cli }, tookStep) {
      const args = [cli, "inbox", "status", ...(tookStep ? ["--name", "partyflow-inbox"] : [])];
      const { code, stdout } = await start(process.execPath, args, { env: { PARTYFLOW_INBOX_URL: redis.url } }).exited;
      return code || stdout.match(/waiting +\d+/)[0];
    }
    expect(await threeRuns(command)).toEqual(["waiting   2", 2, "waiting   2"]);
  });

  it("for a selection with an undefined field selects every job", async () => {
    function program(library, tookStep) {
      const inbox = library.inbox.createInbox({ url: redis.url, name: "selections" });
      onTestFinished(inbox.close);
      return inbox.retry(tookStep ? {} : { namespace: undefined });
    }
    expect(await threeRuns(program)).toEqual([0, "throws", 0]);
  });

  it("for a Redis with no append-only file ends the warning", async () => {
    async function program(library, tookStep) {
      await redisCall(redis.url, "CONFIG", "SET", "appendonly", tookStep ? "yes" : "no");
      const log = spyOnConsole();
      const inbox = library.inbox.createInbox({ url: redis.url, name: "durable" });
      await inbox.add(fakeDelivery("MESSAGE_CREATED"));
      await inbox.status().finally(inbox.close);
      return log.mock.calls.flat();
    }
    const advice = /Set appendonly to yes.*ElastiCache.*automatic failover.*PostgreSQL/;
    expect(await threeRuns(program)).toEqual([[], [expect.stringMatching(advice)], []]);
  });
});
