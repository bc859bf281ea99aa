import type { Delivery } from "../events/delivery.js";
import { TimeoutError, within } from "../lib/async.js";
import { checkValue, type Rule } from "../lib/options.js";
import { isString } from "../lib/values.js";
import { WebhookError } from "../protocol/errors.js";
import { CALL_TIMEOUT_MS } from "../protocol/retries.js";
import type { VerifyOptions } from "./options.js";

const RESULT: Rule = { expected: "a string or undefined", test: (value) => isString(value ?? "") };

/** Gives the delivery the id that the `dedupeKey` option chooses, and says whether it chose one. */
export async function applyCustomId(
  delivery: Delivery,
  dedupeKey: NonNullable<VerifyOptions["dedupeKey"]>,
): Promise<boolean> {
  let id: string | undefined;
  try {
    id = await within(dedupeKey(delivery), CALL_TIMEOUT_MS);
  } catch (cause) {
    if (!(cause instanceof TimeoutError)) throw cause;
    const hint = "The `dedupeKey` function took longer than 2 s. Compute the key from the delivery alone, with no I/O.";
    throw new WebhookError("store_unavailable", hint, { cause });
  }
  checkValue("dedupeKey()", id, RESULT);
  if (id) delivery.id = id;
  return Boolean(id);
}
