// A fetch handler on a fake clock.
import { createFetchHandler } from "@partyflow-webhooks/core";
import { afterEach, beforeEach, vi } from "vitest";
import { SCHEMES, SECRET, toRequest } from "../support/requests.js";

export function useFakeClock() {
  beforeEach(() =>
    vi.useFakeTimers({ toFake: ["Date", "setTimeout", "clearTimeout", "setInterval", "clearInterval"] }),
  );
  afterEach(() => vi.useRealTimers());
}

export const sleep = (seconds) => new Promise((resolve) => setTimeout(resolve, seconds * 1000));

export function receiver(options, defaults = { secret: SECRET }) {
  const handler = vi.fn(options?.handler);
  const results = [];
  const fetch = createFetchHandler({
    ...defaults,
    scheme: SCHEMES,
    onResult: (result) => results.push(result),
    ...options,
    handler,
  });
  const send = async (request) => {
    const { error, duplicate } = await (await fetch(toRequest(request))).json();
    return error ?? (duplicate ? "duplicate" : "ran");
  };
  return { send, handler, results, fetch };
}

/** Lets real I/O run, then moves the fake clock. */
export async function pass(seconds) {
  for (let i = 0; i < 5; i++) await new Promise(setImmediate);
  await vi.advanceTimersByTimeAsync(seconds * 1000);
}
