// Verifies each delivery, stores it, and responds with 200. The work is in worker.ts. Start Redis, and put its URL in PARTYFLOW_INBOX_URL:
//   redis-server --bind 127.0.0.1 --appendonly yes --appendfsync always --maxmemory-policy noeviction
import { createServer } from "node:http";
import { partyflowWebhook } from "@partyflow-webhooks/express";
import { createInbox } from "@partyflow-webhooks/inbox";
import express from "express";
import { PATH, serve } from "../serve.js";

const inbox = createInbox({ name: "example" });

const webhook = partyflowWebhook({
  // A fixed namespace keeps a bot's keys the same when its secret is rotated.
  namespace: "example",
  // The inbox recognises a repeat by itself.
  store: false,
  handler: inbox.add,
});

await serve(createServer(express().post(PATH, webhook)), async () => {
  await webhook.drain();
  await inbox.close();
});
