import { createFetchHandler, createVerifier, positionOf } from "@partyflow-webhooks/core";
import { fakeDelivery, fakeEvent, signedRequest, simulatePlatform } from "@partyflow-webhooks/core/testing";
import { partyflowWebhook as expressWebhook } from "@partyflow-webhooks/express";
import { partyflowWebhook as fastifyWebhook } from "@partyflow-webhooks/fastify";
import { partyflowWebhook as honoWebhook } from "@partyflow-webhooks/hono";
import express from "express";
import Fastify from "fastify";
import { Hono } from "hono";
import supertest from "supertest";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { isSigned, recorder } from "../support/recorder.js";
import { SCHEMES, SECRET as secret } from "../support/requests.js";

describe("fakeEvent", () => {
  const message = "message_id conversation_id text msg_index author_id sent_at conversation_context";
  it.each([
    ["MESSAGE_CREATED", `${message} mentions`],
    ["MESSAGE_UPDATED", `${message} mentions edited_at`],
    ["MESSAGE_DELETED", message],
    ["REACTION_ADDED", "message_id conversation_id emoji user_id"],
    ["REACTION_REMOVED", "message_id conversation_id emoji user_id"],
    ["CONVERSATION_CREATED", "conversation_id name type created_by"],
    ["CONVERSATION_ARCHIVED", "conversation_id name type created_by"],
  ])("gives %s its documented fields, with fresh ids that agree", (type, fields) => {
    const event = fakeEvent(type);
    expect(Object.keys(event).join(" ")).toBe(
      "event_id event_type space_id conversation_id thread_id actor_user_id occurred_at schema_version data",
    );
    expect(Object.keys(event.data).join(" ")).toBe(fields);
    expect([event.event_type, event.data.conversation_id]).toEqual([type, event.conversation_id]);
    expect(event.event_id).not.toBe(fakeEvent(type).event_id);
  });

  it("merges overrides deeply, and adds context on request", () => {
    const event = fakeEvent("MESSAGE_CREATED", {
      actor_user_id: "u",
      contextMessages: 50,
      data: { conversation_context: { type: "thread" } },
    });
    expect(event.data).toMatchObject({ author_id: "u", conversation_context: { type: "thread", scope: "public" } });
    const times = [...event.context.messages.map(({ created_at }) => created_at), event.occurred_at];
    expect([times.length, times, "contextMessages" in event]).toEqual([51, times.toSorted(), false]);
    expect(() => fakeEvent("MESSAGE_CREATED", { contextMessages: 51 })).toThrow("0 to 50");
  });

  it("makes events that sort as they were made, of any type, unless they are given times", () => {
    const types = ["MESSAGE_DELETED", "MESSAGE_CREATED", "REACTION_ADDED"];
    const positions = Array.from({ length: 300 }, (_, i) => positionOf({ event: fakeEvent(types[i % 3]) }));
    expect(positions).toEqual(positions.toSorted());
    expect(fakeEvent("MESSAGE_CREATED", { occurred_at: "2020-01-01T00:00:00Z" }).occurred_at).toBe(
      "2020-01-01T00:00:00Z",
    );
  });

  it("puts an id that is given only in `data` in the envelope too", () => {
    const data = { conversation_id: "c", author_id: "u", thread_id: "t" };
    expect(fakeEvent("MESSAGE_CREATED", { data })).toMatchObject({
      conversation_id: "c",
      actor_user_id: "u",
      thread_id: "t",
      data: { conversation_context: { conversation_id: "c" } },
    });
    expect(fakeEvent("REACTION_ADDED", { data: { user_id: "u" } }).actor_user_id).toBe("u");
    expect(fakeEvent("MESSAGE_CREATED", { conversation_id: "own", data }).conversation_id).toBe("own");
    expect(
      [fakeDelivery("MEMBER_LEFT"), fakeDelivery("MEMBER_LEFT", { isLastAttempt: true })].map(
        (each) => each.isLastAttempt,
      ),
    ).toEqual([false, true]);
  });

  it("is wrapped by fakeDelivery as a receiver would", () => {
    const event = fakeEvent("REACTION_ADDED");
    const delivery = fakeDelivery(event, { scheme: "bot" });
    expect([delivery.id, JSON.parse(Buffer.from(delivery.rawBody))]).toEqual([event.event_id, event]);
    expect(fakeDelivery("INCOMING")).toMatchObject({ scheme: "native", event: { space_id: "" } });
  });
});

