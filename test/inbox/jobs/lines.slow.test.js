import { PermanentError, RetryAfterError } from "@partyflow-webhooks/core";
import { fakeDelivery } from "@partyflow-webhooks/core/testing";
import { expect, it } from "vitest";
import { NO_SWEEP, onEachBackend, openParts, reach } from "../inboxes.js";
import { expectNoLines, orderBy, range, say, settle, work } from "../ordering.js";

onEachBackend((context) => {
  const open = (options) => context.open({ orderBy, retrySeconds: [600], ...options });

  it("runs the dead letters and the retrying job of one call by position, and then the rest", async () => {
    const [inbox, world] = [open(), {}];
    for (const i of [1, 2, 3, 4, 5]) await say(inbox, "a", i);
    const started = work(
      inbox,
      ({ event }) => world.isFixed || Promise.reject(event.data.msg_index < 3 ? new PermanentError("no") : new Error()),
      NO_SWEEP,
    );
    await settle(inbox, 3);
    await reach(inbox, { failed: 2, retrying: 1 });
    world.isFixed = true;
    expect(await inbox.retry({ state: ["retrying", "failed"] })).toBe(3);
    await reach(inbox, { done: 5 });
    expect(started.slice(3)).toEqual(["a1", "a2", "a3", "a4", "a5"]);
  });

  it.each([
    ["a deferral", new RetryAfterError(3600)],
    ["a retry as long as the delay of a parked job", new Error()],
  ])("never cuts %s short by a wake-up for another reason", async (_, error) => {
    const { inbox, backend } = openParts(context, { orderBy, retrySeconds: [86_461] });
    await say(inbox, "a", 1);
    const started = work(inbox, () => Promise.reject(error));
    await reach(inbox, { retrying: 1 });
    const [{ id, data }] = await inbox.queue.getDelayed();
    await backend.steps.repair("turn", data.line);
    for (const reason of ["turn", "slot", "pause", "hold"]) await backend.steps.wake([id], reason);
    expect([(await inbox.counts()).retrying, started]).toEqual([1, ["a1"]]);
  });

  it("repairs a line with more dead entries than one step takes, among more lines than one page has", async () => {
    const inbox = open();
    const add = (conversation_id, msg_index) =>
      inbox.add(
        fakeDelivery(
          { event_id: `${msg_index}`, event_type: "t", conversation_id, data: { msg_index } },
          { timestamp: 1 },
        ),
      );
    for (const from of range(24))
      await Promise.all(range(25).flatMap((i) => [add("long", from * 25 + i), add(`c${from}-${i}`, 0)]));
    await inbox.queue.drain();
    await add("long", 600);
    const started = work(inbox, undefined, NO_SWEEP);
    await expectNoLines(inbox);
    expect(started).toEqual(["600"]);
  });
});
