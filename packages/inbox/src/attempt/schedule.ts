import { PermanentError, RetryAfterError } from "@partyflow-webhooks/core";
import { askedWaitOf, leastWaitOf, type Rule } from "@partyflow-webhooks/core/internal";

const LATE_WAITS = [1, 2, 4, 8, 8].map((hours) => hours * 3600);

/** Twelve attempts, over about 24 hours. */
export const DEFAULT_RETRY_SECONDS: readonly number[] = [5, 15, 60, 300, 900, 1800, ...LATE_WAITS];

export const RETRY_SECONDS: Rule = {
  expected: "a list of the seconds to wait between attempts, such as [5, 60, 600]",
  test: (value) => Array.isArray(value) && value.every((wait) => Number.isFinite(wait) && wait >= 0),
};

/** A `RetryAfterError` asks for a `deferral`, which uses no attempt. */
export type Failure =
  | { kind: "retry"; error: unknown; seconds: number }
  | { kind: "deferral"; error: unknown; seconds: number; pause: boolean | "namespace" }
  | { kind: "dead letter"; error: unknown };

/** How an attempt ended, and so what becomes of its job. */
export type Outcome = { kind: "done"; hint?: string } | Failure;

/** A wait of 0 would call the service that asked for it as fast as it responds. */
const NO_WAIT_SECONDS = 1;

/** `usual` is the schedule's wait after this attempt, if it has one. */
export function outcomeOfFailure(error: unknown, usual: number | undefined, mayDefer: boolean): Failure {
  const { seconds, least = 0, pause = false, isPermanent } = requestOf(error);
  const asked = seconds === 0 ? NO_WAIT_SECONDS : seconds;
  if (asked !== undefined && mayDefer) return { kind: "deferral", error, seconds: asked, pause };
  if (usual === undefined || isPermanent) return { kind: "dead letter", error };
  return { kind: "retry", error, seconds: Math.max(usual, asked ?? least) };
}

/** Reads the wait and the pause that a thrown value asks for. Reading can throw, for example on a proxy. */
function requestOf(error: unknown): {
  seconds?: number;
  least?: number;
  pause?: boolean | "namespace";
  isPermanent?: boolean;
} {
  try {
    return {
      seconds: askedWaitOf(error),
      least: leastWaitOf(error),
      pause: error instanceof RetryAfterError && error.pause,
      isPermanent: error instanceof PermanentError,
    };
  } catch {
    return {};
  }
}
