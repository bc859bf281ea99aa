// One replica: `receiver.js SETTINGS`, in JSON.
import { createServer } from "node:http";
import { createInbox } from "@partyflow-webhooks/inbox";
import { openStore } from "../support/open-store.js";
import { SECRET } from "../support/requests.js";
import { createWork, LEASE_SECONDS } from "./work.js";

const settings = JSON.parse(process.argv[2]);
const { framework, port, url, mode } = settings;
const inline = createWork(settings);
const inbox =
  mode === "inbox" &&
  createInbox({ name: "faults", url, orderBy: settings.isOrdered ? ({ event }) => event.conversation_id : undefined });
const store = !inbox && (await openStore(url));
const runs = new WeakMap();

async function work(delivery, request, fault) {
  if (inbox)
    return inbox
      .add(delivery)
      .then(() => settings.isOrdered && void inline.note("stored", `${delivery.event.event_id} -`));
  // The platform's sample receiver: the id counts as seen before the work is done.
  if (mode === "naive" && (await store.claim(delivery.event.event_id, crypto.randomUUID(), 86_400_000)) !== "claimed")
    return;
  await inline.work(delivery, fault, (run) => runs.set(request, run));
}

const options = {
  secret: SECRET,
  namespace: "faults",
  // Before an inbox, each replica has only its own memory store.
  store: { inline: store, naive: false, inbox: undefined }[mode],
  leaseSeconds: LEASE_SECONDS,
  onResult({ outcome, code, durationMs }, request) {
    if (!runs.has(request)) return;
    if (outcome === "handled") inline.noteEnd(runs.get(request), !code, durationMs);
    else if (durationMs > (LEASE_SECONDS * 1000) / 2) inline.note("lapsed", runs.get(request));
  },
};

const { partyflowWebhook } = await import(`@partyflow-webhooks/${framework}`);
const frameworks = {
  async express() {
    const webhook = partyflowWebhook(options);
    const app = (await import("express")).default().set("env", "test");
    app.post("/", webhook, (req, res) => work(req.partyflow, req, req.get("x-fault")).then(() => res.end()));
    return [createServer(app), webhook.drain];
  },
  async fastify() {
    const app = (await import("fastify")).default();
    await app.register(partyflowWebhook, options);
    await app.post("/", (request) => work(request.partyflow, request, request.headers["x-fault"])).ready();
    return [app.server, () => app.close()];
  },
  async hono() {
    const [{ Hono }, { getRequestListener }] = await Promise.all([import("hono"), import("@hono/node-server")]);
    const webhook = partyflowWebhook({
      ...options,
      handler: (delivery, c) => work(delivery, c, c.req.header("x-fault")),
    });
    return [createServer(getRequestListener(new Hono().post("/", webhook).fetch)), webhook.drain];
  },
};
const [server, drain] = await frameworks[framework]();

// The harshest clean shutdown: every sender is cut off, so only drain() saves the running settles.
process.once("SIGTERM", () => server.close(() => drain().then(() => process.exit())).closeAllConnections());
server.listen(Number(port), "127.0.0.1", () => console.log("ready"));
