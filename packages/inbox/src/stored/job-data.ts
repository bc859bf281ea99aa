// A delivery as a BullMQ job. This is a stored format: docs/reference/formats.md describes it.
import { isUtf8 } from "node:buffer";
import { isObject, tryJson } from "@partyflow-webhooks/core/internal";
import { headOf, isJobHead, type JobHead, restore, type StoredDelivery, unknownFormat } from "./delivery.js";
import type { JobIds } from "./ids.js";

/** The body is kept as text, which is smaller and can be read in Bull Board, unless text could not hold its exact bytes. */
export type JobData = JobHead & Partial<JobLine> & ({ text: string } | { base64: string });

interface JobLine {
  /** A hash of the namespace and the line's name. */
  line: string;
  position: string;
}

export const lineOf = (data: unknown): JobLine | undefined =>
  isObject(data) && typeof data.line === "string" && typeof data.position === "string"
    ? { line: data.line, position: data.position }
    : undefined;

/** A job of an unknown format belongs to the empty namespace. */
export function namespaceOf(data: unknown): string {
  const { namespace } = Object(isJobHead(data) && tryJson(data.names));
  return typeof namespace === "string" ? namespace : "";
}

export const JOB_NAME = "delivery";

/** All that a finished job keeps, unless bodies are kept. The job's id is enough to stop a second copy. */
export const finishedData = (data: unknown, ids: JobIds): object => ({
  version: 1,
  finished: true,
  ids: JSON.stringify(ids),
  ...lineOf(data),
});

export const isFinished = (data: unknown): boolean => isObject(data) && data.version === 1 && data.finished === true;

export const isErased = (data: unknown): boolean => isFinished(data) && Object(data).erased === true;

export function toJobData(delivery: StoredDelivery): JobData {
  const head = headOf(delivery);
  const { buffer, byteOffset, length } = delivery.rawBody;
  const bytes = Buffer.from(buffer, byteOffset, length);
  // PostgreSQL refuses a NUL.
  const isText = isUtf8(bytes) && !bytes.includes(0);
  return isText ? { ...head, text: bytes.toString() } : { ...head, base64: bytes.toString("base64") };
}

export function fromJobData(data: unknown): StoredDelivery {
  if (isJobHead(data) && typeof data.text === "string")
    return restore(data, Buffer.from(data.text), data.text.replace(/^\ufeff/, ""));
  if (isJobHead(data) && typeof data.base64 === "string") return restore(data, Buffer.from(data.base64, "base64"));
  throw unknownFormat(data);
}

/** The delivery, unless the job has no body or an unknown format. */
export function readable(data: unknown): StoredDelivery | undefined {
  // Most jobs are finished, and an error for each would cost a scan more than all else.
  if (!isJobHead(data)) return undefined;
  try {
    return fromJobData(data);
  } catch {
    return undefined;
  }
}

// BullMQ refuses an id that is an integer or has a colon, and in Redis an id shares its space with names such as "wait".
const ID_PREFIX = "k-";

export const jobIdOf = (key: string): string => ID_PREFIX + key.replaceAll("%", "%25").replaceAll(":", "%3A");

/** A job that something else has added is known by its id. */
export const keyOf = (jobId = ""): string =>
  jobId.startsWith(ID_PREFIX) ? jobId.slice(ID_PREFIX.length).replaceAll("%3A", ":").replaceAll("%25", "%") : jobId;
