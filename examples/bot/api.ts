// UNCONFIRMED: PartyFlow's webhook docs do not cover these calls to its API. They follow a public client, afkbot-io/afkbotio, and
// are tested against a local mock only. Check them against the platform's Bot REST API reference before you rely on them.
import { setTimeout as sleep } from "node:timers/promises";
import { PermanentError, RetryAfterError } from "@partyflow-webhooks/core";

const BASE_URL = process.env.PARTYFLOW_API_URL ?? "https://api.partyflow.ru";
const TOKEN = process.env.PARTYFLOW_BOT_TOKEN?.trim();
if (!TOKEN) throw new Error("The bot has no token. Set PARTYFLOW_BOT_TOKEN to the one that starts with fri_bot_.");

/** The limit is shared by all jobs, so all of them wait. That uses none of their attempts. */
function obeyRateLimit({ status, headers }: Response): void {
  if (status === 429) throw RetryAfterError.from(headers.get("retry-after"), { pause: true });
}

/** Put your own model's call here. With no MODEL_URL, it only pretends to think. */
export async function askModel(messages: string[], signal: AbortSignal): Promise<string> {
  const { MODEL_URL, THINK_SECONDS = 10 } = process.env;
  if (!MODEL_URL) return sleep(Number(THINK_SECONDS) * 1000, `I have read ${messages.length} messages.`, { signal });
  const headers = { "content-type": "application/json" };
  const response = await fetch(MODEL_URL, { method: "POST", headers, body: JSON.stringify({ messages }), signal });
  obeyRateLimit(response);
  if (!response.ok) throw new Error(`The model responded with ${response.status}. Check MODEL_URL.`);
  return ((await response.json()) as { reply: string }).reply;
}

function call(path: string, init?: RequestInit): Promise<Response> {
  const headers = { authorization: `Bearer ${TOKEN}`, "content-type": "application/json" };
  return fetch(new URL(path, BASE_URL), { ...init, headers, redirect: "error", signal: AbortSignal.timeout(10_000) });
}

function assertOk(response: Response): void {
  if (response.ok) return;
  obeyRateLimit(response);
  const problem = `PartyFlow responded with ${response.status} to ${new URL(response.url).pathname}. Check the token, and that the bot may join the conversation.`;
  // No retry fixes a request that was malformed, or a conversation that is gone.
  throw [400, 404, 422].includes(response.status) ? new PermanentError(problem) : new Error(problem);
}

export async function fetchOwnId(): Promise<string> {
  const response = await call("/api/v1/bot/me");
  assertOk(response);
  const { bot } = (await response.json()) as { bot?: { id?: unknown } };
  if (typeof bot?.id !== "string")
    throw new Error("/api/v1/bot/me gave no `bot.id`. Set PARTYFLOW_BOT_ID to the bot's user id.");
  return bot.id;
}

export interface Reply {
  conversation_id: string;
  content: string;
  thread_id?: string;
}

async function postMessage(message: Reply): Promise<void> {
  const post = (): Promise<Response> => call("/api/v1/bot/messages", { method: "POST", body: JSON.stringify(message) });
  const response = await post();
  if (response.status !== 403) return assertOk(response);
  // A bot can be mentioned in a conversation that it has not joined, but it cannot post there.
  const conversation = encodeURIComponent(message.conversation_id);
  assertOk(await call(`/api/v1/bot/conversations/${conversation}/join`, { method: "POST" }));
  assertOk(await post());
}

/**
 * The call takes no idempotency key, so a job that fails after it posts the reply again. That is also why it does not take
 * the delivery's `signal`: a call that was cut short may have posted the reply all the same.
 */
export async function postReply(reply: Reply): Promise<void> {
  // A message holds at most 4,000 characters, so a longer reply takes several.
  for (const content of reply.content.match(/.{1,4000}/gsu) ?? [""]) await postMessage({ ...reply, content });
}
