// What reading a body has in common, whether it comes from Node or from a `Request`.
import { WebhookError } from "../protocol/errors.js";
import type { HeaderReader } from "../protocol/headers.js";
import { declaredLength } from "../verify/body.js";

/**
 * The usual readers keep every chunk as an object of its own, at hundreds of bytes each, and the sender chooses how
 * small the chunks are. So they are used only for a body that is declared to be no longer than this.
 */
const MAX_ORDINARY_BYTES = 32 * 1024;

export const isOrdinary = (header: HeaderReader): boolean => (declaredLength(header) ?? Infinity) <= MAX_ORDINARY_BYTES;

/** Whether text that an earlier layer kept still has the bytes sent. Decoding drops a BOM, and replaces bad UTF-8. */
export const isTextIntact = (text: string, bytes: Uint8Array, header: HeaderReader): boolean =>
  bytes.length === declaredLength(header) && !text.includes("\ufffd");

export const incomplete = (cause: unknown): WebhookError =>
  new WebhookError(
    "body_incomplete",
    "The upload was interrupted, and the sender will retry. If that is frequent, check the timeouts of your proxy.",
    { cause },
  );
