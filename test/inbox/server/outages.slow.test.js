import { inspect } from "node:util";
import { createInbox } from "@partyflow-webhooks/inbox";
import { Cluster } from "ioredis";
import { beforeEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { spyOnConsole } from "../../support/console.js";
import { programs } from "../../support/programs.js";
import { event, signed } from "../../support/requests.js";
import { startCluster, startRedis } from "../../support/servers.js";
import { onEachBackend, reach, replica } from "../inboxes.js";

beforeEach(() => void spyOnConsole());

onEachBackend((context) => {
  const outages = {
    "is down": () => [context.server.crash, context.server.boot],
    hangs: () => [context.server.freeze, context.server.thaw],
  };
  async function during(outage, work) {
    const [begin, end] = outages[outage]();
    await begin();
    try {
      return await work();
    } finally {
      await end();
    }
  }

  describe.each(Object.keys(outages))("when the server %s", (outage) => {
    it.each(["at the start", "later"])("%s, the answer is 503, and both sides recover by themselves", async (when) => {
      const handler = vi.fn();
      function begin() {
        const inbox = context.open();
        inbox.work(handler);
        return replica(inbox.add);
      }
      let send = when === "later" && begin();
      if (send) {
        await send(signed());
        await expect.poll(() => handler.mock.calls.length).toBe(1);
      }
      const request = signed({ id: "during" });
      await during(outage, async () => {
        send ||= begin();
        expect([await send(request), send.results.at(-1).code]).toEqual([503, "store_unavailable"]);
      });
      await expect.poll(() => send(request), { interval: 100 }).toBe(200);
      await expect.poll(() => handler.mock.calls.filter(([{ id }]) => id === "during").length).toBe(1);
    });

    it.each(["at the start", "during a job"])("%s, close() returns and the process ends", async (when) => {
      const inbox = context.open();
      await replica(inbox.add)(signed({ body: event({ data: 500 }) }));
      let worker = when === "during a job" && context.spawn(inbox);
      if (worker) await worker.waitFor(/started/);
      await during(outage, async () => {
        worker ||= context.spawn(inbox);
        await worker.waitFor(/ready/);
        expect((await worker.stop("SIGTERM")).code).toBe(0);
      });
    });
  });

  it("takes BullMQ's own connection options in place of a URL", async () => {
    const { url, port } = context.server;
    const connection =
      context.backend === "redis" ? { host: "127.0.0.1", port } : { connectionString: url, schema: "mine" };
    const inbox = context.open({ url: undefined, connection });
    inbox.work(() => {});
    await expect.poll(() => replica(inbox.add)(signed())).toBe(200);
    await expect.poll(async () => (await inbox.counts()).done).toBeGreaterThan(0);
  });
});

describe.skipIf(!programs.redis)("Redis", () => {
  async function workOnce(options) {
    const inbox = createInbox({ name: "n", ...options });
    inbox.work(() => {});
    expect(await replica(inbox.add)(signed())).toBe(200);
    await reach(inbox, { done: 1 });
    await inbox.close();
  }

  it.each([
    ["allkeys-lru", 1],
    ["volatile-lru", 0],
    ["noeviction", 0],
  ])("with the policy %s gets %i warnings", async (policy, count) => {
    const redis = await startRedis("--appendonly", "yes", "--maxmemory-policy", policy);
    onTestFinished(redis.stop);
    await workOnce({ url: redis.url });
    expect(console.warn.mock.calls).toEqual(
      Array(count).fill([expect.stringContaining("Set maxmemory-policy to noeviction")]),
    );
  });

  it("works as a Cluster, through the user's own client", async () => {
    const cluster = await startCluster();
    const connection = new Cluster([{ host: "127.0.0.1", port: cluster.nodes[0].port }]);
    onTestFinished(() => connection.disconnect() ?? cluster.stop());
    await workOnce({ connection });
    expect(await connection.ping()).toBe("PONG");
  });

  it("names a wrong password as the cause, and never shows it", async () => {
    const redis = await startRedis("--requirepass", "right");
    onTestFinished(redis.stop);
    const inbox = createInbox({ name: "n", url: redis.url.replace("//", "//:hunter2@") });
    onTestFinished(inbox.close);
    inbox.work(() => {});
    const send = replica(inbox.add);
    expect(await send(signed())).toBe(503);
    const shown = inspect([send.results, console.warn.mock.calls], { depth: 9 });
    expect([shown.includes("WRONGPASS"), shown.includes("hunter2")]).toEqual([true, false]);
  });
});

it("says what is wrong with its options, and never shows the URL", () => {
  vi.stubEnv("PARTYFLOW_INBOX_URL", "");
  const url = "redis://127.0.0.1:1";
  for (const [options, message] of [
    [undefined, "Set PARTYFLOW_INBOX_URL"],
    [{ url: "mysql://u:hunter2@h/db" }, "`url` must be a redis://"],
    [{ url: '"redis://:hunter2@h"' }, "no quotes"],
    [{ url: "redis://:hunter2#@h:x" }, "percent-encoded"],
    [{ url, name: "a:b" }, "`name` must be"],
    [{ url, retrySeconds: [1, -1] }, "`retrySeconds` must be"],
    [{ url, retrySecond: [] }, "Did you mean `retrySeconds`?"],
    [{ connection: { query() {} } }, "is a pg client"],
  ]) {
    expect(() => createInbox(options)).toThrow(message);
    expect(() => createInbox(options)).not.toThrow("hunter2");
  }
});
