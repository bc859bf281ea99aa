import { WebhookError } from "../protocol/errors.js";
import type { HeaderReader } from "../protocol/headers.js";

/** A request's body, not yet verified. */
export interface Body {
  bytes: Uint8Array;
  /** Set if an earlier layer may have changed the bytes. If the signature then does not match, this is the hint. */
  mismatchHint?: string;
}

export const tooLarge = (limit: number): WebhookError =>
  new WebhookError("body_too_large", `The body is over ${limit} bytes. If it is genuine, raise \`maxBodyBytes\`.`);

/** `undefined` for a chunked body. */
export function declaredLength(header: HeaderReader): number | undefined {
  const length = header("content-length");
  return length && !header("transfer-encoding") ? Number(length) : undefined;
}

/**
 * A body that the app or its host handed to us. A server passes on exactly as many bytes as the headers declare, so a
 * different length means that an earlier layer has used up the body, or has parsed and rebuilt it.
 */
export function handedOver(bytes: Uint8Array, header: HeaderReader): Body {
  const declared = declaredLength(header);
  const isChanged =
    declared === undefined ? bytes.length === 0 && header("transfer-encoding") : bytes.length !== declared;
  if (!isChanged) return { bytes };
  const sent = declared === undefined ? "one was sent" : `its Content-Length is ${declared}`;
  const mismatchHint = `The body has ${bytes.length} bytes, but ${sent}, so an earlier layer has read or rebuilt it. Pass on the raw bytes, before any body parser runs.`;
  return { bytes, mismatchHint };
}
