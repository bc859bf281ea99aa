// A bot that answers mentions and direct messages, in order, on PostgreSQL alone. docs/inbox/bot.md explains it.
import { createServer } from "node:http";
import { isDeepStrictEqual } from "node:util";
import { createRouter, isThread, type ReceivedDelivery, RetryAfterError } from "@partyflow-webhooks/core";
import { partyflowWebhook } from "@partyflow-webhooks/express";
import { createInbox } from "@partyflow-webhooks/inbox";
import express from "express";
import { PATH, serve } from "../serve.js";
import { askModel, fetchOwnId, postReply } from "./api.js";
import { type Message, openTranscript } from "./transcript.js";

const botId = process.env.PARTYFLOW_BOT_ID ?? (await fetchOwnId());

const inbox = createInbox({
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

async function reply({ event, signal }: MessageDelivery, question: Message[], content: string): Promise<void> {
  // A thread is a conversation of its own. Elsewhere, the reply joins the message's thread, or starts one under it.
  const thread_id = isThread(event) ? undefined : event.thread_id || question[0]?.id;
  await postReply({ conversation_id: event.conversation_id, content, thread_id }, signal);
  await transcript.markAnswered(question);
}

async function answer(delivery: MessageDelivery): Promise<void> {
  let question = await questionOf(delivery);
  while (question.length > 0) {
    const asked = question;
    const texts = asked.map(({ text }) => text);
    const content = await askModel(texts, delivery.signal).catch((error) => apologise(delivery, asked, error));
    question = await questionOf(delivery);
    if (isDeepStrictEqual(question, asked)) return reply(delivery, asked, content);
  }
}

/** The job still fails, so that it becomes a dead letter. A deferral is no failure, and a shutdown brings the job back. */
async function apologise(delivery: MessageDelivery, question: Message[], error: unknown): Promise<never> {
  const isFinal = delivery.isLastAttempt && !(error instanceof RetryAfterError);
  if (isFinal && !delivery.signal.aborted) await reply(delivery, question, "Sorry, I failed to answer that.");
  throw error;
}

// With `botId`, the router drops the bot's own messages, so it cannot answer itself for ever.
const router = createRouter({ botId }).onAny(transcript.record).on(["MESSAGE_CREATED", "MESSAGE_UPDATED"], answer);
inbox.work(router, { graceSeconds: 20 });

const webhook = partyflowWebhook({
  scheme: "bot",
  // A fixed namespace keeps each event's key the same when the secret is rotated.
  namespace: "answering-bot",
  handler: inbox.add,
});

await serve(createServer(express().post(PATH, webhook)), async () => {
  await webhook.drain();
  await inbox.close();
  await transcript.close();
});
