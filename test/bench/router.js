import assert from "node:assert/strict";
import { createFetchHandler, createRouter } from "@partyflow-webhooks/core";
import { SECRET, signed, toRequest } from "../support/requests.js";
import { freshRequest } from "./load.js";
import { quantile, ratio, rounds, show, silentLogger, table, time } from "./measure.js";

const [ROUNDS, TIMES] = [201, 100];
let handled = 0;
const listener = () => handled++;
const router = createRouter({ botId: "bot-1" });
for (let i = 1; i < 50; i++) router.on(`TYPE_${i}`, listener);
router.on("MESSAGE_CREATED", listener);

const entrants = {
  plain: createFetchHandler({ secret: SECRET, handler: listener, logger: silentLogger }),
  router: createFetchHandler({ secret: SECRET, handler: router, logger: silentLogger }),
};
for (const receive of Object.values(entrants)) {
  assert.equal((await receive(toRequest(signed({ secret: "forged" })))).status, 401);
}

async function sample(receive) {
  const requests = Array.from({ length: TIMES }, () => toRequest(freshRequest()));
  handled = 0;
  const micros = await time((i) => receive(requests[i]), TIMES);
  assert.equal(handled, TIMES);
  return micros;
}
await rounds(50, entrants, sample);
const samples = await rounds(ROUNDS, entrants, sample);
table("A router with 50 event types, through the fetch handler at 700 B", [
  {
    "times a plain handler": show(ratio(samples, "router", "plain")),
    "plain, µs": quantile(samples.plain, 0.5).toFixed(1),
  },
]);
