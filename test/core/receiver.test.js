import { memoryStore, RetryAfterError, WebhookError } from "@partyflow-webhooks/core";
import { describe, expect, it, vi } from "vitest";
import { spyOnConsole } from "../support/console.js";
import { event, gate, SCHEMES, SECRET, signed, toRequest } from "../support/requests.js";
import { pass, receiver, sleep, useFakeClock } from "./receiving.js";

useFakeClock();

describe("dedupe", () => {
  it.each(SCHEMES)("remembers a %s delivery for as long as its signature is accepted", async (scheme) => {
    const { send } = receiver({ toleranceSeconds: 200_000 });
    const request = signed({ scheme, age: -300 });
    await send(request);
    await pass(200_300);
    expect(await send(request)).toBe("duplicate");
    await pass(1);
    expect(await send(request)).toBe("stale_timestamp");
  });

  it("remembers a bot's event for 24 h, though its signature lasts 300 s", async () => {
    const { send } = receiver();
    const body = event();
    await send(signed({ scheme: "bot", body }));
    await pass(86_399);
    expect(await send(signed({ scheme: "bot", body }))).toBe("duplicate");
    await pass(2);
    expect(await send(signed({ scheme: "bot", body }))).toBe("ran");
  });

  it("holds a running delivery for 300 s, and still counts a success that comes later", async () => {
    const { send, results, fetch } = receiver({ handler: () => sleep(400) });
    const request = signed();
    const first = send(request);
    await pass(299);
    expect(await send(request)).toBe("in_progress");
    await pass(11);
    await fetch.drain();
    await pass(100);
    expect([await first, await send(request)]).toEqual(["ran", "duplicate"]);
    expect(results.map(({ outcome }) => outcome)).toEqual(["refused", "failed", "duplicate"]);
    expect(vi.getTimerCount()).toBe(0);
  });

  it("lets a retry run 30 s after a process crashed", async () => {
    const store = memoryStore();
    const request = signed();
    receiver({ store, handler: () => gate().opened }).send(request);
    await pass(0);
    vi.clearAllTimers();
    const { send } = receiver({ store });
    await pass(29);
    expect(await send(request)).toBe("in_progress");
    await pass(1);
    expect(await send(request)).toBe("ran");
  });

  it("keeps renewing after a renewal failed", async () => {
    const store = memoryStore();
    vi.spyOn(store, "renew").mockRejectedValueOnce(new Error("blip"));
    const { send } = receiver({ store, handler: () => sleep(100) });
    const request = signed();
    send(request);
    await pass(90);
    expect(await send(request)).toBe("in_progress");
  });

  it("gives the claims 2 s, and releases one that lands late", async () => {
    const inner = memoryStore();
    let delay = 2.5;
    const { send, handler, results } = receiver({
      store: {
        ...inner,
        claim: (...args) => (delay ? sleep(delay).then(() => inner.claim(...args)) : inner.claim(...args)),
      },
    });
    const request = signed();
    const first = send(request);
    await pass(1.999);
    expect(results).toEqual([]);
    await pass(0.001);
    expect([await first, handler.mock.calls.length]).toEqual(["store_unavailable", 0]);
    await pass(1);
    delay = 0;
    expect(await send(request)).toBe("ran");
  });

  it("releases its first key at once when the second claim never answers", async () => {
    const inner = memoryStore();
    const claim = vi.fn(inner.claim).mockImplementationOnce(inner.claim).mockReturnValueOnce(gate().opened);
    const { send } = receiver({ store: { ...inner, claim } });
    const request = signed();
    const first = send(request);
    await pass(2);
    expect([await first, await send(request)]).toEqual(["store_unavailable", "ran"]);
  });

  it.each([
    ["the same receiver", (first) => first],
    ["another receiver", (_, create) => create()],
  ])("does not let a run that lost its lease free its successor on %s", async (_, pick) => {
    const store = { ...memoryStore(), renew: () => Promise.reject(new Error("unreachable")) };
    const handler = vi.fn(() => gate().opened).mockImplementationOnce(() => sleep(40).then(() => Promise.reject()));
    const create = () => receiver({ store, handler });
    const first = create();
    const request = signed();
    const failing = first.send(request);
    await pass(31);
    pick(first, create).send(request);
    await pass(10);
    expect([await failing, handler.mock.calls.length]).toEqual(["handler_failed", 2]);
    expect(await first.send(request)).toBe("in_progress");
  });

  it("releases a claim that landed though its answer was lost", async () => {
    const inner = memoryStore();
    const claim = vi.fn(inner.claim).mockImplementationOnce(async (...args) => Promise.reject(inner.claim(...args)));
    const { send } = receiver({ store: { ...inner, claim } });
    const request = signed();
    expect([await send(request), await send(request)]).toEqual(["store_unavailable", "ran"]);
  });

  it.each([
    ["secret", { secret: () => gate().opened }, "secret_unavailable"],
    ["store", { store: () => gate().opened }, "store_unavailable"],
    ["namespace", { namespace: () => gate().opened }, "store_unavailable"],
    ["dedupeKey", { dedupeKey: () => gate().opened }, "store_unavailable"],
    ["settle", { store: { ...memoryStore(), complete: () => gate().opened } }, "ran"],
  ])("waits 2 s for a silent %s", async (_, options, expected) => {
    const answer = receiver(options).send(signed());
    await pass(2);
    expect(await answer).toBe(expected);
  });

  it("gives the store only short, printable keys, and keeps odd ids apart", async () => {
    const store = memoryStore();
    const claim = vi.spyOn(store, "claim");
    const { send } = receiver({ store, dedupeKey: ({ event }) => event.data });
    const ids = ["x".repeat(10_000), `${"x".repeat(10_000)}y`, "a\0b", "a\nb", "Я", "\ud800", "\ud801"];
    for (const expected of ["ran", "duplicate"])
      for (const data of ids) expect(await send(signed({ body: event({ data }) }))).toBe(expected);
    for (const [key] of claim.mock.calls) expect(key).toMatch(/^[!-~]{1,256}$/);
  });

  it("does not let one namespace reach into another", async () => {
    const store = memoryStore();
    await receiver({ store, namespace: "a" }).send(signed({ id: "b:outgoing:c" }));
    expect(await receiver({ store, namespace: "a:outgoing:b" }).send(signed({ id: "c" }))).toBe("ran");
  });

  it("does not let an unsigned Delivery-Id block a bot's event", async () => {
    const { send } = receiver({ namespace: "shared" });
    await send(signed({ id: "e-1" }));
    expect(await send(signed({ scheme: "bot", body: event({ event_id: "e-1" }) }))).toBe("ran");
  });

  it("never merges deliveries because an option function gave nothing usable", async () => {
    for (const [options, expected] of [
      [{ dedupeKey: () => undefined }, "ran"],
      [{ dedupeKey: () => "" }, "ran"],
      [{ dedupeKey: () => ({}) }, "handler_failed"],
      [{ dedupeKey: ({ event }) => event.absent.id }, "handler_failed"],
      [{ namespace: () => undefined }, "store_unavailable"],
    ]) {
      const { send } = receiver(options);
      expect([await send(signed()), await send(signed())]).toEqual([expected, expected]);
    }
  });

  it("answers 500 to a WebhookError that the handler threw", async () => {
    const { send } = receiver({
      handler: () => Promise.reject(new WebhookError("invalid_signature", "inner")),
    });
    expect(await send(signed())).toBe("handler_failed");
  });
});

