// The bot under traffic, with a second scaled to 50 ms, and a minute to 2 s.
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { programs } from "../support/programs.js";
import { sql } from "../support/servers.js";
import { message, useBot } from "./bot.js";

const SLOTS = 10;
const range = (length) => Array.from({ length }, (_, i) => i);

describe.skipIf(!programs.postgres)("the bot", { timeout: 120_000 }, () => {
  const { startBot } = useBot();

  async function repliesToBursts(holdSeconds) {
    let calls = 0;
    const bot = await startBot(() => sleep(50 * (1 + ((calls++ * 7) % 10))), holdSeconds);
    async function burst(conversation) {
      for (const i of [1, 2, 3]) await bot.deliver(message(`${conversation}`, i, `m${i}`)).then(() => sleep(50));
    }
    await Promise.all(range(30).map(burst));
    await expect.poll(bot.isIdle, { timeout: 60_000, interval: 100 }).toBe(true);
    const repliesIn = (conversation) =>
      bot.replies().filter(({ conversation_id }) => conversation_id === `${conversation}`);
    return { calls, replies: range(30).map((conversation) => repliesIn(conversation).map(({ content }) => content)) };
  }

  it("replies in order in each of 30 conversations", async () => {
    const { replies } = await repliesToBursts("0");
    expect(replies.map((each) => each.join(" "))).toEqual(Array(30).fill("m1 m2 m3"));
  });

  it("asks and replies once for a burst, given a hold", async () => {
    expect(await repliesToBursts("4")).toEqual({ calls: 30, replies: Array(30).fill(["m1 m2 m3"]) });
  });

  it("obeys a model's rate limit, uses it, and spends no attempt on it", async () => {
    const [LIMIT, WINDOW_MS, windows] = [20, 2000, []];
    let startedAt;
    const bot = await startBot((_, res) => {
      startedAt ??= Date.now();
      const age = Date.now() - startedAt;
      const number = Math.floor(age / WINDOW_MS);
      windows[number] ??= { allowed: 0, refused: 0 };
      if (windows[number].allowed < LIMIT) return windows[number].allowed++;
      windows[number].refused++;
      res.writeHead(429, { "retry-after": (WINDOW_MS - (age % WINDOW_MS)) / 1000 }).end();
    });
    for (const batch of range(12))
      await Promise.all(range(10).map((i) => bot.deliver(message(`${batch}-${i}`, 1, "hi"))));
    await expect.poll(bot.isIdle, { timeout: 60_000, interval: 200 }).toBe(true);

    const full = Array.from(windows, (each) => each ?? { allowed: 0, refused: 0 }).slice(0, -1);
    expect(Math.max(...full.map(({ refused }) => refused))).toBeLessThanOrEqual(2 * SLOTS);
    expect(full.reduce((sum, { allowed }) => sum + allowed, 0) / (full.length * LIMIT)).toBeGreaterThanOrEqual(0.9);
    const [{ attempts }] = await sql(bot.url, "SELECT max(attempts_made) AS attempts FROM bullmq.job");
    expect([bot.replies().length, attempts]).toEqual([120, 1]);
  });
});
