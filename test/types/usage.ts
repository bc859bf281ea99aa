// Compiled by types.test.js, never run.
import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import type { D1Database } from "@cloudflare/workers-types";
import { createClient as createLibSql } from "@libsql/client";
import { Pool as NeonPool, neon } from "@neondatabase/serverless";
import {
  type ContextMessage,
  createFetchHandler,
  createRouter,
  createVerifier,
  type Delivery,
  type PartyFlowEvent,
  type ReceivedDelivery,
} from "@partyflow-webhooks/core";
import { fakeDelivery, fakeEvent, signedRequest, simulatePlatform } from "@partyflow-webhooks/core/testing";
import { partyflowWebhook as expressWebhook } from "@partyflow-webhooks/express";
import { partyflowWebhook as fastifyWebhook } from "@partyflow-webhooks/fastify";
import { partyflowWebhook as honoWebhook } from "@partyflow-webhooks/hono";
import type { Inbox, InboxDelivery } from "@partyflow-webhooks/inbox";
import type { Inbox as QueuesInbox } from "@partyflow-webhooks/inbox/cloudflare";
import { dynamoStore } from "@partyflow-webhooks/stores/dynamodb";
import { firstTime, postgresStore } from "@partyflow-webhooks/stores/postgres";
import { redisStore } from "@partyflow-webhooks/stores/redis";
import { sqliteStore } from "@partyflow-webhooks/stores/sqlite";
import { Redis as Upstash } from "@upstash/redis";
import express, { type Request as ExpressRequest, type RequestHandler } from "express";
import Fastify, { type FastifyRequest } from "fastify";
import { Hono } from "hono";
import { Cluster, Redis } from "ioredis";
import { Pool } from "pg";
import { pino } from "pino";
import postgres from "postgres";
import { createClient, createCluster } from "redis";
import * as v from "valibot";
import { expectTypeOf } from "vitest";
import { z } from "zod";

declare module "@partyflow-webhooks/core" {
  interface EventMap {
    POLL_CLOSED: { poll_id: string };
  }
}

export function narrows(event: PartyFlowEvent) {
  // @ts-expect-error: not every event has a text
  event.data.text;
  expectTypeOf(event.context?.messages).toEqualTypeOf<ContextMessage[] | undefined>();
  switch (event.event_type) {
    case "MESSAGE_CREATED":
      expectTypeOf(event.data.text).toEqualTypeOf<string>();
      expectTypeOf(event.data.mentions).toEqualTypeOf<string[] | undefined>();
      expectTypeOf(event.data.conversation_context.scope).toEqualTypeOf<"dm" | "public" | "private">();
      // @ts-expect-error: a reaction's field
      return event.data.emoji;
    case "MESSAGE_UPDATED":
      return expectTypeOf(event.data.edited_at).toEqualTypeOf<string | undefined>();
    case "MESSAGE_DELETED":
      return expectTypeOf(event.data.msg_index).toEqualTypeOf<number>();
    case "REACTION_ADDED":
    case "REACTION_REMOVED":
      return expectTypeOf(event.data.emoji).toEqualTypeOf<string>();
    case "CONVERSATION_CREATED":
    case "CONVERSATION_ARCHIVED":
      return expectTypeOf(event.data.created_by).toEqualTypeOf<string>();
    case "MEMBER_JOINED":
    case "MEMBER_LEFT":
    case "INCOMING":
      return expectTypeOf(event.data.anything).toBeUnknown();
    case "POLL_CLOSED":
      return expectTypeOf(event.data.poll_id).toEqualTypeOf<string>();
    default:
      return expectTypeOf(event.data).toBeUnknown();
  }
}

const router = createRouter({ botId: "bot" })
  .on("MESSAGE_CREATED", ({ event }) => expectTypeOf(event.data.text).toEqualTypeOf<string>())
  .on(["REACTION_ADDED", "REACTION_REMOVED"], ({ event }) => expectTypeOf(event.data.emoji).toEqualTypeOf<string>())
  .on(["MESSAGE_UPDATED", "POLL_CLOSED"], ({ event }) => event.event_type === "POLL_CLOSED" && event.data.poll_id)
  .onMention(({ event }) => expectTypeOf(event.event_type).toEqualTypeOf<"MESSAGE_CREATED">())
  .onAny(({ event }) => narrows(event));
// @ts-expect-error: a misspelt type
router.on("MESSAGE_CRAETED", () => {});
await router(fakeDelivery(fakeEvent("REACTION_ADDED", { data: { emoji: "tada" } })));
await router({ id: "job", event: fakeEvent("MESSAGE_CREATED") });
expectTypeOf(fakeDelivery("MESSAGE_CREATED").event.data.text).toEqualTypeOf<string>();
expectTypeOf(fakeDelivery(fakeEvent("REACTION_ADDED")).event.data.emoji).toEqualTypeOf<string>();
// @ts-expect-error: a reaction has no text
fakeEvent("REACTION_ADDED", { data: { text: "" } });

express()
  .use(expressWebhook({ handler: router }))
  .use(expressWebhook({ handler: createRouter<ExpressRequest>().onAny((_, req) => req.ip) }))
  .post("/:tenant", expressWebhook({ secret: (req) => `${req.params.tenant}` }), (req) => {
    expectTypeOf(req.partyflow).toEqualTypeOf<ReceivedDelivery>();
    return createVerifier()(req.headers, req.partyflow.rawBody);
  });
express().post("/hook/:team", expressWebhook(), (req) => expectTypeOf(req.params).toEqualTypeOf<{ team: string }>());
export const asHandler: RequestHandler = expressWebhook();
// @ts-expect-error: only Fastify has `path`
expressWebhook({ path: "/hook" });

