import { expect, it, onTestFinished } from "vitest";
import { administer } from "../../../packages/inbox/dist/bullmq/administration.js";
import { Moves } from "../../../packages/inbox/dist/bullmq/jobs/moves.js";
import { startProxy } from "../../support/proxy.js";
import { findAll, onEachBackend, openParts } from "../inboxes.js";
import { keyOf, orderBy, range, say, settle, work } from "../ordering.js";

const fail = () => Promise.reject(new Error("a bug"));

onEachBackend((context) => {
  const open = (options) => context.open({ orderBy, retrySeconds: [600], ...options });

  it("tells the status, sweeps and finds with a call for each page, and sends no body", async () => {
    const direct = open({ retrySeconds: [600] });
    const text = "x".repeat(20_000);
    for (const batch of range(6)) await Promise.all(range(10).map((i) => say(direct, `c${batch}${i}-`, 1, { text })));
    for (const batch of range(6)) await Promise.all(range(10).map((i) => say(direct, "", batch * 10 + i)));
    await say(direct, "c00-", 2, { text });
    work(direct, ({ event }) => event.conversation_id && fail());
    await settle(direct, 61).then(direct.close);

    const proxy = await startProxy(context.server);
    onTestFinished(proxy.stop);
    const { inbox, backend } = openParts(context, { url: proxy.url, name: direct.queue.name });
    const administration = administer({ url: proxy.url, name: direct.queue.name });
    onTestFinished(administration.inbox.close);
    for (const [call, expected] of [
      [administration.inbox.status, { waiting: 1, retrying: 60, done: 60, oldestWaitingSeconds: expect.any(Number) }],
      [() => new Moves(backend, (step) => step()).sweep(), { hasPauses: false }],
      [() => findAll(inbox, { state: "done", messageId: "m7" }), [{ key: keyOf("7") }]],
    ]) {
      // The first call also connects, and sends its scripts.
      await call();
      Object.assign(proxy, { roundTrips: 0, bytesDown: 0 });
      expect([await call()]).toMatchObject([expected]);
      expect([proxy.roundTrips < 30, proxy.bytesDown < 3 * text.length]).toEqual([true, true]);
    }
  });
});
