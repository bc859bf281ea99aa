// Times verifying and parsing from outside a Worker. The floor uses one `crypto.subtle.verify`.
import assert from "node:assert/strict";
import { join } from "node:path";
import { post, SECRET, signed } from "../support/requests.js";
import { startWorker } from "../support/workerd.js";
import { bodyOf, quantile, ratio, rounds, SIZES, show, table, time } from "./measure.js";

const start = (compatibilityFlags) =>
  startWorker(join(import.meta.dirname, "worker.js"), { bindings: { SECRET }, compatibilityFlags });
const [bare, withNode] = [await start([]), await start(["nodejs_compat"])];
const entrants = {
  floor: `${bare.url}/floor`,
  WebCrypto: `${bare.url}/verifier`,
  nodejs_compat: `${withNode.url}/verifier`,
};
for (const url of Object.values(entrants)) {
  assert.equal((await post(`${url}?1`, signed({ secret: "forged" }))).status, 401);
}

const rows = [];
for (const [size, bytes, times] of SIZES) {
  const request = signed({ body: bodyOf(bytes) });
  // Timed from outside, because a Worker's clock need not move while it computes.
  const run = async (url) => assert.equal((await post(`${url}?${times}`, request)).status, 200);
  const sample = async (url) => (await time(() => run(url), 1)) / times;
  await rounds(3, entrants, sample);
  const samples = await rounds(15, entrants, sample);
  rows.push({
    size,
    WebCrypto: show(ratio(samples, "WebCrypto", "floor")),
    nodejs_compat: show(ratio(samples, "nodejs_compat", "floor")),
    "the floor, µs": quantile(samples.floor, 0.5).toFixed(1),
  });
}
await Promise.all([bare.stop(), withNode.stop()]);
table("Verify and parse in workerd, times a WebCrypto floor", rows);
