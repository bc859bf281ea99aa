import { setTimeout as sleep } from "node:timers/promises";
import { createFetchHandler, createVerifier } from "@partyflow-webhooks/core";
import { fakeEvent, simulatePlatform } from "@partyflow-webhooks/core/testing";
import { expect, it, vi } from "vitest";
import { gate, SECRET, signed, toRequest } from "../support/requests.js";
import { receiver } from "./receiving.js";

const FORMS = {
  "a string": (text) => text,
  "a list": (text) => [text],
  "a map": (text) => ({ outgoing: text }),
  "a function": (text) => async () => text,
};

it.each(Object.keys(FORMS))("reads new,old in %s as two secrets, and splits no other text", async (form) => {
  for (const [text, keys, others] of [
    ["whsec_new, whsec_old,\n", ["whsec_new", "whsec_old"], ["whsec_new, whsec_old,", ""]],
    ["whsec_x,undefined", ["whsec_x,undefined"], ["undefined", "whsec_x"]],
    ["pass,word", ["pass,word"], ["pass", "word"]],
  ]) {
    const { send } = receiver({ secret: FORMS[form](text), scheme: "outgoing" });
    for (const secret of keys) expect(await send(signed({ secret }))).toBe("ran");
    for (const secret of others) expect(await send(signed({ secret }))).toBe("invalid_signature");
  }
});

it("never takes the text of an unset value from the environment as a key", async () => {
  vi.stubEnv("PARTYFLOW_SIGNING_SECRET", "whsec_x,undefined,slack-hex");
  const { send } = receiver({ secret: undefined });
  const results = ["whsec_x", "slack-hex", "undefined"].map((secret) => send(signed({ secret })));
  expect(await Promise.all(results)).toEqual(["ran", "ran", "invalid_signature"]);
});

it.each([
  [{ secret: () => Buffer.from(SECRET) }, /returned bytes/],
  [{ secret: () => ({ signing_secret: SECRET }) }, /returned an object with signing_secret/],
  [{ secret: () => "undefined" }, /text of an unset value/],
  [{ secret: () => ({ native: SECRET, slack: SECRET }) }, /Also set `scheme` to \["native","slack"\]/],
  [{}, /must be a string, but it is an object with get/, { PARTYFLOW_SIGNING_SECRET: { get() {} } }],
  [{}, /is set, but it is empty/, { PARTYFLOW_SIGNING_SECRET: " , " }],
])("says what it found in place of a secret, with a 500", async (options, hint, env) => {
  const { fetch, results } = receiver({ secret: undefined, scheme: undefined, ...options });
  expect((await fetch(toRequest(signed({ scheme: "native" })), env)).status).toBe(500);
  expect([results[0].hint, JSON.stringify(results).includes(SECRET)]).toEqual([expect.stringMatching(hint), false]);
});

it("names an unset secret.bot, and does not ask for the variable that is set", () => {
  vi.stubEnv("PARTYFLOW_SIGNING_SECRET", SECRET);
  expect(() => createVerifier({ secret: { outgoing: SECRET, bot: undefined } })).toThrow(
    /`secret.bot`: it is undefined.*read only when/,
  );
});

it("sends a flood's first hundred look-ups only, and serves a genuine delivery as soon as they are answered", async () => {
  const service = gate();
  const secret = vi.fn(() => service.opened.then(() => SECRET));
  const { send } = receiver({ secret });
  const flood = await Promise.all(Array.from({ length: 500 }, () => send(signed({ secret: "forged" }))));
  expect(new Set(flood)).toEqual(new Set(["secret_unavailable"]));
  // One more may go each second, to find out whether the service is back.
  expect(secret.mock.calls.length).toBeLessThan(110);
  service.open();
  expect(await send(signed())).toBe("ran");
});

it("serves a burst of genuine deliveries that is larger than the limit on look-ups", async () => {
  const { send } = receiver({ secret: () => sleep(10, SECRET) });
  expect(new Set(await Promise.all(Array.from({ length: 300 }, () => send(signed()))))).toEqual(new Set(["ran"]));
});

it("lets the simulator rotate its secret, and keeps the old one on a retry", async () => {
  let current = "whsec_old";
  const handler = vi.fn(() => {
    if (current === "whsec_new") return;
    current = "whsec_new";
    throw new Error("once");
  });
  const fetch = createFetchHandler({ secret: "whsec_old", handler, onResult() {} });
  const platform = simulatePlatform({ fetch, secret: () => current, timeScale: 0, ageTimestamps: true });
  const statuses = async () => (await platform.deliver(fakeEvent("MEMBER_LEFT"))).attempts.map(({ status }) => status);
  expect([await statuses(), await statuses()]).toEqual([[500, 200], Array(8).fill(503)]);
});
