import fc from "fast-check";
import { describe, expect, it, onTestFinished } from "vitest";
import { openTranscript } from "../../examples/dist/bot/transcript.js";
import { programs } from "../support/programs.js";
import { gate } from "../support/requests.js";
import { sql } from "../support/servers.js";
import { message, useBot } from "./bot.js";

describe.skipIf(!programs.postgres)("the bot", () => {
  const { startBot, newDatabase } = useBot();

  it("joins a conversation when its reply gets 403, and then posts the reply", async () => {
    let hasJoined = false;
    const bot = await startBot(undefined, "0", {}, (res, { url }) => {
      hasJoined ||= url.endsWith("/join");
      if (url.endsWith("/messages") && !hasJoined) return res.writeHead(403).end();
    });
    await bot.deliver(message("c/1", 1, "Hello"));
    await expect.poll(bot.isIdle).toBe(true);
    expect(bot.api.requests.map(({ url }) => url.replace("/api/v1/bot", ""))).toEqual([
      "/me",
      "/messages",
      "/conversations/c%2F1/join",
      "/messages",
    ]);
  });

  it("posts a long reply as messages of at most 4,000 characters, and splits no character", async () => {
    const bot = await startBot();
    const parts = [`${"я\n".repeat(1999)}a🎉`, "end"];
    await bot.deliver(message("c", 1, parts.join("")));
    await expect.poll(bot.isIdle).toBe(true);
    expect(bot.replies().map(({ content }) => content)).toEqual(parts);
  });

  it("answers a mention or a direct message once, in its thread, and never itself", async () => {
    const bot = await startBot();
    const direct = { mentions: [], conversation_context: { is_direct: true } };
    for (const [conversation, data, fields] of [
      ["own", { ...direct, author_id: "bot-1" }],
      ["chatter", { mentions: [] }],
      ["no data", {}, { data: null }],
      ["mention", {}],
      ["reply", {}, { thread_id: "parent" }],
      ["thread", { conversation_context: { type: "thread" } }],
      ["direct", direct],
      ["direct mention", { ...direct, mentions: ["bot-1"] }],
    ])
      await bot.deliver(message(conversation, 1, "Привет\0", "CREATED", fields, data), 700);
    await expect.poll(bot.isIdle).toBe(true);
    expect((await bot.stop("SIGTERM")).code).toBe(0);

    const [me, first] = bot.api.requests;
    expect([me.url, me.headers.authorization, first.url]).toEqual([
      "/api/v1/bot/me",
      "Bearer fri_bot_test",
      "/api/v1/bot/messages",
    ]);
    const threads = bot.replies().map(({ conversation_id, thread_id }) => `${conversation_id}: ${thread_id}`);
    expect(threads.sort()).toEqual([
      "direct mention: direct mention/1",
      "direct: direct/1",
      "mention: mention/1",
      "reply: parent",
      "thread: undefined",
    ]);
  });

  it("answers the new text of an edit, and no deleted message, whether it waited or the model thought", async () => {
    const [thinking, asked] = [gate(), []];
    const bot = await startBot((messages) => asked.push(messages) && thinking.opened);
    for (const conversation of ["edited", "deleted", "waits"]) await bot.deliver(message(conversation, 1, "first"));
    await expect.poll(() => asked.length).toBe(3);
    const other = (index, text, type) => message("waits", index, text, type, {}, { author_id: `u-${index}` });
    for (const body of [
      message("edited", 1, "new", "UPDATED"),
      message("deleted", 1, "", "DELETED"),
      other(2, "old"),
      other(3, "secret"),
      other(2, "newer", "UPDATED"),
      other(3, "", "DELETED"),
    ])
      await bot.deliver(body);
    thinking.open();
    await expect.poll(bot.isIdle).toBe(true);
    const replies = bot.replies().map(({ conversation_id, content }) => `${conversation_id}: ${content}`);
    expect(replies.sort()).toEqual(["edited: new", "waits: first", "waits: newer"]);
  });

  it.each(["0", "1"])("answers a mention that an edit adds by itself, once, with a hold of %s s", async (hold) => {
    const bot = await startBot(undefined, hold);
    const later = (second) => ({ occurred_at: `2026-05-01T12:00:0${second}Z` });
    for (const body of [
      message("c", 1, "hello", "CREATED", {}, { mentions: [] }),
      message("c", 1, "hello, bot", "UPDATED", later(1)),
      message("c", 2, "next", "CREATED", later(2)),
      message("c", 1, "hello, bot", "UPDATED", later(3)),
    ])
      await bot.deliver(body);
    await expect.poll(bot.isIdle).toBe(true);
    expect(bot.replies().map(({ thread_id, content }) => `${thread_id}: ${content}`)).toEqual([
      "c/1: hello, bot",
      "c/2: next",
    ]);
  });

  it("says sorry once, on its last attempt, and ends on SIGINT", async () => {
    const bot = await startBot((_, res) => res.writeHead(500).end(), "0", { RETRY_SECONDS: "0,0" });
    await bot.deliver(message("c", 1, "hi"));
    await bot.waitFor(/dead_letter.*"attempt":3/);
    expect([bot.replies(), (await bot.stop("SIGINT")).code]).toMatchObject([
      [{ content: expect.stringContaining("Sorry") }],
      0,
    ]);
  });

  it.each([
    ["hangs", () => new Promise(() => {})],
    ["has responded with 429 for a day", (res) => res.writeHead(429, { "retry-after": "1" }).end()],
  ])("says sorry, before its next reply, when the model %s", async (_, fail) => {
    const aged = gate();
    const think = (messages, res) => aged.opened.then(() => messages[0] === "first" && fail(res));
    const bot = await startBot(think, "0", { RETRY_SECONDS: "0", MODEL_SECONDS: "1.5" });
    await bot.deliver(message("c", 1, "first"));
    await bot.deliver(message("c", 2, "second", "CREATED", {}, { author_id: "u-2" }));
    await sql(bot.url, "UPDATE bullmq.job SET added_at_ms = added_at_ms - 90000000").then(aged.open);
    await expect
      .poll(() => bot.replies().map(({ content }) => content))
      .toEqual([expect.stringContaining("Sorry"), "second"]);
    await bot.waitFor(/dead_letter/);
  });

  it("keeps a transcript that ends in the same rows after any order, with repeats", async () => {
    const url = await newDatabase();
    const transcript = await openTranscript(url, "bot-1");
    onTestFinished(transcript.close);
    const edit = (i, text, fraction) =>
      message("c", i, text, "UPDATED", {}, { edited_at: `2026-05-01T12:00:00.${fraction}Z` });
    const stories = Array.from({ length: 60 }, (_, i) =>
      [message("c", i, "sent"), edit(i, "edited", 1), edit(i, "again", 2), message("c", i, "", "DELETED")].slice(
        0,
        (i % 4) + 1,
      ),
    );
    const expected = stories.map(({ length }) => ({ text: ["sent", "edited", "again", null][length - 1] }));
    const events = [...stories.flat(), ...stories.flat().filter((_, i) => i % 3 === 0)];
    const property = fc.asyncProperty(fc.shuffledSubarray(events, { minLength: events.length }), async (order) => {
      await sql(url, "TRUNCATE messages");
      for (const event of order) await transcript.record({ event, timestamp: 1 });
      expect(await sql(url, "SELECT text FROM messages ORDER BY msg_index")).toEqual(expected);
    });
    await fc.assert(property, { seed: 1, numRuns: 8, endOnFailure: true });
  });
});
