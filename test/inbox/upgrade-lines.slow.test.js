// A process of release 0.2 and one of this share an inbox that has lines, as during a rolling deploy.
import { setTimeout as sleep } from "node:timers/promises";
import { PermanentError } from "@partyflow-webhooks/core";
import { createInbox } from "@partyflow-webhooks/inbox";
import { describe, expect, it, onTestFinished } from "vitest";
import { hasRelease, importReleased } from "../support/released.js";
import { findAll, onEachBackend, reach } from "./inboxes.js";
import { expectNoLines, orderBy, range, say, settle, work } from "./ordering.js";

const NO_SWEEP = { leaseSeconds: 600 };

onEachBackend((context) => {
  /** The first inbox that this opens makes the tables. */
  function sharedInbox() {
    const name = crypto.randomUUID();
    const connection = context.backend === "postgres" ? { schema: `s${name.slice(0, 8)}` } : undefined;
    return async (age, options) => {
      const create = age === "old" ? (await importReleased("inbox/index")).createInbox : createInbox;
      const inbox = create({ url: context.server.url, name, connection, orderBy, retrySeconds: [600], ...options });
      onTestFinished(inbox.close);
      await inbox.queue.waitUntilReady();
      return inbox;
    };
  }
  const PAIRS = ["old", "new"].flatMap((maker) => [
    [maker, "old", "new"],
    [maker, "new", "old"],
  ]);

  describe.skipIf(!hasRelease)("beside release 0.2", { timeout: 90_000 }, () => {
    it.each(PAIRS)(
      "on %s tables, what an %s worker parked, held and failed is finished by a %s one",
      async (maker, first, second) => {
        const open = sharedInbox();
        await open(maker);
        const inboxes = { old: await open("old"), new: await open("new") };
        for (const i of [3, 1, 2]) await say(inboxes[i % 2 ? "old" : "new"], "a", i);
        await say(await open(first, { holdSeconds: 600 }), "b", 1);
        await say(inboxes[second], "b", 2);
        await say(inboxes[first], "dead", 1);
        const earlier = await open(first);
        work(earlier, ({ event }) =>
          Promise.reject(event.conversation_id === "dead" ? new PermanentError("no") : new Error("a bug")),
        );
        await settle(inboxes.new, 5).then(earlier.close);

        const counts = { waiting: 4, running: 0, retrying: 1, failed: 1, done: 0 };
        expect([await inboxes.old.counts(), await inboxes.new.counts()]).toEqual([counts, counts]);
        const waits = (await findAll(inboxes.new, { state: "waiting" })).map(
          (job) => `${job.eventId} ${job.waitingFor}`,
        );
        expect(waits.sort()).toEqual(["a2 turn", "a3 turn", "b1 hold", "b2 turn"]);
        expect(await findAll(inboxes[second], { state: "retrying" })).toMatchObject([
          { error: expect.stringContaining("a bug") },
        ]);

        const started = work(inboxes[second], undefined, NO_SWEEP);
        expect(await inboxes[second].retry({})).toBe(2);
        await (await inboxes.new.queue.getJob("k-1%3An%3Abot%3Ab1")).promote();
        await reach(inboxes.new, { done: 6 });
        expect(started.toSorted((a, b) => a[0].localeCompare(b[0]))).toEqual(["a1", "a2", "a3", "b1", "b2", "dead1"]);
        await expectNoLines(inboxes.new);
      },
    );

    it.each([[undefined], [2]])(
      "keeps lines in order with both at work, and nothing sticks under a cap of %s",
      async (cap) => {
        const open = sharedInbox();
        const [old, inbox] = [await open("old", { retrySeconds: [0.02] }), await open("new", { retrySeconds: [0.02] })];
        for (const i of range(120)) await say(i % 7 < 3 ? old : inbox, `c${i % 6}-`, i);
        const seen = range(6).map(() => []);
        async function handler({ event: { data }, attempt }) {
          if (attempt === 1 && data.msg_index % 5 === 0) throw new Error("once");
          await sleep(5);
          seen[data.msg_index % 6].push(data.msg_index);
        }
        // A worker of 0.2 frees no slot, which is then left to the sweep.
        const ofNew = work(inbox, handler, { concurrencyPerNamespace: cap, leaseSeconds: cap ? 1 : 600 });
        const ofOld = work(old, handler, NO_SWEEP);
        await expect.poll(inbox.counts, { timeout: 80_000, interval: 50 }).toMatchObject({ done: 120 });
        expect(seen).toEqual(range(6).map((line) => range(20).map((i) => i * 6 + line)));
        expect(Math.min(ofOld.length, ofNew.length)).toBeGreaterThan(0);
        await expectNoLines(inbox);
      },
    );
  });
});
