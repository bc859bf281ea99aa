// The commands of the engineer on call.
import { checkValue, isObject, TEXT, usageError } from "@partyflow-webhooks/core/internal";
import type { Backend } from "../backend.js";
import { type JobState, STATES } from "../jobs/state.js";
import type { Calls } from "../server/calls.js";
import { countJobs, type InboxCounts } from "./counts.js";
import { type DeadLetter, type DeadLetterQuery, listDeadLetters, removeDeadLetter } from "./dead-letters.js";
import { type EraseResult, erase } from "./erase.js";
import { type FoundJob, find } from "./find.js";
import { type PauseOptions, pause, resume } from "./pause.js";
import { Progress, type ProgressOptions } from "./progress.js";
import { replay, retry } from "./requeue.js";
import { checkSelection, checkStrictSelection, type Selection, statesOf } from "./selection.js";
import { Selector } from "./selector.js";

export interface Operations {
  counts(): Promise<InboxCounts>;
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
   * Once it resolves, no job of the namespace starts, or none at all without one. Running jobs finish, and deliveries
   * are still stored. It never shortens another pause.
   */
  pause(options?: PauseOptions): Promise<void>;
  /** Ends the pause of a namespace, whoever made it. Without one it ends the pause of everything, and leaves those of namespaces. */
  resume(options?: Pick<PauseOptions, "namespace">): Promise<void>;
  /** For a readiness probe. It resolves if a delivery could be stored now, and otherwise rejects within 2 s. */
  check(): Promise<void>;
}

/** A little under the 2 s that is promised. */
const CHECK_TIMEOUT_MS = 1800;

export function createOperations(
  backend: Backend,
  calls: Calls,
  hasLines: boolean,
  requeued?: Set<string>,
): Operations {
  const selectorTo = (purpose: string): Selector => new Selector(backend, calls.to(purpose));
  const counts = (): Promise<InboxCounts> => countJobs(selectorTo("count its jobs"));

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
      return find(selectorTo("read its jobs"), selection);
    },
    failed: (query) => listDeadLetters(selectorTo("read its dead letters"), query),
    async retry(given, options) {
      const selection = isObject(given) ? given : { key: given, state: "failed" };
      checkSelection(selection);
      return retry(selectorTo("retry its jobs"), ...(await plan(selection, ["failed", "retrying"], options)));
    },
    async replay(selection, options) {
      checkStrictSelection(selection);
      return replay(selectorTo("replay its jobs"), ...(await plan(selection, ["done"], options)));
    },
    async erase(selection, options) {
      checkStrictSelection(selection);
      if (Object.keys(selection).length === 0) {
        throw usageError(
          "the selection is empty, so erase() would take every job. Give at least one field, such as `namespace`.",
        );
      }
      return erase(selectorTo("erase its jobs"), ...(await plan(selection, STATES, options)));
    },
    async remove(key) {
      checkValue("key", key, TEXT);
      return removeDeadLetter(selectorTo("remove a dead letter"), key);
    },
    pause: (options) => pause(selectorTo("store a pause").pauses, options),
    resume: (options) => resume(selectorTo("end a pause").pauses, options),
    check: () =>
      calls.to(
        "store a delivery now",
        CHECK_TIMEOUT_MS,
      )(async () => {
        await backend.assertRoom(0);
        await backend.steps.probe(hasLines);
      }),
  };
}
