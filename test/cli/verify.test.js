import { expect, it } from "vitest";
import { SECRET, signed } from "../support/requests.js";
import known from "../support/vectors.json";
import { cli, cliJson, file } from "./cli.js";

it("accepts the known answers at any age, and says which scheme matches", async () => {
  for (const { scheme, body, signature } of known.vectors) {
    const args = ["verify", "-", "--timestamp", `${known.timestamp}`, "--signature", signature];
    const result = await cliJson(args, {
      input: body,
      env: { PARTYFLOW_SIGNING_SECRET: `whsec_other,${known.secret}` },
    });
    expect(result).toMatchObject({ code: 0, ok: true, scheme });
    expect(result.ageSeconds).toBeGreaterThan(1e6);
  }
});

it("takes whole header lines, and reports the age", async () => {
  const { body, digest, headers } = signed({ age: 3 * 3600 });
  const args = [
    "--timestamp",
    `X-PartyFlow-Timestamp: ${headers["x-partyflow-timestamp"]}\r`,
    "--signature",
    `X-PartyFlow-Signature: sha256=${digest.toUpperCase()} `,
  ];
  expect((await cli(["verify", file(body), ...args])).stdout).toMatch(/^ok .*outgoing.*\n.*3 hours old/);
});

const compact = '{"a":"Я < b","c":[1,2]}';
const pretty = JSON.stringify(JSON.parse(compact), null, 2);

it.each([
  ["other_scheme", { scheme: "native" }, compact, ["--scheme", "outgoing"], "native"],
  ["other_scheme", { scheme: "bot" }, compact, ["--scheme", "slack"], "bot"],
  ["reserialised", {}, pretty],
  ["reserialised", { body: pretty }, compact],
  ["reserialised", { body: '{"a":"Я \\u003c b","c":[1,2]}\n' }, compact],
  ["reserialised", { body: '{"a": "\\u042f < b", "c": [1, 2]}' }, compact],
  ["newline", {}, `${compact}\n`, [], "added"],
  ["newline", {}, `${compact}\r\n`, [], "added"],
  ["newline", { body: `${compact}\n` }, compact, [], "lost"],
  ["crlf", { body: pretty }, pretty.replaceAll("\n", "\r\n")],
  ["crlf", { body: pretty.replaceAll("\n", "\r\n") }, pretty],
  ["bom", {}, `\ufeff${compact}`, [], "added"],
  ["bom", { body: `\ufeff${compact}` }, compact, [], "lost"],
  ["bom+crlf+newline", { body: pretty }, `\ufeff${pretty}\n`.replaceAll("\n", "\r\n")],
  ["encoding", {}, Buffer.from(`\ufeff${compact}`, "utf16le")],
  ["secret_prefix", { secret: SECRET.slice(6) }, compact],
  ["secret_base64", { secret: Buffer.from(SECRET.slice(6), "base64url") }, compact],
  ["secret_newline", { secret: `${SECRET}\n` }, compact],
  ["unknown", { secret: "wrong" }, compact],
])("names the mistake %s (case %#)", async (mistake, signing, saved, flags = [], words = "") => {
  const { headers } = signed({ body: compact, timestamp: 1, ...signing });
  const result = await cliJson([
    "verify",
    file(saved),
    "--timestamp",
    "1",
    "--signature",
    headers["x-partyflow-signature"],
    ...flags,
  ]);
  expect(result).toMatchObject({ code: 1, ok: false, mistake, explanation: expect.stringContaining(words) });
});

it.each(["fri_bot_8f742231b10e", " whk_8f742231b10e\n"])("refuses the token %j as a secret", async (token) => {
  const args = ["verify", file("{}"), "--timestamp", "1", "--signature", `sha256=${"0".repeat(64)}`];
  const { code, output } = await cli(args, { env: { PARTYFLOW_SIGNING_SECRET: token } });
  expect([code, output.includes("8f74"), output]).toEqual([2, false, expect.stringContaining("holds a token")]);
});
