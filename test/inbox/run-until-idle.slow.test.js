import { setTimeout as sleep } from "node:timers/promises";
import { PermanentError, RetryAfterError } from "@partyflow-webhooks/core";
import { runUntilIdle } from "@partyflow-webhooks/inbox/testing";
import { expect, it } from "vitest";
import { onEachBackend } from "./inboxes.js";
import { orderBy, say, work } from "./ordering.js";

onEachBackend(
  (context) => {
    const open = (options) => context.open({ orderBy, ...options });

    it("skips every kind of wait, keeps order, and resolves once the last report is made", async () => {
      const [inbox, results] = [open({ holdSeconds: 3600, fairBy: orderBy }), []];
      for (const i of [3, 1, 2]) await say(inbox, "a", i);
      await inbox.pause({ namespace: "n", seconds: 3600 });
      const errors = [
        new Error(),
        ...[false, true, "namespace"].map((pause) => new RetryAfterError(3600, { pause })),
        new PermanentError("no"),
      ];
      const started = work(inbox, () => errors.length > 0 && Promise.reject(errors.shift()), {
        concurrencyPerNamespace: 1,
        onResult: ({ outcome }) => sleep(30).then(() => results.push(outcome)),
      });
      await runUntilIdle(inbox);
      expect([started, results.length, await inbox.counts()]).toEqual([
        [...Array(5).fill("a1"), "a2", "a3"],
        7,
        { waiting: 0, running: 0, retrying: 0, failed: 1, done: 2 },
      ]);
    });

    it.each([[{}], [{ namespace: "n" }]])("leaves what pause(%o) holds", async (scope) => {
      const inbox = open();
      await inbox.pause(scope).then(() => say(inbox, "a", 1));
      const started = work(inbox);
      await runUntilIdle(inbox);
      expect([started, (await inbox.counts()).waiting]).toEqual([[], 1]);
    });

    it("rejects with the cause for an inbox with no worker, and for a job that is deferred without end", async () => {
      const [inbox, cause] = [open(), new RetryAfterError(60)];
      await expect(runUntilIdle({})).rejects.toThrow("not an inbox on BullMQ");
      await expect(runUntilIdle(inbox)).rejects.toThrow("has no worker");
      await say(inbox, "a", 1);
      const started = work(inbox, () => Promise.reject(cause));
      await expect(runUntilIdle(inbox)).rejects.toMatchObject({
        message: expect.stringContaining("a1 has been deferred 100 times"),
        cause: { message: expect.stringContaining(cause.message) },
      });
      expect(started).toHaveLength(100);
    });
  },
  { withMemory: true },
);
