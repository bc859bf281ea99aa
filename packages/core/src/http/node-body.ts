// The body of a Node request. The types are structural, so core imports nothing of Node.
import { type Awaitable, within } from "../lib/async.js";
import { ByteCollector, toBytes } from "../lib/bytes.js";
import { isString } from "../lib/values.js";
import { WebhookError } from "../protocol/errors.js";
import type { HeaderReader } from "../protocol/headers.js";
import { CALL_TIMEOUT_MS } from "../protocol/retries.js";
import { type Body, declaredLength, handedOver, tooLarge } from "../verify/body.js";
import { incomplete, isOrdinary, isTextIntact } from "./body-problems.js";

export const nodeHeaderReader =
  (headers: Record<string, string | string[] | undefined>): HeaderReader =>
  (name) =>
    headers[name]?.toString();

/** A stream that an earlier layer has decoded or replaced can yield text. */
type Chunk = Uint8Array | string;

interface NodeStream {
  readable: boolean;
  readableDidRead: boolean;
  readableEnded: boolean;
  readableEncoding: string | null;
  readableObjectMode: boolean;
  on(event: "data", listener: (chunk: Chunk) => void): unknown;
  on(event: "error", listener: (error: Error) => void): unknown;
  on(event: "readable" | "pause" | "end" | "close", listener: () => void): unknown;
  off(event: "readable", listener: () => void): unknown;
  read(): Chunk | null;
  unshift(bytes: Uint8Array): void;
  resume(): unknown;
}

export interface NodeBodySource<Stream> {
  stream: Stream;
  header: HeaderReader;
  /** The `raw-body` package. */
  getRawBody(stream: Stream, options: { limit: number }): Promise<Uint8Array>;
  /** Whatever an earlier layer may have kept of the body, such as `req.rawBody`. */
  kept(): unknown[];
  /** Set if the stream must be left for a later layer to read. It says whether the last chunk has arrived. */
  putBackWhen?: () => boolean;
  /** Tells the user how to mount the middleware before a layer that reads the body. */
  fix: string;
}

declare const Buffer: {
  from(buffer: ArrayBuffer): Uint8Array;
  from(text: string, encoding?: string): Uint8Array;
};

const DECODED =
  "An earlier layer called setEncoding() on the request, which can change its bytes, and the signature does not match. Remove that call, or mount partyflowWebhook() before it.";

const NOT_A_STREAM =
  "The request is not a stream, as with a mock, and its `body` is not the text that was signed. Give it the `body` of signedRequest() as it is, or send a real request with supertest.";

export function readNodeBody<Stream extends NodeStream>(
  source: NodeBodySource<Stream>,
  limit: number,
): Awaitable<Body> {
  const { stream } = source;
  if (stream.readable && !stream.readableDidRead) return fromStream(source, limit);
  return isReplayed(stream) ? fromReplay(source, limit) : fromEarlierLayer(source);
}

async function fromStream<Stream extends NodeStream>(source: NodeBodySource<Stream>, limit: number): Promise<Body> {
  const { stream, header, getRawBody, putBackWhen } = source;
  if (stream.readableEncoding) return { bytes: await collect(stream, limit), mismatchHint: DECODED };
  // Only an earlier layer makes such a stream, and it may have changed the bytes.
  if (stream.readableObjectMode) return handedOver(await collect(stream, limit), header);
  if (putBackWhen) return { bytes: await peek(stream, limit, putBackWhen) };
  if (!isOrdinary(header)) return { bytes: await collect(stream, limit) };
  try {
    const reading = getRawBody(stream, { limit });
    keepFlowing(stream, () => true);
    return { bytes: await reading };
  } catch (error) {
    // The rest is read and discarded, because a sender that cannot finish its upload may never see the response.
    stream.resume();
    throw (error as { type?: string }).type === "entity.too.large" ? tooLarge(limit) : incomplete(error);
  }
}

/** An earlier layer may have paused the stream. One that listens to it too may pause it later, when it meets a limit of its own. */
function keepFlowing(stream: NodeStream, isReading: () => boolean): void {
  stream.on("pause", () => isReading() && stream.resume());
  stream.resume();
}

const bytesOf = (chunk: Chunk, stream: NodeStream): Uint8Array =>
  isString(chunk) ? Buffer.from(chunk, stream.readableEncoding ?? undefined) : chunk;

