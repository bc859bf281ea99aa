import { rmSync } from "node:fs";
import { inspect } from "node:util";
import { createInbox } from "@partyflow-webhooks/inbox";
import { Cluster, Redis } from "ioredis";
import { createClient } from "redis";
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { makeCertificate } from "../../support/certificates.js";
import { snippet } from "../../support/manual.js";
import { programs } from "../../support/programs.js";
import { startProxy } from "../../support/proxy.js";
import { redisCall, startCluster, startRedis } from "../../support/servers.js";
import { freePort } from "../../support/sockets.js";
import { expectToWork, hintOf, open, reach, store, warnings } from "../inboxes.js";

const [MANUAL_ACL] = snippet("inbox/managed-servers.md", "redis-cli").match(/(?<=>PASSWORD ).*/);
const addUser = (url, name, rules) => redisCall(url, "ACL", "SETUSER", name, "on", ">pw", ...rules.split(" "));

describe.skipIf(!programs.redis)("the settings of Redis", () => {
  let redis;
  let certificate;
  let tlsUrl;
  beforeAll(async () => {
    certificate = await makeCertificate();
    const port = await freePort();
    const files = ["--tls-cert-file", certificate.certFile, "--tls-key-file", certificate.keyFile];
    redis = await startRedis(
      "--appendonly",
      "yes",
      "--tls-port",
      `${port}`,
      ...files,
      "--tls-ca-cert-file",
      certificate.certFile,
    );
    tlsUrl = `rediss://127.0.0.1:${port}`;
  });
  afterAll(() => redis?.stop().then(() => rmSync(certificate.cwd, { recursive: true })));

  it.each([
    ["ioredis with its defaults", () => new Redis(redis.url)],
    ["a lazy ioredis", () => new Redis(redis.url, { lazyConnect: true, enableOfflineQueue: false })],
    ["node-redis", () => createClient({ url: redis.url }).connect()],
  ])("runs jobs through %s, and leaves that client open", async (_, connect) => {
    const [connection, warned] = [await connect(), warnings()];
    onTestFinished(() => connection.disconnect());
    await expectToWork({ connection });
    if (connection.status === "wait") await connection.connect();
    expect([await connection.ping(), warned()]).toEqual(["PONG", []]);
  });

  const givingUp = [expect.stringContaining("`retryStrategy` that gives up")];
  it.each([
    [{ lazyConnect: true }, []],
    [{ enableOfflineQueue: false }, []],
    [{ maxRetriesPerRequest: 1 }, []],
    [{ commandTimeout: 1000, socketTimeout: 1000 }, []],
    [{ stringNumbers: true, enableAutoPipelining: true, enableReadyCheck: false }, []],
    [{ retryStrategy: () => null }, givingUp],
    [{ retryStrategy: null }, givingUp],
    [{ autoResendUnfulfilledCommands: false }, [expect.stringContaining("autoResendUnfulfilledCommands")]],
  ])("recovers from a server that is down at the start, with %o", async (connection, expected) => {
    const [proxy, warned] = [await startProxy(redis), warnings()];
    onTestFinished(proxy.stop);
    proxy.mode = "reset";
    const working = expectToWork({ url: proxy.url, connection });
    await expect.poll(() => proxy.connections).toBeGreaterThan(1);
    proxy.mode = "pass";
    await working;
    expect(warned().filter((line) => !line.includes("inbox server"))).toEqual(expected);
  });

  it("refuses keyPrefix by name, wherever it is given", () => {
    const client = new Redis(redis.url, { keyPrefix: "app:", lazyConnect: true });
    for (const options of [
      { connection: client },
      { url: redis.url, connection: { keyPrefix: "app:" } },
      { url: `${redis.url}?keyPrefix=app` },
    ])
      expect(() => createInbox({ name: "n", ...options })).toThrow("`keyPrefix` hides the jobs");
  });

  it.each([
    [() => ({ url: redis.url, connection: { port: 1 } }), "ignores `connection.port`"],
    [() => ({ url: redis.url, connection: { schema: "mine" } }), "ignores `connection.schema`"],
    [() => ({ url: redis.url, connection: { ssl: true } }), "ignores `connection.ssl`"],
    [() => ({ url: `${redis.url}/99` }), "uses database 0"],
  ])("works, and warns of a setting that has no effect: %#", async (options, warning) => {
    const warned = warnings();
    await expectToWork(options());
    expect(warned().filter((line) => !line.includes("inbox server"))).toEqual([expect.stringContaining(warning)]);
  });

  it("merges `tls` with the environment's URL", async () => {
    vi.stubEnv("PARTYFLOW_INBOX_URL", tlsUrl);
    const { cert, key } = certificate;
    await expectToWork({ connection: { tls: { ca: cert, cert, key } } });
  });

  it("keeps any other `connection` on its own server, and warns if that is localhost by default", async () => {
    vi.stubEnv("PARTYFLOW_INBOX_URL", `redis://127.0.0.1:${await freePort()}`);
    const warned = warnings();
    await expectToWork({ connection: { host: "127.0.0.1", port: redis.port } });
    expect(warned()).toEqual([]);
    await expectToWork({ connection: { port: redis.port } });
    expect(warned()).toEqual([expect.stringContaining("Redis on localhost, and not PARTYFLOW_INBOX_URL")]);
  });

  it.each([
    ["an unknown authority", () => ({ url: tlsUrl }), "certificate is not trusted"],
    [
      "another name",
      ({ cert }) => ({ url: tlsUrl, connection: { tls: { ca: cert, servername: "x.test" } } }),
      "another host",
    ],
    [
      "no certificate of ours",
      ({ cert }) => ({ url: tlsUrl, connection: { tls: { ca: cert } } }),
      "client's TLS certificate",
    ],
    ["no TLS, where it is needed", () => ({ url: tlsUrl.replace("rediss", "redis") }), "use rediss://"],
    ["a wrong password", () => ({ url: redis.url.replace("//", "//nobody:hunter2@") }), "user name or password"],
  ])("names %s", async (_, options, cause) => {
    const refusal = await hintOf(open(options(certificate)));
    expect(refusal.hint).toContain(cause);
    expect(inspect(refusal, { depth: 9 })).not.toMatch(/hunter2|server is up\.$/m);
  });

  it("works with the permissions that the manual gives, and names the ACL without them", async () => {
    await addUser(redis.url, "enough", MANUAL_ACL);
    await addUser(redis.url, "reader", "~* +@read +@connection +info");
    const warned = warnings();
    await expectToWork({ url: redis.url.replace("//", "//enough:pw@") });
    expect(warned()).toEqual([]);
    expect((await hintOf(open({ url: redis.url.replace("//", "//reader:pw@") }))).hint).toContain("ACL denies");
  });

  it("orders, replays and erases on a Cluster, with the permissions that the manual gives", async () => {
    const { nodes, stop } = await startCluster();
    onTestFinished(stop);
    for (const { url } of nodes) await addUser(url, "enough", MANUAL_ACL.replace("~bull", "~{bull}"));
    const redisOptions = { username: "enough", password: "pw" };
    const connection = new Cluster([{ host: "127.0.0.1", port: nodes[0].port }], { redisOptions });
    onTestFinished(() => connection.disconnect());
    const warned = warnings();
    const inbox = open({ connection, orderBy: () => "line", keepBodies: true });
    const handler = vi.fn();
    inbox.work(handler);

    await expect.poll(() => inbox.check()).toBeUndefined();
    await store(inbox, { event_id: "e" });
    await reach(inbox, { done: 1 });
    expect(await inbox.replay({ eventId: "e" })).toBe(1);
    await expect.poll(() => handler.mock.calls.length).toBe(2);
    await reach(inbox, { done: 1 });
    expect(await inbox.erase({ eventId: "e" })).toEqual({ erased: 1, running: 0 });
    expect(warned()).toEqual([]);
  });

  it("names the failover that ends an idle worker's wait", async () => {
    const warned = warnings();
    open({ url: redis.url }).work(() => {});
    await expect.poll(() => redisCall(redis.url, "INFO", "clients")).toContain("blocked_clients:1");
    await redisCall(redis.url, "REPLICAOF", "127.0.0.1", await freePort());
    onTestFinished(() => redisCall(redis.url, "REPLICAOF", "NO", "ONE"));
    await expect.poll(() => warned().find((line) => line.includes("UNBLOCKED"))).toContain("After a failover");
  });

  it("names the replicas that Redis waits for", async () => {
    await redisCall(redis.url, "CONFIG", "SET", "min-replicas-to-write", "1");
    onTestFinished(() => redisCall(redis.url, "CONFIG", "SET", "min-replicas-to-write", "0"));
    expect((await hintOf(open({ url: redis.url }))).hint).toContain("too few replicas");
  });

  it("gives a name that works, for cluster mode behind one URL", async () => {
    const node = await startRedis("--cluster-enabled", "yes", "--cluster-port", `${await freePort()}`);
    onTestFinished(node.stop);
    await redisCall(node.url, "CLUSTER", "ADDSLOTSRANGE", 0, 16_383);
    await expect.poll(() => redisCall(node.url, "CLUSTER", "INFO"), { interval: 100 }).toContain("cluster_state:ok");
    const [, name] = (await hintOf(open({ url: node.url, name: "orders" }))).hint.match(/name: "(.*)"/);
    expect(name).toBe("{orders}");
    await expectToWork({ url: node.url, name });
  });

  it("works through Sentinel", async () => {
    const sentinel = await redis.startSentinel("main");
    onTestFinished(sentinel.stop);
    await expectToWork({ connection: { sentinels: [{ host: "127.0.0.1", port: sentinel.port }], name: "main" } });
  });
});
