// Order, caps, pauses and erase, with no server. The slow tests cover each of them in depth, on Redis and PostgreSQL.
import { setTimeout as sleep } from "node:timers/promises";
import { RetryAfterError } from "@partyflow-webhooks/core";
import { createInbox } from "@partyflow-webhooks/inbox";
import { runUntilIdle } from "@partyflow-webhooks/inbox/testing";
import { afterAll, beforeAll, beforeEach, expect, it } from "vitest";
import { findAll, open } from "./inboxes.js";
import { orderBy, range, say, work } from "./ordering.js";
import { capOf, fill, waits } from "./tenants.js";

// Inboxes of one name share a database, so this one keeps it open for the whole file.
const settings = { url: "memory:", name: "features", orderBy, logger: { warn() {}, error() {} } };
let shared;
beforeAll(() => {
  shared = createInbox(settings);
  return shared.counts();
});
beforeEach(() => shared.queue.obliterate({ force: true }));
afterAll(() => shared.close());

it("runs an ordering group by position, through a failure and a global pause", async () => {
  const inbox = open(settings);
  for (const i of [3, 1, 2]) await say(inbox, "a", i);
  const errors = [new Error("once"), new RetryAfterError(600, { pause: true })];
  const started = work(inbox, () => errors.length > 0 && Promise.reject(errors.shift()));
  await runUntilIdle(inbox);
  expect(started).toEqual(["a1", "a1", "a1", "a2", "a3"]);
});

it("runs no more of a tenant's jobs at once than its cap", async () => {
  const [inbox, seen] = [open(settings), { now: 0, most: 0 }];
  await fill(inbox, "a", 6);
  async function handler() {
    seen.most = Math.max(seen.most, ++seen.now);
    await sleep(200).then(() => seen.now--);
  }
  work(inbox, handler, capOf(2));
  await runUntilIdle(inbox);
  expect([seen.most, (await inbox.counts()).done]).toEqual([2, 6]);
});

it("holds a paused tenant's jobs, shows them in the status, and never runs those that are erased", async () => {
  const inbox = open(settings);
  await inbox.pause({ namespace: "a" });
  await fill(inbox, "a", 3).then(() => fill(inbox, "b", 1));
  const started = work(inbox);
  await runUntilIdle(inbox);
  expect([started, Object.values(await waits(inbox))]).toEqual([["b0"], range(3).map(() => "pause")]);
  const pauses = [{ namespace: "a", until: null }];
  expect([await inbox.status(), await inbox.status({ namespace: "b" })]).toMatchObject([
    { waiting: 3, done: 1, oldestWaitingSeconds: expect.any(Number), pauses },
    { waiting: 0, done: 1, oldestWaitingSeconds: null, pauses: [] },
  ]);
  expect(await inbox.erase({ eventId: "a1" })).toEqual({ erased: 1, running: 0 });
  await inbox.resume({ namespace: "a" }).then(() => runUntilIdle(inbox));
  expect([started.sort(), await findAll(inbox, { eventId: "a1" })]).toMatchObject([
    ["a0", "a2", "b0"],
    [{ erased: true }],
  ]);
});
