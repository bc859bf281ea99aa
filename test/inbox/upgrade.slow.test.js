// A process of release 0.1 and one of this share an inbox, as during a rolling deploy.
import { pathToFileURL } from "node:url";
import { describe, expect, it, onTestFinished } from "vitest";
import { run } from "../support/processes.js";
import { FIRST_INBOX, hasRelease, importReleased, releasedFile } from "../support/released.js";
import { findAll, onEachBackend, reach, store } from "./inboxes.js";
import { expectNoLines, orderBy, say } from "./ordering.js";

onEachBackend((context) => {
  const oldWorker = (inbox, settings) =>
    context.spawn(inbox, { ...settings, release: pathToFileURL(releasedFile("inbox/index", FIRST_INBOX)).href });
  const oldCommand = ({ queue }, ...args) =>
    run(process.execPath, [releasedFile("cli/main", FIRST_INBOX), "inbox", ...args, "--name", queue.name], {
      env: { PARTYFLOW_INBOX_URL: context.server.url },
    });
  async function oldInbox({ queue }) {
    const inbox = (await importReleased("inbox/index", FIRST_INBOX)).createInbox({
      url: context.server.url,
      name: queue.name,
    });
    onTestFinished(inbox.close);
    await inbox.queue.waitUntilReady();
    return inbox;
  }

  describe.skipIf(!hasRelease)("beside release 0.1", () => {
    it.each(["old", "new"])("a %s worker runs, fails and dedupes what either release stored", async (age) => {
      const inbox = context.open();
      const old = await oldInbox(inbox);
      const all = [
        [old, { event_id: "from-old", data: 1 }],
        [inbox, { event_id: "from-new", data: 1 }],
        [old, { event_id: "bad-old", data: "fail" }],
        [inbox, { event_id: "bad-new", data: "fail" }],
      ];
      for (const [receiver, fields] of all) await store(receiver, fields);
      const worker = (age === "old" ? oldWorker : context.spawn)(inbox, { retrySeconds: [0] });
      await reach(inbox, { done: 2, failed: 2 });
      for (const [, fields] of all) await Promise.all([store(old, fields), store(inbox, fields)]);
      const counts = { waiting: 0, running: 0, retrying: 0, failed: 2, done: 2 };
      expect([await inbox.counts(), await old.counts()]).toEqual([counts, counts]);
      expect(await inbox.failed()).toMatchObject(
        Array(2).fill({ attempts: 2, error: expect.stringContaining("a bug") }),
      );
      expect((await worker.stop("SIGTERM")).stdout.match(/finished/g)).toHaveLength(2);

      expect(await inbox.retry("1:n:bot:bad-old")).toBe(1);
      expect(await oldCommand(inbox, "retry")).toContain(": 1.");
      (age === "old" ? inbox : old).work(() => {});
      await reach(inbox, { done: 4 });
    });

    it("finds, retries and erases what an old worker left, as far as it holds the data", async () => {
      const inbox = context.open();
      for (const [event_id, data] of [
        ["done", 1],
        ["retried", "fail"],
        ["erased", "fail"],
      ])
        await store(inbox, { event_id, data });
      const worker = oldWorker(inbox, { retrySeconds: [] });
      await reach(inbox, { done: 1, failed: 2 });
      await worker.stop("SIGTERM");
      expect(await findAll(inbox, { namespace: "n", eventId: "done" })).toMatchObject([
        { state: "done", conversationId: undefined },
      ]);
      expect(await findAll(inbox, { eventId: "erased" })).toMatchObject([{ error: expect.stringContaining("a bug") }]);
      await expect(inbox.replay({ namespace: "n" })).rejects.toThrow("keepBodies");
      expect([await inbox.erase({ eventId: "erased" }), await inbox.retry({ messageId: undefined })]).toEqual([
        { erased: 1, running: 0 },
        1,
      ]);
      const again = oldWorker(inbox, { retrySeconds: [] });
      await reach(inbox, { done: 2, failed: 1 });
      expect([again.seen.stdout.match(/started \w+/g), JSON.stringify(await inbox.queue.getCompleted())]).toEqual([
        ["started retried"],
        expect.not.stringContaining("a bug"),
      ]);
    });

    it("lets an old worker run ordered jobs, and repairs the lines afterwards", async () => {
      const inbox = context.open({ orderBy, fairBy: orderBy });
      for (const i of [1, 2, 3]) await say(inbox, "a", i);
      const worker = oldWorker(inbox);
      await reach(inbox, { done: 3 });
      await worker.stop("SIGTERM");
      await say(inbox, "a", 4);
      inbox.work(() => {});
      await reach(inbox, { done: 4 });
      await expectNoLines(inbox);
    });
  });
});
