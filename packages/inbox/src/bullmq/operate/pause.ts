import { setTimeout as sleep } from "node:timers/promises";
import { SECONDS } from "@partyflow-webhooks/core/internal";
import { COPY_MS, type Pauses } from "../jobs/pauses.js";
import { checkStrictly, ID } from "./selection.js";

export interface PauseOptions {
  /** Default: everything. */
  namespace?: string;
  /** Default: until `resume`. */
  seconds?: number;
}

export async function pause(pauses: Pauses, options: PauseOptions = {}): Promise<void> {
  checkStrictly("options", options, { namespace: ID, seconds: SECONDS }, "namespace");
  await pauses.pause(options.namespace, (options.seconds ?? Infinity) * 1000, "operator");
  // By then no worker trusts a copy of the pauses from before this one.
  await sleep(COPY_MS);
}

export async function resume(pauses: Pauses, options: Pick<PauseOptions, "namespace"> = {}): Promise<void> {
  checkStrictly("options", options, { namespace: ID }, "namespace");
  await pauses.resume(options.namespace);
}
