import { contextMessages, createFetchHandler, createRouter, isDirect, isThread } from "@partyflow-webhooks/core";
import { fakeDelivery, fakeEvent } from "@partyflow-webhooks/core/testing";
import fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import { targets } from "../support/adapters.js";
import { event, SECRET, signed, toRequest } from "../support/requests.js";

const delivery = (type, overrides) => fakeDelivery(fakeEvent(type, overrides));

it.each(targets.filter(({ mode }) => mode === "handler"))(
  "is a handler on $name, and a throw runs every listener again",
  async ({ serve, tenantOf }) => {
    const calls = [];
    const handler = createRouter({ botId: tenantOf })
      .on("MESSAGE_CREATED", (_, request) => calls.push(tenantOf(request)))
      .onAny(() => (calls.length === 1 ? Promise.reject(new Error("once")) : undefined));
    const app = await serve({ handler });
    const request = signed();
    const statuses = [
      (await app.send(request)).status,
      (await app.send(request)).status,
      (await app.send(signed(), { tenant: "u-1" })).status,
    ];
    expect([statuses, calls]).toEqual([
      [500, 200, 200],
      ["a", "a"],
    ]);
  },
);

it("runs listeners in the order added, each awaited", async () => {
  const calls = [];
  const listener =
    (name, ms = 0) =>
    () =>
      new Promise((resolve) => setTimeout(resolve, ms)).then(() => calls.push(name));
  const router = createRouter({ botId: "bot" })
    .onAny(listener("any 1", 20))
    .on("MESSAGE_CREATED", listener("message", 10))
    .on(["REACTION_ADDED", "MESSAGE_CREATED", "MESSAGE_CREATED"], listener("list"))
    .onAny(listener("any 2"))
    .onMention(listener("mention"));
  await router(delivery("MESSAGE_CREATED", { data: { mentions: ["bot"] } }));
  expect(calls.splice(0)).toEqual(["any 1", "message", "list", "any 2", "mention"]);
  await router(delivery("REACTION_ADDED"));
  expect(calls).toEqual(["any 1", "list", "any 2"]);
});

it("acknowledges an event that nobody listens for, whatever it is called", async () => {
  const listener = vi.fn();
  const fetch = createFetchHandler({ secret: SECRET, handler: createRouter().on("MESSAGE_CREATED", listener) });
  for (const event_type of ["constructor", "__proto__", "toString", "", "*", "message_created"]) {
    expect((await fetch(toRequest(signed({ body: event({ event_type }) })))).status).toBe(200);
  }
  expect(listener).not.toHaveBeenCalled();
});

it("drops the bot's own events, but not what others do to its messages", async () => {
  const heard = [];
  const router = createRouter({ botId: async (_, env) => env.BOT }).onAny(({ event }) => heard.push(event.event_type));
  for (const [type, overrides] of [
    ["CONVERSATION_CREATED", { actor_user_id: "bot" }],
    ["MESSAGE_CREATED", { actor_user_id: "", data: { author_id: "bot" } }],
    ["REACTION_ADDED", { actor_user_id: "", data: { user_id: "bot" } }],
    ["MESSAGE_DELETED", { data: { author_id: "bot" } }],
    ["MESSAGE_UPDATED", { data: null }],
  ]) {
    await router(delivery(type, overrides), undefined, { BOT: "bot\n" });
  }
  expect(heard).toEqual(["MESSAGE_DELETED", "MESSAGE_UPDATED"]);
});

it("fires onMention only for a new message whose mentions hold the bot", async () => {
  const listener = vi.fn();
  const router = createRouter({ botId: "bot" }).onMention(listener);
  await router(delivery("MESSAGE_UPDATED", { data: { mentions: ["bot"] } }));
  for (const data of [{ mentions: ["bot-2"] }, { mentions: "bot" }, { mentions: null }, null])
    await router(delivery("MESSAGE_CREATED", { data }));
  expect(listener).not.toHaveBeenCalled();
  await router({ id: "job", event: fakeEvent("MESSAGE_CREATED", { data: { mentions: ["someone", "bot"] } }) });
  expect(listener).toHaveBeenCalledOnce();
});

