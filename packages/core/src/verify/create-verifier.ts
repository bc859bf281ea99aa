import type { Delivery } from "../events/delivery.js";
import { toBytes } from "../lib/bytes.js";
import { checkOptions } from "../lib/options.js";
import { isObject } from "../lib/values.js";
import { WebhookError } from "../protocol/errors.js";
import type { HeaderReader } from "../protocol/headers.js";
import { parseDelivery } from "../protocol/payload.js";
import type { BodyInput } from "../protocol/sign.js";
import { retryableRefusal } from "../protocol/statuses.js";
import { handedOver } from "./body.js";
import { createCheck } from "./check.js";
import { applyCustomId } from "./custom-id.js";
import { type VerifyOptions, verifyRules } from "./options.js";

/** A `Headers`, or a plain object with names in any case. */
export type HeadersInput =
  { get(name: string): string | null } | Record<string, string | readonly string[] | undefined>;

/** A `secret` function receives the headers. */
export type VerifierOptions = VerifyOptions<[headers: HeadersInput]>;

/** Resolves to the delivery of a genuine request, and rejects with a `WebhookError` for any other. */
export type Verifier = (headers: HeadersInput, body: BodyInput) => Promise<Delivery>;

function headerReader(headers: HeadersInput): HeaderReader {
  // Express's request has a `get` that reads its headers, so it works as it is.
  const isOfHeaders = isObject(headers) && !ArrayBuffer.isView(headers) && !isObject(Object(headers).headers);
  if (!isOfHeaders && typeof headers?.get !== "function") {
    const hint = "The verifier's first argument is not the headers. Call it as verify(request.headers, body).";
    throw new WebhookError("handler_failed", hint);
  }
  if (typeof headers.get === "function") return (name) => (headers as Headers).get(name);
  const plain = headers as Record<string, unknown>;
  return (name) => {
    let value = plain[name];
    if (value === undefined) {
      for (const other in plain) if (other.length === name.length && other.toLowerCase() === name) value = plain[other];
    }
    return typeof value === "string" ? value : value?.toString();
  };
}

/**
 * Makes a function that verifies one request. It keeps no state, so it accepts a replay, and you must dedupe by yourself.
 *
 * @example
 * ```ts
 * import { createVerifier } from "@partyflow-webhooks/core";
 *
 * const verify = createVerifier();
 * const eventOf = async (request: Request) => (await verify(request.headers, await request.arrayBuffer())).event;
 * ```
 * @throws {TypeError} If an option is invalid.
 * @throws {WebhookError} If there is no secret. The verifier rejects with one for any request that is not genuine.
 */
export function createVerifier(options: VerifierOptions = {}): Verifier {
  checkOptions(options, verifyRules);
  const check = createCheck(options, false);
  const { dedupeKey, retryUnverified } = options;

  async function deliveryOf(headers: HeadersInput, header: HeaderReader, body: BodyInput): Promise<Delivery> {
    const signatures = check.readSignatures(header);
    check.checkHeaders(signatures, header);
    const bytes = toBytes(body);
    if (!bytes) {
      const hint = "The body was already parsed, so its signature cannot be checked. Pass its raw bytes or text.";
      throw new WebhookError("body_consumed", hint);
    }
    return parseDelivery(await check.verify(signatures, handedOver(bytes, header), [headers]), header);
  }

  return async function verify(headers, body) {
    const header = headerReader(headers);
    let delivery: Delivery;
    try {
      delivery = await deliveryOf(headers, header, body);
    } catch (error) {
      throw error instanceof WebhookError ? retryableRefusal(error, header, retryUnverified) : error;
    }
    if (dedupeKey) await applyCustomId(delivery, dedupeKey);
    return delivery;
  };
}
