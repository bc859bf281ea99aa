// `inbox.add`, which stores a delivery as a job, with its line, its hold and its priority.
import { positionOf } from "@partyflow-webhooks/core";
import { CALL_TIMEOUT_MS, checkValue, hashKey, NotStoredError } from "@partyflow-webhooks/core/internal";
import type { StoredDelivery } from "../../stored/delivery.js";
import { JOB_NAME, jobIdOf, toJobData } from "../../stored/job-data.js";
import { type Backend, MAX_INTEGER } from "../backend.js";
import type { TimedCalls } from "../server/timed-calls.js";
import { Fairness, type FairOptions } from "./fairness.js";
import { refOf } from "./job.js";

/** The options of the inbox that a receiver applies. */
interface AddOptions {
  orderBy?: (delivery: StoredDelivery) => string | undefined;
  holdSeconds?: number;
  fairBy?: (delivery: StoredDelivery) => string | undefined;
}

/** The worker's schedule says when a job is out of attempts, so BullMQ's own count must never do so first. */
const JOB_OPTIONS = { attempts: MAX_INTEGER, backoff: { type: "partyflow" } };

const NAME = {
  expected: "a string or undefined",
  test: (value: unknown) => value === undefined || typeof value === "string",
};

/** Whatever the user's function throws, the response is 500, so that the delivery is retried. */
function nameBy(option: "orderBy" | "fairBy", options: AddOptions, delivery: StoredDelivery): string {
  try {
    const name = options[option]?.(delivery);
    // An async function is refused below, and its rejection must not end the process.
    Promise.resolve(name).catch(() => {});
    checkValue(`${option}()`, name, NAME);
    return name ?? "";
  } catch (cause) {
    const hint = `The inbox's \`${option}\` function threw or returned something that is not a string, so the delivery was not stored. See the error for the cause.`;
    throw new NotStoredError(hint, { cause, code: "handler_failed" });
  }
}

/** No job is stored before `registered` has resolved. */
export function createAdd(
  backend: Backend,
  calls: TimedCalls,
  options: AddOptions,
  registered: Promise<void> | undefined,
): (delivery: StoredDelivery) => Promise<void> {
  const { queue, steps, reads } = backend;
  const call = calls.to("store the delivery", CALL_TIMEOUT_MS, "admit");
  const holdMs = Math.ceil((options.holdSeconds ?? 0) * 1000);
  const fairness = new Fairness();

  return async (delivery) => {
    const data = toJobData(delivery);
    const jobId = jobIdOf(data.key);
    const jobOptions: FairOptions = { ...JOB_OPTIONS, jobId };
    // The names are hashed, so that any text fits, and none of it is stored.
    const line = options.orderBy && nameBy("orderBy", options, delivery);
    if (line) {
      data.line = await hashKey(JSON.stringify([delivery.namespace ?? "", line]));
      data.position = positionOf(delivery);
      jobOptions.delay = holdMs;
    }
    if (options.fairBy) jobOptions.fairName = await hashKey(nameBy("fairBy", options, delivery));

    await call(async () => {
      await Promise.all([registered, backend.assertRoom(delivery.rawBody.length)]);
      const add = (priority?: number): Promise<unknown> => queue.add(JOB_NAME, data, { ...jobOptions, priority });
      // A held job gets its priority when it enters the queue.
      const name = jobOptions.delay ? undefined : jobOptions.fairName;
      await (name ? fairness.store(name, () => reads.queueEnds(0), add) : add());
      if (line) await steps.join(refOf(jobId, data, {}));
    });
  };
}
