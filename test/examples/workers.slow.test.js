import { describe, expect, it } from "vitest";
import { recorder } from "../support/recorder.js";
import { event, signed } from "../support/requests.js";
import { startWrangler } from "./examples.js";

it.each(["worker", "worker-d1"])("the %s example takes a delivery once", async (name) => {
  const { send, log } = await startWrangler(name);
  const request = signed({ id: "d-1" });
  expect([await send(request), await send(request), await send(signed({ secret: "x" }))]).toEqual([
    "200",
    "200 duplicate",
    "401",
  ]);
  await expect.poll(log).toMatch(/Received.*d-1[\s\S]*invalid_signature/);
  expect(log().includes("many instances")).toBe(name === "worker");
});

describe("the Cloudflare Queues example", () => {
  const mention = (fields) => event({ data: { text: "hi", mentions: ["your-bot-id"] }, ...fields });
  async function setUp(respond) {
    const platform = await recorder(respond);
    const bot = await startWrangler("worker-queue", {
      THINK_SECONDS: 1,
      PARTYFLOW_INCOMING_URL: `${platform.url}/token`,
    });
    return { ...bot, posted: () => platform.requests.map(({ body }) => JSON.parse(body).text) };
  }

  it("answers 200 before the slow work, and then does it", async () => {
    const { send, posted } = await setUp();
    expect([await send(signed({ scheme: "bot", body: mention() })), posted()]).toEqual(["200", []]);
    await expect.poll(posted).toEqual(["I have thought it over, with 0 earlier messages."]);
  });

  it("keeps the whole history of an event that is over the queue's limit", async () => {
    const { send, posted } = await setUp();
    const messages = Array(50).fill({ content: "я".repeat(2000) });
    expect(await send(signed({ body: mention({ context: { messages } }) }))).toBe("200");
    await expect.poll(posted).toEqual([expect.stringContaining("50 earlier messages")]);
  });
});
