// Which responses PartyFlow retries, and how long it waits for one.
import type { Scheme } from "../events/delivery.js";

/** PartyFlow hangs up after this long, and counts the attempt as failed. */
export const SENDER_TIMEOUT_MS = 5000;

/** How long we wait for a store or an option function. Two such waits still fit into PartyFlow's timeout. */
export const CALL_TIMEOUT_MS = 2000;

export const isSuccess = (status: number): boolean => status >= 200 && status < 300;

/** Whether PartyFlow sends a delivery again after this status. */
export const isRetried = (status: number, scheme: Scheme): boolean =>
  status >= 500 || status === 429 || (status === 408 && scheme === "outgoing");
