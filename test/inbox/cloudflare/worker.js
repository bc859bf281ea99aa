// A receiver and a consumer on one D1. An event's `data.does` says what the handler does with it.
import { createFetchHandler, PermanentError } from "@partyflow-webhooks/core";
import { partyflowWebhook } from "@partyflow-webhooks/hono";
import { createInbox } from "@partyflow-webhooks/inbox/cloudflare";
import { sqliteStore } from "@partyflow-webhooks/stores/sqlite";
import { Hono } from "hono";
import { CONTRACT, contractHandler } from "../attempt/contract-handler.js";

const contract = contractHandler();
const seen = { runs: [], results: [], dead: [], refusals: [], acks: 0, contract: contract.seen };
const settings = {
  queue: (env) => env.JOBS,
  deadLetters: (env) => env.DEAD,
  bucket: (env) => env.BODIES,
  store: (env) => sqliteStore(env.DB),
  retrySeconds: [0, 0, 0, 0],
};
const inbox = createInbox(settings);
const slower = createInbox({ ...settings, queue: (env) => env.SLOWER });
const contractConsumer = createInbox({ ...settings, retrySeconds: CONTRACT.retrySeconds }).consumer(contract.handler, {
  maxHandlerSeconds: CONTRACT.maxHandlerSeconds,
  onResult: contract.onResult,
});

function countingAcks({ queue, messages }) {
  const counted = (message) => ({
    ...message,
    retry: (options) => message.retry(options),
    ack() {
      seen.acks++;
      message.ack();
    },
  });
  return { queue, messages: messages.map(counted) };
}

async function handler({ rawBody, event, key, namespace, attempt, signal }) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", rawBody)).toHex();
  seen.runs.push({ key, namespace, attempt, digest, eventId: event.event_id, aborted: signal.aborted });
  const { does } = event.data;
  if (does === "fails for good") throw new PermanentError("no");
  if (does === "is slow, and fails once" || does === "is slow")
    await new Promise((resolve) => setTimeout(resolve, 500));
  if (does === "fails" || (does?.endsWith("fails once") && seen.runs.length === 1)) throw new Error("a bug");
}
const consumer = inbox.consumer(handler, { leaseSeconds: 1, onResult: ({ outcome }) => seen.results.push(outcome) });

const options = { namespace: "acme", handler: inbox.add, onResult: ({ hint }) => hint && seen.refusals.push(hint) };
const receive = createFetchHandler({ ...options, store: (_, env) => sqliteStore(env.DB) });
const app = new Hono()
  .post("/fetch", (c) => receive(c.req.raw, c.env))
  .post("/hono", partyflowWebhook({ ...options, store: false }))
  .post("/slower", partyflowWebhook({ ...options, store: false, handler: slower.add }))
  .post("/raw", async (c) => {
    const { text, ...job } = await c.req.json();
    await c.env.JOBS.send(text ? { ...job, body: new TextEncoder().encode(text) } : job, { contentType: "v8" });
    return c.body(null);
  })
  .get("/seen", async (c) => c.json({ ...seen, objects: (await c.env.BODIES?.list())?.objects.length }));

export default {
  fetch: app.fetch,
  queue(batch, env, ctx) {
    if (batch.queue === "dead") return void seen.dead.push(...batch.messages.map(({ body }) => body.key ?? body));
    return env.CONTRACT ? contractConsumer(countingAcks(batch), env, ctx) : consumer(batch, env, ctx);
  },
};