describe("signedRequest", () => {
  it.each([
    [
      "outgoing",
      "user-agent x-partyflow-delivery-id x-partyflow-event x-partyflow-signature x-partyflow-timestamp x-partyflow-webhook-version",
    ],
    ["bot", "user-agent x-partyflow-signature x-partyflow-timestamp"],
    ["native", "x-partyflow-signature x-partyflow-timestamp"],
    ["slack", "x-slack-request-timestamp x-slack-signature"],
  ])("sends the documented headers for %s", async (scheme, names) => {
    const event = fakeEvent(SCHEMES.indexOf(scheme) < 2 ? "MESSAGE_CREATED" : "INCOMING");
    const request = await signedRequest(event, { secret, scheme });
    expect([Object.keys(request.headers).sort().join(" "), isSigned(request, scheme, secret)]).toEqual([
      `content-type ${names}`,
      true,
    ]);
    expect((await createVerifier({ secret, scheme })(request.headers, request.body)).event.data).toEqual(event.data);
  });

  it("drops into supertest, app.inject and app.request", async () => {
    const handler = vi.fn();
    const request = await signedRequest(fakeEvent("MESSAGE_CREATED", { data: { text: "Я" } }), { secret });
    await supertest(express().post("/hook", expressWebhook({ secret, handler })))
      .post("/hook")
      .set(request.headers)
      .send(request.body);
    await Fastify()
      .register(fastifyWebhook, { secret, handler, path: "/hook" })
      .inject({ url: "/hook", ...request });
    await new Hono().post("/hook", honoWebhook({ secret, handler })).request("/hook", request);
    expect(handler.mock.calls.map(([{ event }]) => event.data.text)).toEqual(["Я", "Я", "Я"]);
  });
});

it("simulatePlatform delivers over HTTP with scaled waits, and follows no redirect", async () => {
  const { url, requests } = await recorder((res, _, count) =>
    count === 1 ? res.destroy() : res.writeHead(307, { location: "/other" }).end(),
  );
  const { outcome, attempts } = await simulatePlatform({ url, secret, timeScale: 0.001 }).deliver(
    fakeEvent("MESSAGE_CREATED"),
  );
  expect([outcome, attempts.map(({ status }) => status), requests.map((request) => request.url)]).toEqual([
    "dead_letter",
    [undefined, 307],
    ["/", "/"],
  ]);
});

