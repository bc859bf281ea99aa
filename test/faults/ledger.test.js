import { expect, it } from "vitest";
import { tally } from "./ledger.js";
import { tallyOrder } from "./order-ledger.js";
import { tallyTenants } from "./tenants.js";

it("tells disorder, and how long a line stood still after a fault, from the ledger", () => {
  const stories = [
    "stored e1 - 0,stored e0 - 0,asked e1 - 0,start e1 1.1 0,worked e1 1.1 0,asked e0 - 0,start e0 1.2 0,worked e0 1.2 0",
    "stored e6 - 0,asked e6 - 0,stored e5 - 0,start e6 1.3 0,worked e6 1.3 0,asked e5 - 9000,start e5 1.4 9000",
  ];
  expect(tallyOrder(stories.join(",").replaceAll(",", "\n"), [{ from: 0, to: 1000 }])).toEqual({
    overtaken: 2,
    outOfOrder: 1,
    outOfOrderAtHandler: 2,
    longestStillInLeases: 2,
  });
});

it("excuses a start just after the settle of a run that had lost its lease, and no later one", () => {
  const story = (id, ms) => `start ${id} 1.1 0\nlapsed ${id} 1.1 0\nsettled ${id} 1.1 0\nstart ${id} 2.1 ${ms}\n`;
  expect(tally(story("a", 20) + story("b", 700), 2, new Set())).toMatchObject({
    repeatsAfterCutOff: 1,
    runAgainAfterDone: 1,
  });
});

it("tells each kind of repeat from the ledger", () => {
  const stories = [
    "start a 1.1,threw a 1.1,start a 1.2,worked a 1.2,settled a 1.2",
    "start b 1.3,worked b 1.3,settled b 1.3,start b 2.1",
    "start c 1.4,start c 2.2,worked c 1.4",
    "start d 9.1,worked d 9.1,start d 1.5",
    "start e 1.6,worked e 1.6,unsettled e 1.6,start e 1.7",
    "start f 1.8,threw f 1.8",
  ];
  const counts = tally(stories.join(",").replaceAll(",", "\n"), 7, new Set([9]));
  expect(counts).toEqual({
    lost: 2,
    runAgainAfterDone: 1,
    unexplainedRepeats: 1,
    repeatsAfterCutOff: 2,
    handlerThrows: 2,
  });
});

it("counts each way in which tenants can be wronged", () => {
  const ledger = ["capped 0 1", "paused 2", "start 1 1", "start 101 1", "start 41 1", "start 2 1", "worked 1 1"];
  expect(tallyTenants(ledger.join("\n"), 4)).toEqual({
    lost: 3,
    outOfOrder: 1,
    overCap: 1,
    startedInPause: 1,
    mostAtOnce: 3,
  });
});
