import { createHash } from "node:crypto";
import { memoryStore, RetryAfterError } from "@partyflow-webhooks/core";
import { createInbox } from "@partyflow-webhooks/inbox/cloudflare";
import { expect, it, vi } from "vitest";
import { event, signed } from "../../support/requests.js";
import sample from "../format-1.json";
import { setUpCloudflare as setUp } from "./cloudflare.js";

const bot = (does, padding = 0) =>
  signed({ scheme: "bot", body: event({ event_id: "e", data: { does, text: "я".repeat(padding) } }) });
const KEY = "4:acme:bot:e";
const LARGE = 100_000;

it.each([
  ["a small delivery", 0],
  ["one just under the message limit", 63_000],
  ["one over it, through R2", LARGE],
  ["one of 4 MB", 2_000_000],
])("gives the handler %s whole, though the receiver's claim is in the same D1", async (_, padding) => {
  const { send, reach } = await setUp();
  const request = bot("works", padding);
  expect(await send(request)).toBe(200);
  const digest = createHash("sha256").update(request.body).digest("hex");
  const run = { key: KEY, namespace: "acme", attempt: 1, digest, eventId: "e", aborted: false };
  await reach({ runs: [run], results: ["handled"], objects: 0 });
});

it("runs a job once that is queued again after it is done, and leaves no object behind", async () => {
  const { send, reach, enqueue } = await setUp();
  const request = bot("works", LARGE);
  await send(request, "/hono");
  await reach({ results: ["handled"], objects: 0 });
  await send(request, "/hono");
  await reach({ objects: 0 });
  // The object of this copy is gone, so it passes only if the claim is checked first.
  await enqueue({ ...sample.head, key: KEY, object: "gone" });
  await enqueue({ ...sample.head, text: sample.text });
  await reach({
    runs: [{ key: KEY }, { key: sample.head.key, eventId: "evt-1" }],
    results: ["handled", "handled"],
    dead: [],
  });
});

it.each([
  ["is slow", ["handled"]],
  ["is slow, and fails once", ["failed", "handled"]],
])("retries a copy of a running job that %s, and never runs two at once", async (does, results) => {
  const { send, reach, seen } = await setUp();
  const request = bot(does, LARGE);
  await Promise.all([send(request, "/hono"), send(request, "/hono")]);
  await reach({ results, objects: 0 });
  await new Promise((resolve) => setTimeout(resolve, 1500));
  expect(await seen()).toMatchObject({ runs: { length: results.length }, results, dead: [] });
});

it.each([
  ["fails", ["failed", "failed", "failed", "failed", "dead_letter"]],
  ["fails for good", ["dead_letter"]],
])("moves a job that %s to the dead-letter queue, and keeps its object", async (does, results) => {
  const { send, reach } = await setUp();
  await send(bot(does, LARGE));
  await reach({ results, dead: [KEY], objects: 1 });
});

it("moves a message of an unknown format to the dead-letter queue", async () => {
  const { enqueue, reach } = await setUp();
  await enqueue({ version: 2 });
  await reach({ runs: [], results: ["dead_letter"], dead: [{ version: 2 }] });
});

it("answers 500 to a large delivery when there is no R2 binding, and says so", async () => {
  const { send, reach } = await setUp({ r2Buckets: [] });
  expect([await send(bot("works", LARGE)), await send(bot("works"))]).toEqual([500, 200]);
  await reach({ refusals: [expect.stringContaining("R2 binding")], results: ["handled"] });
});

it("runs a large delivery in each of two inboxes that share a bucket", async () => {
  const { send, reach } = await setUp();
  const request = bot("works", LARGE);
  expect([await send(request, "/hono"), await send(request, "/slower")]).toEqual([200, 200]);
  await reach({ results: ["handled", "handled"], dead: [], objects: 0 });
});

it.each([
  [1, 30, 60],
  [1, 90.5, 91],
  [2, 30, "a dead letter"],
])(
  "on attempt %i, gives a RetryAfterError of %d s at least the usual wait: %s",
  async (attempts, seconds, expected) => {
    const deadLetters = { send: async () => Object.assign(message, { fate: "a dead letter" }) };
    const inbox = createInbox({
      queue: () => deadLetters,
      deadLetters: () => deadLetters,
      store: () => memoryStore(),
      retrySeconds: [60],
    });
    const body = { ...sample.head, body: new TextEncoder().encode(sample.text) };
    const message = {
      id: "1",
      body,
      attempts,
      ack() {},
      retry: ({ delaySeconds }) => Object.assign(message, { fate: delaySeconds }),
    };
    await inbox.consumer(() => Promise.reject(new RetryAfterError(seconds)), { onResult() {} })(
      { queue: "jobs", messages: [message] },
      {},
    );
    expect(message.fate).toBe(expected);
  },
);

// Local workerd cannot age a message by a day, so here the test plays the queue.
it.each([
  ["on time", undefined, 0, 12, 22],
  ["half an hour late each time", undefined, 1800, 12, 24],
  ["on a schedule for a paid plan", [86_400, 86_400], 0, 3, 49],
])("makes a dead letter of a job whose attempts come %s", async (_, retrySeconds, lateSeconds, attempts, hours) => {
  const deadLetters = { send: vi.fn() };
  const bindings = { queue: () => deadLetters, deadLetters: () => deadLetters, store: () => memoryStore() };
  const consume = createInbox({ ...bindings, retrySeconds }).consumer(() => Promise.reject(new Error()), {
    onResult() {},
  });
  const body = { ...sample.head, body: new TextEncoder().encode(sample.text) };
  let [age, attempt] = [0, 0];
  while (deadLetters.send.mock.calls.length === 0) {
    const retry = ({ delaySeconds }) => {
      age += delaySeconds + lateSeconds;
    };
    const message = {
      id: "1",
      body,
      attempts: ++attempt,
      timestamp: new Date(Date.now() - age * 1000),
      ack() {},
      retry,
    };
    await consume({ queue: "jobs", messages: [message] }, {});
  }
  expect([attempt, Math.floor(age / 3600) + 1]).toEqual([attempts, hours]);
});
