import { PermanentError, RetryAfterError } from "@partyflow-webhooks/core";
import { createInbox as createCloudflareInbox } from "@partyflow-webhooks/inbox/cloudflare";
import { expect, it } from "vitest";
import { onEachBackend, reach } from "../inboxes.js";
import { expectNoLines, orderBy, range, say, settle, work } from "../ordering.js";
import { capOf, fill, held, waits } from "../tenants.js";

onEachBackend(
  (context) => {
    const open = (options) => context.open({ orderBy, retrySeconds: [600], ...options });
    const other = ({ queue }, options) => open({ name: queue.name, ...options });

    it("caps a namespace across workers, gives slots as they were asked for, and starts a quiet one at once", async () => {
      const [inbox, { handler, end, endAll }, started] = [open(), held(), []];
      for (const _ of range(2))
        work(
          other(inbox),
          (delivery) => started.push(delivery.event.event_id) && handler(delivery),
          capOf(2, { concurrency: 3 }),
        );
      for (const i of range(8)) {
        await fill(inbox, "a", 1, i);
        await settle(inbox, Math.max(i - 1, 0), Math.min(i + 1, 2));
        await expect.poll(() => started.length).toBe(Math.min(i + 1, 2));
      }
      await fill(inbox, "b", 1);
      await expect.poll(() => started).toEqual(["a0", "a1", "b0"]);
      expect(Object.values(await waits(inbox))).toEqual(Array(6).fill("slot"));

      // Each way in which an attempt ends frees its slot.
      for (const [i, error] of [undefined, new Error(), new PermanentError("no"), new RetryAfterError(600)].entries()) {
        end(`a${i}`, error);
        await expect.poll(() => started.slice(3)).toEqual(range(i + 1).map((n) => `a${n + 2}`));
      }
      endAll();
      await reach(inbox, { done: 6, retrying: 2, failed: 1 });
      await expectNoLines(inbox);
    });

    it("holds no slot for a job that waits for its hold or its turn, or that has outlived its time limit", async () => {
      const [inbox, { handler }] = [open(), held()];
      await say(other(inbox, { holdSeconds: 600 }), "held", 1);
      for (const i of [1, 2]) await say(inbox, "a", i);
      await say(inbox, "b", 1);
      const started = work(inbox, handler, capOf(1, { maxHandlerSeconds: 0.2 }));
      await reach(inbox, { retrying: 2 });
      expect([started.sort(), await waits(inbox)]).toEqual([["a1", "b1"], { held1: "hold", a2: "turn" }]);
    });

    it("lets an earlier event go first while a line waits for a slot", async () => {
      const [inbox, { handler, endAll }] = [open(), held()];
      const started = work(inbox, handler, capOf(1));
      for (const [parked, [line, i]] of ["b1", "a2", "a1"].entries()) {
        await say(inbox, line, Number(i));
        await settle(inbox, parked, 1);
        await expect.poll(() => started).toEqual(["b1"]);
      }
      endAll();
      await reach(inbox, { done: 3 });
      expect(started).toEqual(["b1", "a1", "a2"]);
    });

    it.each([
      ["taken away", undefined, 6],
      ["raised", 4, 4],
    ])("starts the parked jobs when the cap is %s", async (_, cap, running) => {
      const [inbox, before, after] = [open(), held(), held()];
      await fill(inbox, "a", 7);
      const capped = other(inbox);
      work(capped, before.handler, capOf(1));
      await settle(inbox, 6, 1);
      await Promise.all([capped.close(), before.endAll()]);
      work(inbox, after.handler, capOf(cap));
      await settle(inbox, 6 - running, running);
      after.endAll();
      await reach(inbox, { done: 7 });
      await expectNoLines(inbox);
    });

    it("refuses a cap or a pause that could be a typo, by name", async () => {
      const inbox = open();
      for (const cap of [0, -1, 1.5, "5", null, Infinity])
        expect(() => work(inbox, undefined, capOf(cap))).toThrow("`concurrencyPerNamespace` must be a positive whole");
      for (const member of [inbox.pause, inbox.resume]) {
        await expect(member({ tenant: "a" })).rejects.toThrow("unknown option `tenant`");
        await expect(member({ namespace: undefined })).rejects.toThrow("`namespace` is undefined");
        await expect(member({ namespace: 7 })).rejects.toThrow("`namespace` must be a string");
        for (const value of ["a", null, [], new Date()]) await expect(member(value)).rejects.toThrow("a plain object");
      }
      await expect(inbox.pause({ seconds: 0 })).rejects.toThrow("`seconds` must be");
      await expect(inbox.resume({ seconds: 1 })).rejects.toThrow("unknown option `seconds`");
    });
  },
  { withCluster: true },
);

it("refuses the cap on Cloudflare, by name", () => {
  const inbox = createCloudflareInbox({ queue() {}, store() {}, deadLetters() {} });
  expect(() => inbox.consumer(() => {}, { concurrencyPerNamespace: 5 })).toThrow(
    "`concurrencyPerNamespace` cannot work",
  );
});
