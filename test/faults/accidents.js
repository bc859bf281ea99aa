// Ordinary accidents, against a receiver that has no option but its secret, and against the platform's sample receiver.
// The clock runs SPEED times as fast. Each accident is put right after `seconds`.
import { createHmac } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { createFetchHandler } from "@partyflow-webhooks/core";
import { simulatePlatform } from "@partyflow-webhooks/core/testing";
import { partyflowWebhook } from "@partyflow-webhooks/hono";
import { Hono } from "hono";
import { event, now, signed, toRequest, withHeaders } from "../support/requests.js";

const [OLD, NEW] = ["whsec_old", "whsec_new"];
const BUSY = { messages: 100, gapSeconds: 1 };
const SIX_MINUTES = { messages: 14, gapSeconds: 25, seconds: 360 };
const withStatus = (status) => Object.assign(new Error("Another service refused."), { status });

/** `onTheWay` changes a request, `route` stands in for the app's own, and `handler` uses that option in place of a route. */
export const ACCIDENTS = {
  "a rotated secret is deployed after 60 s": { ...BUSY, seconds: 60, rotates: true },
  "a rotated secret is deployed after 120 s": { ...BUSY, messages: 150, seconds: 120, rotates: true },
  "our clock is six minutes slow": {
    ...SIX_MINUTES,
    onTheWay({ headers, body }, scheme) {
      const timestamp = Number(headers["x-partyflow-timestamp"]) + 360;
      const id = headers["x-partyflow-delivery-id"];
      return withHeaders({ headers, body }, signed({ scheme, secret: OLD, timestamp, id, body }).headers);
    },
  },
  "a proxy drops the signature": {
    ...SIX_MINUTES,
    onTheWay: (request) => withHeaders(request, { "x-partyflow-signature": undefined }),
  },
  "a proxy compresses the body": {
    ...SIX_MINUTES,
    onTheWay: (request) => withHeaders({ ...request, body: gzipSync(request.body) }, { "content-encoding": "gzip" }),
  },
  "the route throws another service's 404": { ...SIX_MINUTES, route: () => Promise.reject(withStatus(404)) },
  "no route matches": { ...SIX_MINUTES, route: (c) => c.notFound() },
  "the handler returns a 500": { ...SIX_MINUTES, handler: () => new Response(null, { status: 500 }) },
  "the database is down": { ...SIX_MINUTES, route: () => Promise.reject(new Error("ECONNREFUSED")) },
  "the host passes its context object": { ...SIX_MINUTES, passesContext: true },
};

/** As the platform's samples: it accepts 300 s, refuses with 401, and marks an event as seen before it handles it. */
function sampleReceiver(secrets, scheme, seen) {
  return async (c, next) => {
    const [timestamp, body] = [c.req.header("x-partyflow-timestamp"), await c.req.text()];
    const lead = scheme === "bot" ? `${timestamp}.` : `v1:${timestamp}:`;
    const digests = secrets.map((secret) =>
      createHmac("sha256", secret)
        .update(lead + body)
        .digest("hex"),
    );
    const isGenuine = digests.includes(c.req.header("x-partyflow-signature")?.slice(-64));
    if (!isGenuine || Math.abs(now() - timestamp) > 300) return c.body(null, 401);
    const { event_id } = JSON.parse(body);
    if (seen.has(event_id)) return c.body(null, 200);
    seen.add(event_id);
    return next();
  };
}

/** `botFailures` is the simulator's option: what counts towards disabling a bot. */
export async function accident(plan, { scheme, isControl = false, botFailures, speed = 100 }) {
  const [done, seen] = [new Set(), new Set()];
  let isFixed = false;
  const work = ({ event_id }) => void done.add(event_id);
  const handler = ({ event }) => (!isFixed && plan.handler ? plan.handler() : work(event));

  function deploy(secrets) {
    const secret = secrets.join();
    if (!isControl && plan.passesContext) {
      const receive = createFetchHandler({ secret, handler });
      return (request) => receive(isFixed ? request : { request });
    }
    const app = new Hono().onError((error, c) => c.body(null, error.status ?? 500));
    app.use(
      isControl
        ? sampleReceiver(secrets, scheme, seen)
        : partyflowWebhook({ secret, ...(plan.handler && { handler }) }),
    );
    app.post("/", async (c) => {
      const fault = !isFixed && (plan.route ?? plan.handler);
      return fault ? fault(c) : (work(await c.req.json()) ?? c.body(null));
    });
    // A sample receiver that is handed the wrong object finds no signature in it.
    return (request) => (plan.passesContext && !isFixed ? new Response(null, { status: 401 }) : app.fetch(request));
  }

  let receive = deploy([OLD]);
  async function fetch(request) {
    if (isFixed || !plan.onTheWay) return receive(request);
    const sent = { headers: Object.fromEntries(request.headers), body: Buffer.from(await request.arrayBuffer()) };
    return receive(toRequest(plan.onTheWay(sent, scheme), request.url));
  }
  const secret = () => (plan.rotates ? NEW : OLD);
  const platform = simulatePlatform({ fetch, secret, scheme, botFailures, timeScale: 1 / speed, ageTimestamps: true });
  const after = (seconds) => sleep((seconds * 1000) / speed);
  await Promise.all([
    after(plan.seconds).then(() => {
      isFixed = true;
      if (plan.rotates) receive = deploy([NEW, OLD]);
    }),
    ...Array.from({ length: plan.messages }, (_, i) =>
      after(i * plan.gapSeconds).then(() => platform.deliver(event())),
    ),
  ]);
  return { lost: plan.messages - done.size, disabled: platform.disabled };
}

/** The fewest events, all waiting from the start of an outage, that get a bot disabled. `undefined` if 150 do not. */
export async function eventsThatDisable(seconds, botFailures) {
  const disables = async (messages) => {
    const plan = { ...ACCIDENTS["the database is down"], messages, gapSeconds: 0, seconds };
    return (await accident(plan, { scheme: "bot", botFailures })).disabled;
  };
  let [safe, fatal] = [0, 150];
  if (!(await disables(fatal))) return undefined;
  while (fatal - safe > 1) {
    const middle = Math.floor((safe + fatal) / 2);
    if (await disables(middle)) fatal = middle;
    else safe = middle;
  }
  return fatal;
}
