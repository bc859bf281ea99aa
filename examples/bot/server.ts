// A bot that answers mentions and direct messages, in order, on PostgreSQL alone. docs/inbox/bot.md explains it.
import { createServer } from "node:http";
import { isDeepStrictEqual } from "node:util";
import {
  createRouter,
  isThread,
  PermanentError,
  type ReceivedDelivery,
  RetryAfterError,
} from "@partyflow-webhooks/core";
import { partyflowWebhook } from "@partyflow-webhooks/express";
import { createInbox } from "@partyflow-webhooks/inbox";
import express from "express";
import { PATH, serve } from "../serve.js";
import { askModel, fetchOwnId, postReply } from "./api.js";
import { type Message, openTranscript } from "./transcript.js";

const botId = process.env.PARTYFLOW_BOT_ID ?? (await fetchOwnId());

// It must be well under `maxHandlerSeconds`, so that there is time left to apologise.
const MODEL_MS = Number(process.env.MODEL_SECONDS ?? 60) * 1000;

const inbox = createInbox({
  name: "answering-bot",
  orderBy: ({ event }) => event.conversation_id,
  holdSeconds: Number(process.env.HOLD_SECONDS ?? 1.5),
  // A failing job holds up its conversation, and a late answer is worth little.
  retrySeconds: (process.env.RETRY_SECONDS ?? "2,10,30").split(",").map(Number),
});
const transcript = await openTranscript(process.env.PARTYFLOW_INBOX_URL, botId);

type MessageDelivery = ReceivedDelivery<"MESSAGE_CREATED" | "MESSAGE_UPDATED">;

/** What this event leaves to be answered, with the messages, edits and deletions that wait behind it. */
async function questionOf(delivery: MessageDelivery): Promise<Message[]> {
  for (const later of await inbox.following(delivery)) await transcript.record(later);
  return transcript.unanswered(delivery.event);
}

async function reply({ event }: MessageDelivery, question: Message[], content: string): Promise<void> {
  // A thread is a conversation of its own. Elsewhere, the reply joins the message's thread, or starts one under it.
  const thread_id = isThread(event) ? undefined : event.thread_id || question[0]?.id;
  await postReply({ conversation_id: event.conversation_id, content, thread_id });
  await transcript.markAnswered(question);
}

async function answer(delivery: MessageDelivery): Promise<void> {
  const signal = AbortSignal.any([delivery.signal, AbortSignal.timeout(MODEL_MS)]);
  let question = await questionOf(delivery);
  while (question.length > 0) {
    const asked = question;
    const texts = asked.map(({ text }) => text);
    const content = await askModel(texts, signal).catch((error) => apologise(delivery, asked, error));
    question = await questionOf(delivery);
    if (isDeepStrictEqual(question, asked)) return reply(delivery, asked, content);
  }
}

/** The handler apologises while its job still has the turn, so the apology comes before the next reply. */
async function apologise(delivery: MessageDelivery, question: Message[], error: unknown): Promise<never> {
  // After a shutdown the job runs again, even on its last attempt.
  if (!delivery.isLastAttempt || delivery.signal.aborted) throw error;
  await reply(delivery, question, "Sorry, I failed to answer that.");
  // A job reaches its last attempt after a day of 429s too. The bot has given up, so the job must not be deferred again.
  throw error instanceof RetryAfterError
    ? new PermanentError("The model is still rate-limited.", { cause: error })
    : error;
}

// With `botId`, the router drops the bot's own messages, so it cannot answer itself for ever.
const router = createRouter({ botId }).onAny(transcript.record).on(["MESSAGE_CREATED", "MESSAGE_UPDATED"], answer);
inbox.work(router, { graceSeconds: 20 });

const webhook = partyflowWebhook({
  scheme: "bot",
  // A fixed namespace keeps each event's key the same when the secret is rotated.
  namespace: "answering-bot",
  // The inbox recognises a repeat by itself.
  store: false,
  handler: inbox.add,
});

await serve(createServer(express().post(PATH, webhook)), async () => {
  await webhook.drain();
  await inbox.close();
  await transcript.close();
});
