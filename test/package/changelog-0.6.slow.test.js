// The changelog's steps for 0.6. Each program follows the manual of 0.5. The SQL step is in stores/privileges.slow.test.js.
import Fastify from "fastify";
import { Hono } from "hono";
import { beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { programs } from "../support/programs.js";
import { hasRelease, INBOX_RELEASES } from "../support/released.js";
import { event, SECRET, signed, toRequest } from "../support/requests.js";
import { startRedis } from "../support/servers.js";
import { deliver, loadLibrary, onExpress, runThreeTimes } from "../support/upgrade-steps.js";

describe.skipIf(!hasRelease)("the upgrade step", { timeout: 60_000 }, () => {
  let old, current;
  beforeAll(async () => {
    [old, current] = [await loadLibrary(INBOX_RELEASES[0.5]), await loadLibrary()];
  });
  const threeRuns = (program) => runThreeTimes(old, current, program);

  it("for an error handler that drops an event is not retried", async () => {
    async function program(library, tookStep) {
      const work = () => Promise.reject(new Error("not ours"));
      const route = (c) => (tookStep ? work().catch(() => c.text("dropped")) : work());
      const app = new Hono().onError((_, c) => c.text("dropped"));
      app.post("/hook", library.hono.partyflowWebhook({ secret: SECRET }), route);
      return (await app.fetch(toRequest(signed()))).status;
    }
    expect(await threeRuns(program)).toEqual([200, 500, 200]);
  });

  it("for a Fastify hook that drops an event is not retried", async () => {
    async function program(library, tookStep) {
      const app = Fastify();
      if (!tookStep) app.addHook("preHandler", async (_, reply) => reply.send("dropped"));
      await app.register(library.fastify.partyflowWebhook, { secret: SECRET, path: "/hook", handler() {} });
      return (await app.inject({ method: "POST", url: "/hook", ...signed() })).statusCode;
    }
    expect(await threeRuns(program)).toEqual([200, 500, 200]);
  });

  it("for a handler that returns its router runs the listener", async () => {
    async function program(library, tookStep) {
      const listener = vi.fn();
      const router = library.core.createRouter().onAny(listener);
      return [
        (await deliver(library, { handler: tookStep ? router : () => router })).status,
        listener.mock.calls.length,
      ];
    }
    expect(await threeRuns(program)).toEqual([
      [200, 0],
      [500, 0],
      [200, 1],
    ]);
  });

  it("for an undefined secret reads the variable", async () => {
    vi.stubEnv("PARTYFLOW_SIGNING_SECRET", SECRET);
    const program = async (library, tookStep) =>
      (await onExpress(library, (_, res) => res.end(), tookStep ? {} : { secret: undefined })).status;
    expect(await threeRuns(program)).toEqual([200, "throws", 200]);
  });

  it("for a short secret in production keeps its claims", async () => {
    vi.stubEnv("NODE_ENV", "production");
    const [request, store] = [signed({ secret: "short" }), current.core.memoryStore()];
    const program = async (library, tookStep) =>
      (
        await deliver(library, { store, secret: tookStep ? new TextEncoder().encode("short") : "short" }, request)
      ).json();
    expect(await threeRuns(program)).toEqual([{ ok: true }, "throws", { ok: true, duplicate: true }]);
  });

  it("for two bots with one namespace runs both", async () => {
    async function program(library, tookStep) {
      const [body, store, handler] = [event(), library.core.memoryStore(), vi.fn()];
      const send = (secret, namespace) =>
        deliver(
          library,
          { secret, namespace, store, handler },
          signed({ scheme: "bot", secret, body }),
          `http://x/${secret}`,
        );
      const { status } = await send("a", "my-app").then(() => send("b", tookStep ? "b" : "my-app"));
      return [status, handler.mock.calls.length];
    }
    expect(await threeRuns(program)).toEqual([
      [200, 1],
      [500, 1],
      [200, 2],
    ]);
  });

  it.skipIf(!programs.redis)("for two workers with a wrapped handler starts both", async () => {
    const redis = await startRedis("--appendonly", "yes");
    onTestFinished(redis.stop);
    async function program(library, tookStep) {
      const [inbox, wrap] = [library.inbox.createInbox({ url: redis.url, name: "n" }), () => () => {}];
      onTestFinished(inbox.close);
      const handler = wrap();
      for (const _ of [1, 2]) inbox.work(tookStep ? handler : wrap());
      return "starts";
    }
    expect(await threeRuns(program)).toEqual(["starts", "throws", "starts"]);
  });

  it("for a refusal behind a proxy keeps its 401", async () => {
    const forged = signed({ secret: "wrong", headers: { via: "1.1 proxy" } });
    const program = async (library, tookStep) =>
      (await deliver(library, tookStep ? { retryUnverified: false } : {}, forged)).status;
    expect(await threeRuns(program)).toEqual([401, 503, 401]);
  });
});
