import { idsOf, type Log, type LogEntry, publish } from "@partyflow-webhooks/core/internal";
import type { Attempt } from "./attempt.js";
import type { Outcome } from "./schedule.js";

/** What became of one attempt at a job. It is reported after the job has been moved. */
export interface JobResult {
  /**
   * `failed`: the job will be tried again. `dead_letter`: it will not, until you retry it. `deferred`: it runs again
   * without having used an attempt, because of a `RetryAfterError` or a shutdown.
   */
  outcome: "handled" | "failed" | "deferred" | "dead_letter";
  key: string;
  /** Counts from 1. */
  attempt: number;
  /** These four are absent if the job could not be read. Each is cut to 200 characters. */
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

export type Verdict = Pick<JobResult, "outcome" | "retryInSeconds" | "hint" | "error">;

const PAUSED = { true: ", and paused all workers", namespace: ", and paused its namespace", false: "" };

/** `howToRetry` ends the hint of a dead letter. */
export function verdictOf(outcome: Outcome, howToRetry: string): Verdict {
  if (outcome.kind === "done") return { outcome: "handled", hint: outcome.hint };
  const { error } = outcome;
  if (outcome.kind === "dead letter") {
    const hint = `The job is now a dead letter. Fix the cause of its error, and then ${howToRetry}.`;
    return { outcome: "dead_letter", hint, error };
  }
  const { seconds } = outcome;
  if (outcome.kind === "retry") {
    const hint = `The attempt failed, and the job runs again in ${seconds} s. See the error for the cause.`;
    return { outcome: "failed", retryInSeconds: seconds, hint, error };
  }
  const hint = `The handler deferred the job for ${seconds} s${PAUSED[`${outcome.pause}`]}. If that is frequent, lower \`concurrency\`.`;
  return { outcome: "deferred", retryInSeconds: seconds, hint, error };
}

/** Tells the log and `onResult` what became of an attempt. It never rejects. */
export type Report = (attempt: Attempt, verdict: Verdict) => Promise<void>;

export const createReport =
  (onResult: ((result: JobResult) => unknown) | undefined, log: Log): Report =>
  async ({ key, number, startedAt, delivery }, verdict) => {
    const { outcome, hint: message = "", error } = verdict;
    const fields = { outcome, key, attempt: number, ...idsOf(delivery), durationMs: Date.now() - startedAt };
    const level = outcome === "failed" || outcome === "dead_letter" ? "error" : "warn";
    const entry: LogEntry = { level, kind: `inbox ${outcome}`, scope: fields.namespace, fields, message, error };
    await publish(entry, log, () => onResult?.({ ...fields, ...verdict }));
  };
