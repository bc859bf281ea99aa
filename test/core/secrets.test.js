import { createFetchHandler, createVerifier, memoryStore } from "@partyflow-webhooks/core";
import { fakeEvent, simulatePlatform } from "@partyflow-webhooks/core/testing";
import { describe, expect, it, vi } from "vitest";
import { brief, targets } from "../support/adapters.js";
import { SECRET, signed, toRequest } from "../support/requests.js";
import { receiver } from "./receiving.js";

const FORMS = {
  "a string": (text) => ({ secret: text }),
  "a list": (text) => ({ secret: [text] }),
  "a map": (text) => ({ secret: { outgoing: text } }),
  "a function": (text) => ({ secret: async () => text }),
  "the variable": (text) => void vi.stubEnv("PARTYFLOW_SIGNING_SECRET", text),
};
const receiverOf = (form, text) => receiver({ ...FORMS[form](text), scheme: "outgoing" }, {});

const UNSET = ["undefined,undefined", "undefined,", ",null", " , ", "undefined, null\n", "whsec_undefined,"];
const ACCIDENTS = [
  `whsec_new,$\{OLD}`,
  "whsec_new,$OLD",
  "whsec_new,OLD",
  "%SECRET%",
  "{{ secrets.KEY }}",
  "[object Object]",
  "[object Promise]",
  "whsec_...",
  "<your secret>",
  '"whsec_abc"',
  "whsec_abc # prod",
  "whsec_a\nwhsec_b",
  "pass,word",
];

describe.each(Object.keys(FORMS))("a secret in %s", (form) => {
  it.each([
    ["whsec_new, whsec_old,\n", ["whsec_new", "whsec_old"], ["whsec_new, whsec_old,", ""]],
    ["whsec_x,undefined", ["whsec_x"], ["undefined", "whsec_x,undefined"]],
    ["null,whsec_a+b/c==,whsec_a-b_c", ["whsec_a+b/c==", "whsec_a-b_c"], ["null"]],
    ["\ufeff8f742231b10e-slack_1\r\n", ["8f742231b10e-slack_1"], []],
  ])("has only its own keys in %j", async (text, keys, others) => {
    const { send } = receiverOf(form, text);
    for (const secret of keys) expect(await send(signed({ secret }))).toBe("ran");
    for (const secret of others) expect(await send(signed({ secret }))).toBe("invalid_signature");
  });

  /** An option is refused at the start. The fetch handler reads the other two for each request. */
  async function refusalOf(text) {
    if (form !== "a function" && form !== "the variable") {
      try {
        receiverOf(form, text);
      } catch (error) {
        return error;
      }
      return {};
    }
    const { send, results } = receiverOf(form, text);
    for (const secret of [text, ...text.split(",")]) await send(signed({ secret }));
    expect(new Set(results.map(({ outcome }) => outcome))).toEqual(new Set(["refused"]));
    return results[0];
  }

  it.each(UNSET)("is missing if it is %j", async (text) => {
    const expected =
      form === "a function"
        ? { code: "invalid_signature", hint: expect.stringContaining("tenant is unknown") }
        : { code: "missing_secret", status: 500 };
    expect(await refusalOf(text)).toMatchObject(expected);
  });

  it.each(ACCIDENTS)("is refused, and not quoted, if it is %j", async (text) => {
    const { code, status, hint } = await refusalOf(text);
    expect([code, status, hint]).toEqual(["missing_secret", 500, expect.stringMatching(/whsec_ followed by base64/)]);
    expect(hint).not.toContain(text);
  });

  it.each(["fri_bot_8f742231b10e8f742231b10e", " whk_8f742231b10e8f742231b10e\n", `${SECRET},fri_bot_8f74.2231`])(
    "is refused as a token if it is %j",
    async (text) => {
      const { code, hint } = await refusalOf(text);
      expect([code, hint]).toEqual(["missing_secret", expect.stringContaining("a token")]);
      expect(hint).not.toContain("8f74");
    },
  );

  it.each(["changeme", "whsec_local", "x".repeat(23), `${SECRET},whsec_old`])(
    "is refused in production if it is %j",
    async (text) => {
      vi.stubEnv("NODE_ENV", "production");
      expect(await refusalOf(text)).toMatchObject({
        code: "missing_secret",
        hint: expect.stringContaining("fewer than 24"),
      });
    },
  );

  it("is accepted in production from 24 characters on", async () => {
    const secret = "x".repeat(24);
    vi.stubEnv("NODE_ENV", "production");
    expect(await receiverOf(form, secret).send(signed({ secret }))).toBe("ran");
  });
});

