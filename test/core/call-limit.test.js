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

  it.each([
    [0.002, 700],
    [0.05, 700],
    [0.3, 700],
  ])("that responds in %d s serves a whole burst of %i", async (seconds, count) => {
    expect(await setUp(seconds).burst(count)).toEqual(["ran"]);
  });

  it("that is silent gets a hundred calls and a probe each second, from the first moment, and is noticed when it is back", async () => {
    const { service, burst } = setUp(86_400);
    for (const _ of [1, 2]) expect(await burst(250)).toEqual([expect.stringMatching(/_unavailable$/)]);
    expect(service.most).toBeLessThanOrEqual(106);
    service.seconds = 0.01;
    expect([await burst(1), await burst(300)]).toEqual([["ran"], ["ran"]]);
  });
});
