import type { ErrorCode, Scheme } from "@partyflow-webhooks/core";
import { schemes } from "@partyflow-webhooks/core/internal";
import { fakeEvent, type SignedRequest, signedRequest } from "@partyflow-webhooks/core/testing";

export interface Advice {
  /** Stable, for `--json`. */
  id: string;
  title: string;
  /** What a failure would cost, and how to fix it. */
  cost: string;
  fix: string;
}

export interface Probe extends Advice {
  expects: "accept" | "refuse";
  /** Each has fresh ids, so that a receiver's dedupe cannot hide a missing check. */
  requests: SignedRequest[];
}

const MARK = "[partyflow-webhook check] This is a test. Please ignore it.";
/** No real event has this type or this space, so a handler or a router that looks at the type does nothing. */
const EVENT_TYPE = "PARTYFLOW_WEBHOOK_CHECK";
const SPACE_ID = "00000000-0000-0000-0000-000000000000";
const FORGERY = "Anyone who learns the URL can make the handler run.";

export async function createProbes(scheme: Scheme, secret: string): Promise<Probe[]> {
  const { signatureHeader, prefix, lead, incoming } = schemes[scheme];

  function payload(text = ""): object {
    const data = { text: `${MARK} ${crypto.randomUUID()}${text}` };
    if (incoming) return data;
    return { ...fakeEvent("MESSAGE_CREATED", { space_id: SPACE_ID, data }), event_type: EVENT_TYPE };
  }
  const signed = (
    body: object | string = payload(),
    options?: { secret?: string; scheme?: Scheme; timestamp?: number },
  ): Promise<SignedRequest> => signedRequest(body, { secret, scheme, ...options }) as Promise<SignedRequest>;

  async function withSignature(
    change: (genuine: string, request: SignedRequest) => Promise<string> | string | undefined,
  ): Promise<SignedRequest> {
    const request = await signed();
    const value = await change(request.headers[signatureHeader] as string, request);
    if (value === undefined) delete request.headers[signatureHeader];
    else request.headers[signatureHeader] = value;
    return request;
  }
  const signedAs = (other: Scheme): Promise<SignedRequest> =>
    withSignature(async (_, { body, headers }) => {
      const timestamp = Number(headers[schemes[scheme].timestampHeader]);
      const signature = (await signed(body, { scheme: other, timestamp })).headers[
        schemes[other].signatureHeader
      ] as string;
      return prefix + signature.slice(-64);
    });

  const genuine = await signed();
  const changed = await signed();
  const otherTexts = (["outgoing", "bot", "slack"] as const).filter((other) => schemes[other].lead("") !== lead(""));
  const oddJson = `${JSON.stringify(payload(" Проверка 🎉 <b>"), null, 3).replace("<", "\\u003c")}\r\n`;

  const probes: Probe[] = [
    {
      id: "genuine",
      title: "accepts a genuine delivery",
      expects: "accept",
      requests: [genuine],
      cost: "No event gets through, and PartyFlow disables a webhook that keeps failing.",
      fix: `Check the URL, the secret and --scheme. The signed text is ${lead("{timestamp}")}{body}.${incoming ? "" : " The event's type is made up, so also check that an unknown type gets 200."}`,
    },
    {
      id: "repeat",
      title: "accepts its repeat",
      expects: "accept",
      requests: [genuine],
      cost: "When a response is lost, the retry of finished work counts as a failure.",
      fix: "Respond to a finished delivery with 200, without running it again.",
    },
    {
      id: "no_signature",
      title: "refuses a request with no signature",
      expects: "refuse",
      requests: await Promise.all([undefined, "", prefix].map((value) => withSignature(() => value))),
      cost: FORGERY,
      fix: "Refuse a request whose signature is missing or empty.",
    },
    {
      id: "wrong_secret",
      title: "refuses a wrong secret",
      expects: "refuse",
      requests: [await signed(payload(), { secret: `whsec_${crypto.randomUUID()}` })],
      cost: FORGERY,
      fix: "Compute the HMAC, and compare it in constant time before anything else.",
    },
    {
      id: "changed_body",
      title: "refuses a changed body",
      expects: "refuse",
      requests: [{ ...changed, body: changed.body.replace("Please", "Kindly") }],
      cost: "Whoever sees one delivery can forge any event.",
      fix: "Include the whole body in the HMAC, and stop when it does not match.",
    },
    {
      id: "junk_after_signature",
      title: "refuses junk after the signature",
      expects: "refuse",
      requests: await Promise.all(["zz", "0", "00"].map((junk) => withSignature((value) => value + junk))),
      cost: "One delivery has many valid signatures, which defeats replay checks keyed on them.",
      fix: "Require exactly 64 hex digits. Some hex decoders stop at junk without an error.",
    },
    {
      id: "other_scheme",
      title: "refuses the signed text of another scheme",
      expects: "refuse",
      requests: await Promise.all(otherTexts.map(signedAs)),
      cost: "A signature that was made for another purpose passes here.",
      fix: `Accept only ${lead("{timestamp}")}{body}, or give each scheme its own secret.`,
    },
    {
      id: "late_retry",
      title: "accepts a retry that is 13 minutes old",
      expects: "accept",
      requests: [await signed(payload(), { timestamp: Math.floor(Date.now() / 1000) - 13 * 60 })],
      cost: "A retry can keep its first timestamp, so an outage of five minutes loses events.",
      fix: `Accept ${scheme} timestamps for ${scheme === "bot" ? "an hour" : "24 hours"}, and dedupe to stop replays.`,
    },
    {
      id: "large_event",
      title: "accepts a 200 kB event",
      expects: "accept",
      requests: [await signed(payload(" test".repeat(40_000)))],
      cost: "Events with context messages are lost: a 413 is never retried.",
      fix: "Raise the body limit of the parser and of any proxy to a few MB.",
    },
    {
      id: "odd_bytes",
      title: "accepts non-ASCII text and odd spacing",
      expects: "accept",
      requests: [await signed(oddJson)],
      cost: "Some genuine messages fail their signature, and a 401 is never retried.",
      fix: "Verify the raw bytes, not JSON that was parsed and serialised again.",
    },
    {
      id: "unknown_event",
      title: "accepts an unknown event type",
      expects: "accept",
      requests: [await signed()],
      cost: "A type that the platform adds fails each time, and can disable the webhook.",
      fix: "Respond with 200 to event types that you do not handle.",
    },
  ];
  return probes.filter(({ id }) => !incoming || (id !== "late_retry" && id !== "unknown_event"));
}

