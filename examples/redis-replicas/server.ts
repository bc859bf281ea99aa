// Start it twice, with different PORTs: a delivery that one replica finished is a duplicate on the other.
import { createServer } from "node:http";
import { partyflowWebhook } from "@partyflow-webhooks/express";
import { redisStore } from "@partyflow-webhooks/stores/redis";
import express from "express";
import { Redis } from "ioredis";
import { PATH, serve } from "../serve.js";

const redis = new Redis(process.env.REDIS_URL ?? "redis://127.0.0.1:6379", {
  socketTimeout: 10_000,
  reconnectOnError: (error) => error.message.includes("READONLY"),
});
redis.on("error", ({ message }) => console.error(`Redis: ${message}`));

const webhook = partyflowWebhook({
  store: redisStore(redis),
  async handler({ id, event }) {
    console.log("Received", { id, type: event.event_type });
  },
});

await serve(createServer(express().post(PATH, webhook)), async () => {
  // In this order: a settle needs the connection.
  await webhook.drain();
  redis.disconnect();
});
