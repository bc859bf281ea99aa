// Times `createVerifier` on Cyrillic JSON, from bytes. The floor is one `node:crypto` HMAC with a prepared key, a compare, a
// decode and `JSON.parse`. Each peer verifies its own format, and is first shown to accept a good request and refuse a forged one.
import assert from "node:assert/strict";
import { createHmac, createSecretKey, timingSafeEqual } from "node:crypto";
import { verify as octokitVerify } from "@octokit/webhooks-methods";
import { createVerifier } from "@partyflow-webhooks/core";
import { Webhook } from "standardwebhooks";
import Stripe from "stripe";
import { hasRelease, importReleased, RELEASE } from "../support/released.js";
import { now, SECRET, signed } from "../support/requests.js";
import { writeChart } from "./chart.js";
import { bodyOf, quantile, ratio, rounds, SIZES, show, table, time } from "./measure.js";

const hmac = (key, lead, body) => createHmac("sha256", key).update(lead).update(body);

const onVerifier = (create) => (good) => {
  const verify = create({ secret: SECRET });
  const { headers } = signed({ body: good });
  return (body) => verify(headers, body);
};

// Each signs `good` in its own format, and gives a function from bytes to the parsed event.
const entrants = {
  floor(good) {
    const key = createSecretKey(Buffer.from(SECRET));
    const { headers } = signed({ body: good });
    return (body) => {
      const expected = hmac(key, `v1:${headers["x-partyflow-timestamp"]}:`, body).digest();
      if (!timingSafeEqual(expected, Buffer.from(headers["x-partyflow-signature"].slice(7), "hex")))
        throw new Error("forged");
      return JSON.parse(body.toString());
    };
  },
  "partyflow-webhooks": onVerifier(createVerifier),
  ...(hasRelease && { [RELEASE]: onVerifier((await importReleased("core/index")).createVerifier) }),
  "@octokit/webhooks-methods"(good) {
    const signature = `sha256=${hmac(SECRET, "", good).digest("hex")}`;
    return async (body) => {
      const text = body.toString();
      if (!(await octokitVerify(SECRET, text, signature))) throw new Error("forged");
      return JSON.parse(text);
    };
  },
  stripe(good) {
    const at = now();
    const header = `t=${at},v1=${hmac(SECRET, `${at}.`, good).digest("hex")}`;
    return (body) => Stripe.webhooks.constructEvent(body, header, SECRET);
  },
  standardwebhooks(good) {
    const [key, at] = [Buffer.from(SECRET), `${now()}`];
    const webhook = new Webhook(key.toString("base64"));
    const headers = {
      "webhook-id": "m",
      "webhook-timestamp": at,
      "webhook-signature": `v1,${hmac(key, `m.${at}.`, good).digest("base64")}`,
    };
    return (body) => webhook.verify(body, headers);
  },
};

const forge = (good) => Buffer.from(`${good}`.replace("sp-1", "sp-2"));

const results = {};
const micros = { entrant: "the floor, in µs" };
const beside = { entrant: `partyflow-webhooks, times ${RELEASE}` };
const forged = { entrant: "partyflow-webhooks, refusing a forgery" };
for (const [label, bytes, times] of SIZES) {
  const good = bodyOf(bytes);
  const calls = {};
  for (const [name, prepare] of Object.entries(entrants)) {
    const verify = prepare(good);
    const result = await verify(good);
    assert.deepEqual(result.event ?? result, JSON.parse(good), name);
    await assert.rejects(async () => verify(forge(good)), name);
    calls[name] = () => verify(good);
  }

  await rounds(5, calls, (call) => time(call, times));
  const samples = await rounds(41, calls, (call) => time(call, times));
  for (const name of Object.keys(entrants).slice(1))
    results[name] = { ...results[name], [label]: ratio(samples, name, "floor") };
  if (hasRelease) beside[label] = show(ratio(samples, "partyflow-webhooks", RELEASE));
  micros[label] = quantile(samples.floor, 0.5).toFixed(1);
}
// Apart, because the errors that it leaves behind would be collected in another entrant's time.
for (const [label, bytes, times] of SIZES) {
  const good = bodyOf(bytes);
  const [floor, verify, bad] = [entrants.floor(good), entrants["partyflow-webhooks"](good), forge(good)];
  const calls = { floor: () => floor(good), forged: () => verify(bad).catch(() => {}) };
  forged[label] = show(ratio(await rounds(21, calls, (call) => time(call, times)), "forged", "floor"));
}
const rows = Object.entries(results).map(([entrant, sizes]) => ({
  entrant,
  ...Object.fromEntries(Object.entries(sizes).map(([size, figure]) => [size, show(figure)])),
}));
table("Verify and parse, times the floor", [...rows, ...(hasRelease ? [beside] : []), forged, micros]);
const { [RELEASE]: _, ...charted } = results;
if (process.argv.includes("--chart")) writeChart(charted);
