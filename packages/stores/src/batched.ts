/** Keeps a statement well under every database's limit on parameters. */
const MAX_CALLS = 32;

const runtime = globalThis as { navigator?: { userAgent?: string }; setImmediate?: (work: () => void) => void };

// Taken now, so that a test's fake timers cannot hold a statement back.
const afterThisTurn = runtime.setImmediate ?? queueMicrotask;

/**
 * Makes a function whose calls in one turn of the event loop share one call of `send`, which resolves to a result for
 * each. Both keys of a delivery then share one statement or one write to the socket. Under load, several deliveries share it.
 */
export function batched<Call, Result>(send: (calls: Call[]) => Promise<Result[]>): (call: Call) => Promise<Result> {
  // A Worker must not await the I/O of another request, and nothing here can tell two requests apart.
  if (runtime.navigator?.userAgent === "Cloudflare-Workers") return async (call) => (await send([call]))[0] as Result;

  let open: { calls: Call[]; results: Promise<Result[]> } | undefined;
  return async (call) => {
    if (!open || open.calls.length === MAX_CALLS) {
      const calls: Call[] = [];
      const results = new Promise<void>((resolve) => afterThisTurn(resolve)).then(() => {
        if (open?.calls === calls) open = undefined;
        return send(calls);
      });
      open = { calls, results };
    }
    const position = open.calls.push(call) - 1;
    return (await open.results)[position] as Result;
  };
}
