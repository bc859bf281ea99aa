import { afterEach, describe, expect, it, vi } from "vitest";
import { brief, targets } from "../support/adapters.js";
import { event, now, SCHEMES, SECRET, signed, withHeaders } from "../support/requests.js";
import { sendHead } from "../support/sockets.js";
import known from "../support/vectors.json";

const setClock = (seconds = now()) => vi.useFakeTimers({ toFake: ["Date"], now: seconds * 1000 });
afterEach(() => vi.useRealTimers());

describe.each(targets)("$name", ({ name, serve, tenantOf }) => {
  it("accepts the known answers of all four schemes", async () => {
    setClock(known.timestamp);
    const app = await serve({ secret: known.secret, scheme: SCHEMES, store: false });
    for (const { scheme, body, signature } of known.vectors) {
      const request = signed({ scheme, body, secret: known.secret });
      expect(Object.values(request.headers)).toContain(signature);
      expect(brief(await app.send(request))).toBe("200");
      expect(app.runs.at(-1)).toMatchObject({ scheme, timestamp: known.timestamp });
      expect(Buffer.from(app.runs.at(-1).rawBody).toString()).toBe(body);
    }
    expect(app.runs).toHaveLength(11);
  });

  it("gives each scheme its own id", async () => {
    const app = await serve({ scheme: SCHEMES });
    const requests = SCHEMES.map((scheme) =>
      signed({ scheme, id: "header", body: event({ event_id: `e-${scheme}` }) }),
    );
    for (const request of requests) await app.send(request);
    expect(app.runs.map(({ id }) => id)).toEqual(["header", "e-bot", requests[2].digest, requests[3].digest]);
  });

  it("never accepts a scheme that is not enabled, and names it", async () => {
    for (const enabled of SCHEMES) {
      const app = await serve({ scheme: enabled });
      for (const scheme of SCHEMES.filter((other) => other !== enabled)) {
        expect(brief(await app.send(signed({ scheme })))).toBe("401 invalid_signature");
        expect(app.results.at(-1).hint).toMatch(new RegExp(`${scheme}.* not enabled`));
      }
      expect(app.runs).toEqual([]);
    }
  });

  it("enables outgoing and bot by default, or the keys of the secret", async () => {
    const statuses = (app) => Promise.all(SCHEMES.map(async (scheme) => (await app.send(signed({ scheme }))).status));
    expect(await statuses(await serve())).toEqual([200, 200, 401, 401]);
    expect(await statuses(await serve({ secret: { slack: SECRET, bot: "other" } }))).toEqual([401, 401, 401, 200]);
    expect(await statuses(await serve({ secret: () => ({ slack: SECRET, bot: SECRET }) }))).toEqual([
      401, 200, 401, 401,
    ]);
  });

  it("holds each scheme to its window, to the second", async () => {
    setClock();
    const app = await serve({ scheme: SCHEMES });
    for (const [scheme, oldest] of Object.entries({ outgoing: 86_400, bot: 3600, native: 300, slack: 300 })) {
      for (const age of [oldest, -300]) expect(brief(await app.send(signed({ scheme, age })))).toBe("200");
      for (const age of [oldest + 1, -301])
        expect(brief(await app.send(signed({ scheme, age })))).toBe("401 stale_timestamp");
    }
  });

  it("accepts an outgoing retry that is 13 minutes or 3 hours old", async () => {
    const app = await serve();
    for (const age of [13 * 60, 3 * 3600]) expect(brief(await app.send(signed({ age })))).toBe("200");
  });

  it("takes toleranceSeconds as a number or by scheme", async () => {
    const byScheme = await serve({ toleranceSeconds: { bot: 900 } });
    expect((await byScheme.send(signed({ scheme: "bot", age: 800 }))).status).toBe(200);
    expect((await byScheme.send(signed({ age: 8000 }))).status).toBe(200);
    expect((await (await serve({ toleranceSeconds: 60 })).send(signed({ age: 70 }))).status).toBe(401);
  });

  it("refuses an upload that was held open until its timestamp went stale", async () => {
    setClock();
    const app = await serve();
    const { headers, body } = signed({ scheme: "bot" });
    const { socket, status } = await sendHead(app.url, {
      ...headers,
      "content-length": body.length,
      expect: "100-continue",
    });
    expect(await status).toBe(100);
    await app.send(signed());
    vi.setSystemTime(Date.now() + 3_601_000);
    socket.write(body);
    await expect.poll(() => app.results[1]?.code).toBe("stale_timestamp");
  });

  it("names the cause of a bad timestamp or signature", async () => {
    setClock();
    const app = await serve();
    for (const [request, hint] of [
      [{ timestamp: Date.now() }, /milliseconds/],
      [{ age: -1000 }, /1000 s ahead.*clock drift/],
      [{ scheme: "bot", age: 4000 }, /4000 s old.*clock drift.*toleranceSeconds: \{ bot \}/],
      [{ secret: "wrong" }, /secret is wrong.*bytes were changed/],
    ]) {
      const answer = await app.send(signed(request));
      expect(app.results.at(-1).hint).toMatch(hint);
      expect(Object.keys(answer.body)).toEqual(["ok", "error", "message"]);
      expect(answer.text).not.toMatch(hint);
      expect(JSON.stringify([app.results, answer.text])).not.toMatch(/whsec_|[0-9a-f]{64}|Deploy started/);
    }
  });

  it("answers 401 to a malformed signature or timestamp", async () => {
    const app = await serve();
    const request = signed();
    const { digest } = request;
    const withSignature = async (value) =>
      brief(await app.send(withHeaders(request, { "x-partyflow-signature": value })));
    for (const value of [undefined, ""]) expect(await withSignature(value)).toBe("401 missing_signature");
    for (const hex of [
      "",
      digest.slice(1),
      "z".repeat(64),
      `${digest}0`,
      `${digest}zz`,
      `${digest}, v1=x`,
      ` ${digest}`,
    ]) {
      expect(await withSignature(`sha256=${hex}`)).toBe("401 invalid_signature");
    }
    for (const value of [digest, `v0=${digest}`, `v1=${digest}`])
      expect(await withSignature(value)).toBe("401 invalid_signature");
    for (const timestamp of ["", "1e9", "12.5", `${now()}.0`, `+${now()}`, "-1", `0x${now().toString(16)}`]) {
      expect(brief(await app.send(signed({ timestamp })))).toBe("401 invalid_timestamp");
    }
    expect(brief(await app.send(signed({ headers: { "x-partyflow-timestamp": undefined } })))).toBe(
      "401 invalid_timestamp",
    );
    expect(brief(await app.send(signed({ timestamp: "9".repeat(400) })))).toBe("401 stale_timestamp");
    expect(app.runs).toEqual([]);
  });

  // Fastify's `path` adds a route for POST alone.
  it.skipIf(name === "Fastify, handler")("answers 405 to every other method, signed or not", async () => {
    const app = await serve();
    for (const method of ["get", "put", "delete", "options"]) {
      const answer = await app.send(signed(), { method });
      expect([brief(answer), answer.headers.allow]).toEqual(["405 method_not_allowed", "POST"]);
    }
    expect(app.runs).toEqual([]);
  });

  it("trims secrets, and accepts the old and the new one", async () => {
    vi.stubEnv("PARTYFLOW_SIGNING_SECRET", "whsec_new, whsec_old\r\n,");
    for (const secret of [
      ["\ufeffwhsec_new\n", "whsec_old", undefined, ""],
      async () => [" whsec_new", "whsec_old\n"],
      undefined,
    ]) {
      const app = await serve(secret && { secret }, undefined, {});
      const statuses = [];
      for (const key of ["whsec_new", "whsec_old", "", "other"])
        statuses.push((await app.send(signed({ secret: key }))).status);
      expect(statuses).toEqual([200, 200, 401, 401]);
    }
  });

  it("never uses an empty secret as a key, nor the environment in its place", async () => {
    vi.stubEnv("PARTYFLOW_SIGNING_SECRET", SECRET);
    for (const result of [undefined, null, "", " \n", [""], { outgoing: "" }, 42, { token: SECRET }]) {
      const app = await serve({ secret: () => result });
      for (const secret of ["", SECRET]) expect(brief(await app.send(signed({ secret })))).toBe("500 missing_secret");
    }
    for (const secret of ["", " ", [], { outgoing: SECRET, bot: undefined }]) {
      await expect(serve({ secret })).rejects.toThrow(/There is no \w+ secret in `secret/);
    }
  });

  it("looks up a secret for each tenant, and answers an unknown one like a forgery", async () => {
    const app = await serve({ secret: async (request) => ({ a: "one", b: "two" })[tenantOf(request)] ?? [] });
    expect((await app.send(signed({ secret: "two" }), { tenant: "b" })).status).toBe(200);
    const forged = await app.send(signed({ secret: "two" }), { tenant: "a" });
    const unknown = await app.send(signed({ secret: "two" }), { tenant: "c" });
    expect([brief(forged), unknown.status, unknown.text]).toEqual(["401 invalid_signature", 401, forged.text]);
  });

  it("gives an unknown tenant a hint of its own", async () => {
    for (const secret of [() => [], () => "undefined,undefined"]) {
      const app = await serve({ secret });
      expect([brief(await app.send(signed({ secret: "undefined,undefined" }))), app.results[0].hint]).toEqual([
        "401 invalid_signature",
        expect.stringContaining("the tenant is unknown"),
      ]);
    }
  });

  it("serves one scheme while the secret function has lost the other's", async () => {
    for (const outgoing of [undefined, null, "", [undefined]]) {
      const app = await serve({ secret: () => ({ bot: SECRET, outgoing }) });
      const answers = [await app.send(signed({ scheme: "bot" })), await app.send(signed())];
      expect(answers.map(brief)).toEqual(["200", "500 missing_secret"]);
    }
  });

  it("answers 503 when the secret function fails", async () => {
    const error = new Error("vault is sealed");
    const app = await serve({ secret: () => Promise.reject(error) });
    const answer = await app.send(signed());
    expect([brief(answer), app.results[0].error]).toEqual(["503 secret_unavailable", error]);
    expect(answer.text).not.toContain("vault");
  });

  it("sends Retry-After for outgoing only, growing with the age, unless the retry would be stale", async () => {
    setClock();
    const app = await serve({ secret: () => undefined });
    const waitOf = async (request) => (await app.send(signed(request))).headers["retry-after"];
    const waits = await Promise.all([0, -200, 100, 5000, 82_000, 83_000].map((age) => waitOf({ age })));
    expect(waits).toEqual(["30", "30", "130", "3600", "3600", undefined]);
    expect(await waitOf({ scheme: "bot" })).toBeUndefined();
    expect(await waitOf({ age: -400 })).toBeUndefined();
  });
});
