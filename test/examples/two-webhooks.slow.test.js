import { setTimeout as sleep } from "node:timers/promises";
import { fakeEvent, simulatePlatform } from "@partyflow-webhooks/core/testing";
import { expect, it, onTestFinished } from "vitest";
import { programs } from "../support/programs.js";
import { recorder } from "../support/recorder.js";
import { sql, startPostgres } from "../support/servers.js";
import { freePort } from "../support/sockets.js";
import { startServer } from "./examples.js";

const ids = Array.from({ length: 200 }, (_, i) => `m${`${i}`.padStart(3, "0")}`);
const isMention = (id) => id.at(-1) % 2 === 0;
const secretOf = (name, version) => `whsec_${name}_${version}_${"x".repeat(24)}`;

it.skipIf(!programs.postgres)(
  "makes one ticket of each message and replies to each mention, through failed replies and a rotation",
  { timeout: 180_000 },
  async () => {
    const postgres = await startPostgres();
    onTestFinished(postgres.stop);
    const [failed, replied] = [new Set(), []];
    const api = await recorder((res, { body }) => {
      const { thread_id } = JSON.parse(body);
      const fails = thread_id.slice(1) % 3 === 0 && !failed.has(thread_id);
      if (fails) failed.add(thread_id);
      else replied.push(thread_id);
      res.writeHead(fails ? 502 : 200).end("{}");
    });
    const port = await freePort();
    const deploy = (...versions) =>
      startServer("two-webhooks/server", {
        NODE_ENV: "production",
        PORT: `${port}`,
        RETRY_SECONDS: "0.2,0.2,1,1,5",
        PARTYFLOW_INBOX_URL: postgres.url,
        PARTYFLOW_API_URL: api.url,
        PARTYFLOW_BOT_TOKEN: "fri_bot_test",
        PARTYFLOW_BOT_ID: "bot-1",
        SUBSCRIPTION_SECRET: versions.map((version) => secretOf("outgoing", version)).join(),
        BOT_SECRET: versions.map((version) => secretOf("bot", version)).join(),
      });

    let [version, refusals] = ["old", 0];
    const platformOf = (scheme, path) =>
      simulatePlatform({
        url: `http://127.0.0.1:${port}/webhooks/${path}`,
        scheme,
        secret: () => secretOf(scheme, version),
        timeScale: 0.1,
        resignBotRetries: true,
        botFailures: "dead_letters",
        onAttempt({ text }) {
          if (text?.includes("invalid_signature")) refusals++;
        },
      });
    const [subscription, bot] = [platformOf("outgoing", "partyflow"), platformOf("bot", "bot")];
    const events = ids.map((message_id) =>
      fakeEvent("MESSAGE_CREATED", { data: { message_id, mentions: isMention(message_id) ? ["bot-1"] : [] } }),
    );
    const send = (event, i) => sleep(i * 10).then(() => Promise.all([subscription.deliver(event), bot.deliver(event)]));

    const first = await deploy("old");
    const before = await Promise.all(events.slice(0, 100).map(send));
    version = "new";
    const during = Promise.all(events.slice(100).map(send));
    await expect.poll(() => refusals).toBeGreaterThan(20);
    expect((await first.stop("SIGTERM")).code).toBe(0);
    await deploy("new", "old");
    // The response to a bot's event can be lost, and its retry is then signed with the new secret.
    const repeats = await Promise.all(events.slice(0, 10).map((event) => bot.deliver(event)));
    const outcomes = [...before, ...(await during), repeats].flat().map(({ outcome }) => outcome);
    expect(outcomes).toEqual(Array(410).fill("delivered"));

    const unfinished = () => sql(postgres.url, "SELECT id FROM bullmq.job WHERE state <> 'completed'");
    await expect.poll(unfinished, { timeout: 60_000, interval: 200 }).toEqual([]);
    const rowsOf = async (table) =>
      (await sql(postgres.url, `SELECT message_id FROM ${table} ORDER BY 1`)).map((row) => row.message_id);
    const mentions = ids.filter(isMention);
    expect([await rowsOf("tickets"), await rowsOf("mentions"), replied.sort()]).toEqual([ids, mentions, mentions]);
    expect(failed.size).toBe(34);
  },
);
