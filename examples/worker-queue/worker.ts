// A bot that takes a minute to answer. A request lives only about 30 s past PartyFlow's hang-up,
// so the webhook only stores the delivery, and a queue consumer does the work.
import type { D1Database, Queue, R2Bucket } from "@cloudflare/workers-types";
import { contextMessages, createFetchHandler, createRouter, createSender } from "@partyflow-webhooks/core";
import { createInbox } from "@partyflow-webhooks/inbox/cloudflare";
import { sqliteStore } from "@partyflow-webhooks/stores/sqlite";

interface Env {
  DB: D1Database;
  JOBS: Queue;
  DEAD_JOBS: Queue;
  BODIES: R2Bucket;
  BOT_ID: string;
  THINK_SECONDS: number;
  /** A secret: the URL of the incoming webhook that takes the answers. */
  PARTYFLOW_INCOMING_URL: string;
}

// The default schedule has 11 waits. wrangler.json allows a few retries more, for a job that finds itself still running.
const inbox = createInbox<Env>({
  queue: (env) => env.JOBS,
  deadLetters: (env) => env.DEAD_JOBS,
  bucket: (env) => env.BODIES,
  store: (env) => sqliteStore(env.DB),
});

const router = createRouter<unknown, Env>({ botId: (_request, env) => env.BOT_ID }).onMention(
  async ({ event, signal }, _request, env) => {
    // The slow part, such as a call to a language model, goes here.
    await new Promise((resolve) => setTimeout(resolve, env.THINK_SECONDS * 1000));
    const text = `I have thought it over, with ${contextMessages(event).messages.length} earlier messages.`;
    await createSender({ url: env.PARTYFLOW_INCOMING_URL }).send({ text }, { signal });
  },
);

export default {
  fetch: createFetchHandler<Env>({
    namespace: "thinking-bot",
    store: (_request, env) => sqliteStore(env.DB),
    handler: inbox.add,
  }),
  queue: inbox.consumer(router),
};
