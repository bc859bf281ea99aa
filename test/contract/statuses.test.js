// PartyFlow never retries a 4xx, so it must never get one by accident.
import { gzipSync } from "node:zlib";
import { RetryAfterError, SendError } from "@partyflow-webhooks/core";
import { describe, expect, it } from "vitest";
import { brief, targets } from "../support/adapters.js";
import { event, signed, withHeaders } from "../support/requests.js";

const fromPartyFlow = (request) => withHeaders(request, { "user-agent": "PartyFlow-Webhook/1.0" });

const REFUSALS = [
  ["invalid_signature", 401, () => signed({ secret: "rotated" })],
  ["invalid_signature", 401, () => signed({ headers: { "x-partyflow-signature": "sha256=zz" } })],
  ["stale_timestamp", 401, () => signed({ age: -400 })],
  ["invalid_timestamp", 401, () => signed({ headers: { "x-partyflow-timestamp": undefined } })],
  ["missing_delivery_id", 400, () => signed({ headers: { "x-partyflow-delivery-id": undefined } })],
  ["body_too_large", 413, () => signed({ body: "x".repeat(2000) })],
  ["unsupported_encoding", 415, () => signed({ body: gzipSync("{}"), headers: { "content-encoding": "gzip" } })],
  ["missing_signature", 401, () => signed({ headers: { "x-partyflow-signature": undefined } })],
];

describe.each(targets)("$name", ({ serve, mode }) => {
  it.each([undefined, true, false])(
    "chooses the status of each refusal with retryUnverified: %s",
    async (retryUnverified) => {
      const app = await serve({ retryUnverified, maxBodyBytes: 1000 });
      for (const [code, status, make] of REFUSALS) {
        const [stranger, platform] = [await app.send(make()), await app.send(fromPartyFlow(make()))];
        expect([brief(stranger), brief(platform)]).toEqual([
          `${retryUnverified && code !== "missing_signature" ? 503 : status} ${code}`,
          `${retryUnverified === false ? status : 503} ${code}`,
        ]);
        expect([platform.body, app.results.at(-1).status]).toEqual([stranger.body, platform.status]);
      }
      expect([brief(await app.send(fromPartyFlow(signed({ body: "{" })))), app.runs]).toEqual([
        "400 invalid_payload",
        [],
      ]);
    },
  );

  it.each([undefined, false])(
    "behind a proxy that replaces the User-Agent, with retryUnverified: %s",
    async (retryUnverified) => {
      const app = await serve({ retryUnverified, maxBodyBytes: 1000 });
      const proxied = (request) =>
        app.send(withHeaders(request, { "user-agent": "Amazon CloudFront", via: "1.1 a.cloudfront.net (CloudFront)" }));
      for (const [code, status, make] of REFUSALS) {
        const isRetried = retryUnverified !== false && code !== "missing_signature";
        expect(brief(await proxied(make()))).toBe(`${isRetried ? 503 : status} ${code}`);
      }
      expect([brief(await proxied(signed({ scheme: "slack" }))), app.runs]).toEqual(["401 invalid_signature", []]);
    },
  );

  if (mode === "route") {
    it.each([
      ["outgoing", [201, 408, 429, 502], [302, 400, 401, 403, 404, 409, 422]],
      ["bot", [201, 429, 502], [302, 400, 404, 408, 422]],
      ["native", [201, 302, 400, 401, 404, 408], []],
      ["slack", [404], []],
    ])("for %s, sends a route's %j as they are, and its %j as 500", async (scheme, kept, replaced) => {
      const own = [...kept, ...replaced];
      const app = await serve({ scheme }, (_, run) => own[run - 1]);
      for (const [i, status] of own.entries()) {
        const sent = replaced.includes(status) ? 500 : status;
        expect((await app.send(signed({ scheme }))).status).toBe(sent);
        await expect.poll(() => app.results[i]?.status).toBe(sent);
        if (sent !== status)
          expect(app.results[i].hint).toMatch(new RegExp(`ended with ${status}.*respond with a 2xx`));
      }
    });

    it.each([400, 404, 422])("retries an error that has another service's status %i", async (status) => {
      const app = await serve({}, (_, run) =>
        run === 1 ? Promise.reject(new SendError("rejected", "no", status)) : 200,
      );
      const request = signed();
      const [failed, retried] = [await app.send(request), await app.send(request)];
      expect([failed.status, failed.res.statusMessage, retried.status]).toEqual([500, "Internal Server Error", 200]);
      expect(app.runs).toHaveLength(2);
    });

    it.each([
      ["outgoing", event(), (sent) => sent],
      ["slack", { data: { text: "hi" } }, (sent) => sent.data],
    ])("gives a %s route a body that shares nothing with the event", async (scheme, body, sentOf) => {
      const app = await serve({ scheme });
      await app.send(signed({ scheme, body }));
      expect(app.bodies).toEqual([body]);
      app.bodies[0].data.text = "edited";
      expect(sentOf(app.runs[0].event)).toEqual(body);
    });
    return;
  }

  it.each([302, 404, 422, 500])(
    "retries a delivery whose handler returns a Response with %i, and never passes it on",
    async (status) => {
      const app = await serve({}, (_, run) => new Response("another service's", { status: run === 1 ? status : 200 }));
      const request = signed();
      const answers = [await app.send(request), await app.send(request), await app.send(request)];
      expect(answers.map(brief)).toEqual(["500 handler_failed", "200", "200 duplicate"]);
      expect(app.results[0].error.message).toContain(`${status}`);
    },
  );

  it.each([
    ["bot", 0, new RetryAfterError(3000), "3000"],
    ["bot", 0, new RetryAfterError(3600), undefined],
    ["bot", 3000, new RetryAfterError(1), undefined],
    ["outgoing", 86_000, new Error(), undefined],
    ["outgoing", 0, new SendError("rate_limited", "later", 429, 120), "120"],
  ])("asks a %s delivery that is %i s old only for a wait that it will accept", async (scheme, age, error, wait) => {
    const app = await serve({}, () => Promise.reject(error));
    expect((await app.send(signed({ scheme, age }))).headers["retry-after"]).toBe(wait);
  });
});
