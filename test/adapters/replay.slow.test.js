import { createServer } from "node:http";
import { PassThrough } from "node:stream";
import { buffer } from "node:stream/consumers";
import { partyflowWebhook as expressWebhook } from "@partyflow-webhooks/express";
import { partyflowWebhook as fastifyWebhook } from "@partyflow-webhooks/fastify";
import express from "express";
import Fastify from "fastify";
import { describe, expect, it, onTestFinished } from "vitest";
import { event, post, SECRET, signed } from "../support/requests.js";
import { listen } from "../support/sockets.js";

// The tests of the hosts have Vercel's own helpers. This host does as they do, and also the ways in which a replay can go wrong.
const replaying = (app, feed) => async (req, res) => {
  const [replay, on] = [new PassThrough(), req.on.bind(req)];
  feed(replay, await buffer(req));
  req.read = replay.read.bind(replay);
  req.on = (name, listener) => (name === "data" || name === "end" ? replay.on(name, listener) : on(name, listener));
  app(req, res);
};

const options = { secret: SECRET, handler() {}, onResult() {} };

describe.each([
  ["Express", () => express().use(expressWebhook(options))],
  ["Fastify", async () => (await Fastify().register(fastifyWebhook, options).ready()).routing],
])("%s, behind a host that reads the body and replays", (_, build) => {
  it.each([
    ["all of it", (replay, bytes) => replay.end(bytes), 200],
    ["a part of it", (replay, bytes) => replay.end(bytes.subarray(1)), 500],
    ["nothing", () => {}, 500],
  ])("%s", async (_, feed, status) => {
    const { url, close } = await listen(createServer(replaying(await build(), feed)));
    onTestFinished(close);
    expect((await post(url, signed({ body: event({ data: "Я".repeat(100_000) }) }))).status).toBe(status);
  });
});