const request = await signedRequest(fakeEvent("MESSAGE_CREATED"), { secret: "s" });
await Fastify()
  .register(fastifyWebhook)
  .register(fastifyWebhook, { path: "/a", handler: router })
  .register(fastifyWebhook, { path: "/b", handler: (_, req) => void expectTypeOf(req).toEqualTypeOf<FastifyRequest>() })
  .post("/hook", async (req) => expectTypeOf(req.partyflow).toEqualTypeOf<ReceivedDelivery>())
  .inject({ url: "/hook", ...request });

type Env = { Bindings: { DB: D1Database; KEY: string }; Variables: { user: number } };
const app = new Hono<Env>()
  .post("/a", honoWebhook({ handler: router }))
  .post("/b", honoWebhook<Env>({ store: (c) => sqliteStore(c.env.DB), secret: (c) => c.env.KEY }))
  // @ts-expect-error: not in the Env
  .post("/c", honoWebhook<Env>({ secret: (c) => c.env.ABSENT }))
  .post("/d/:id", honoWebhook(), (c) => {
    expectTypeOf(c.var.partyflow).toEqualTypeOf<ReceivedDelivery>();
    expectTypeOf(c.var.user).toEqualTypeOf<number>();
    expectTypeOf(c.env.KEY).toEqualTypeOf<string>();
    return c.text(c.req.param("id"));
  });
await app.request("/a", request);
simulatePlatform({ fetch: app.fetch, secret: "s" });
simulatePlatform({ fetch: createFetchHandler({ handler: router }), secret: "s" });
createFetchHandler<Env["Bindings"]>({ secret: (_, env) => env.KEY, handler: (_, { url }, env) => url + env.KEY });

for (const client of [new Redis(), new Cluster([]), createClient(), createCluster({ rootNodes: [] })])
  redisStore(client);
redisStore(Upstash.fromEnv());
for (const client of [new Pool(), postgres(), neon(""), new NeonPool()]) postgresStore(client);
declare const d1: D1Database;
for (const client of [d1.withSession(), createLibSql({ url: "" })]) sqliteStore(client);
dynamoStore(new DynamoDBClient());
// @ts-expect-error: a URL is no client
redisStore("redis://localhost");

// A delivery built by hand has five fields. A router takes it, and a request does not.
const byHand: Delivery = {
  scheme: "bot",
  id: "1",
  timestamp: 1,
  rawBody: new Uint8Array(),
  event: fakeEvent("INCOMING"),
};
await router(byHand);
await router({ event: fakeEvent("INCOMING") });
express().use((req) => {
  // @ts-expect-error: it has no key
  req.partyflow = byHand;
});
expressWebhook({ handler: (delivery: Delivery) => delivery.id });
createRouter({ botId: (_request, _env, { namespace }) => namespace }).onDirect(({ key, signal, event }) => {
  expectTypeOf([key, event.data.text]).toEqualTypeOf<string[]>();
  expectTypeOf(signal).toEqualTypeOf<AbortSignal>();
});
await Fastify().drainPartyflow();

// A listener may read the inbox's attempt, and a fake delivery fits a handler of the inbox.
createRouter().onAny(({ attempt }) => expectTypeOf(attempt).toEqualTypeOf<number | undefined>());
declare const inboxHandler: (delivery: InboxDelivery) => void;
inboxHandler(fakeDelivery("MESSAGE_CREATED", { attempt: 2 }));
expectTypeOf<InboxDelivery["isLastAttempt"]>().toEqualTypeOf<boolean>();

// A listener with a schema gets the schema's output, and the rest of the delivery as before.
createRouter<ExpressRequest>()
  .on("MESSAGE_CREATED", z.object({ text: z.string().transform((text) => text.length) }), ({ event, signal }, req) => {
    expectTypeOf(event.data).toEqualTypeOf<{ text: number }>();
    expectTypeOf(event.event_type).toEqualTypeOf<"MESSAGE_CREATED">();
    expectTypeOf([signal, req] as const).toEqualTypeOf<readonly [AbortSignal, ExpressRequest]>();
  })
  .on(["REACTION_ADDED", "REACTION_REMOVED"], v.objectAsync({ emoji: v.string() }), async (delivery) => {
    expectTypeOf(delivery.event.data).toEqualTypeOf<{ emoji: string }>();
    await firstTime(new Pool(), delivery);
    // @ts-expect-error: the schema has no such field
    delivery.event.data.user_id;
  });
// @ts-expect-error: not a schema
createRouter().on("MESSAGE_CREATED", {}, () => {});
expressWebhook({ logger: pino() });

// A job has no request, so the inbox refuses a router that reads one.
declare const inbox: Inbox;
declare const onQueues: QueuesInbox<Env["Bindings"]>;
inbox.work(router);
inbox.work(({ attempt }) => expectTypeOf(attempt).toEqualTypeOf<number>());
inbox.work(createRouter<ExpressRequest | undefined>().onAny((_, req) => req?.ip));
onQueues.consumer(createRouter<unknown, Env["Bindings"]>().onAny((_, __, env) => env.KEY));
onQueues.consumer((_, __, env) => env.KEY);
// @ts-expect-error: it reads a request
inbox.work(createRouter<ExpressRequest>().onAny((_, req) => req.ip));
// @ts-expect-error: its botId reads a request
inbox.work(createRouter({ botId: (req: ExpressRequest) => req.path }));
// @ts-expect-error: only a consumer has an env
inbox.work(createRouter<unknown, Env["Bindings"]>());
// @ts-expect-error: it reads a request
onQueues.consumer(createRouter<Request, Env["Bindings"]>());
