// The methods that inspect and repair the inbox.
import { setTimeout as sleep } from "node:timers/promises";
import { checkValue, isObject, SECONDS, TEXT, usageError } from "@partyflow-webhooks/core/internal";
import { type Backend, type JobState, STATES } from "../backend.js";
import { migrateData } from "../migration/migrate.js";
import { PAUSE_TAKES_MS } from "../pauses/gate.js";
import type { TimedCalls } from "../server/timed-calls.js";
import { type DeadLetter, type DeadLetterQuery, listDeadLetters, removeDeadLetter } from "./dead-letters.js";
import { type EraseResult, erase } from "./erase.js";
import { type FoundJob, find } from "./find.js";
import { type Command, commandOn } from "./matches.js";
import { Progress, type ProgressOptions } from "./progress.js";
import { replay, requeue } from "./requeue.js";
import { checkScope, checkSelection, type Selection, statesOf } from "./selection.js";
import { countJobs, type InboxCounts, type InboxStatus, statusOf } from "./status.js";

export interface Operations {
  /** How many jobs are in each state. */
  counts(): Promise<InboxCounts>;
  /** The counts, the workers, the age of the oldest waiting job, and the pauses. With a `namespace`, it scans all jobs. */
  status(options?: { namespace?: string }): Promise<InboxStatus>;
  /** The matching jobs, in no order. It is a scan of all jobs, except by `key` or for dead letters alone. */
  find(selection?: Selection): AsyncIterable<FoundJob>;
  /** One page of the dead letters, oldest first. */
  failed(query?: DeadLetterQuery): Promise<DeadLetter[]>;
  /**
   * Gives one dead letter, or all that exist now, a fresh schedule. Given a selection, it also runs the matching
   * retrying jobs now. It resolves to how many.
   */
  retry(keyOrSelection?: string | Selection, options?: ProgressOptions): Promise<number>;
  /** Runs the matching finished jobs again, and resolves to how many. They have a body only under `keepBodies`. */
  replay(selection: Selection, options?: ProgressOptions): Promise<number>;
  /** Deletes the bodies and errors of the matching jobs, which then never run. Their keys stay for `keepSeconds`. */
  erase(selection: Selection, options?: ProgressOptions): Promise<EraseResult>;
  /** Deletes a dead letter, and says whether there was one. */
  remove(key: string): Promise<boolean>;
  /**
   * Pauses a namespace, or else every job, for `seconds` or until `resume`. Once it resolves, no such job starts. Running
   * jobs finish, and deliveries are still stored. It never shortens another pause.
   */
  pause(options?: { namespace?: string; seconds?: number }): Promise<void>;
  /** Ends the pause of a namespace, or else the global pause. Ending the global pause does not resume a paused namespace. */
  resume(options?: { namespace?: string }): Promise<void>;
  /** For a readiness probe. It resolves if a delivery could be stored now, and otherwise rejects within 2 s. */
  check(): Promise<void>;
}

/** A little under the 2 s that is promised. */
const CHECK_TIMEOUT_MS = 1800;

export function createOperations(
  backend: Backend,
  calls: TimedCalls,
  hasLines: boolean,
  requeued?: Set<string>,
): Operations {
  const commandTo = (purpose: string): Command => commandOn(backend, calls.to(purpose));

  /** A change may come before any worker has started, so it migrates the data first. Reading changes nothing. */
  async function changeTo(purpose: string): Promise<Command> {
    await migrateData(backend, calls.to(purpose));
    return commandTo(purpose);
  }

  const counts = async (): Promise<InboxCounts> => (await countJobs(commandTo("count its jobs"))).counts;

  /** Narrows a selection to the states on which a command acts. */
  async function plan(
    selection: Selection,
    among: readonly JobState[],
    options?: ProgressOptions,
  ): Promise<[Selection, Progress]> {
    const state = statesOf(selection, among);
    const all = options?.onProgress && selection.key === undefined ? await counts() : undefined;
    const total = state.reduce((sum, each) => sum + (all?.[each] ?? 0), 0);
    return [{ ...selection, state }, new Progress(total, all && options?.onProgress, requeued)];
  }

  return {
    counts,
    find(selection = {}) {
      checkSelection(selection);
      return find(commandTo("read its jobs"), selection);
    },
    failed: (query) => listDeadLetters(commandTo("read its dead letters"), query),
    async retry(given, options) {
      const selection = isObject(given) ? given : { state: "failed", ...(given !== undefined && { key: given }) };
      checkSelection(selection);
      return requeue(await changeTo("retry its jobs"), ...(await plan(selection, ["failed", "retrying"], options)));
    },
    async replay(selection, options) {
      checkSelection(selection);
      return replay(await changeTo("replay its jobs"), ...(await plan(selection, ["done"], options)));
    },
    async erase(selection, options) {
      checkSelection(selection);
      if (Object.keys(selection).length === 0) {
        throw usageError(
          "the selection is empty, so erase() would take every job. Give at least one field, such as `namespace`.",
        );
      }
      return erase(await changeTo("erase its jobs"), ...(await plan(selection, STATES, options)));
    },
    async remove(key) {
      checkValue("key", key, TEXT);
      return removeDeadLetter(await changeTo("remove a dead letter"), key);
    },
    async status(options = {}) {
      checkScope(options);
      return statusOf(commandTo("read its status"), options.namespace);
    },
    async pause(options = {}) {
      checkScope(options, { seconds: SECONDS });
      const { namespace, seconds = Infinity } = options;
      const { pauses } = await changeTo("store a pause");
      await pauses.pause(namespace, seconds * 1000, "operator");
      await sleep(PAUSE_TAKES_MS);
    },
    async resume(options = {}) {
      checkScope(options);
      const { pauses } = await changeTo("end a pause");
      await pauses.resume(options.namespace);
    },
    check() {
      const call = calls.to("store a delivery now", CHECK_TIMEOUT_MS, "admit");
      return call(async () => {
        await backend.assertRoom(0);
        await backend.steps.probe(hasLines);
      });
    },
  };
}
