// When the migration runs, and that it survives what a worker survives.
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { startPair } from "../../support/failover.js";
import { programs } from "../../support/programs.js";
import { hasRelease, INBOX_RELEASES, importReleased } from "../../support/released.js";
import { redisCall, startRedis } from "../../support/servers.js";
import { onEachBackend, open, openParts, reach, store, warnings } from "../inboxes.js";
import { range, work } from "../ordering.js";

async function openOld(options, version = 0.3) {
  const inbox = (await importReleased("inbox/index", INBOX_RELEASES[version])).createInbox(options);
  onTestFinished(inbox.close);
  await inbox.queue.getVersion();
  return inbox;
}

onEachBackend(
  (context) => {
    async function scansOfFirstWorker(name) {
      const { inbox, backend } = openParts(context, { name });
      const scan = vi.spyOn(backend.reads, "scan");
      await store(inbox);
      const started = work(inbox);
      await expect.poll(() => started.length).toBeGreaterThan(0);
      return scan.mock.calls.length;
    }

    it("does not scan a new inbox, although its receiver stored jobs before any worker started", async () => {
      const receiver = context.open();
      await Promise.all(range(20).map(() => store(receiver))).then(receiver.close);
      expect(await scansOfFirstWorker(receiver.queue.name)).toBe(0);
    });

    it.skipIf(!hasRelease).each([
      [0.1, 1],
      [0.3, 1],
      [0.3, 0],
      [0.4, 1],
      [0.5, 1],
    ])(
      "scans an inbox that %s opened and stored %i jobs in, although a new receiver came first",
      async (version, jobs) => {
        const { url, connection } = context.server;
        const old = await openOld({ url, connection, name: crypto.randomUUID() }, version);
        if (jobs > 0) await store(old);
        await old.close();
        await store(context.open({ name: old.queue.name }));
        expect(await scansOfFirstWorker(old.queue.name)).toBeGreaterThan(0);
      },
    );
  },
  { withCluster: true },
);

it.skipIf(!programs.redis)(
  "starts a new inbox with the same commands beside a million keys as beside none",
  async () => {
    const { url, stop } = await startRedis("--appendonly", "yes", "--enable-debug-command", "yes");
    onTestFinished(stop);
    async function commandsOfStart(name) {
      await redisCall(url, "CONFIG", "RESETSTAT");
      const inbox = open({ url, name });
      work(inbox);
      await expect.poll(() => redisCall(url, "INFO", "clients")).toContain("blocked_clients:1");
      await inbox.close();
      const calls = [...(await redisCall(url, "INFO", "commandstats")).matchAll(/cmdstat_(\w+):calls=(\d+)/g)];
      // Each look at the server is a connection of the test's own.
      const ofInbox = calls.filter(([, name]) => name !== "info" && name !== "hello");
      return Object.fromEntries(ofInbox.map(([, name, count]) => [name, count]));
    }
    const whenEmpty = await commandsOfStart("first");
    await redisCall(url, "DEBUG", "POPULATE", 1_000_000);
    expect([await commandsOfStart("second"), whenEmpty.scan]).toEqual([whenEmpty, undefined]);
  },
);

const FAULTS = {
  "a restart": ({ primary }) => primary.crash().then(primary.boot),
  "a failover": (pair) => pair.swap().then(pair.redirect),
  "connections that are reset": ({ proxy }) => proxy.reset(),
  "connections that go silent": ({ proxy }) => proxy.silence(),
};

describe.skipIf(!hasRelease).each(["redis", "postgres"].filter((name) => programs[name]))("on %s", (kind) => {
  const durable = ["--appendonly", "yes", "--appendfsync", "always", "--enable-debug-command", "yes"];

  async function setUp() {
    warnings();
    const pair = await startPair(kind, ...(kind === "redis" ? durable : []));
    onTestFinished(pair.stop);
    const old = await openOld({ url: pair.url, name: "n" });
    for (const _ of range(10)) await store(old);
    await old.close();
    return { pair, ...openParts({ server: pair }, { name: "n" }, { pageSize: 2 }) };
  }

  it.each(Object.keys(FAULTS))("the migration survives %s between two pages", { timeout: 90_000 }, async (fault) => {
    const { pair, inbox, backend } = await setUp();
    const { scan } = backend.reads;
    const faulted = vi.spyOn(backend.reads, "scan").mockImplementationOnce(async (...args) => {
      const page = await scan(...args);
      await FAULTS[fault](pair);
      return page;
    });
    const started = work(inbox);
    await expect.poll(() => started.length, { timeout: 60_000 }).toBe(10);
    expect(faulted.mock.calls[1][1]).toBeDefined();
  });

  if (kind !== "redis") return;

  it("the migration deletes every stamp, although Redis restarts between two pages of them", async () => {
    const { pair, inbox, backend } = await setUp();
    const stamps = inbox.queue.toKey("partyflow:stamps");
    const { finish } = backend.migration;
    vi.spyOn(backend.migration, "finish").mockImplementationOnce(async (call) => {
      await redisCall(pair.url, "EVAL", `for i = 1, 12000 do redis.call("SET", "${stamps}:" .. i, 1) end`, 0);
      const afterPage = vi.fn().mockImplementationOnce(() => FAULTS["a restart"](pair));
      return finish((step) => call(step).finally(afterPage));
    });
    work(inbox);
    await expect.poll(() => inbox.counts().catch(() => {}), { timeout: 60_000 }).toMatchObject({ done: 10 });
    expect(await redisCall(pair.url, "KEYS", `${stamps}:*`)).toEqual([]);
  }, 90_000);

  it("the migration goes on once a full Redis has room again", async () => {
    const { pair, inbox } = await setUp();
    await redisCall(pair.url, "CONFIG", "SET", "maxmemory", "1");
    work(inbox);
    await expect.poll(() => inbox.queue.getBackend().hasQueueMetaField("partyflow:migrated")).toBe(true);
    await redisCall(pair.url, "CONFIG", "SET", "maxmemory", "0");
    await reach(inbox, { done: 10 });
  });
});