it("uses bytes as they are, with the same namespace as the same text", async () => {
  const odd = "pass, word ";
  vi.stubEnv("NODE_ENV", "production");
  for (const secret of [Buffer.from(odd), [SECRET, Buffer.from(odd)], () => ({ outgoing: Buffer.from(odd) })]) {
    expect(await receiver({ secret, scheme: "outgoing" }).send(signed({ secret: odd }))).toBe("ran");
  }
  const [store, request] = [memoryStore(), signed()];
  expect(await receiver({ store }).send(request)).toBe("ran");
  expect(await receiver({ store, secret: Buffer.from(SECRET) }).send(request)).toBe("duplicate");
  expect(() => receiver({ secret: new Uint8Array(0) })).toThrow(/it is empty/);
});

it("names the newline at the end of bytes that were read from a file", async () => {
  const { send, results } = receiver({ secret: Buffer.from(`${SECRET}\n`) });
  expect([await send(signed()), results[0].hint]).toEqual(["invalid_signature", expect.stringContaining("newline")]);
});

it.each([
  [{ secret: () => ({ signing_secret: SECRET }) }, /returned an object with signing_secret/],
  [{ secret: () => "undefined" }, /text of an unset value/],
  [{ secret: () => ({ native: SECRET, slack: SECRET }) }, /Also set `scheme` to \["native","slack"\]/],
  [{}, /must be a string, but it is an object with get/, { PARTYFLOW_SIGNING_SECRET: { get() {} } }],
  [{}, /is set, but it is empty/, { PARTYFLOW_SIGNING_SECRET: " , " }],
])("says what it found in place of a secret, with a 500", async (options, hint, env) => {
  const { fetch, results } = receiver({ scheme: undefined, ...options }, {});
  expect((await fetch(toRequest(signed({ scheme: "native" })), env)).status).toBe(500);
  expect([results[0].hint, JSON.stringify(results).includes(SECRET)]).toEqual([expect.stringMatching(hint), false]);
});

it("names an unset secret.bot, and does not ask for the variable that is set", () => {
  vi.stubEnv("PARTYFLOW_SIGNING_SECRET", SECRET);
  expect(() => createVerifier({ secret: { outgoing: SECRET, bot: undefined } })).toThrow(
    /`secret.bot`: it is undefined.*read only when/,
  );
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

describe("a `secret` option that is present but undefined", () => {
  const problem = /no outgoing secret in `secret`: it is undefined.*read only when the `secret` option is left out/;

  it.each(targets)("never takes another webhook's secret from the variable in $name", async ({ name, serve }) => {
    vi.stubEnv("PARTYFLOW_SIGNING_SECRET", SECRET);
    if (/Express|Fastify/.test(name)) return expect(serve({ secret: undefined })).rejects.toThrow(problem);
    const { send, results } = await serve({ secret: undefined });
    expect([brief(await send(signed())), results[0].hint]).toEqual([
      "500 missing_secret",
      expect.stringMatching(problem),
    ]);
  });

  it("never takes it in the verifier, or from a Worker's bindings", async () => {
    vi.stubEnv("PARTYFLOW_SIGNING_SECRET", SECRET);
    expect(() => createVerifier({ secret: undefined })).toThrow(problem);
    const { fetch } = receiver({ secret: undefined });
    expect((await fetch(toRequest(signed()), { PARTYFLOW_SIGNING_SECRET: SECRET })).status).toBe(500);
  });
});
