// Metrics for a receiver with several tenants. alerts.yml has the rules that go with them.
import { createServer } from "node:http";
import { createRouter } from "@partyflow-webhooks/core";
import { partyflowWebhook } from "@partyflow-webhooks/express";
import { createInbox } from "@partyflow-webhooks/inbox";
import { register } from "@prometheus-io/client";
import express, { type Request } from "express";
import { pino } from "pino";
import { PATH, serve } from "../serve.js";
import { observe } from "./observe.js";
import { observeInbox } from "./observe-inbox.js";

// TENANT_SECRETS is JSON such as {"acme":"whsec_..."}. Each tenant's name is the last part of its URL.
const secrets = new Map<string, string>(
  Object.entries({ default: process.env.PARTYFLOW_SIGNING_SECRET, ...JSON.parse(process.env.TENANT_SECRETS ?? "{}") }),
);
const nameOf = (req: Request): string => String(req.params.tenant ?? "default");

const handler = createRouter().on("MESSAGE_CREATED", ({ event }) => {
  if (event.data.text === "fail") throw new Error("Failing on request, to show the alerts.");
});

// With PARTYFLOW_INBOX_URL set, the handler runs behind an inbox, which is watched too. ../inbox/receiver.ts shows how to start its Redis.
const logger = pino();
const inbox = process.env.PARTYFLOW_INBOX_URL ? createInbox({ name: "example", logger }) : undefined;
inbox?.work(handler, { graceSeconds: 20 });
const refreshInbox = inbox && observeInbox(inbox);

const webhook = partyflowWebhook({
  secret: (req) => secrets.get(nameOf(req)) ?? [],
  namespace: nameOf,
  // The inbox recognises a repeat by itself.
  store: inbox ? false : undefined,
  handler: inbox?.add ?? handler,
  logger,
  onResult: (result, req) => observe(result, secrets.has(nameOf(req)) ? nameOf(req) : undefined),
});

const app = express().post(`${PATH}{/:tenant}`, webhook);
// Keep this route away from the public address that PartyFlow calls.
app.get("/metrics", async (_req, res) => {
  await refreshInbox?.();
  res.type(register.contentType).send(await register.metrics());
});

await serve(createServer(app), async () => {
  await webhook.drain();
  await inbox?.close();
});
