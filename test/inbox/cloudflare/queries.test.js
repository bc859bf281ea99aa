// D1 allows 50 queries in one invocation on the Free plan.
import { memoryStore } from "@partyflow-webhooks/core";
import { fakeDelivery } from "@partyflow-webhooks/core/testing";
import { createInbox } from "@partyflow-webhooks/inbox/cloudflare";
import { expect, it, vi } from "vitest";
import { pass, sleep, useFakeClock } from "../../core/receiving.js";

useFakeClock();

it.each([45, 290])("calls the store twice for each of a batch's ten jobs of %i s", async (seconds) => {
  const [messages, calls, inner] = [[], [], memoryStore()];
  const store = Object.fromEntries(
    Object.keys(inner).map((name) => [name, (...args) => calls.push(name) && inner[name](...args)]),
  );
  const queue = () => ({ send: async (body) => messages.push({ id: "m", body, attempts: 1, ack: vi.fn() }) });
  const inbox = createInbox({ queue, deadLetters: queue, store: () => store });
  for (let i = 0; i < 10; i++) await inbox.add(fakeDelivery("MEMBER_LEFT"), {}, {});
  const batch = inbox.consumer(() => sleep(seconds))({ queue: "jobs", messages }, {});
  await pass(seconds).then(() => batch);
  expect([calls.length, messages.map(({ ack }) => ack.mock.calls.length)]).toEqual([20, Array(10).fill(1)]);
});
