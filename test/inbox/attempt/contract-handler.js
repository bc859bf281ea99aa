// It runs in Node and in workerd. An event's `data.does` says what the handler does with it.
import { createRouter, PermanentError, RetryAfterError } from "@partyflow-webhooks/core";

export const CONTRACT = { retrySeconds: [1, 0], maxHandlerSeconds: 0.3 };

const fail = (error = new Error("a bug")) => Promise.reject(error);

const behaviours = {
  works() {},
  fails: () => fail(),
  "fails once": ({ attempt }) => attempt === 1 && fail(),
  "asks for a wait that is no number": () => fail(new RetryAfterError(Number.NaN)),
  "fails for good": () => fail(new PermanentError("no")),
  "returns a router": () => createRouter(),
  "stops at its signal": ({ signal }) => new Promise((resolve) => signal.addEventListener("abort", resolve)),
  "never ends": () => new Promise(() => {}),
  "never reads its signal, and succeeds late": () => new Promise((resolve) => setTimeout(resolve, 500)),
};

export function contractHandler() {
  const seen = { runs: 0, results: [], lastAttempts: [] };
  return {
    seen,
    handler(delivery) {
      seen.runs++;
      seen.lastAttempts.push(delivery.isLastAttempt);
      return behaviours[delivery.event.data.does](delivery);
    },
    onResult: (result) => seen.results.push({ ...result, error: result.error?.message }),
  };
}
