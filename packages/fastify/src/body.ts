// The plugin reads the body in `preParsing`, so that nothing is parsed before it is verified. Later hooks and the
// content type parser then get the same bytes as a stream, as they would without the plugin.
import { Readable } from "node:stream";
import { finished } from "node:stream/promises";
import { type Body, ignoringFailure, nodeHeaderReader, readNodeBody } from "@partyflow-webhooks/core/internal";
import type { FastifyRequest } from "fastify";
import getRawBody from "raw-body";
import { hasArrived } from "./internals.js";

const FIX =
  "Register partyflowWebhook before the hook that reads the body, or have that hook keep a Buffer in request.rawBody.";

export function readBody(request: FastifyRequest, stream: Readable, limit: number): Body | PromiseLike<Body> {
  const header = nodeHeaderReader(request.headers);
  const kept = (): unknown[] => keptBodies(request);
  // A later hook may read Node's own request, so the bytes are put back. An earlier hook that is listening to the
  // stream would then see them twice.
  const putBackWhen = stream.readableFlowing === null ? (): boolean => hasArrived(stream) : undefined;
  return readNodeBody({ stream, header, getRawBody, kept, fix: FIX, putBackWhen }, limit);
}

/** Hooks keep the body on the request. Serverless hosts keep it on Node's, where Vercel's `body` is a getter that throws. */
function keptBodies(request: FastifyRequest): unknown[] {
  const holders = [request, request.raw] as { rawBody?: unknown }[];
  return [...holders.map(({ rawBody }) => rawBody), Object.getOwnPropertyDescriptor(request.raw, "body")?.value];
}

/** The payload for the next hook: the same stream if it still holds the bytes, or else a new one. */
export const payloadAfter = (stream: Readable, bytes: Uint8Array): Readable =>
  stream.readable ? stream : Readable.from([bytes], { objectMode: false });

/**
 * Reads a stream to its end, as any parser does. A hook that only listens to it, as that of fastify-raw-body does, has
 * then seen the whole body before the route runs.
 */
export async function readToTheEnd(stream: Readable): Promise<void> {
  if (!stream.readable) return;
  // Such a hook pauses the stream when it gives up. The bytes are verified already, so even a broken stream does not matter.
  stream.on("pause", () => stream.resume()).resume();
  await ignoringFailure(() => finished(stream, { writable: false }));
}