/** Past the limit nothing more is kept, but the stream keeps flowing, so that the sender can finish and see the response. */
function collect(stream: NodeStream, limit: number): Promise<Uint8Array> {
  return new Promise((resolve, reject) => {
    let collector: ByteCollector | undefined = new ByteCollector();
    stream.on("data", (chunk: Chunk) => {
      collector?.add(bytesOf(chunk, stream));
      if (!collector || collector.length <= limit) return;
      collector = undefined;
      reject(tooLarge(limit));
    });
    stream.on("end", () => {
      if (collector) resolve(Buffer.from(collector.bytes().buffer));
      collector = undefined;
    });
    stream.on("error", (error) => reject(incomplete(error)));
    stream.on("close", () => collector && reject(incomplete(new Error("The connection closed during the upload."))));
    keepFlowing(stream, () => collector !== undefined);
  });
}

/** Reads the whole body, and puts it back in the same tick as its last chunk, which keeps the stream from ending. */
function peek(stream: NodeStream, limit: number, hasArrived: () => boolean): Promise<Uint8Array> {
  return new Promise((resolve, reject) => {
    const collector = new ByteCollector();
    let isReading = true;
    const bytes = (): Uint8Array => Buffer.from(collector.bytes().buffer);
    function onReadable(): void {
      for (let chunk = stream.read(); chunk; chunk = stream.read()) collector.add(bytesOf(chunk, stream));
      if (collector.length <= limit && !hasArrived()) return;
      isReading = false;
      stream.off("readable", onReadable);
      if (collector.length > limit) {
        stream.on("data", () => {});
        reject(tooLarge(limit));
        return;
      }
      // A copy of its own, so that nothing a later layer does to it can change the verified bytes.
      stream.unshift(bytes());
      resolve(bytes());
    }
    stream.on("readable", onReadable);
    stream.on("end", () => isReading && resolve(bytes()));
    stream.on("error", (error) => reject(incomplete(error)));
    stream.on("close", () => isReading && reject(incomplete(new Error("The connection closed during the upload."))));
  });
}

/** Vercel's helpers read the body first. Then they replace `read` and `on`, to give it again to whoever listens. */
const isReplayed = (stream: NodeStream): boolean => Object.hasOwn(stream, "read") && Object.hasOwn(stream, "on");

async function fromReplay(source: NodeBodySource<NodeStream>, limit: number): Promise<Body> {
  const kept = findKept(source);
  if (kept && !kept.mismatchHint) return kept;
  try {
    const bytes = await within(collect(source.stream, limit), CALL_TIMEOUT_MS);
    return bytes.length === declaredLength(source.header) ? { bytes } : { bytes, mismatchHint: altered(source) };
  } catch (cause) {
    if (cause instanceof WebhookError && cause.code === "body_too_large") throw cause;
    return fromEarlierLayer(source, { cause });
  }
}

function fromEarlierLayer(source: NodeBodySource<NodeStream>, options?: ErrorOptions): Body {
  const kept = findKept(source);
  if (kept) return kept;
  if (source.stream.readableDidRead === undefined) throw new WebhookError("body_consumed", NOT_A_STREAM);
  if (!source.stream.readableDidRead && !source.stream.readableEnded) {
    throw incomplete(new Error("The connection closed before the body was read."));
  }
  const hint = `An earlier layer read the body and kept no bytes, so its signature cannot be checked. ${source.fix}`;
  throw new WebhookError("body_consumed", hint, options);
}

const altered = ({ fix }: NodeBodySource<NodeStream>): string =>
  `An earlier layer read the body, and what it kept in rawBody or body does not verify and may have been changed. ${fix}`;

/** Prefers a copy that is known to be unchanged. */
function findKept(source: NodeBodySource<NodeStream>): Body | undefined {
  const { stream, header } = source;
  const bodies = source.kept().flatMap((kept): Body[] => {
    const bytes = toBytes(kept);
    if (!bytes) return [];
    const length = declaredLength(header);
    const isWhole = length === undefined ? stream.readableEnded : length === bytes.length;
    const isIntact = isString(kept) ? isTextIntact(kept, bytes, header) : isWhole;
    return [isIntact ? { bytes } : { bytes, mismatchHint: altered(source) }];
  });
  return bodies.find(({ mismatchHint }) => !mismatchHint) ?? bodies[0];
}
