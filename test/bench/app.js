// The server under load: `app.js FRAMEWORK MODE [STORE_URL] [node-redis]`. MODE is plain, sketch, octokit, webhook (before a route),
// handler (the option), released (the last release, before a route), or inbox or bullmq (a handler that enqueues).
// The route reads the delivery's event. In webhookBody and releasedBody it reads the framework's body, which takes a second parse.
// It answers a message with its usage.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { openStore } from "../support/open-store.js";
import { SECRET } from "../support/requests.js";
import { countAllocations } from "./allocation.js";
import { sketch } from "./sketch.js";

const [framework, given, storeUrl, client] = process.argv.slice(2);
const isReleased = given.startsWith("released") && given !== "releasedInbox";
const readsBody = given.endsWith("Body");
const isQueued = ["inbox", "releasedInbox", "bullmq"].includes(given);
const mode = isReleased || isQueued || readsBody || given === "handler" ? "webhook" : given;
const { importReleased } = isReleased ? await import("../support/released.js") : {};
const { partyflowWebhook } = await (isReleased
  ? importReleased(`${framework}/index`)
  : import(`@partyflow-webhooks/${framework}`));
const loadStore = isReleased ? (name) => importReleased(`stores/${name}`) : undefined;
async function storeOnNodeRedis() {
  const { redisStore } = await import("@partyflow-webhooks/stores/redis");
  return redisStore(await (await import("@redis/client")).createClient({ url: storeUrl }).connect());
}
const open = client === "node-redis" ? storeOnNodeRedis : openStore;
const options = {
  secret: SECRET,
  store: storeUrl && mode === "webhook" && !isQueued ? await open(storeUrl, loadStore) : undefined,
  handler: given === "handler" ? () => {} : undefined,
};
if (isQueued) options.handler = (await (await import("./queues.js")).queues[given](storeUrl, given)).add;

const eventOf = (request) => (mode === "webhook" && !readsBody ? request.partyflow.event : request.body);

const server = await {
  async express() {
    const express = (await import("express")).default;
    function sketched(req, _res, next) {
      req.body = sketch((name) => req.headers[name], req.body);
      next();
    }
    const layers = {
      plain: express.json(),
      sketch: [express.raw({ type: "application/json" }), sketched],
      webhook: partyflowWebhook(options),
      octokit: mode === "octokit" && (await (await import("./peers.js")).octokit(storeUrl)),
    };
    return createServer(express().post("/", layers[mode], (req, res) => res.json({ id: eventOf(req).event_id })));
  },
  async fastify() {
    const app = (await import("fastify")).default();
    if (mode === "webhook") await app.register(partyflowWebhook, options);
    if (mode === "sketch") {
      app.addContentTypeParser("application/json", { parseAs: "buffer" }, async ({ headers }, body) =>
        sketch((name) => headers[name], body),
      );
    }
    await app.post("/", async (request) => ({ id: eventOf(request).event_id })).ready();
    return app.server;
  },
  async hono() {
    const [{ Hono }, { createAdaptorServer }] = await Promise.all([import("hono"), import("@hono/node-server")]);
    const layers = {
      async plain(c, next) {
        c.set("body", await c.req.json());
        await next();
      },
      async sketch(c, next) {
        c.set(
          "body",
          sketch((name) => c.req.header(name), Buffer.from(await c.req.arrayBuffer())),
        );
        await next();
      },
      webhook: partyflowWebhook(options),
    };
    const route = (c) => c.json({ id: (c.get("body") ?? c.get("partyflow").event).event_id });
    const onBody = async (c) => c.json({ id: (await c.req.json()).event_id });
    const app = new Hono().post("/", layers[mode], readsBody ? onBody : route);
    return createAdaptorServer(app.onError((error, c) => c.body(null, error.statusCode)));
  },
}[framework]();

server.keepAliveTimeout = 0;
server.listen(0, "127.0.0.1", () => process.send(server.address().port));
let allocatedSince;
process.on("message", (question) => {
  if (question === "count allocations") allocatedSince = countAllocations();
  const allocated = question === "allocated" && allocatedSince();
  if (question === "heap") globalThis.gc();
  const { user, system } = process.cpuUsage();
  // Linux only. The portable `maxRSS` starts at the size of the parent process, which would hide the rise.
  const peak = question === "peak" && readFileSync("/proc/self/status", "utf8").match(/VmHWM:\s*(\d+)/)[1] * 1024;
  process.send({ cpu: user + system, peak, allocated, heap: process.memoryUsage().heapUsed });
});
process.on("disconnect", () => process.exit());
