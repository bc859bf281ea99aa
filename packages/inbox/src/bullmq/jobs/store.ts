// Stores a delivery as a job, with its line, its hold and its priority.
import { type Delivery, positionOf } from "@partyflow-webhooks/core";
import { CALL_TIMEOUT_MS, checkValue, hashKey, NotStoredError } from "@partyflow-webhooks/core/internal";
import type { JobsOptions } from "bullmq";
import type { StoredDelivery } from "../../stored/delivery.js";
import { JOB_NAME, jobIdOf, toJobData } from "../../stored/job-data.js";
import type { Backend } from "../backend.js";
import type { InboxOptions } from "../options.js";
import type { Calls } from "../server/calls.js";
import { MAX_INTEGER } from "../work/worker.js";
import { RecentTraffic } from "./fairness.js";
import { placeOf } from "./lines.js";

/** The worker's schedule says when a job is out of attempts, so BullMQ's own count must never do so first. */
const JOB_OPTIONS = { attempts: MAX_INTEGER, backoff: { type: "partyflow" } };

const NAME = {
  expected: "a string or undefined",
  test: (value: unknown) => value === undefined || typeof value === "string",
};

/** Whatever the user's function throws, the answer is 500, so that the delivery is retried. */
function nameBy(option: "orderBy" | "fairBy", options: InboxOptions, delivery: StoredDelivery): string {
  try {
    const name = options[option]?.(delivery);
    // An async function is refused below, and its rejection must not end the process.
    Promise.resolve(name).catch(() => {});
    checkValue(`${option}()`, name, NAME);
    return name ?? "";
  } catch (cause) {
    const hint = `The inbox's \`${option}\` function threw, or gave no string, so the delivery was not stored. Fix what its error names.`;
    throw new NotStoredError(hint, { cause, code: "handler_failed" });
  }
}

export function createAdd(
  backend: Backend,
  calls: Calls,
  options: InboxOptions,
): (delivery: Delivery) => Promise<void> {
  const holdMs = Math.ceil((options.holdSeconds ?? 0) * 1000);
  const traffic = new RecentTraffic();

  return async (given) => {
    const data = toJobData(given);
    const delivery = given as StoredDelivery;
    const jobOptions: JobsOptions = { ...JOB_OPTIONS, jobId: jobIdOf(data.key) };
    // The names are hashed, so that any text fits, and none of it is stored.
    const line = options.orderBy && nameBy("orderBy", options, delivery);
    if (line) {
      data.line = await hashKey(JSON.stringify([delivery.namespace ?? "", line]));
      data.position = positionOf(delivery);
      jobOptions.delay = holdMs;
    }
    if (options.fairBy) jobOptions.priority = traffic.add(await hashKey(nameBy("fairBy", options, delivery)));

    await calls.call("store the delivery", CALL_TIMEOUT_MS, async () => {
      await backend.assertRoom(delivery.rawBody.length);
      const job = await backend.queue.add(JOB_NAME, data, jobOptions);
      const place = placeOf(job);
      if (place) await backend.index.join(place, holdMs > 0 ? job.timestamp + holdMs : undefined);
    });
  };
}
