// One limit serves a store, a `secret` function and the inbox. The first two run here, on a fake clock.
import { memoryStore } from "@partyflow-webhooks/core";
import { describe, expect, it, vi } from "vitest";
import { SECRET, signed } from "../support/requests.js";
import { receiver, sleep, useFakeClock } from "./receiving.js";

useFakeClock();

/** `wait()` stands for the service's time to respond. */
const services = {
  "a store"(wait) {
    const inner = memoryStore();
    // A delivery has two keys, which are asked for together.
    const claim = (key, ...rest) =>
      (key.includes(":digest:") ? wait() : Promise.resolve()).then(() => inner.claim(key, ...rest));
    return { store: { ...inner, claim } };
  },
  "a secret function": (wait) => ({ secret: () => wait().then(() => SECRET) }),
};

describe.each(Object.keys(services))("%s", (name) => {
  function setUp(seconds) {
    const service = { seconds, unanswered: 0, most: 0 };
    async function wait() {
      service.most = Math.max(service.most, ++service.unanswered);
      await sleep(service.seconds);
      service.unanswered--;
    }
    const { send } = receiver({ ...services[name](wait), logger: { warn() {}, error() {} } });
    async function burst(count) {
      const results = Promise.all(Array.from({ length: count }, () => send(signed())));
      // `pass` yields after each single timer, which would take minutes with this many.
      for (let ms = 0; ms < 3000; ms += 2) await new Promise(setImmediate).then(() => vi.advanceTimersByTime(2));
      return [...new Set(await results)];
    }
    return { service, burst };
  }

  it.each([0.002, 0.6, 1.9])("that responds in %d s serves a whole burst of 1,000", async (seconds) => {
    expect(await setUp(seconds).burst(1000)).toEqual(["ran"]);
  });

  it("gets no more than 1,000 calls of a larger burst", async () => {
    const { service, burst } = setUp(0.6);
    expect([await burst(1200), service.most]).toEqual([["ran", expect.stringMatching(/_unavailable$/)], 1000]);
  });

  it("that has lost a few calls serves the next burst whole", async () => {
    const { service, burst } = setUp(86_400);
    await burst(3);
    service.seconds = 0.3;
    expect(await burst(300)).toEqual(["ran"]);
  });

  it("that is silent gets only a probe once its calls are overdue, and is noticed when it is back", async () => {
    const { service, burst } = setUp(86_400);
    for (const _ of [1, 2, 3]) expect(await burst(250)).toEqual([expect.stringMatching(/_unavailable$/)]);
    expect(service.most).toBe(252);
    service.seconds = 0.01;
    expect([await burst(1), await burst(300)]).toEqual([["ran"], ["ran"]]);
  });
});

it("gives a flooded store no copies of the calls that are still in its queue", async () => {
  const [inner, calls] = [memoryStore(), { claim: 0, complete: 0, release: 0 }];
  let freeAt = 0;
  const queued =
    (name) =>
    (...args) => {
      calls[name]++;
      freeAt = Math.max(freeAt, Date.now()) + 10;
      return sleep((freeAt - Date.now()) / 1000).then(() => inner[name](...args));
    };
  const store = { ...inner, claim: queued("claim"), complete: queued("complete"), release: queued("release") };
  const { send, results } = receiver({ store, logger: { warn() {}, error() {} } });
  for (let i = 0; i < 400; i++) send(signed());
  for (let ms = 0; ms < 25_000; ms += 10) await new Promise(setImmediate).then(() => vi.advanceTimersByTime(10));

  const handled = results.filter(({ outcome }) => outcome === "handled");
  expect([results.length, handled.length, handled.filter(({ code }) => code)]).toEqual([400, 99, []]);
  // Each claim needs one call to end it. The rest are the probes.
  expect(calls.complete + calls.release - calls.claim).toBeLessThan(50);
});
