import type { Scheme } from "../events/delivery.js";
import { toBytes } from "../lib/bytes.js";
import { prepareHmac } from "../lib/hmac.js";
import { checkValue, type Rule, SECRET } from "../lib/options.js";
import { DELIVERY_ID_HEADER, SCHEME, schemes } from "./schemes.js";

/** A body exactly as it is sent. A string stands for its UTF-8. */
export type BodyInput = Uint8Array | ArrayBuffer | string;

export interface SignOptions {
  /** Default: `outgoing`. */
  scheme?: Scheme;
  secret: string;
  /** Exactly what will be sent. A string is sent as UTF-8. */
  body: BodyInput;
  /** Unix seconds. Default: now. */
  timestamp?: number;
  /** Outgoing only. Default: a random UUID. */
  deliveryId?: string;
}

const BODY: Rule = { expected: "a string or bytes, such as JSON.stringify() gives", test: (value) => !!toBytes(value) };
const TIMESTAMP: Rule = {
  expected: "Unix time in whole seconds",
  test: (value) => Number.isSafeInteger(value) && (value as number) >= 0,
};

/**
 * Signs a body, and resolves to the headers to send with it. Their names are in lower case.
 *
 * @example
 * ```ts
 * import { sign } from "@partyflow-webhooks/core";
 *
 * const body = JSON.stringify({ text: "Deployed" });
 * const headers = await sign({ scheme: "native", secret: "whsec_example", body });
 * ```
 * @throws {TypeError} If an option is invalid.
 */
export async function sign(options: SignOptions): Promise<Record<string, string>> {
  const { scheme = "outgoing", secret, timestamp = Math.floor(Date.now() / 1000), deliveryId } = options;
  checkValue("scheme", scheme, SCHEME);
  checkValue("secret", secret, SECRET);
  checkValue("body", options.body, BODY);
  checkValue("timestamp", timestamp, TIMESTAMP);
  const body = toBytes(options.body) as Uint8Array;

  const { signatureHeader, timestampHeader, prefix, lead } = schemes[scheme];
  const digest = await prepareHmac(secret.trim())(lead(String(timestamp)), body);
  return {
    [timestampHeader]: String(timestamp),
    [signatureHeader]: prefix + digest,
    ...(scheme === "outgoing" && { [DELIVERY_ID_HEADER]: deliveryId ?? crypto.randomUUID() }),
  };
}
