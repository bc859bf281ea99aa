import { createFetchHandler, createRouter, memoryStore } from "@partyflow-webhooks/core";
import { createInbox as onCloudflare } from "@partyflow-webhooks/inbox/cloudflare";
import { expect, it, vi } from "vitest";
import { event, signed, toRequest } from "../support/requests.js";
import { onEachBackend, reach, store } from "./inboxes.js";
import { range } from "./ordering.js";

const ANOTHER_HANDLER = /already has another handler.*one inbox for each handler.*concurrency/;

onEachBackend((context) => {
  it("refuses a second handler, and lets the first have several workers and every job", async () => {
    const [inbox, listener] = [context.open(), vi.fn()];
    const tickets = createRouter().on("MESSAGE_CREATED", listener);
    inbox.work(tickets);
    expect(() => inbox.work(createRouter())).toThrow(ANOTHER_HANDLER);
    inbox.work(tickets);
    await Promise.all(range(40).map(() => store(inbox)));
    await reach(inbox, { done: 40 });
    expect(listener).toHaveBeenCalledTimes(40);
  });

  it("takes any handler after a call that was refused, and in a new inbox after close()", async () => {
    const [first, handler] = [context.open(), vi.fn()];
    expect(() => first.work(() => {}, { concurrency: 0 })).toThrow("concurrency");
    first.work(() => {});
    const second = await first.close().then(() => context.open({ name: first.queue.name }));
    second.work(handler);
    await store(second).then(() => reach(second, { done: 1 }));
    expect(handler).toHaveBeenCalledOnce();
  });

  it("does not take a second bot's event for a repeat of the first bot's", async () => {
    const [inbox, body] = [context.open(), event()];
    async function send(bot, namespace) {
      const receive = createFetchHandler({ secret: bot, namespace, store: false, handler: inbox.add });
      return (await receive(toRequest(signed({ scheme: "bot", secret: bot, body }), `http://localhost/${bot}`))).status;
    }
    expect([await send("a", "my-app"), await send("b", "my-app"), await send("b", "b")]).toEqual([200, 500, 200]);
    expect(await inbox.counts()).toMatchObject({ waiting: 2 });
  });
});

it("refuses a second handler on Cloudflare", () => {
  const [queue, handler] = [() => ({ send() {} }), () => {}];
  const inbox = onCloudflare({ queue, deadLetters: queue, store: () => memoryStore() });
  expect([inbox.consumer(handler), inbox.consumer(handler)]).toEqual(Array(2).fill(expect.any(Function)));
  expect(() => inbox.consumer(() => {})).toThrow(ANOTHER_HANDLER);
});
