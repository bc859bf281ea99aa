// What an attempt is, on every backend. Each runs the handler of contract-handler.js, with two waits and a limit of 0.3 s.
import { expect, it } from "vitest";
import { event, signed } from "../../support/requests.js";

const failed = (error) => ({ outcome: "failed", error: expect.stringContaining(error) });
const dead = (error) => ({ outcome: "dead_letter", error: expect.stringContaining(error) });
const OVERDUE = "maxHandlerSeconds";

export function declare(setUp) {
  it.each([
    ["works", 1, [{ outcome: "handled", attempt: 1, key: "4:acme:bot:e", eventId: "e" }], 0],
    [
      "fails once",
      2,
      [
        { ...failed("a bug"), retryInSeconds: 1 },
        { outcome: "handled", attempt: 2 },
      ],
      0,
    ],
    ["fails", 3, [failed("a bug"), { ...failed("a bug"), retryInSeconds: 0 }, dead("a bug")], 1],
    [
      "asks for a wait that is no number",
      3,
      [{ retryInSeconds: 1 }, { retryInSeconds: 0 }, dead("ordinary failure")],
      1,
    ],
    ["fails for good", 1, [dead("no")], 1],
    ["returns a router", 3, [failed("returned a function"), { outcome: "failed" }, dead("the router itself")], 1],
    ["stops at its signal", 3, [failed(OVERDUE), failed(OVERDUE), dead(OVERDUE)], 1],
    ["never ends", 3, [failed(OVERDUE), failed(OVERDUE), dead(OVERDUE)], 1],
    ["never reads its signal, and succeeds late", 1, [failed(OVERDUE)], 0],
  ])("a handler that %s runs %i times", async (does, runs, results, deadLetters) => {
    const { send, state } = await setUp();
    expect(await send(signed({ scheme: "bot", body: event({ event_id: "e", data: { does } }) }))).toBe(200);
    await expect.poll(state, { interval: 50 }).toMatchObject({ isOver: true, results });
    const lastAttempts = [false, false, true].slice(0, runs);
    expect(await state()).toMatchObject({ runs, deadLetters, lastAttempts });
  });
}
