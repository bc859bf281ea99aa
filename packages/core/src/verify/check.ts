import { sameDigest } from "../lib/hmac.js";
import { WebhookError } from "../protocol/errors.js";
import { type HeaderReader, isFresh, readSignatures, type Signatures, staleTimestamp } from "../protocol/headers.js";
import type { SignedBody } from "../protocol/payload.js";
import { type Body, tooLarge } from "./body.js";
import { diagnose } from "./diagnosis.js";
import { DEFAULT_MAX_BODY_BYTES, enabledSchemes, type VerifyOptions } from "./options.js";
import { createSecretSource, type PreparedSecret } from "./secrets.js";

export interface Match extends SignedBody {
  /** The secret that signed the body. */
  secret: PreparedSecret;
}

/** Decides whether a request is genuine. It works in steps, so that bad headers are refused before the body is read. */
export interface Check<Args> {
  maxBodyBytes: number;
  readSignatures(header: HeaderReader): Signatures;
  checkHeaders(signatures: Signatures, header: HeaderReader): void;
  verify(signatures: Signatures, body: Body, args: Args, env?: unknown): Promise<Match>;
}

export function createCheck<Args extends unknown[]>(options: VerifyOptions<Args>, envPerRequest: boolean): Check<Args> {
  const { maxBodyBytes = DEFAULT_MAX_BODY_BYTES } = options;
  const enabled = enabledSchemes(options);
  const names = enabled.map(({ scheme }) => scheme);
  const source = createSecretSource(options, names, envPerRequest);

  function checkHeaders(signatures: Signatures, header: HeaderReader): void {
    if (!signatures.some((signature) => isFresh(signature))) throw staleTimestamp(signatures[0]);
    const encoding = header("content-encoding");
    if (encoding && encoding.toLowerCase() !== "identity") {
      const hint = "The body has a Content-Encoding. Stop the sender or the proxy from compressing it.";
      throw new WebhookError("unsupported_encoding", hint);
    }
    if (Number(header("content-length")) > maxBodyBytes) throw tooLarge(maxBodyBytes);
  }

  async function verify(signatures: Signatures, body: Body, args: Args, env?: unknown): Promise<Match> {
    if (body.bytes.length > maxBodyBytes) throw tooLarge(maxBodyBytes);
    const secrets = typeof source === "function" ? await source(args, env) : source;
    for (const signature of signatures) {
      for (const secret of secrets[signature.spec.scheme]?.list ?? []) {
        const digest = await secret.hmac(signature.spec.lead(signature.timestamp), body.bytes);
        if (!sameDigest(digest, signature.digest)) continue;
        // The age is checked again for the scheme that matched, so that a slow upload cannot extend the tolerance.
        if (!isFresh(signature)) throw staleTimestamp(signature);
        return { signature, digest, rawBody: body.bytes, secret };
      }
    }
    throw await diagnose(signatures, secrets, body);
  }

  return { maxBodyBytes, readSignatures: (header) => readSignatures(header, enabled), checkHeaders, verify };
}
