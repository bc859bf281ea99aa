import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { memoryStore } from "@partyflow-webhooks/core";
import { checkStore } from "@partyflow-webhooks/core/testing";
import { dynamoStore } from "@partyflow-webhooks/stores/dynamodb";
import { postgresStore } from "@partyflow-webhooks/stores/postgres";
import { redisStore } from "@partyflow-webhooks/stores/redis";
import { sqliteStore } from "@partyflow-webhooks/stores/sqlite";
import { describe, expect, it } from "vitest";
import { receiver } from "../core/receiving.js";
import { signed } from "../support/requests.js";

describe.concurrent("checkStore", () => {
  it("passes the memory store", () => expect(checkStore(memoryStore())).resolves.toBeUndefined());

  const faults = {
    "a claim is atomic": (inner) => ({
      async claim(key, owner, leaseMs) {
        const state = inner.claim(key, "look", leaseMs);
        inner.release(key, "look");
        await Promise.resolve();
        if (state === "claimed") inner.claim(key, owner, leaseMs);
        return state;
      },
    }),
    "only the owner may release": (inner) => ({
      claim: (key, _, leaseMs) => inner.claim(key, "anyone", leaseMs),
      release: (key) => inner.release(key, "anyone"),
    }),
    "only the owner may renew": (inner) => ({ renew: (key, _, leaseMs) => inner.renew(key, "a", leaseMs) }),
    "a renewal extends the lease": (inner) => ({ renew: (key, owner) => inner.renew(key, owner, 500) }),
    "a done key expires": (inner) => ({ complete: (key) => inner.complete(key, 1e9) }),
    "keys that differ stay apart": (inner) => ({ claim: (key, ...rest) => inner.claim(key.toLowerCase(), ...rest) }),
  };
  it.each(Object.keys(faults))("fails a store that breaks the rule: %s", async (rule) => {
    const inner = memoryStore();
    await expect(checkStore({ ...inner, ...faults[rule](inner) })).rejects.toThrow(`- ${rule}:`);
  });
});

it.each([
  [redisStore, /ioredis, node-redis/],
  [postgresStore, /pg Pool/],
  [sqliteStore, /D1, node:sqlite, bun:sqlite, better-sqlite3/],
  [dynamoStore, /DynamoDBClient/],
])("%o lists the known clients when given another", (create, message) => {
  const others = [
    { get() {}, put() {} },
    { query() {}, execute() {} },
    { prepare() {}, exec() {}, each() {} },
  ];
  for (const client of [undefined, null, "redis://localhost", Promise.resolve(), ...others])
    expect(() => create(client)).toThrow(message);
});

it("throws on a bad table name", () => {
  for (const table of ["", "a b", 'a"b', "a;--", "1a", "a.b.c", "a\n", "я", "x".repeat(64), null]) {
    expect(() => postgresStore({ query() {} }, { table })).toThrow("`table` must be");
    expect(() => sqliteStore({ prepare() {}, exec() {} }, { table })).toThrow("`table` must be");
  }
});

it.each([
  ["memoryStore", memoryStore, "max"],
  ["redisStore", (options) => redisStore({ evalSha() {} }, options), "keyPrefix"],
  ["postgresStore", (options) => postgresStore({ query() {} }, options), "tableName"],
  ["sqliteStore", (options) => sqliteStore({ prepare() {}, exec() {} }, options), "tableName"],
  ["dynamoStore", (options) => dynamoStore(new DynamoDBClient({ region: "local" }), options), "TableName"],
])("%s refuses an unknown option, and options that are no object", (_, create, name) => {
  expect(() => create({ [name]: "claims" })).toThrow(`unknown option \`${name}\``);
  expect(() => create("claims")).toThrow("`options` must be an object");
});

describe.each([undefined, null, true, false, 0, 1, "", "OK", "CLAIMED", ["claimed"], {}].map((result) => [result]))(
  "the result %j",
  (result) => {
    it.each([
      ["at once", () => result],
      ["later", async () => result],
    ])("of a claim, given %s, is a failure of the store, and frees what it took", async (_, give) => {
      const inner = memoryStore();
      const [request, store] = [signed(), { ...inner, claim: (...args) => inner.claim(...args) && give() }];
      const { send, handler, results } = receiver({ store });
      expect([await send(request), handler.mock.calls]).toEqual(["store_unavailable", []]);
      expect(results[0].error.message).toContain('`store.claim()` must be "claimed", "running" or "done"');
      expect(await receiver({ store: inner }).send(request)).toBe("ran");
    });
  },
);

it.each([undefined, null, "", false])("takes the reply %j of a Redis client for no claim", async (reply) => {
  const { send } = receiver({ store: redisStore({ evalSha() {}, eval: async () => reply }) });
  expect(await send(signed())).toBe("store_unavailable");
});
