// Says why no signature matched. It only ever explains a refusal: nothing here can let a request through.
import { sameDigest } from "../lib/hmac.js";
import { WebhookError } from "../protocol/errors.js";
import { notEnabled, type Signature, type Signatures } from "../protocol/headers.js";
import { schemeNames, schemes } from "../protocol/schemes.js";
import type { Body } from "./body.js";
import type { SecretsByScheme } from "./secrets.js";

/** Looks for a scheme that is not enabled, but whose signature matches. It costs one more HMAC for each secret. */
async function findMatchingScheme(
  signature: Signature,
  secrets: SecretsByScheme,
  body: Body,
): Promise<string | undefined> {
  for (const other of schemeNames) {
    if (other in secrets || schemes[other].prefix !== signature.spec.prefix) continue;
    for (const { hmac } of secrets[signature.spec.scheme]?.list ?? []) {
      if (sameDigest(await hmac(schemes[other].lead(signature.timestamp), body.bytes), signature.digest)) return other;
    }
  }
  return undefined;
}

const mismatch = (hint: string): WebhookError => new WebhookError("invalid_signature", hint);

/** Where the fault is known to be on this side, the error has the status 500, and does not blame the signature. */
export async function diagnose(signatures: Signatures, secrets: SecretsByScheme, body: Body): Promise<WebhookError> {
  const problem = signatures.map(({ spec }) => secrets[spec.scheme]?.problem).find(Boolean);
  if (problem) return new WebhookError("missing_secret", problem);
  // This comes before the check for an unknown tenant, so that the response does not reveal which tenants exist.
  if (body.mismatchHint) return new WebhookError("body_consumed", body.mismatchHint);

  const tried = signatures.flatMap(({ spec }) => secrets[spec.scheme]?.list ?? []);
  if (tried.length === 0) {
    return mismatch(
      `The \`secret\` function has no ${signatures[0].spec.scheme} secret for this request, so the tenant is unknown. Check the webhook's URL, and your list of tenants.`,
    );
  }
  const other = await findMatchingScheme(signatures[0], secrets, body);
  if (other) return mismatch(notEnabled(other));
  return mismatch(
    tried.find(({ flaw }) => flaw)?.flaw ??
      "The secret is wrong, or the bytes were changed on the way. Check that it is this webhook's latest secret, and that no proxy rewrites the body.",
  );
}
