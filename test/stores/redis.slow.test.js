import { inspect } from "node:util";
import { createFetchHandler } from "@partyflow-webhooks/core";
import { checkStore } from "@partyflow-webhooks/core/testing";
import { redisStore } from "@partyflow-webhooks/stores/redis";
import { Redis as Upstash } from "@upstash/redis";
import { Cluster, Redis } from "ioredis";
import RedisFirst from "ioredis50";
import { createClient, createCluster } from "redis";
import { createClient as createFirstClient } from "redis46";
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { programs } from "../support/programs.js";
import { hasRelease, importReleased, RELEASES } from "../support/released.js";
import { gate, SECRET, signed, toRequest } from "../support/requests.js";
import { startCluster, startRedis } from "../support/servers.js";
import { freePort } from "../support/sockets.js";
import sample from "./format-1.json";
import {
  expectAnyIdToWork,
  expectOutage,
  expectRacesToRunOnce,
  expectRollingDeployToWork,
  expectSampleToOpen,
  receiverOn,
} from "./shared.js";
import { upstashStandIn } from "./stand-ins.js";

describe.skipIf(!programs.redis)("Redis", () => {
  let server;
  let cluster;
  beforeAll(async () => {
    server = await startRedis();
    cluster = await startCluster();
  });
  afterAll(() => Promise.all([server?.stop(), cluster?.stop()]));

  const clients = {
    ioredis: () => new Redis(server.url),
    "node-redis": () => createClient({ url: server.url }),
    "ioredis 5.0.0": () => new (RedisFirst.default ?? RedisFirst)(server.url),
    "node-redis 4.6.0": () => createFirstClient({ url: server.url }),
    "ioredis Cluster": () => new Cluster([{ host: "127.0.0.1", port: cluster.nodes[0].port }]),
    "node-redis Cluster": () => createCluster({ rootNodes: [{ url: cluster.nodes[0].url }] }),
  };
  async function connect(name = "ioredis") {
    const client = clients[name]().on("error", () => {});
    if (name.startsWith("node")) await client.connect();
    onTestFinished(() => (client.destroy ? client.destroy() : client.disconnect()));
    return client;
  }

  it.each([
    ["ioredis 5.0.0", RedisFirst.default ?? RedisFirst],
    ["ioredis", Redis],
  ])("keeps the password of a refused login out of the result, with %s", async (_, Client) => {
    const guarded = await startRedis("--requirepass", "the-right-one");
    onTestFinished(guarded.stop);
    const client = new Client(guarded.url, { password: "a-wrong-password" }).on("error", () => {});
    onTestFinished(() => client.disconnect());
    const results = [];
    const receive = createFetchHandler({
      secret: SECRET,
      store: redisStore(client),
      handler() {},
      onResult: (result) => results.push(result),
    });
    expect((await receive(toRequest(signed()))).status).toBe(503);
    expect(results).toMatchObject([
      { code: "store_unavailable", error: { message: expect.stringContaining("WRONGPASS") } },
    ]);
    expect(inspect(results, { depth: null, showHidden: true })).not.toContain("a-wrong-password");
  });

  it.each(Object.keys(clients))("keeps the contract on %s, with any id", async (name) => {
    const store = redisStore(await connect(name));
    await checkStore(store);
    await expectAnyIdToWork(store);
  });

  it.each([true, false])(
    "keeps the contract on Upstash's client, with enableAutoPipelining %s",
    async (enableAutoPipelining) => {
      const store = redisStore(
        new Upstash({
          url: await upstashStandIn(await connect()),
          token: "t",
          enableAutoPipelining,
          enableTelemetry: false,
        }),
      );
      await checkStore(store);
      await expectAnyIdToWork(store);
    },
  );

  it("refuses node-redis in legacy mode, by name", () => {
    for (const client of [createFirstClient({ legacyMode: true }), createClient().legacy()])
      expect(() => redisStore(client)).toThrow("node-redis in legacy mode");
  });

  it.each(["ioredis", "ioredis Cluster"])("runs exactly one of racing copies on %s", async (name) =>
    expectRacesToRunOnce(redisStore(await connect(name)), redisStore(await connect(name))),
  );

  it.skipIf(!hasRelease).each(RELEASES)("can be shared with a replica of the release %s", async (release) =>
    expectRollingDeployToWork(
      release,
      (await importReleased("stores/redis", release)).redisStore(await connect()),
      redisStore(await connect()),
    ),
  );

  it("takes the settle although it has reached maxmemory", async () => {
    const client = await connect();
    const { send } = receiverOn(redisStore(client), { handler: () => client.config("SET", "maxmemory", "1") });
    const request = signed();
    try {
      expect([await send(request), await send(request), await send()]).toEqual([
        "ran",
        "duplicate",
        "store_unavailable",
      ]);
    } finally {
      await client.config("SET", "maxmemory", "0");
    }
  });

  it("retakes a running claim that a restart has lost", async () => {
    const [client, finish, results] = [await connect(), gate(), []];
    const { send } = receiverOn(redisStore(client), {
      leaseSeconds: 1.5,
      handler: () => finish.opened,
      onResult: (result) => results.push(result),
    });
    await client.flushall();
    const request = signed();
    const first = send(request);
    await expect.poll(() => client.dbsize()).toBe(2);
    await server.crash();
    await server.boot();
    await expect.poll(() => client.dbsize()).toBe(2);
    expect(await send(request)).toBe("in_progress");
    finish.open();
    expect([await first, results.at(-1).hint]).toEqual(["ran", expect.stringContaining("was then taken again")]);
  });

  describe.each(["ioredis", "node-redis"])("%s gives 503, then resumes,", (name) => {
    it("when the server is down", async () => expectOutage(redisStore(await connect(name)), server.crash, server.boot));
    it("when it is frozen", async () => expectOutage(redisStore(await connect(name)), server.freeze, server.thaw));
    it("when it is read-only", async () => {
      const [admin, nowhere] = [await connect(), await freePort()];
      await expectOutage(
        redisStore(await connect(name)),
        () => admin.replicaof("127.0.0.1", nowhere),
        () => admin.replicaof("NO", "ONE"),
      );
    });
  });

  it("writes to the socket once before the handler and once after, with the script cache flushed", async () => {
    const client = await connect();
    const store = redisStore(client);
    await receiverOn(store).send();
    await client.script("FLUSH");
    const commands = vi.spyOn(client.stream, "write");
    let before;
    const { send } = receiverOn(store, { handler: () => (before = commands.mock.calls.length) });
    const request = signed();
    expect([await send(request), before]).toEqual(["ran", 1]);
    expect(commands).toHaveBeenCalledTimes(2);
    commands.mockClear();
    expect([await send(request), commands.mock.calls.length]).toEqual(["duplicate", 1]);
  });

  it("takes a claim that the client sent twice for one", async () => {
    const store = redisStore(await connect());
    expect([await store.claim("resent", "a", 1000), await store.claim("resent", "a", 1000)]).toEqual([
      "claimed",
      "claimed",
    ]);
  });

  it("follows the server's clock", async () => {
    const store = redisStore(await connect());
    await store.claim("clock", "a", 60_000);
    vi.spyOn(Date, "now").mockReturnValue(Date.now() + 3_600_000);
    expect(await store.claim("clock", "b", 60_000)).toBe("running");
  });

  it("opens format 1, and writes it", async () => {
    const client = await connect();
    await client.mset(sample.redis);
    await expectSampleToOpen(redisStore(client));

    await client.flushall();
    await receiverOn(redisStore(client, { prefix: "mine:" }), { secret: sample.secret, toleranceSeconds: 1e10 }).send(
      signed({ ...sample.done, secret: sample.secret }),
    );
    const keys = Object.keys(sample.redis)
      .slice(0, 2)
      .map((key) => key.replace("partyflow:", "mine:"));
    expect([await client.dbsize(), await client.mget(keys)]).toEqual([2, ["done", "done"]]);
    expect(await client.ttl(keys[0])).toBeGreaterThan(86_400);
  });
});
