import type { Awaitable } from "./async.js";
import { utf8 } from "./bytes.js";
import { nodeCrypto } from "./runtime.js";

/** HMAC-SHA256 of `lead` followed by `body`, in lower-case hex. Text is taken as UTF-8. */
export type Hmac = (lead: string, body: Uint8Array | string) => Awaitable<string>;

/** Prepares a key once. `node:crypto` is several times faster than WebCrypto where both exist. */
export function prepareHmac(secret: string | Uint8Array): Hmac {
  const bytes = typeof secret === "string" ? utf8(secret) : new Uint8Array(secret);
  const node = nodeCrypto();
  if (node) {
    const key = node.createSecretKey(bytes);
    return (lead, body) => node.createHmac("sha256", key).update(lead).update(body).digest("hex");
  }
  // The key is kept, not its promise: a Worker must not await a promise of another request.
  let key: CryptoKey | undefined;
  return async (lead, body) => {
    key ??= await crypto.subtle.importKey("raw", bytes, { name: "HMAC", hash: "SHA-256" }, false, ["sign"]);
    const message = await new Blob([lead, body as BlobPart]).arrayBuffer();
    const digest = new Uint8Array(await crypto.subtle.sign("HMAC", key, message));
    return [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  };
}

const DIGEST_LENGTH = 64;

/** Compares two digests of 64 lower-case hex digits in constant time: every digit is read, and no branch depends on one. */
export function sameDigest(computed: string, sent: string): boolean {
  let difference = 0;
  for (let i = 0; i < DIGEST_LENGTH; i++) difference |= computed.charCodeAt(i) ^ sent.charCodeAt(i);
  return difference === 0;
}
