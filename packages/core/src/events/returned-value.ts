import { hasMethod } from "../lib/values.js";

/**
 * A handler that returns a `Response` which is not 2xx has failed, exactly as if it had thrown. The `Response` is never
 * passed on, because it may be another service's. It is recognised by its shape, since a process can have several
 * `Response` classes.
 */
export function checkReturnedValue(returned: unknown): void {
  if (!hasMethod(returned, "arrayBuffer")) return;
  const { status } = returned as Response;
  if (typeof status !== "number" || (status >= 200 && status < 300)) return;
  throw new Error(
    `The handler returned a Response with the status ${status}, which counts as a failure. Fix what caused that status. To refuse the event for good, throw a PermanentError.`,
  );
}
