import { hasMethod, isFunction } from "../lib/values.js";

export class ReturnedFunctionError extends TypeError {}

/**
 * Throws if what a handler returned shows that its work is not done: a function that nobody will call, or a `Response`
 * that is not 2xx. The `Response` is never passed on, because it may be another service's. It is recognised by its shape,
 * since a process can have several `Response` classes.
 */
export function checkReturnedValue(returned: unknown): void {
  if (isFunction(returned)) {
    throw new ReturnedFunctionError(
      "The handler returned a function, which is never called, so the delivery is not done. Pass the router itself, as in `handler: router`, and not `() => router`. If the function is only a by-product, return nothing.",
    );
  }
  if (!hasMethod(returned, "arrayBuffer")) return;
  const { status } = returned as Response;
  if (typeof status !== "number" || (status >= 200 && status < 300)) return;
  throw new Error(
    `The handler returned a Response with the status ${status}, which counts as a failure. Fix what caused that status. To refuse the event for good, throw a PermanentError.`,
  );
}
