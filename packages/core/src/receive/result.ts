import type { Delivery, Scheme } from "../events/delivery.js";
import { withoutSecrets } from "../lib/log.js";
import type { ErrorCode } from "../protocol/errors.js";

/** What became of one request. */
export interface WebhookResult {
  /**
   * `handled`: the handler ran and succeeded. `failed`: it ran and did not succeed. `duplicate`: the delivery was
   * already done. `refused`: the handler did not run, and `hint` says why.
   */
  outcome: "handled" | "failed" | "duplicate" | "refused";
  /** The status that was sent. */
  status: number;
  /** With the outcome `handled`, `store_unavailable` means that the delivery could not be marked as done. */
  code?: ErrorCode;
  /** The likely cause and its fix. It holds no secret, signature or message text. */
  hint?: string;
  /** The request's path without its query, cut to 200 characters, with tokens masked. Anyone can choose it. */
  path?: string;
  /** The scheme that verified. For a refused request, it is the scheme that the headers name. */
  scheme?: Scheme;
  /** Set once the request is verified, like `eventId` and `eventType`. Each is cut to 200 characters. */
  deliveryId?: string;
  eventId?: string;
  eventType?: string;
  /** The delivery's `key` and `namespace`, once they are known. The inbox's results have the same values. */
  key?: string;
  namespace?: string;
  /** From the arrival of the request until the delivery was marked as done or released. */
  durationMs: number;
  /** The error underneath: what the handler, the store, an option function or the parser threw. */
  error?: unknown;
}

export type ResultIds = Pick<WebhookResult, "namespace" | "deliveryId" | "eventId" | "eventType">;

const MAX_ID_LENGTH = 200;

export const cut = (id: string | undefined): string | undefined => id?.slice(0, MAX_ID_LENGTH);

export const pathOf = (url: string | undefined): string | undefined =>
  url && cut(withoutSecrets(url.replace(/^\w+:\/\/[^/?#]*|[?#].*/gs, "")));

/** The ids by which a result names its delivery, if it has one. The sender chose them, so they are cut to a length. */
export const idsOf = (delivery?: Pick<Delivery, "id" | "event"> & { namespace?: string }): ResultIds => ({
  namespace: cut(delivery?.namespace),
  deliveryId: cut(delivery?.id),
  eventId: cut(delivery?.event.event_id),
  eventType: cut(delivery?.event.event_type),
});
