import { runInNewContext } from "node:vm";
import { createFetchHandler, createVerifier, memoryStore, sign, WebhookError } from "@partyflow-webhooks/core";
import fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import { event, now, SCHEMES, SECRET, signed } from "../support/requests.js";
import known from "../support/vectors.json";

fc.configureGlobal({ seed: 20260418, numRuns: 300 });
const anyScheme = fc.constantFrom(...SCHEMES);
const anyBody = fc.jsonValue().map((data) => JSON.stringify(event({ event_id: "e", data })));
const codeOf = (promise) =>
  promise.then(
    () => "accepted",
    (error) => (error instanceof WebhookError ? error.code : Promise.reject(error)),
  );

describe.each(["node:crypto", "WebCrypto"])("on %s", (engine) => {
  const useEngine = () => engine === "WebCrypto" && vi.spyOn(process, "getBuiltinModule").mockReturnValue(undefined);

  it("signs the known answers", async () => {
    useEngine();
    const subtle = vi.spyOn(crypto.subtle, "sign");
    for (const { scheme, body, signature } of known.vectors) {
      const headers = await sign({
        scheme,
        body,
        secret: `${known.secret}\n`,
        timestamp: known.timestamp,
        deliveryId: "d",
      });
      const expected = signed({
        scheme,
        body,
        secret: known.secret,
        timestamp: known.timestamp,
        id: "d",
      }).headers;
      expect({ ...headers, "content-type": "application/json" }).toEqual(expected);
      expect(Object.values(headers)).toContain(signature);
    }
    expect(subtle.mock.calls.length).toBe(engine === "WebCrypto" ? 11 : 0);
  });

  it("verifies what sign makes", async () => {
    useEngine();
    const anySecret = fc.string({ unit: "grapheme", minLength: 1 }).filter((secret) => secret.trim() !== "");
    await fc.assert(
      fc.asyncProperty(anyScheme, anySecret, anyBody, async (scheme, secret, body) => {
        const verify = createVerifier({ secret: Buffer.from(secret.trim()), scheme: SCHEMES });
        const delivery = await verify(await sign({ scheme, secret, body }), body);
        expect([delivery.scheme, Buffer.from(delivery.rawBody).toString()]).toEqual([scheme, body]);
      }),
    );
  });

  it("refuses a change to any one byte of body, timestamp or digest", async () => {
    useEngine();
    const verify = createVerifier({ secret: SECRET, scheme: SCHEMES, toleranceSeconds: 1e10 });
    const anyPart = fc.constantFrom("body", "timestamp", "signature");
    await fc.assert(
      fc.asyncProperty(
        anyScheme,
        anyBody,
        anyPart,
        fc.nat(),
        fc.integer({ min: 1, max: 255 }),
        async (scheme, text, part, at, flip) => {
          const { headers, body } = signed({ scheme, body: text, timestamp: 1744934400 });
          const name = Object.keys(headers).find((header) => header.endsWith(part));
          const bytes = name ? Buffer.from(headers[name], "latin1") : body;
          bytes[at % bytes.length] ^= flip;
          // Hex in the other case is the same digest.
          fc.pre(!name || bytes.toString("latin1").toLowerCase() !== headers[name]);
          if (name) headers[name] = bytes.toString("latin1");
          const isSeconds = part !== "timestamp" || /^\d+$/.test(headers[name]);
          const isAhead = part === "timestamp" && Number(headers[name]) > now() + 300;
          const refusal = !isSeconds ? "invalid_timestamp" : isAhead ? "stale_timestamp" : "invalid_signature";
          expect(await codeOf(verify(headers, body))).toBe(refusal);
        },
      ),
    );
  });
});

it("compares every digit of the digest", async () => {
  const verify = createVerifier({ secret: SECRET });
  const { headers, body, digest } = signed();
  for (let i = 0; i < 64; i++) {
    const changed = digest.slice(0, i) + (digest[i] === "0" ? "1" : "0") + digest.slice(i + 1);
    expect(await codeOf(verify({ ...headers, "x-partyflow-signature": `sha256=${changed}` }, body))).toBe(
      "invalid_signature",
    );
  }
});

it("takes no other character for a hex digit than its upper case", async () => {
  const verify = createVerifier({ secret: SECRET });
  const { headers, body, digest } = signed();
  for (const [at, digit] of [...digest].entries()) {
    for (let bit = 0; bit < 16; bit++) {
      const other = String.fromCharCode(digit.charCodeAt(0) ^ (1 << bit));
      const signature = `sha256=${digest.slice(0, at)}${other}${digest.slice(at + 1)}`;
      const result = await verify({ ...headers, "x-partyflow-signature": signature }, body).catch((error) => error);
      expect(result.code).toBe(other === digit.toUpperCase() ? undefined : "invalid_signature");
    }
  }
});

