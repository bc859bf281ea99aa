import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, it } from "vitest";
import { bundle, MIDDLEWARE } from "../support/bundle.js";
import { root } from "../support/programs.js";

const ADAPTER_TYPES = "EventType PartyFlowEvent PartyflowWebhookOptions ReceivedDelivery Store WebhookResult";

// Each name is a promise to users: add with care, and never remove.
it.each([
  [
    "core",
    "core/dist/index",
    "PermanentError RetryAfterError SendError WebhookError contextMessages createFetchHandler createRouter createSender createVerifier isDirect isThread memoryStore positionOf sign",
    "Awaitable BodyInput ClaimState ContextMessage ConversationContext ConversationData ConversationType Delivery Drainable ErrorCode EventContext EventEnvelope EventMap EventType FetchHandler FetchHandlerOptions HeadersInput IncomingData Listener Logger MemoryStoreOptions MessageData MessageDeletedData MessageUpdatedData OutboundMessage PartyFlowEvent ReactionData ReceivedDelivery ReceiverOptions Router RouterOptions Scheme Secret SecretList SendErrorCode Sender SenderOptions SignOptions Store Verifier VerifierOptions VerifyOptions WebhookResult",
  ],
  [
    "core/testing",
    "core/dist/testing/index",
    "checkStore fakeDelivery fakeEvent signedRequest simulatePlatform",
    "Attempt DeepPartial EventOverrides Platform PlatformDelivery PlatformOptions Sendable SignedRequest SignedRequestOptions",
  ],
  ["express", "express/dist/index", "partyflowWebhook", `Delivery Drainable ${ADAPTER_TYPES}`],
  ["fastify", "fastify/dist/index", "partyflowWebhook", `Delivery ${ADAPTER_TYPES}`],
  ["hono", "hono/dist/index", "partyflowWebhook", `Delivery Drainable ${ADAPTER_TYPES}`],
  [
    "inbox",
    "inbox/dist/index",
    "createInbox",
    "DeadLetter DeadLetterQuery EraseResult FoundJob Inbox InboxCounts InboxDelivery InboxOptions InboxPause InboxStatus JobResult JobState ProgressOptions Selection StoredDelivery WithoutRequest WorkOptions",
  ],
  [
    "inbox/cloudflare",
    "inbox/dist/cloudflare/index",
    "createInbox",
    "BucketBinding ConsumerOptions Inbox InboxDelivery InboxOptions JobResult QueueBatch QueueBinding WithoutRequest",
  ],
  ["inbox/testing", "inbox/dist/testing", "runUntilIdle", ""],
  ["stores/redis", "stores/dist/redis", "redisStore", "IoRedis NodeRedis RedisClient RedisStoreOptions UpstashRedis"],
  [
    "stores/postgres",
    "stores/dist/postgres",
    "firstTime postgresStore",
    "FirstTimeOptions PgQueryable PostgresClient PostgresJs PostgresStoreOptions",
  ],
  [
    "stores/sqlite",
    "stores/dist/sqlite",
    "sqliteStore",
    "D1Client LibSqlClient SqliteClient SqliteStoreOptions SyncSqliteClient",
  ],
  ["stores/dynamodb", "stores/dist/dynamodb", "dynamoStore", "DynamoStoreOptions"],
])("%s exports these names and no others", async (name, file, values, types) => {
  const exported = Object.keys(await import(`@partyflow-webhooks/${name}`)).sort();
  expect(exported.join(" ")).toBe(values);
  const declarations = readFileSync(`${root}/packages/${file}.d.ts`, "utf8");
  const declared = [...declarations.matchAll(/^export (?:(?:type )?\{(.*?)\}|(?:interface|type) (\w+))/gms)].flatMap(
    ([, list, single]) => (list ?? single).match(/\w+/g) ?? [],
  );
  expect(
    declared
      .filter((word) => word !== "type" && !exported.includes(word))
      .sort()
      .join(" "),
  ).toBe(types);
});

// There is no target. This is here so that growth is noticed.
it("keeps the Hono adapter with core within 19,000 bytes, without the router, the sender or the testing tools", async () => {
  const { gzipped, used } = await bundle(MIDDLEWARE);
  expect(gzipped).toBeLessThanOrEqual(19_000);
  expect(used.filter((path) => /router|helpers|sender|http-client|testing/.test(path))).toEqual([]);
});

