import { afterAll, beforeAll } from "vitest";
import { recorder } from "../support/recorder.js";
import { event, signed } from "../support/requests.js";
import { sql, startPostgres } from "../support/servers.js";
import { startServer } from "./examples.js";

/** An event about message `index` of a conversation. All are in one second, as a bot's `occurred_at` can be. */
export const message = (conversation_id, index, text, type = "CREATED", fields = {}, data = {}) =>
  event({
    event_type: `MESSAGE_${type}`,
    conversation_id,
    occurred_at: "2026-05-01T12:00:00Z",
    data: {
      message_id: `${conversation_id}/${index}`,
      msg_index: index,
      author_id: "u-1",
      mentions: ["bot-1"],
      text,
      ...data,
    },
    ...fields,
  });

/** Makes a function that starts the bot on an empty database, with mocks of PartyFlow's API and of the model. */
export function useBot() {
  let server;
  let count = 0;
  beforeAll(async () => {
    server = await startPostgres();
  });
  afterAll(() => server?.stop());

  async function newDatabase() {
    await sql(server.url, `CREATE DATABASE bot${++count}`);
    return server.url.replace(/postgres$/, `bot${count}`);
  }

  /** `think(messages, res)` may wait, or answer by itself. Otherwise the model repeats what it was asked. `respond` can act for the API. */
  async function startBot(think = () => {}, HOLD_SECONDS = "0", more = {}, respond = () => {}) {
    const url = await newDatabase();
    const api = await recorder((res, request) => respond(res, request) ?? res.end('{"bot":{"id":"bot-1"}}'));
    const model = await recorder(async (res, { body }) => {
      const { messages } = JSON.parse(body);
      await think(messages, res);
      if (!res.headersSent) res.end(JSON.stringify({ reply: messages.join(" ") }));
    });
    const env = { PARTYFLOW_API_URL: api.url, PARTYFLOW_BOT_TOKEN: "fri_bot_test", MODEL_URL: model.url, HOLD_SECONDS };
    const bot = await startServer("bot/server", { ...env, ...more, PARTYFLOW_INBOX_URL: url });
    const isIdle = async () => (await sql(url, "SELECT 1 FROM bullmq.job WHERE state <> 'completed'")).length === 0;
    while (!(await sql(url, "SELECT to_regclass('bullmq.partyflow_line') AS made"))[0].made);
    return {
      ...bot,
      url,
      api,
      isIdle,
      async deliver(body, age = 0) {
        const answer = await bot.send(signed({ scheme: "bot", body, age }));
        if (answer !== "200") throw new Error(`The bot answered ${answer}.`);
      },
      replies: () => api.requests.slice(1).map(({ body }) => JSON.parse(body)),
    };
  }
  return { startBot, newDatabase };
}