it("fires onDirect only for a new message in a direct conversation, and not for the bot's own", async () => {
  const heard = [];
  const router = createRouter({ botId: (_request, _env, { namespace }) => `bot-of-${namespace}` });
  router.onDirect(({ event }) => heard.push(event.data.text));
  for (const [type, text, conversation_context, actor_user_id] of [
    ["MESSAGE_CREATED", "direct", { is_direct: true }],
    ["MESSAGE_CREATED", "thread", { type: "thread", scope: "dm" }],
    ["MESSAGE_CREATED", "channel", {}],
    ["MESSAGE_UPDATED", "edit", { is_direct: true }],
    ["MESSAGE_CREATED", "own", { is_direct: true }, "bot-of-test"],
  ])
    await router(delivery(type, { actor_user_id, data: { text, conversation_context } }));
  expect(heard).toEqual(["direct", "thread"]);
});

it.each([
  ["onMention", "onDirect"],
  ["onDirect", "onMention"],
])("runs a listener of %s and %s once for each message to the bot", async (first, second) => {
  const [both, other] = [vi.fn(), vi.fn()];
  const router = createRouter({ botId: "bot" })[first](both)[second](both)[second](other);
  const counts = [];
  for (const [mentions, is_direct] of [
    [["bot"], true],
    [["bot"], false],
    [[], true],
    [[], false],
  ]) {
    await router(delivery("MESSAGE_CREATED", { data: { mentions, conversation_context: { is_direct } } }));
    counts.push(both.mock.calls.splice(0).length);
  }
  expect([counts, other.mock.calls.length]).toEqual([[1, 1, 1, 0], 2]);
});

it.each([undefined, null, "", " ", "undefined", "null"])(
  "refuses the botId %j, from the option or a function",
  async (id) => {
    expect(() => createRouter({ botId: id })).toThrow("`botId` must be the bot's user id");
    await expect(createRouter({ botId: () => id })(delivery("MESSAGE_CREATED"))).rejects.toThrow("the bot's user id");
  },
);

it("refuses a router that could not work", () => {
  for (const method of ["onMention", "onDirect"])
    expect(() => createRouter()[method](() => {})).toThrow(`${method} needs it`);
  expect(() => createRouter().on("MESSAGE_CREATED")).toThrow("listener");
  expect(() => createRouter().on(undefined, () => {})).toThrow("event type");
});

describe("helpers", () => {
  const within = (conversation_context, rest) =>
    fakeEvent("MESSAGE_CREATED", { data: { conversation_context }, ...rest });

  it("read conversation_context, not the flat thread_id", () => {
    expect([isThread(within({ type: "thread" })), isThread(within({ type: "channel" }, { thread_id: "t" }))]).toEqual([
      true,
      false,
    ]);
    const contexts = [{ is_direct: true }, { type: "thread", scope: "dm" }, { scope: "private" }];
    expect(contexts.map((context) => isDirect(within(context)))).toEqual([true, true, false]);
  });

  it("tell no history from a history that failed to load", () => {
    expect(contextMessages(fakeEvent("MESSAGE_CREATED"))).toEqual({ messages: [], failed: false });
    expect(contextMessages(event({ context: { messages: null, context_error: true } }))).toEqual({
      messages: [],
      failed: true,
    });
    expect(contextMessages(fakeEvent("MESSAGE_CREATED", { contextMessages: 3 })).messages).toHaveLength(3);
  });

  it("never throw on odd data", () => {
    const odd = (key) => fc.oneof(fc.jsonValue(), fc.constant(undefined), fc.record({ [key]: fc.jsonValue() }));
    const property = fc.property(odd("conversation_context"), odd("messages"), (data, context) => {
      const given = event({ data, context });
      expect([isThread(given), isDirect(given), contextMessages(given)]).toEqual([
        false,
        false,
        { messages: expect.any(Array), failed: false },
      ]);
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});
