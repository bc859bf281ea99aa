// A delivery as a message of Cloudflare Queues. This is a stored format: docs/reference/formats.md describes it.
import { PermanentError } from "@partyflow-webhooks/core";
import { CALL_TIMEOUT_MS, NotStoredError, within } from "@partyflow-webhooks/core/internal";
import { headOf, isJobHead, type JobHead, restore, type StoredDelivery } from "../stored/delivery.js";
import type { BucketBinding, QueueBinding } from "./bindings.js";

/** It has the body, or else the name of the R2 object that does. */
export interface JobMessage extends JobHead {
  body?: Uint8Array;
  object?: string;
}

/** Queues takes 128,000 bytes. The rest is for its own metadata, the key and the names of the fields. */
const MAX_CONTENT_BYTES = 127_000;

export const isJobMessage = (body: unknown): body is JobMessage =>
  isJobHead(body) && (body.body instanceof Uint8Array || typeof body.object === "string");

/** The structured clone format, unlike JSON, carries bytes as they are. */
export const send = (queue: QueueBinding, message: unknown): Promise<unknown> =>
  queue.send(message as never, { contentType: "v8" });

export async function enqueue(
  delivery: StoredDelivery,
  queue: QueueBinding,
  bucket: BucketBinding | undefined,
): Promise<void> {
  const head = headOf(delivery);
  // A copy, because cloning a view would take its whole buffer along.
  const body = new Uint8Array(delivery.rawBody);
  const fits = body.length + 2 * head.names.length <= MAX_CONTENT_BYTES;
  if (!fits && !bucket) {
    throw new NotStoredError(
      `The delivery has ${body.length} bytes, and a message of Queues holds 128 kB. Give the inbox an R2 binding as \`bucket\`.`,
      { status: 500 },
    );
  }
  try {
    await within(
      fits ? send(queue, { ...head, body }) : sendThroughBucket(head, body, queue, bucket as BucketBinding),
      CALL_TIMEOUT_MS,
    );
  } catch (cause) {
    throw new NotStoredError(
      "The inbox could not store the delivery: Queues or R2 failed, or did not respond within 2 s. Check the bindings, and the queue's limits.",
      { cause },
    );
  }
}

async function sendThroughBucket(
  head: JobHead,
  body: Uint8Array,
  queue: QueueBinding,
  bucket: BucketBinding,
): Promise<void> {
  // Each message has an object of its own. Another inbox may have the same delivery, and deletes its copy when it is done.
  const object = `partyflow-inbox/${crypto.randomUUID()}`;
  await bucket.put(object, body);
  await send(queue, { ...head, object });
}

export async function open(message: JobMessage, bucket: BucketBinding | undefined): Promise<StoredDelivery> {
  if (message.body) return restore(message, message.body);
  if (!bucket)
    throw new Error("The job's body is in R2, and the consumer has no R2 binding. Give the inbox one as `bucket`.");
  const object = await bucket.get(message.object as string);
  if (!object) {
    throw new PermanentError(
      `The job's body is missing from R2, at ${message.object}. Check the bucket's lifecycle rules.`,
    );
  }
  return restore(message, new Uint8Array(await object.arrayBuffer()));
}
