// Takes Slack-signed or native requests, verifies them, and posts their messages on to a PartyFlow incoming webhook.
import { createServer } from "node:http";
import { createSender, type IncomingData, SendError } from "@partyflow-webhooks/core";
import { partyflowWebhook } from "@partyflow-webhooks/express";
import express from "express";
import { PATH, serve } from "../serve.js";

// The caller is waiting, and does its own retries, so the sender makes only one attempt.
const sender = createSender({
  url: process.env.PARTYFLOW_INCOMING_URL ?? "",
  secret: process.env.PARTYFLOW_INCOMING_SECRET,
  maxAttempts: 1,
});

// Callers sign with PARTYFLOW_SIGNING_SECRET.
const webhook = partyflowWebhook({
  scheme: ["slack", "native"],
  // Slack signs each retry again, so only its event_id shows that a request is a retry.
  dedupeKey({ scheme, event }) {
    const { event_id } = event.data as IncomingData;
    return scheme === "slack" && typeof event_id === "string" ? event_id : undefined;
  },
});

const app = express().post(PATH, webhook, async (req, res) => {
  const data = req.partyflow.event.data as IncomingData;
  if (data.type === "url_verification") return res.json({ challenge: data.challenge });

  // Only the message is passed on. The request can also hold credentials, such as Slack's `token`.
  const { text, blocks, attachments } = Object(data.type === "event_callback" ? data.event : data) as IncomingData;
  if (!text && !blocks && !attachments) return res.json({ ok: true, posted: false });
  try {
    await sender.send({ text, blocks, attachments });
    return res.json({ ok: true, posted: true });
  } catch (error) {
    if (!(error instanceof SendError)) throw error;
    const { code, status = code === "timeout" ? 504 : 502, retryAfterSeconds, mayHavePosted, message } = error;
    console.error(message);
    if (retryAfterSeconds !== undefined) res.set("retry-after", `${Math.ceil(retryAfterSeconds)}`);
    return res.status(code === "redirected" ? 502 : status).json({ ok: false, error: code, mayHavePosted });
  }
});

await serve(createServer(app), webhook.drain);