it.each(["core", "core/testing", "hono", "stores/sqlite", "inbox/cloudflare"])(
  "%s imports nothing of Node",
  async (name) => {
    expect((await bundle(`export * from "@partyflow-webhooks/${name}";`)).text).not.toMatch(
      /\b(import|require)\s*[("{]|\bBuffer\b/,
    );
  },
);

it.each(["redis", "postgres", "sqlite"])("stores/%s loads no other store", async (name) => {
  const { used } = await bundle(`export * from "@partyflow-webhooks/stores/${name}";`);
  expect([...new Set(used.join().match(/redis|postgres|sqlite|dynamo/g))]).toEqual([name]);
});

it("has core's folders import one way", () => {
  const rank = { lib: 0, events: 1, protocol: 2, dedupe: 3, verify: 3, receive: 4, http: 5, sender: 5, testing: 5 };
  const source = `${root}/packages/core/src`;
  const wrong = Object.keys(rank).flatMap((folder) =>
    readdirSync(`${source}/${folder}`).flatMap((file) =>
      [...readFileSync(`${source}/${folder}/${file}`, "utf8").matchAll(/from "\.\.\/(\w+)/g)]
        .filter(([, other]) => !(rank[other] < rank[folder]))
        .map(([, other]) => `${folder}/${file} imports ${other}`),
    ),
  );
  expect(wrong).toEqual([]);
});

it("has the inbox's folders import one way, and neither server the other", () => {
  const layers = [
    "stored",
    "attempt",
    "bullmq/server",
    "bullmq/backend",
    "bullmq/jobs",
    "bullmq/pauses",
    "bullmq/migration",
    "bullmq/work",
    "bullmq/operate",
  ];
  const rank = {
    ...Object.fromEntries(layers.map((name, i) => [name, i])),
    "bullmq/postgres": 9,
    "bullmq/redis": 9,
    bullmq: 10,
    cloudflare: 2,
  };
  const layerOf = (path) =>
    Object.keys(rank).find((name) => path.startsWith(`${name}/`) || path.startsWith(`${name}.`));
  const source = `${root}/packages/inbox/src`;
  const imports = readdirSync(source, { recursive: true })
    .filter((file) => /\.c?ts$/.test(file) && layerOf(file))
    .flatMap((file) =>
      [...readFileSync(`${source}/${file}`, "utf8").matchAll(/from "(\.[^"]+)"/g)].map(([, path]) => [
        file,
        posix.join(file, "..", path),
      ]),
    );
  const wrong = imports.filter(
    ([file, path]) => layerOf(file) !== layerOf(path) && !(rank[layerOf(path)] < rank[layerOf(file)]),
  );
  expect([imports.length > 100, wrong]).toEqual([true, []]);
});

it("depends on one exact BullMQ, in the git install too, and Cloudflare's inbox loads none of it", async () => {
  const versions = [".", "packages/inbox"].map(
    (folder) => JSON.parse(readFileSync(`${root}/${folder}/package.json`)).dependencies.bullmq,
  );
  expect(versions).toEqual([expect.stringMatching(/^\d+\.\d+\.\d+$/), versions[0]]);
  expect((await bundle('export * from "@partyflow-webhooks/inbox/cloudflare";')).used.join()).not.toContain("bullmq");
});

it("exports from core/internal only what the packages that each group names do import", () => {
  const importsOf = (name) => {
    const folder = `${root}/packages/${name}/src`;
    const files = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith("ts"));
    const source = files.map((file) => readFileSync(`${folder}/${file}`, "utf8")).join("");
    return [...source.matchAll(/\{([^{}]*)\} from "@partyflow-webhooks\/core\/internal"/g)].flatMap(namesIn);
  };
  const namesIn = ([, list]) => list.match(/\b(?!type\b)\w+/g);
  const imports = ["express", "fastify", "hono", "stores", "inbox", "cli"].map((name) => [name, importsOf(name)]);
  const groups = readFileSync(`${root}/packages/core/src/internal.ts`, "utf8").split("\n// For ").slice(1);
  const misplaced = groups.flatMap((group) =>
    [...group.matchAll(/\{(.*?)\}/g)].flatMap(namesIn).filter((name) => {
      const users = imports.filter(([, names]) => names.includes(name)).map(([user]) => user);
      return users.length === 0 || users.some((user) => !group.split(":")[0].split(", ").includes(user));
    }),
  );
  expect([groups.length, misplaced]).toEqual([5, []]);
});