it("gives a delivery or a WebhookError for any headers and any body", async () => {
  const verify = createVerifier({ secret: SECRET, scheme: SCHEMES });
  const names = [
    ...new Set(SCHEMES.flatMap((scheme) => Object.keys(signed({ scheme }).headers))),
    "content-length",
    "content-encoding",
    "get",
  ];
  const text = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.stringMatching(/^(sha256=|v1=|v0=)?[0-9a-f]{0,66}$/),
    fc.nat().map(String),
  );
  const anyHeaders = fc.dictionary(fc.constantFrom(...names), fc.oneof(text, fc.array(text), fc.constant(undefined)), {
    maxKeys: 2,
  });
  const anyBytes = fc.oneof(fc.uint8Array(), fc.json(), fc.webQueryParameters(), anyBody);
  const seen = new Set();
  await fc.assert(
    fc.asyncProperty(anyScheme, anyHeaders, anyBytes, async (scheme, headers, bytes) => {
      const request = signed({ scheme, body: bytes, headers });
      seen.add(await codeOf(verify(request.headers, request.body)));
    }),
    { numRuns: 3000 },
  );
  expect([...seen]).toEqual(
    expect.arrayContaining(["accepted", "invalid_payload", "invalid_signature", "missing_delivery_id"]),
  );
});

it("takes Headers or a plain object in any case, and a body in any form", async () => {
  const verify = createVerifier({ secret: SECRET });
  const { headers, body, id } = signed();
  const upper = Object.fromEntries(Object.entries(headers).map(([name, value]) => [name.toUpperCase(), [value]]));
  const foreign = runInNewContext("Uint8Array.from(body)", { body });
  for (const given of [headers, upper, new Headers(headers)]) {
    for (const bytes of [body, `${body}`, foreign, foreign.buffer]) expect((await verify(given, bytes)).id).toBe(id);
  }
  await expect(verify(headers, JSON.parse(body))).rejects.toMatchObject({
    code: "body_consumed",
    status: 500,
  });
  expect(await codeOf(createVerifier({ secret: SECRET, maxBodyBytes: body.length - 1 })(headers, body))).toBe(
    "body_too_large",
  );
});

it("holds native to its own window when outgoing is enabled too", async () => {
  const { headers, body } = signed({ scheme: "native", age: 400 });
  expect(await codeOf(createVerifier({ secret: SECRET, scheme: ["outgoing", "native"] })(headers, body))).toBe(
    "stale_timestamp",
  );
});

it("spends one HMAC on a genuine request, two for each secret on a forged one, and none on a stale one", async () => {
  const createHmac = vi.spyOn(process.getBuiltinModule("node:crypto"), "createHmac");
  const verify = createVerifier({ secret: [SECRET, "old"] });
  const counts = [];
  for (const { headers, body } of [signed(), signed({ secret: "forged" }), signed({ age: 90_000 })]) {
    createHmac.mockClear();
    await codeOf(verify(headers, body));
    counts.push(createHmac.mock.calls.length);
  }
  expect(counts).toEqual([1, 4, 0]);
});

it.each([
  { secret: 42 },
  { secret: { outgoin: SECRET } },
  { secret: new Uint16Array(4) },
  { scheme: [] },
  { scheme: ["bot", "constructor"] },
  { toleranceSeconds: Number.NaN },
  { toleranceSeconds: Number.POSITIVE_INFINITY },
  { toleranceSeconds: { bot: -1 } },
  { toleranceSeconds: { bots: 1 } },
  { maxBodyBytes: 0 },
  { store: {} },
  { store: null },
  { namespace: "" },
  { dedupeKey: "event_id" },
  { leaseSeconds: "30" },
  { maxHandlerSeconds: -1 },
  { retryUnverified: "false" },
  { handler: undefined },
  { onResult: true },
])("refuses the option %o by name, without showing the secret", (option) => {
  const create = () => createFetchHandler({ secret: SECRET, handler() {}, ...option });
  expect(create).toThrow(`\`${Object.keys(option)[0]}\` must be`);
  expect(create).not.toThrow(SECRET);
});

it("refuses other bad arguments", async () => {
  expect(() => createVerifier(SECRET)).toThrow("`options` must be an object, but it is a string.");
  expect(() => memoryStore({ maxEntries: 0 })).toThrow("maxEntries");
  for (const option of [{ secret: " " }, { scheme: "github" }, { body: {} }, { timestamp: now() + 0.5 }]) {
    await expect(sign({ secret: SECRET, body: "{}", ...option })).rejects.toThrow(
      `\`${Object.keys(option)[0]}\` must be`,
    );
  }
});
