// Slips in an app's own set-up of the inbox.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PermanentError } from "@partyflow-webhooks/core";
import { createInbox } from "@partyflow-webhooks/inbox";
import { Redis } from "ioredis";
import { expect, it, onTestFinished } from "vitest";
import { pages } from "../support/manual.js";
import { programs, root } from "../support/programs.js";
import { hasRelease, INBOX_RELEASES, importReleased } from "../support/released.js";
import { startRedis } from "../support/servers.js";
import { findAll, onEachBackend, open, reach, store, warnings } from "./inboxes.js";
import { work } from "./ordering.js";

it.each([
  ["a Redis URL", { url: "redis://127.0.0.1:1" }],
  ["a PostgreSQL URL", { url: "postgres://127.0.0.1:1/app" }],
  ["the settings of Redis", { connection: { host: "127.0.0.1", port: 1 } }],
  ["the settings of a pool", { connection: { connectionString: "postgres://127.0.0.1:1/app" } }],
  ["a client", { connection: new Redis(1, "127.0.0.1", { lazyConnect: true }) }],
])("needs a name with %s, and says which one opens the jobs that have none", (_, options) => {
  for (const name of [{}, { name: undefined }])
    expect(() => onTestFinished(createInbox({ ...options, ...name }).close)).toThrow(
      /has no `name`.* partyflow-inbox opens/,
    );
});

it("shows no program that falls back to memory: when its URL is not set", () => {
  const fallsBack = (page) => /(\?\?|\|\|) "memory:"/.test(readFileSync(join(root, page), "utf8"));
  expect([...pages, "examples/bot/server.ts"].filter(fallsBack)).toEqual([]);
});

it.skipIf(!programs.redis).each([
  ["no", [expect.stringMatching(/no append-only file.*Set appendonly to yes/)]],
  ["yes", []],
])("says once whether Redis keeps its data, with appendonly %s", async (setting, expected) => {
  const [redis, warned] = [await startRedis("--appendonly", setting), warnings()];
  onTestFinished(redis.stop);
  const inbox = open({ url: redis.url });
  const handler = () => {};
  for (const _ of [1, 2]) inbox.work(handler);
  await store(inbox).then(() => reach(inbox, { done: 1 }));
  expect(warned()).toEqual(expected);
});

onEachBackend((context) => {
  it.skipIf(!hasRelease)("opens the jobs that were stored without a name, as partyflow-inbox", async () => {
    const old = (await importReleased("inbox/index", INBOX_RELEASES[0.4])).createInbox({ url: context.server.url });
    await store(old, { event_id: "e" }).finally(old.close);
    const started = work(context.open({ name: "partyflow-inbox" }));
    await expect.poll(() => started).toEqual(["e"]);
  });

  it("never takes a field that is undefined for every job", async () => {
    const inbox = context.open();
    const started = work(inbox, () => Promise.reject(new PermanentError("no")));
    await store(inbox).then(() => reach(inbox, { failed: 1 }));
    const find = (selection) => findAll(inbox, selection);
    const FIELDS = [
      "state",
      "key",
      "namespace",
      "conversationId",
      "messageId",
      "eventId",
      "eventType",
      "since",
      "until",
    ];
    for (const [fields, methods] of [
      [FIELDS, [find, inbox.retry, inbox.replay, inbox.erase]],
      [["namespace"], [inbox.status, inbox.pause, inbox.resume]],
      [["key"], [inbox.failed]],
    ]) {
      for (const method of methods)
        for (const field of fields)
          await expect(method({ [field]: undefined })).rejects.toThrow(`\`${field}\` is undefined`);
    }
    expect([started.length, await inbox.counts()]).toMatchObject([1, { failed: 1 }]);
  });
});
