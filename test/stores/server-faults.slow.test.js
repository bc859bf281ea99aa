import { setTimeout as sleep } from "node:timers/promises";
import { postgresStore } from "@partyflow-webhooks/stores/postgres";
import { redisStore } from "@partyflow-webhooks/stores/redis";
import { Redis } from "ioredis";
import { Pool } from "pg";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { startPair } from "../support/failover.js";
import { blocksUnder, programFile } from "../support/manual.js";
import { start } from "../support/processes.js";
import { programs } from "../support/programs.js";
import { post, SECRET, signed } from "../support/requests.js";
import { startPostgres, startRedis } from "../support/servers.js";
import { receiverOn } from "./shared.js";

const SERVE = `const { default: express } = await import("express");
  const { partyflowWebhook } = await import("@partyflow-webhooks/express");
  const webhook = partyflowWebhook({ store: (await import(process.argv[1])).store });
  const server = express().post("/", webhook, (_, res) => res.end()).listen(0, "127.0.0.1", () => console.log(server.address().port));`;

const HEADINGS = { redis: "On Redis", postgres: "On PostgreSQL" };

const backends = ["redis", "postgres"].filter((backend) => programs[backend]);

describe.each(backends)("the manual's recipe for %s", (backend) => {
  const faults = {
    "a failover": (pair) => pair.swap().then(pair.redirect),
    "connections that go silent": ({ proxy }) => proxy.silence(),
  };
  it.concurrent.for(Object.keys(faults))("recovers from %s", { timeout: 90_000 }, async (fault, context) => {
    const pair = await startPair(backend);
    const recipe = programFile(`store-${backend}-${fault}`, blocksUnder("start/guide.md", HEADINGS[backend])[0]);
    const env = { REDIS_URL: pair.url, DATABASE_URL: pair.url, PARTYFLOW_SIGNING_SECRET: SECRET };
    const app = start(process.execPath, ["--input-type=module", "-e", SERVE, recipe], { env });
    context.onTestFinished(() => app.stop().then(pair.stop));
    const url = `http://127.0.0.1:${(await app.waitFor(/(\d+)\n/))[1]}`;
    const statuses = () => Promise.all(Array.from({ length: 12 }, async () => (await post(url, signed())).status));
    await context.expect.poll(statuses).toEqual(Array(12).fill(200));
    await faults[fault](pair);
    await context.expect.poll(statuses, { timeout: 20_000, interval: 200 }).toEqual(Array(12).fill(200));
  });
});

it.each(backends)(
  "gives a silent %s a bounded number of calls, and is back at once",
  async (backend) => {
    const server = await (backend === "redis" ? startRedis() : startPostgres());
    const client = backend === "redis" ? new Redis(server.url) : new Pool({ connectionString: server.url });
    onTestFinished(() => server.stop().then(() => client.disconnect?.()));
    client.on("error", () => {});
    // A store for each request, which is the harder case.
    const { send } = receiverOn(() => (backend === "redis" ? redisStore : postgresStore)(client));
    const queued = () => client.waitingCount ?? client.commandQueue.length;
    async function sendMany(count) {
      const answers = [];
      for (let i = 0; i < count; i++) answers.push(await sleep(1).then(() => [send()]));
      return new Set(await Promise.all(answers.flat()));
    }
    expect(await send()).toBe("ran");
    server.freeze();
    expect(await sendMany(300)).toEqual(new Set(["store_unavailable"]));
    const admitted = await sleep(10).then(queued);
    expect(await sendMany(3000)).toEqual(new Set(["store_unavailable"]));
    // Only a probe each second, which claims or releases two keys.
    expect(queued() - admitted).toBeLessThan(100);
    server.thaw();
    await expect.poll(queued).toBe(0);
    await expect.poll(() => send()).toBe("ran");
  },
  90_000,
);

it("bounds the calls to a store of the user's own, and finds out when it works again", async () => {
  const claim = vi.fn(() => new Promise(() => {}));
  const { send } = receiverOn({ claim, renew: () => true, complete() {}, release: () => new Promise(() => {}) });
  await Promise.all(Array.from({ length: 100 }, () => send()));
  await Promise.all(Array.from({ length: 1000 }, () => send()));
  expect(claim.mock.calls.length).toBeLessThan(210);
  claim.mockImplementation(async () => "claimed");
  await expect.poll(() => send()).toBe("ran");
});
