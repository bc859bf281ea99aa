import { callOnResult, createLog, idsOf, type Log } from "@partyflow-webhooks/core/internal";
import type { Attempt } from "./attempt.js";
import type { Outcome } from "./schedule.js";

/** What became of one attempt at a job. */
export interface JobResult {
  /** `failed`: it will be tried again. `dead_letter`: it will not, until you retry it. */
  outcome: "handled" | "failed" | "dead_letter";
  key: string;
  /** From 1. */
  attempt: number;
  /** Absent if the job could not be read. Each is cut to 200 characters. */
  namespace?: string;
  deliveryId?: string;
  eventId?: string;
  eventType?: string;
  durationMs: number;
  /** The wait until the next attempt. */
  retryInSeconds?: number;
  /** The likely cause and its fix. */
  hint?: string;
  /** What the handler threw. */
  error?: unknown;
}

type ResultFields = Pick<JobResult, "outcome" | "retryInSeconds" | "hint" | "error">;

/** Tells `onResult`, or else the log, what became of each attempt. */
export class JobReporter {
  readonly log: Log = createLog();
  readonly #onResult: ((result: JobResult) => unknown) | undefined;
  readonly #howToRetry: string;

  constructor(onResult: ((result: JobResult) => unknown) | undefined, howToRetry: string) {
    this.#onResult = onResult;
    this.#howToRetry = howToRetry;
  }

  /** It never rejects. */
  async report({ key, number, startedAt, delivery }: Attempt, outcome: Outcome): Promise<void> {
    const facts = { key, attempt: number, ...idsOf(delivery), durationMs: Date.now() - startedAt };
    const fields = this.#fieldsOf(outcome);
    const onResult = this.#onResult;
    const write = (hint: string, error: unknown): void => this.log(`inbox ${fields.outcome}`, facts, hint, error);
    if (onResult) await callOnResult(() => onResult({ ...facts, ...fields }), write);
    else if (fields.hint) write(fields.hint, fields.error);
  }

  #fieldsOf(outcome: Outcome): ResultFields {
    switch (outcome.kind) {
      case "done":
        return { outcome: "handled", hint: outcome.hint };
      case "retry": {
        const hint = `The attempt failed, and the job runs again in ${outcome.seconds} s. Fix what its error names.`;
        return { outcome: "failed", retryInSeconds: outcome.seconds, hint, error: outcome.error };
      }
      case "deferral": {
        const paused = { true: ", and paused all workers", namespace: ", and paused its namespace", false: "" }[
          `${outcome.pause}` as const
        ];
        const hint =
          outcome.hint ??
          `The handler deferred the job for ${outcome.seconds} s${paused}. If that is frequent, lower \`concurrency\`.`;
        return { outcome: "failed", retryInSeconds: outcome.seconds, hint, error: outcome.error };
      }
      case "dead letter": {
        const hint = `The job is now a dead letter. Fix what its error names, then ${this.#howToRetry}.`;
        return { outcome: "dead_letter", hint, error: outcome.error };
      }
    }
  }
}