describe("simulatePlatform, on fake timers,", () => {
  beforeEach(() => vi.useFakeTimers({ now: 1.8e12 }));
  afterEach(() => vi.useRealTimers());

  const answering = (status, headers, body) => () => new Response(body, { status, headers });
  async function deliver(platform) {
    const delivery = platform.deliver(fakeEvent("MESSAGE_CREATED"));
    await vi.runAllTimersAsync();
    return delivery;
  }
  const once = (fetch, options) => deliver(simulatePlatform({ fetch, secret, jitter: 0, ...options }));

  it.each([
    [{ jitter: 0 }, 635],
    [{ random: () => 0 }, 508],
    [{ random: () => 1 }, 762],
  ])("makes 8 attempts with %o in %i s", async (options, seconds) => {
    const { outcome, attempts } = await deliver(simulatePlatform({ fetch: answering(500), secret, ...options }));
    expect([outcome, attempts.length, Math.round((Date.now() - 1.8e12) / 1000)]).toEqual(["dead_letter", 8, seconds]);
  });

  it("keeps the timestamp, id and signature across retries, unless a bot's are signed anew", async () => {
    const versions = async (options) =>
      new Set((await once(answering(500), options)).attempts.map(({ headers }) => JSON.stringify(headers))).size;
    expect([
      await versions(),
      await versions({ scheme: "bot" }),
      await versions({ scheme: "bot", resignBotRetries: true }),
    ]).toEqual([1, 1, 8]);
  });

  it("retries 429 and 5xx, and 408 for outgoing only", async () => {
    for (const [status, outgoing, bot] of [
      [202, 1, 1],
      [302, 1, 1],
      [400, 1, 1],
      [401, 1, 1],
      [408, 8, 1],
      [429, 8, 8],
      [503, 8, 8],
    ]) {
      const counts = [await once(answering(status)), await once(answering(status), { scheme: "bot" })].map(
        ({ attempts }) => attempts.length,
      );
      expect([status, ...counts]).toEqual([status, outgoing, bot]);
    }
    expect((await once(answering(302), { retryRedirects: true })).attempts).toHaveLength(8);
  });

  it("reads Retry-After in four forms, from 1 s to 1 h, for outgoing only", async () => {
    const firstWait = async (value, body, options) =>
      (await once(answering(503, value && { "retry-after": value }, body), options)).attempts[0].waitSeconds;
    expect(await firstWait(new Date(Date.now() + 42_000).toUTCString())).toBe(42);
    expect([
      await firstWait("30", "40"),
      await firstWait(undefined, '{"retry_after": 31}'),
      await firstWait(undefined, "32\n"),
    ]).toEqual([30, 31, 32]);
    const edges = [];
    for (const value of ["0", "1", "3600", "3601", "soon", "1.5"]) edges.push(await firstWait(value));
    expect(edges).toEqual([5, 1, 3600, 5, 5, 5]);
    expect(await firstWait("30", null, { scheme: "bot" })).toBe(5);
  });

  it("gives up on an answer after 5 s, and a slow handler of ours still runs once", async () => {
    const handler = vi.fn(() => new Promise((resolve) => setTimeout(resolve, 20_000)));
    const { outcome, attempts } = await once(createFetchHandler({ secret, handler, onResult() {} }));
    expect(attempts.map(({ status, error }) => status ?? error.message)).toEqual(["No response within 5 s.", 503, 200]);
    expect([outcome, handler.mock.calls.length]).toEqual(["delivered", 1]);
  });

  it("shows our Retry-After stretching the retries to about an hour", async () => {
    await once(createFetchHandler({ secret, handler: () => Promise.reject(), onResult() {} }));
    expect((Date.now() - 1.8e12) / 1000).toBe(3810);
  });

  it("disables outgoing after 100 dead letters in a row, and any 2xx resets the count", async () => {
    let status;
    const platform = simulatePlatform({ fetch: () => new Response(null, { status }), secret });
    for (status of [...Array(99).fill(400), 200, 500, ...Array(98).fill(400)]) await deliver(platform);
    expect(platform.disabled).toBe(false);
    expect([(await deliver(platform)).outcome, platform.disabled]).toEqual(["dead_letter", true]);
    expect(await deliver(platform)).toEqual({ outcome: "disabled", attempts: [] });
  });

  it("disables a bot after 100 failed attempts", async () => {
    const fetch = vi.fn(answering(500));
    const platform = simulatePlatform({ fetch, secret, scheme: "bot" });
    for (let i = 0; i < 12; i++) await deliver(platform);
    expect([(await deliver(platform)).outcome, fetch.mock.calls.length]).toEqual(["disabled", 100]);
  });
});

it.each([
  [{ ageTimestamps: false }, undefined, "delivered"],
  [{ ageTimestamps: true }, undefined, "delivered"],
  [{ ageTimestamps: true }, { bot: 300 }, "dead_letter"],
  [{ ageTimestamps: true, resignBotRetries: true }, { bot: 300 }, "delivered"],
])("with %j and tolerance %j, a bot's eighth attempt is %s", async (options, toleranceSeconds, outcome) => {
  let runs = 0;
  const handler = () => (++runs < 8 ? Promise.reject(new Error("a bug")) : undefined);
  const fetch = createFetchHandler({ secret: "s", toleranceSeconds, handler, onResult() {} });
  const platform = simulatePlatform({ fetch, secret: "s", scheme: "bot", timeScale: 0, jitter: 0, ...options });
  const delivery = await platform.deliver(fakeEvent("MESSAGE_CREATED"));
  expect([delivery.outcome, delivery.attempts.at(-1).status]).toEqual([outcome, outcome === "delivered" ? 200 : 503]);
});

it("shuffles parallel deliveries, by its source of randomness", async () => {
  const [draws, seen] = [[0.9, 0, 0.45], []];
  const fetch = createFetchHandler({ secret, handler: ({ event }) => seen.push(event.event_id) });
  const platform = simulatePlatform({ fetch, secret, shuffleSeconds: 0.5, random: () => draws.shift() });
  await Promise.all([..."abc"].map((event_id) => platform.deliver(fakeEvent("MESSAGE_CREATED", { event_id }))));
  expect(seen).toEqual(["b", "c", "a"]);
});

it("gives a fake delivery an attempt", () => {
  expect([fakeDelivery("INCOMING").attempt, fakeDelivery("INCOMING", { attempt: 3 }).attempt]).toEqual([1, 3]);
});
