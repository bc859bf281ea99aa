// A subscription that writes one ticket for each message, and a bot that replies to mentions, in one process.
// docs/start/two-webhooks.md explains it.
import { createServer } from "node:http";
import { createRouter, isThread, type ReceivedDelivery } from "@partyflow-webhooks/core";
import { partyflowWebhook } from "@partyflow-webhooks/express";
import { createInbox } from "@partyflow-webhooks/inbox";
import { firstTime } from "@partyflow-webhooks/stores/postgres";
import express from "express";
import { Pool } from "pg";
import { fetchOwnId, postReply } from "../bot/api.js";
import { PATH, serve } from "../serve.js";

const pool = new Pool({
  connectionString: process.env.PARTYFLOW_INBOX_URL,
  query_timeout: 5000,
  connectionTimeoutMillis: 5000,
  idle_in_transaction_session_timeout: 10_000,
});
pool.on("error", (error) => console.error(error.message));
await pool.query(`CREATE TABLE IF NOT EXISTS tickets (message_id text, text text);
  CREATE TABLE IF NOT EXISTS mentions (message_id text, text text)`);

/** Writes the message to a table, unless an earlier attempt has. */
async function insertOnce(table: "tickets" | "mentions", delivery: ReceivedDelivery<"MESSAGE_CREATED">): Promise<void> {
  const { message_id, text } = delivery.event.data;
  const client = await pool.connect();
  // Without a listener, pg ends the process if the connection breaks now. The query rejects as well.
  const ignore = (): void => {};
  client.on("error", ignore);
  try {
    await client.query("BEGIN");
    // PostgreSQL's text cannot hold a NUL.
    const row = [message_id, text.replaceAll("\0", "\ufffd")];
    if (await firstTime(client, delivery)) await client.query(`INSERT INTO ${table} VALUES ($1, $2)`, row);
    await client.query("COMMIT");
    client.off("error", ignore).release();
  } catch (error) {
    // This closes the connection, which rolls the transaction back.
    client.release(true);
    throw error;
  }
}

// With `botId`, a router drops the bot's own messages, so its replies become neither tickets nor new questions.
const botId = process.env.PARTYFLOW_BOT_ID ?? (await fetchOwnId());

const ticketRouter = createRouter({ botId }).on("MESSAGE_CREATED", (delivery) => insertOnce("tickets", delivery));

const botRouter = createRouter({ botId }).onMention(async (delivery) => {
  await insertOnce("mentions", delivery);
  // The reply does not depend on `firstTime`. After a failed reply, the retry skips the write, and still replies.
  const { event } = delivery;
  const thread_id = isThread(event) ? undefined : event.thread_id || event.data.message_id;
  await postReply({ conversation_id: event.conversation_id, thread_id, content: "Thank you, we are on it." });
});

// Each webhook has its own inbox, namespace, secret and path. Neither path is a prefix of the other.
const retrySeconds = process.env.RETRY_SECONDS?.split(",").map(Number);
const ticketInbox = createInbox({ name: "tickets", retrySeconds });
const botInbox = createInbox({ name: "support-bot", retrySeconds });
ticketInbox.work(ticketRouter, { graceSeconds: 20 });
botInbox.work(botRouter, { graceSeconds: 20 });

const subscription = partyflowWebhook({
  scheme: "outgoing",
  secret: process.env.SUBSCRIPTION_SECRET,
  namespace: "tickets",
  store: false,
  handler: ticketInbox.add,
});
const bot = partyflowWebhook({
  scheme: "bot",
  secret: process.env.BOT_SECRET,
  namespace: "support-bot",
  store: false,
  handler: botInbox.add,
});

const app = express().post(PATH, subscription).post("/webhooks/bot", bot);

await serve(createServer(app), async () => {
  await Promise.all([subscription.drain(), bot.drain()]);
  await Promise.all([ticketInbox.close(), botInbox.close()]);
  await pool.end();
});