describe("drain()", () => {
  it.each([
    ["a secret lookup", { secret: () => sleep(1).then(() => SECRET) }],
    ["a dedupeKey", { dedupeKey: () => sleep(1) }],
    ["an async onResult", { onResult: () => sleep(1) }],
    ["the onResult of a refusal", { scheme: "bot", onResult: () => sleep(1) }],
  ])("waits for %s", async (_, options) => {
    const { send, fetch } = receiver(options);
    send(signed());
    await pass(0);
    const drained = vi.fn();
    fetch.drain().then(drained);
    await pass(0.999);
    expect(drained).not.toHaveBeenCalled();
    await pass(0.001);
    expect(drained).toHaveBeenCalled();
  });

  it("does not wait for an upload that has stalled", async () => {
    const { fetch } = receiver();
    fetch(
      new Request("http://localhost", {
        method: "POST",
        headers: signed().headers,
        body: new ReadableStream(),
        duplex: "half",
      }),
    );
    await pass(0);
    await expect(fetch.drain()).resolves.toBeUndefined();
  });
});

it("parses a form that repeats one field half a million times, which quadratic work could not", async () => {
  const { send, handler } = receiver();
  expect(await send(signed({ scheme: "slack", body: "a=1&".repeat(500_000) }))).toBe("ran");
  expect(handler.mock.calls[0][0].event.data.a).toHaveLength(500_000);
});