const PARSER_FIRST =
  "A body parser, such as express.json(), reads the body before the middleware. Mount the middleware first.";

/** What it means when a receiver of this library refuses a genuine delivery with one of its error codes. */
export const FIX_BY_CODE: Partial<Record<ErrorCode, string>> = {
  body_consumed: PARSER_FIRST,
  body_incomplete: `${PARSER_FIRST} If it is first already, a proxy cuts the upload short.`,
  method_not_allowed: "Something on the way turns the POST into another method. Give the receiver's final URL.",
  missing_signature: "The receiver expects another scheme, or a proxy drops its headers. Check --scheme.",
  invalid_signature:
    "The receiver has another secret, or something changes the body on its way. Check both, and --scheme.",
  stale_timestamp: "The receiver's clock and this machine's differ. Set both by NTP.",
  body_too_large: "Raise the receiver's `maxBodyBytes`.",
  missing_secret: "The receiver has no secret. Set PARTYFLOW_SIGNING_SECRET there, or its `secret` option.",
  secret_unavailable: "The receiver's `secret` function fails. Its log has the cause.",
  store_unavailable: "The receiver's store or inbox is down, or refuses writes. Its log has the cause.",
  handler_failed: "The receiver's handler failed on the test event, whose type is made up. Its log has the cause.",
};

/** A receiver cannot tell a new secret from a forgery, so the response to the wrong secret shows what a rotation would get. */
export const rotationNote = (status: number): string =>
  `A delivery with an unknown secret got ${status}, which PartyFlow never retries. When you rotate the secret, events are lost until the new one is deployed. Respond with 503 instead.`;

export const IN_TIME: Advice = {
  id: "in_time",
  title: "responds within 5 s",
  cost: "PartyFlow hangs up and retries, so the work is repeated, and in the end the event is dropped.",
  fix: "Respond to every request. Put slow work on a durable queue, and then respond with 200.",
};

export const NO_REDIRECT: Advice = {
  id: "no_redirect",
  title: "responds without a redirect",
  cost: "PartyFlow follows no redirect, so the delivery fails.",
  fix: "Give PartyFlow the final URL. Check https, the host and a trailing slash.",
};
