import { isString, tryJson } from "../lib/values.js";
import { schemes } from "../protocol/schemes.js";
import { type SignOptions, sign } from "../protocol/sign.js";

export type SignedRequestOptions = Omit<SignOptions, "body">;

/** An event, or a body to send exactly as it is. */
export type Sendable = object | string;

/** It fits `fetch`, Hono's `app.request` and Fastify's `app.inject` as it is. */
export interface SignedRequest<Body = string> {
  method: "POST";
  headers: Record<string, string>;
  body: Body;
}

/**
 * Signs an event, and resolves to a request that has every header which the platform's docs show for the scheme.
 *
 * @example
 * ```ts
 * import { fakeEvent, signedRequest } from "@partyflow-webhooks/core/testing";
 *
 * const request = await signedRequest(fakeEvent("MESSAGE_CREATED"), { secret: "whsec_test" });
 * const response = await fetch("http://127.0.0.1:3000/hook", request);
 * ```
 * @throws {TypeError} If an option is invalid.
 */
export async function signedRequest<Event extends Sendable>(
  event: Event,
  options: SignedRequestOptions,
): Promise<SignedRequest<Event extends Uint8Array ? Event : string>> {
  const isRaw = isString(event) || ArrayBuffer.isView(event);
  const fields = isRaw ? tryJson(isString(event) ? event : new TextDecoder().decode(event as Uint8Array)) : event;
  const { event_type, data } = Object(fields) as Record<string, unknown>;
  // The envelope of an incoming event is the receiver's own addition.
  const isIncoming = !isRaw && event_type === "INCOMING";
  const { scheme = isIncoming ? "native" : "outgoing" } = options;
  const body = isRaw
    ? (event as string | Uint8Array)
    : JSON.stringify(isIncoming && schemes[scheme]?.incoming ? data : event);

  const headers: Record<string, string> = {
    "content-type": "application/json",
    ...(await sign({ ...options, scheme, body })),
  };
  if (!schemes[scheme].incoming) headers["user-agent"] = "PartyFlow-Webhook/1.0";
  else if (fields === undefined) headers["content-type"] = "application/x-www-form-urlencoded";
  if (scheme === "outgoing") {
    headers["x-partyflow-webhook-version"] = "1";
    if (isString(event_type) && /^[!-~]{1,200}$/.test(event_type)) headers["x-partyflow-event"] = event_type;
  }
  return { method: "POST", headers, body: body as Event extends Uint8Array ? Event : string };
}
