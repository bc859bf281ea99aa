import { memoryStore } from "@partyflow-webhooks/core";
import fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import { event, gate, signed, toRequest } from "../support/requests.js";
import { pass, receiver, sleep, useFakeClock } from "./receiving.js";

useFakeClock();

const mapMethods = (make) =>
  Object.fromEntries(["claim", "renew", "complete", "release"].map((name) => [name, make(name)]));

/** A store that can lose everything, as Redis does in a restart. */
function forgetful() {
  let inner = memoryStore();
  const forget = () => {
    inner = memoryStore();
  };
  return { ...mapMethods((name) => vi.fn((...args) => inner[name](...args))), forget };
}

describe("a claim that is lost while the handler runs", () => {
  async function begin(store, work = () => sleep(100)) {
    const first = receiver({ store, handler: work });
    const request = signed();
    const answer = first.send(request);
    await pass(1);
    store.forget();
    return { ...first, request, answer, signal: () => first.handler.mock.calls[0][0].signal };
  }

  it("is retaken if it is free, and the hint tells", async () => {
    const store = forgetful();
    const { request, answer, results, signal } = await begin(store);
    await pass(10);
    expect([await receiver({ store }).send(request), signal().aborted]).toEqual(["in_progress", false]);
    await pass(100);
    expect([await answer, results]).toMatchObject([
      "ran",
      [{ outcome: "handled", hint: expect.stringContaining("was then taken again") }],
    ]);
  });

  it.each([
    ["running", () => gate().opened, "in_progress"],
    ["done", () => {}, "duplicate"],
  ])("aborts the signal if it is %s elsewhere, and leaves that run's claim alone", async (_, handler, afterwards) => {
    const store = forgetful();
    const { request, answer, results, signal, send } = await begin(store);
    receiver({ store, handler }).send(request);
    await pass(10);
    expect(signal().aborted).toBe(true);
    await pass(100);
    expect([await answer, results[0].hint]).toEqual(["handler_failed", expect.stringContaining("lost to another run")]);
    expect(await send(request)).toBe(afterwards);
  });

  it("is not retaken past the time limit", async () => {
    const store = forgetful();
    receiver({ store, maxHandlerSeconds: 5, handler: () => sleep(100) }).send(signed());
    await pass(6);
    store.forget();
    await pass(20);
    expect(store.claim).toHaveBeenCalledTimes(2);
  });

  it("is released again if the retake lands after the settle", async () => {
    const store = forgetful();
    const { request, answer } = await begin(store, () => sleep(10.5).then(() => Promise.reject()));
    const claim = store.claim.getMockImplementation();
    store.claim.mockImplementation((...args) => sleep(1).then(() => claim(...args)));
    await pass(11);
    store.claim.mockImplementation(claim);
    expect([await answer, await receiver({ store }).send(request)]).toEqual(["handler_failed", "ran"]);
  });

  it("is told of when the event loop stalled for longer than the lease", async () => {
    const { send, results } = receiver({ handler: () => void vi.setSystemTime(Date.now() + 31_000) });
    expect([await send(signed()), results[0].hint]).toEqual(["ran", expect.stringContaining("blocked event loop")]);
  });
});

describe("a settle that fails", () => {
  function awayFor(seconds, handler) {
    const inner = memoryStore();
    let backAt = 0;
    const store = mapMethods(
      (name) =>
        (...args) =>
          Date.now() < backAt ? Promise.reject(new Error("away")) : inner[name](...args),
    );
    const leave = () => {
      backAt ||= Date.now() + seconds * 1000;
      return handler?.();
    };
    return receiver({ store, handler: leave });
  }

  it("is tried again. drain(), waitUntil and onResult wait for that, and the answer does not", async () => {
    const { fetch, send, results } = awayFor(0.1);
    const [request, kept, ended] = [signed(), [], vi.fn()];
    expect((await fetch(toRequest(request), {}, { waitUntil: (work) => kept.push(work) })).status).toBe(200);
    for (const work of [fetch.drain(), Promise.all(kept)]) work.then(ended);
    await pass(0.09);
    expect([results, ended.mock.calls.length]).toEqual([[], 0]);
    await pass(0.1);
    expect([results, ended.mock.calls.length]).toMatchObject([[{ outcome: "handled", code: undefined }], 2]);
    expect(await send(request)).toBe("duplicate");
  });

  it("is tried again after a failure too, so that the retry need not wait for the lease", async () => {
    const { send } = awayFor(0.1, vi.fn().mockRejectedValueOnce(new Error()));
    const request = signed();
    await send(request);
    await pass(1);
    expect(await send(request)).toBe("ran");
  });

  it("is given up when the lease ends, and reported once", async () => {
    const { send, results } = awayFor(600);
    await send(signed());
    await pass(28);
    expect(results).toEqual([]);
    await pass(2);
    expect([results, vi.getTimerCount()]).toMatchObject([[{ outcome: "handled", code: "store_unavailable" }], 0]);
  });
});

it("accepts a store that takes 1.1 s a call, with one wait before the handler and one after", async () => {
  const inner = memoryStore();
  const { send, results } = receiver({
    store: mapMethods(
      (name) =>
        (...args) =>
          sleep(1.1).then(() => inner[name](...args)),
    ),
  });
  const answer = send(signed());
  await pass(3);
  expect([await answer, results[0].durationMs]).toEqual(["ran", 2200]);
});

it("runs exactly one of any racing copies, however their calls interleave", async () => {
  const copy = fc.record({ age: fc.nat(1), startMs: fc.nat(40) });
  const latencies = fc.array(fc.nat(60), { minLength: 20, maxLength: 20 });
  const property = fc.asyncProperty(
    fc.array(copy, { minLength: 2, maxLength: 5 }),
    latencies,
    fc.nat(200),
    async (copies, ms, workMs) => {
      const inner = memoryStore();
      let calls = 0;
      const travel = () => sleep(ms[calls++ % ms.length] / 1000);
      const store = mapMethods((name) => async (...args) => {
        await travel();
        const result = inner[name](...args);
        await travel();
        return result;
      });
      const { send, handler } = receiver({ store, handler: () => sleep(workMs / 1000) });
      const body = event();
      // A copy of another age is signed anew: it has the same id, and another digest.
      const requests = copies.map(({ age }) => signed({ scheme: "bot", body, age }));
      const answers = Promise.all(copies.map(({ startMs }, i) => sleep(startMs / 1000).then(() => send(requests[i]))));
      await pass(5);
      expect([(await answers).filter((answer) => answer === "ran").length, handler.mock.calls.length]).toEqual([1, 1]);
    },
  );
  await fc.assert(property, { seed: 20261226, numRuns: 1000 });
});
