import { createHmac } from "node:crypto";
import type { Scheme } from "@partyflow-webhooks/core";
import { schemeNames, schemes, tryJson } from "@partyflow-webhooks/core/internal";
import { Failure } from "./failure.js";
import { type CommonOptions, parseScheme, readFile, readSecrets } from "./input.js";
import { guesses } from "./mistakes.js";
import { isTooDeep, TOO_DEEP } from "./nesting.js";
import { printDetail, printJson, printMarked } from "./output.js";

interface VerifyOptions extends CommonOptions {
  timestamp: string;
  signature: string;
  scheme?: string;
}

type Finding = { ok: true; scheme: string } | { ok: false; mistake: string; explanation: string };

/** People paste a whole header line as often as its value. */
const headerValue = (text: string): string => text.trim().replace(/^x-[\w-]+:\s*/i, "");

function examine(secrets: string[], body: Buffer, timestamp: string, digest: string, expected: Scheme[]): Finding {
  // Nothing is guarded here, and the user holds the secret, so a plain comparison will do.
  const matching = (among: Scheme[], key: string | Buffer, bytes: Buffer): string =>
    among
      .filter(
        (scheme) =>
          createHmac("sha256", key).update(schemes[scheme].lead(timestamp)).update(bytes).digest("hex") === digest,
      )
      .join(" or ");

  for (const secret of secrets) {
    const scheme = matching(expected, secret, body);
    if (scheme) return { ok: true, scheme };
  }
  for (const secret of secrets) {
    const other = matching(schemeNames, secret, body);
    if (other) {
      const explanation = `The digest matches the ${other} scheme, but --scheme or the signature's prefix says otherwise.`;
      return { ok: false, mistake: "other_scheme", explanation };
    }
    for (const { code, explanation, key, body: bytes } of guesses(secret, body)) {
      if (matching(expected, key, bytes)) return { ok: false, mistake: code, explanation };
    }
  }
  const untried = isTooDeep(tryJson(new TextDecoder().decode(body)))
    ? ` It is ${TOO_DEEP}, so other ways to serialise it were not tried.`
    : "";
  return {
    ok: false,
    mistake: "unknown",
    explanation: `No known mistake fits. The secret or the timestamp is wrong, or the body was changed.${untried}`,
  };
}

function describeAge(age: number, timestamp: string): string {
  if (timestamp.length === 13) return "The timestamp looks like milliseconds. Receivers take seconds only.";
  const size = Math.abs(age);
  const [unit, name] = size >= 172_800 ? [86_400, "days"] : size >= 7200 ? [3600, "hours"] : [1, "s"];
  return `The timestamp is ${Math.floor(size / unit)} ${name} ${age < 0 ? "in the future" : "old"}. Its age was not checked.`;
}

export async function verify(file: string, options: VerifyOptions): Promise<void> {
  const timestamp = headerValue(options.timestamp);
  if (!/^\d+$/.test(timestamp)) throw new Failure("--timestamp must be whole Unix seconds, such as 1744934400.");
  const [, prefix, digest] = /^(sha256=|v1=|v0=)?([0-9a-fA-F]{64})$/.exec(headerValue(options.signature)) ?? [];
  if (!digest) throw new Failure("--signature must be sha256=, v1= or v0=, then exactly 64 hex digits.");
  const named = options.scheme === undefined ? schemeNames : [parseScheme(options.scheme)];
  const expected = named.filter((scheme) => !prefix || schemes[scheme].prefix === prefix);

  const secrets = await readSecrets(options);
  const finding = examine(secrets, await readFile(file), timestamp, digest.toLowerCase(), expected);
  const ageSeconds = Math.floor(Date.now() / 1000) - Number(timestamp);
  process.exitCode = finding.ok ? 0 : 1;
  if (options.json) return printJson({ ...finding, ageSeconds });

  printMarked(
    finding.ok ? "ok" : "FAIL",
    finding.ok ? `The signature is valid for the ${finding.scheme} scheme.` : "The signature does not match.",
  );
  if (!finding.ok) printDetail(finding.explanation);
  printDetail(describeAge(ageSeconds, timestamp));
}
