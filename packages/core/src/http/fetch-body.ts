// The body of a fetch `Request`.
import { TimeoutError, within } from "../lib/async.js";
import { ByteCollector } from "../lib/bytes.js";
import { WebhookError } from "../protocol/errors.js";
import type { HeaderReader } from "../protocol/headers.js";
import { decodeBody } from "../protocol/payload.js";
import { type Body, declaredLength, handedOver, tooLarge } from "../verify/body.js";
import { incomplete, isOrdinary, isTextIntact } from "./body-problems.js";

const FIX = "Mount the webhook before anything that reads the body.";
const READ_UNDERNEATH = `earlier body parser, such as express.json(), has read the stream that this Request was built on. ${FIX}`;
/** PartyFlow hangs up after 5 s, so a body that has not begun to arrive by now is of no use. */
const FIRST_CHUNK_MS = 4000;

export const headerReaderOf =
  ({ headers }: Request): HeaderReader =>
  (name) =>
    headers.get(name);

const consumed = (options?: ErrorOptions): WebhookError =>
  new WebhookError(
    "body_consumed",
    `An earlier layer read the body and kept no bytes, so its signature cannot be checked. ${FIX}`,
    options,
  );

export async function readFetchBody(request: Request, limit: number): Promise<Body> {
  if (request.bodyUsed) throw consumed();
  const header = headerReaderOf(request);
  let bytes: Uint8Array;
  try {
    bytes = isOrdinary(header)
      ? new Uint8Array(await within(request.arrayBuffer(), FIRST_CHUNK_MS))
      : await collect(request.body, limit);
  } catch (cause) {
    throw whyUnreadable(request, cause);
  }
  if (bytes.length > limit) throw tooLarge(limit);
  return handedOver(bytes, header);
}

function whyUnreadable(request: Request, cause: unknown): WebhookError {
  if (cause instanceof TimeoutError) {
    const hint = `The body did not arrive within ${FIRST_CHUNK_MS / 1000} s. Either the upload stalled, or an ${READ_UNDERNEATH}`;
    return new WebhookError("body_incomplete", hint, { cause });
  }
  if (String(cause).includes("Uint8Array")) {
    const hint = `An earlier layer turned the body's bytes into text or objects, as setEncoding() does. ${FIX}`;
    return new WebhookError("body_consumed", hint, { cause });
  }
  // Our own read would have marked the body as used, so it is another reader that holds the stream.
  if (!request.bodyUsed && request.body?.locked) return consumed({ cause });
  // A bridge from Node says that its Request is unused, and finds out only when it is asked for the body.
  if (/unusable|disturbed/.test(String(cause)))
    return new WebhookError("body_incomplete", `An ${READ_UNDERNEATH}`, { cause });
  return incomplete(cause);
}

/** Stops just past the limit. It does not cancel: some servers then drop the connection before the 413 is sent. */
async function collect(stream: Request["body"], limit: number): Promise<Uint8Array> {
  const collector = new ByteCollector();
  const reader = stream?.getReader();
  while (reader && collector.length <= limit) {
    const { done, value } = await (collector.length === 0 ? within(reader.read(), FIRST_CHUNK_MS) : reader.read());
    if (done) break;
    if (!ArrayBuffer.isView(value)) throw new TypeError("A chunk of the body is not a Uint8Array.");
    collector.add(value);
  }
  return collector.bytes();
}

/** The body that a framework kept when an earlier middleware read it. It may have been kept as text, or parsed. */
export async function readKeptBody(
  kept: Pick<Request, "arrayBuffer">,
  header: HeaderReader,
  wasKeptAsBytes: boolean,
): Promise<Body> {
  let bytes: Uint8Array;
  try {
    bytes = new Uint8Array(await kept.arrayBuffer());
  } catch (cause) {
    throw consumed({ cause });
  }
  const isIntact = wasKeptAsBytes
    ? bytes.length === (declaredLength(header) ?? bytes.length)
    : isTextIntact(decodeBody(bytes), bytes, header);
  if (isIntact) return { bytes };
  const mismatchHint = `An earlier middleware read the body as text, JSON or a form. What it kept does not verify, and may have been changed. ${FIX}`;
  return { bytes, mismatchHint };
}
