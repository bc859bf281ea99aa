// Everything here is stored, by us or by users, so no result may ever change. docs/reference/formats.md describes each.
import type { Delivery } from "../events/delivery.js";
import { type Awaitable, allOf } from "../lib/async.js";
import { type Hmac, prepareHmac } from "../lib/hmac.js";

/** What a delivery's keys are made from. */
export interface KeySource {
  delivery: Delivery;
  /** As computed, so always in lower case. */
  digest: string;
  /** Whether `dedupeKey` chose the delivery's id. */
  hasCustomId: boolean;
}

const HASH_LENGTH = 32;
let sharedHmac: Hmac | undefined;

/** Shortens any text to 32 hex digits. JSON keeps lone surrogates apart, which UTF-8 would merge. */
export async function hashKey(text: string, hmac?: Hmac): Promise<string> {
  sharedHmac ??= prepareHmac("partyflow-webhooks");
  return (await (hmac ?? sharedHmac)("key:", JSON.stringify(text))).slice(0, HASH_LENGTH);
}

const fingerprints = new WeakMap<Hmac, string>();

/** The default namespace, which names a secret without revealing it. */
export const fingerprintOf = (secret: Hmac): Awaitable<string> => fingerprints.get(secret) ?? newFingerprint(secret);

async function newFingerprint(secret: Hmac): Promise<string> {
  const fingerprint = await hashKey("namespace", secret);
  fingerprints.set(secret, fingerprint);
  return fingerprint;
}

export const isKey = (text: unknown): text is string =>
  typeof text === "string" && text.length <= 256 && /^[!-~]+$/.test(text);

/** `kind` keeps different kinds of id apart. The length stops a namespace that has a colon from colliding with another. */
function keyOf(namespace: string, kind: string, value: string): Awaitable<string> {
  const plain = [namespace.length, namespace, kind, value].join(":");
  return isKey(plain) ? plain : hashKey(plain);
}

/** The keys to claim. The Delivery-Id is not signed, so without the digest a replay could pass under a new id. */
export function claimKeys(namespace: string, { delivery, digest, hasCustomId }: KeySource): Awaitable<string[]> {
  const byDigest = keyOf(namespace, "digest", digest);
  if (delivery.id === digest) return allOf([byDigest]);
  return allOf([byDigest, keyOf(namespace, hasCustomId ? "custom" : delivery.scheme, delivery.id)]);
}

/** `delivery.key`. Users log and store it, so it holds half of a digest, and only a hash of what `dedupeKey` chose. */
export function deliveryKey(namespace: string, { delivery, digest, hasCustomId }: KeySource): Awaitable<string> {
  if (hasCustomId) return hashKey(delivery.id).then((hash) => keyOf(namespace, "custom", hash));
  if (delivery.scheme === "bot") return keyOf(namespace, "bot", delivery.id);
  return keyOf(namespace, "digest", digest.slice(0, HASH_LENGTH));
}
