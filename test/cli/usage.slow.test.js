import { tmpdir } from "node:os";
import { expect, it } from "vitest";
import { isSigned, recorder } from "../support/recorder.js";
import { SECRET } from "../support/requests.js";
import { freePort } from "../support/sockets.js";
import { cli, cliJson, file } from "./cli.js";

it.each([[[]], [["send"]], [["listen"]], [["verify"]], [["check"]], [["inbox"]]])(
  "%s --help has an example and fits 80 columns",
  async (command) => {
    const { code, stdout } = await cli([...command, "--help"]);
    expect([code, stdout.includes("Example:\n  partyflow-webhook")]).toEqual([0, true]);
    expect(stdout.split("\n").filter((line) => line.length > 80)).toEqual([]);
  },
);

it("answers bad input with one line that names the cause", { timeout: 90_000 }, async () => {
  const { url, port, requests } = await recorder();
  const closed = `http://127.0.0.1:${await freePort()}`;
  const signing = ["--timestamp", "1", "--signature", `v1=${"0".repeat(64)}`];
  for (const [args, exitCode, cause, env] of [
    [["send", url, "--file", "absent.json"], 2, "absent.json does not exist"],
    [["verify", tmpdir(), ...signing], 2, "is a directory"],
    [["verify", file(Buffer.alloc(5 * 2 ** 20 + 1)), ...signing], 2, "over the limit of 5 MiB"],
    [["send", "localhost:3000/hook"], 2, "needs a scheme"],
    [["check", "http://"], 2, "not valid"],
    [["send", closed], 1, "Connection refused"],
    [["check", closed], 1, "Connection refused"],
    [["listen", "--port", `${port}`], 2, "already in use"],
    [["listen", "--port", "http"], 2, "0 to 65535"],
    [["listen", "--port", `${port}`, "--forward", url], 2, "back at this listener"],
    [["send", url, "--event", "nope\u001b"], 2, '"nope\\u001b". Known: MESSAGE_CREATED, MESSAGE_UPDATED'],
    [["send", url, "--scheme", "github"], 2, "outgoing, bot, native, slack"],
    [["send", url, "--event", "reaction_added", "--text", "x"], 2, "has no text"],
    [["send", url, "--event", "message_created", "--scheme", "slack"], 2, "does not carry"],
    [["send", url, "--file", "x", "--text", "y"], 2, "cannot be used with"],
    [["send", url, "--delivery-id", "a\nb"], 2, "printable ASCII"],
    [["send", url, "--delivery-id", "a", "--scheme", "bot"], 2, "Only the outgoing scheme"],
    [["send", url], 2, "No secret", { PARTYFLOW_SIGNING_SECRET: " " }],
    [["send", url], 2, "No secret", { PARTYFLOW_SIGNING_SECRET: "undefined,undefined" }],
    [["send", url], 2, "the secret alone", { PARTYFLOW_SIGNING_SECRET: `${SECRET},$OLD` }],
    [["listen", "--port", "0"], 2, "not a signing secret", { PARTYFLOW_SIGNING_SECRET: "whsec_..." }],
    [["send", url, "--secret-file", SECRET], 2, "--secret-file does not exist"],
    [["send", url, "--secret-file", file("\n")], 2, "is empty"],
    [["send", url, "--secret-file", file(`PARTYFLOW_SIGNING_SECRET=${SECRET}`)], 2, "the secret alone"],
    [["send", url, "--secret-file", file(Buffer.from(`\ufeff${SECRET}`, "utf16le"))], 2, "not UTF-16"],
    [["send", url, `--secret=${SECRET}`], 2, "unknown option '--secret"],
    [["verify", "-", ...signing.slice(0, 2), "--signature", "abc"], 2, "64 hex digits"],
    [["verify", "-", ...signing.slice(2), "--timestamp", "today"], 2, "Unix seconds"],
    [["verify", "-"], 2, "--timestamp"],
    [["sned", url], 2, "Did you mean send"],
    [["send"], 2, "url"],
  ]) {
    const { code, stderr, output } = await cli(args, { env });
    expect([code, stderr], args.join(" ")).toEqual([exitCode, expect.stringMatching(/^partyflow-webhook: [ -~]+\n$/)]);
    expect(stderr).toContain(cause);
    expect(output).not.toContain(SECRET);
  }
  expect(requests).toEqual([]);
  expect(await cliJson(["send", "nowhere"])).toEqual({ code: 2, ok: false, error: expect.stringContaining("scheme") });
  expect((await cli([])).code).toBe(2);
});

it("reads a secret file with a BOM and CRLF, before the environment", async () => {
  const { url, requests } = await recorder();
  await cli(["send", url, "--secret-file", file("\ufeffwhsec_from-file\r\n")]);
  expect(isSigned(requests[0], "outgoing", "whsec_from-file")).toBe(true);
});
