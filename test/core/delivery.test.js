import { inspect } from "node:util";
import { createRouter, memoryStore, PermanentError } from "@partyflow-webhooks/core";
import { fakeDelivery, fakeEvent } from "@partyflow-webhooks/core/testing";
import fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import { event, SCHEMES, signed, withHeaders } from "../support/requests.js";
import sample from "./keys-format-1.json";
import { pass, receiver, sleep, useFakeClock } from "./receiving.js";

useFakeClock();

async function deliveryOf(request, options) {
  const { send, handler } = receiver({ store: false, toleranceSeconds: 1e10, ...options });
  expect(await send(request)).toBe("ran");
  return handler.mock.calls[0][0];
}
const keyOf = async (request, options) => (await deliveryOf(request, options)).key;

describe("key", () => {
  it.each(sample.keys)("is $key in format 1", async ({ scheme, namespace, custom, key }) => {
    const { secret, timestamp, body } = sample;
    expect(
      await keyOf(signed({ scheme, secret, timestamp, body }), { secret, namespace, dedupeKey: () => custom }),
    ).toBe(key);
  });

  it("is the same for a replay under another Delivery-Id, and for a bot's retry after a rotation", async () => {
    const request = signed();
    const replay = withHeaders(request, { "x-partyflow-delivery-id": "other" });
    expect(await keyOf(replay)).toBe(await keyOf(request, { store: memoryStore() }));
    const body = event();
    const options = { secret: ["old", "new"], namespace: "bot" };
    expect(await keyOf(signed({ scheme: "bot", body, secret: "old", age: 60 }), options)).toBe(
      await keyOf(signed({ scheme: "bot", body, secret: "new" }), options),
    );
  });

  it("is short and printable, and differs between tenants and between events", async () => {
    const text = fc.oneof(
      fc.string({ unit: "binary", minLength: 1, maxLength: 300 }),
      fc.stringMatching(/^[a1:]{1,4}$/),
    );
    const owners = new Map();
    const property = fc.asyncProperty(text, text, async (namespace, id) => {
      const key = await keyOf(signed(), { namespace, dedupeKey: () => id });
      expect(key).toMatch(/^[!-~]{1,256}$/);
      expect(owners.get(key) ?? [namespace, id]).toEqual([namespace, id]);
      owners.set(key, [namespace, id]);
    });
    await fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it.each(SCHEMES)("never holds the whole %s signature, even if dedupeKey returns it", async (scheme) => {
    const request = signed({ scheme });
    for (const dedupeKey of [undefined, () => `${request.digest}!`])
      expect(await keyOf(request, { dedupeKey })).not.toContain(request.digest);
  });
});

it.each([
  ["a real", () => deliveryOf(signed())],
  ["a fake", () => fakeDelivery("MESSAGE_CREATED"), ["attempt", "isLastAttempt"]],
])("%s delivery can be copied and cloned, with its key and without its signal", async (_, make, more = []) => {
  const delivery = await make();
  const fields = ["scheme", "id", "timestamp", "rawBody", "event", "key", "namespace", ...more];
  expect([Object.keys({ ...delivery }), Object.keys(structuredClone(delivery))]).toEqual([fields, fields]);
  expect([delivery.signal.aborted, delivery.key]).toEqual([false, expect.stringMatching(/^[!-~]{1,256}$/)]);
});

it("fakeDelivery takes a key, a namespace and a signal, and gives one bot event one key", () => {
  const given = { key: "k", namespace: "n", signal: AbortSignal.abort() };
  expect(fakeDelivery("MESSAGE_CREATED", given)).toMatchObject(given);
  const event = fakeEvent("MESSAGE_CREATED");
  const keys = ["a", "a", "б"].map((namespace) => fakeDelivery(event, { scheme: "bot", namespace }).key);
  expect(new Set(keys).size).toBe(2);
});

describe("signal", () => {
  it.each([[undefined], [false]])(
    "aborts at maxHandlerSeconds, and a handler that then returns has failed (store %s)",
    async (store) => {
      const handler = ({ signal }) => new Promise((resolve) => signal.addEventListener("abort", resolve));
      const { send, results, handler: runs } = receiver({ store, maxHandlerSeconds: 2, handler });
      const request = signed();
      const answer = send(request);
      await pass(1.999);
      expect(results).toEqual([]);
      await pass(0.001);
      expect([await answer, results[0].error.name]).toEqual(["handler_failed", "TimeoutError"]);
      send(request);
      await pass(0);
      expect(runs).toHaveBeenCalledTimes(2);
    },
  );

  it.each([
    ["reads it late", (delivery) => delivery.signal, "handler_failed", "ran"],
    ["never reads it", () => {}, "ran", "duplicate"],
    [
      "only logs and copies the delivery",
      (delivery) => inspect({ ...delivery }) + inspect(delivery),
      "ran",
      "duplicate",
    ],
  ])("decides for a slow handler that %s, behind a router too", async (_, use, first, second) => {
    const listener = vi.fn().mockImplementationOnce((delivery) => sleep(400).then(() => use(delivery)));
    const { send } = receiver({ handler: createRouter().onAny(listener) });
    const request = signed();
    const answer = send(request);
    await pass(400);
    expect([await answer, await send(request)]).toEqual([first, second]);
  });
});

it("knows a PermanentError by its brand, not by its name or a status", async () => {
  const foreign = Object.assign(new Error(), { [Symbol.for("partyflow-webhooks.PermanentError")]: true });
  const lookAlike = Object.assign(new Error(), { name: "PermanentError", status: 422, code: "store_unavailable" });
  class Mine extends PermanentError {}
  const statuses = [];
  for (const error of [new Mine("no"), foreign, lookAlike]) {
    const { send, results } = receiver({ handler: () => Promise.reject(error) });
    await send(signed());
    statuses.push(results[0].status);
  }
  expect([statuses, new PermanentError() instanceof Mine]).toEqual([[422, 422, 500], false]);
});
