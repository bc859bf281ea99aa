import { expect, it } from "vitest";
import { onEachBackend, reach, store, warnings } from "../inboxes.js";
import { orderBy } from "../ordering.js";

onEachBackend((context) => {
  const open = (options) => context.open({ orderBy, retrySeconds: [600], ...options });

  const cyclic = { detail: "the reason", big: 1n };
  cyclic.self = cyclic;
  const throwing = (name) => ({ get: () => JSON.parse(name) });
  const revoked = Proxy.revocable({}, {});
  revoked.revoke();
  it.each([
    [
      "an AggregateError",
      () => new TypeError("fetch failed", { cause: new AggregateError([new Error("the reason")]) }),
    ],
    ["a cycle and a bigint", () => cyclic],
    ["a message that is an object", () => ({ message: { text: "the reason" } })],
    ["an error inside an object", () => ({ error: new Error("the reason") })],
    ["a Map", () => new Map([["why", "the reason"]])],
    ["a symbol", () => Symbol("the reason")],
    ["an object with no prototype", () => Object.assign(Object.create(null), { why: "the reason" })],
    ["an error with only a code", () => Object.assign(new Error(), { code: "the reason" })],
    ["a Response", () => new Response("", { status: 418 }), "418"],
    ["a getter that throws", () => Object.defineProperty(new Error("the reason"), "cause", throwing("cause"))],
    ["a long message before its cause", () => new Error("x".repeat(20_000), { cause: new Error("the reason") })],
    ["a revoked proxy", () => revoked.proxy, "cannot be shown"],
  ])("keeps the reason of %s, in the stored error and in the log", async (_, make, reason = "the reason") => {
    const [inbox, warned] = [open({ retrySeconds: [] }), warnings()];
    inbox.work(() => Promise.reject(make()));
    await store(inbox);
    await reach(inbox, { failed: 1 });
    const withReason = expect.stringContaining(reason);
    expect(await inbox.failed()).toMatchObject([{ error: withReason }]);
    await expect.poll(warned).toEqual([withReason]);
  });
});