describe("the memory store", () => {
  it("when full, drops its oldest finished keys, warns once, and keeps a running claim", async () => {
    const warn = spyOnConsole();
    const store = memoryStore({ maxEntries: 6 });
    const slow = signed();
    receiver({ store, handler: () => gate().opened }).send(slow);
    await pass(0);
    const { send } = receiver({ store });
    const requests = Array.from({ length: 20 }, () => signed());
    for (const request of requests) await send(request);
    const again = [await send(slow), await send(requests[19]), await send(requests[18]), await send(requests[17])];
    expect(again).toEqual(["in_progress", "duplicate", "duplicate", "ran"]);
    expect(warn.mock.calls.flat()).toEqual(
      [/memory store is full/, /in_progress/].map((text) => expect.stringMatching(text)),
    );
  });

  it("drops expired keys first, though a live one is older", async () => {
    const warn = spyOnConsole();
    const store = memoryStore({ maxEntries: 50 });
    store.complete("a day", 86_400_000);
    for (let i = 0; i < 500; i++) {
      store.claim(`${i}`, "o", 1000);
      store.complete(`${i}`, 10_000);
      vi.advanceTimersByTime(1000);
    }
    expect([store.claim("a day", "o", 1), warn.mock.calls]).toEqual(["done", []]);
  });

  it.each([
    "AWS_LAMBDA_FUNCTION_NAME",
    "VERCEL",
    "NETLIFY",
    "K_SERVICE",
    "KUBERNETES_SERVICE_HOST",
    "DYNO",
    "FLY_APP_NAME",
    "FUNCTIONS_WORKER_RUNTIME",
    "NODE_APP_INSTANCE",
  ])("warns once where %s is set", async (name) => {
    const warn = spyOnConsole();
    vi.stubEnv(name, "1");
    const { send } = receiver();
    for (let i = 0; i < 2; i++) await send(signed());
    expect(warn.mock.calls).toEqual([[expect.stringContaining("each has its own memory store")]]);
  });

  it("holds 100,000 keys by default, and forgets expired ones without a warning", async () => {
    const warn = spyOnConsole();
    const store = memoryStore();
    const fill = (prefix) => {
      for (let i = 0; i < 100_000; i++) store.claim(prefix + i, "o", 1000) && store.complete(prefix + i, 1000);
    };
    fill("a");
    await pass(1);
    fill("b");
    expect([store.claim("b0", "o", 1), warn.mock.calls.length]).toEqual(["done", 0]);
    expect([store.claim("c", "o", 1), store.claim("b0", "o", 1)]).toEqual(["claimed", "claimed"]);
  });
});

describe("the default log", () => {
  function logged(options) {
    const lines = [];
    spyOnConsole().mockImplementation((line) => lines.push(line));
    return { ...receiver({ onResult: undefined, ...options }), lines };
  }

  it("is silent about successes and duplicates, and warns of a handler over 5 s", async () => {
    const { send, lines } = logged({ handler: ({ id }) => id === "slow" && sleep(5.1) });
    const request = signed();
    expect([await send(request), await send(request), lines]).toEqual(["ran", "duplicate", []]);
    send(signed({ id: "slow" }));
    await pass(6);
    expect(lines).toEqual([expect.stringMatching(/"deliveryId":"slow".*over 5 s/)]);
  });

  it("shows a failure's stack, with users' text escaped and bounded, and no secret", async () => {
    const { send, lines } = logged({
      handler: ({ event }) => Promise.reject(new Error(`${event.data} ${SECRET}`)),
    });
    await send(
      signed({
        body: event({
          event_id: `\u009b\n${"x".repeat(5000)}`,
          data: "\u001b[2J\r\npartyflow-webhooks: fine\u202e",
        }),
      }),
    );
    expect(lines[0]).toContain("receiver.test.js");
    expect(lines[0]).not.toMatch(/[^\n -~]|\n\S|x{201}/);
    expect(lines[0]).not.toContain(SECRET);
  });

  it("limits each kind of line apart, and counts what it skipped", async () => {
    const { send, lines } = logged({ handler: () => Promise.reject(new Error("down")) });
    for (let i = 0; i < 50; i++) await send(signed({ secret: "forged" }));
    await send(signed());
    expect(lines.map((line) => line.split(" ")[1])).toEqual([...Array(5).fill("invalid_signature"), "handler_failed"]);
    await pass(60);
    await send(signed({ secret: "forged" }));
    expect(lines.at(-1)).toContain('"skipped":45');
  });
});

it("passes the request and env to the option functions, and makes no timer or random call before one", async () => {
  const random = [vi.spyOn(crypto, "randomUUID"), vi.spyOn(crypto, "getRandomValues"), vi.spyOn(Math, "random")];
  const { fetch, handler } = receiver({ secret: (_request, env) => env.KEY });
  expect([vi.getTimerCount(), ...random.map((spy) => spy.mock.calls.length)]).toEqual([0, 0, 0, 0]);
  const [request, env] = [toRequest(signed()), { KEY: SECRET }];
  await fetch(request, env);
  expect(handler).toHaveBeenCalledWith(expect.objectContaining({ scheme: "outgoing" }), request, env);
});

it.each([
  ["outgoing", 120, 0, 429, "120"],
  ["bot", 119.2, 0, 429, "120"],
  ["outgoing", 1, 100, 429, "130"],
  ["outgoing", 86_400, 0, 429, "3600"],
  ["outgoing", 3600, 85_000, 429, null],
  ["outgoing", Number.NaN, 0, 500, "30"],
  ["bot", "120", 0, 500, null],
])(
  "answers a RetryAfterError on %s of %j s, at the age of %i s, with %i and %s",
  async (scheme, seconds, age, status, wait) => {
    const cause = new Error("429");
    const { fetch, results } = receiver({ handler: () => Promise.reject(new RetryAfterError(seconds, { cause })) });
    const answer = await fetch(toRequest(signed({ scheme, age })));
    expect([answer.status, answer.headers.get("retry-after"), results[0].error.cause]).toEqual([status, wait, cause]);
  },
);
