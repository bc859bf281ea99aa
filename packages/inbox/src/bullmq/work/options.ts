import { COUNT, FUNCTION, type Log, type Rules, SECONDS } from "@partyflow-webhooks/core/internal";
import type { JobResult } from "../../attempt/report.js";

export interface WorkOptions {
  /** How many jobs this worker runs at once. Default: 10. */
  concurrency?: number;
  /** How many jobs of one namespace run at once, across all the workers that have this option. Default: no limit. */
  concurrencyPerNamespace?: number;
  /** How long the job of a crashed worker stays locked. Default: 30. */
  leaseSeconds?: number;
  /** How long a handler may run before its `signal` aborts, and the attempt counts as failed. Default: 300. */
  maxHandlerSeconds?: number;
  /** How long after `close()` the `signal` of each running job aborts, and the job goes back to the queue. Default: never. */
  graceSeconds?: number;
  /** Called once for each attempt. It does not change what is logged. */
  onResult?: (result: JobResult) => unknown;
}

export const workRules: Rules<WorkOptions> = {
  concurrency: COUNT,
  concurrencyPerNamespace: COUNT,
  leaseSeconds: SECONDS,
  maxHandlerSeconds: SECONDS,
  graceSeconds: { expected: "a number of seconds, 0 or more", test: (value) => value === 0 || SECONDS.test(value) },
  onResult: FUNCTION,
};

/** The options of the inbox that a worker applies. */
export interface Policy {
  retrySeconds: readonly number[];
  keepSeconds: number;
  keepBodies: boolean;
  log: Log;
}
