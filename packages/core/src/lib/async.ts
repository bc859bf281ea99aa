/** A value, or a promise of it. */
export type Awaitable<T> = T | PromiseLike<T>;

export const isPending = <T>(value: Awaitable<T>): value is PromiseLike<T> =>
  typeof (value as PromiseLike<T> | undefined)?.then === "function";

/** Like `Promise.all`, but it returns the list itself if none of the values is a promise. */
export const allOf = <T>(values: Awaitable<T>[]): Awaitable<T[]> =>
  values.some(isPending) ? Promise.all(values) : (values as T[]);

/** Ends a wait that went on for too long. */
export class TimeoutError extends Error {
  override name = "TimeoutError";
}

/** Rejects with a `TimeoutError` if `value` is a promise that is still pending after `ms`. */
export function within<T>(value: Awaitable<T>, ms: number): Awaitable<T> {
  if (!isPending(value)) return value;
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new TimeoutError(`No response within ${ms / 1000} s.`)), ms);
    Promise.resolve(value)
      .then(resolve, reject)
      .then(() => clearTimeout(timer));
  });
}

/** Runs `work` for its effect alone, when nothing more could be done about a failure. */
export async function ignoringFailure(work: () => unknown): Promise<void> {
  try {
    await work();
  } catch {}
}

/** Waits on `setTimeout`, so fake timers work. It rejects with the signal's reason. */
export function sleep(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const timer = setTimeout(wake, ms);
    function wake(): void {
      clearTimeout(timer);
      signal?.removeEventListener("abort", wake);
      if (signal?.aborted) reject(signal.reason);
      else resolve();
    }
    signal?.addEventListener("abort", wake);
  });
}

/** Counts work that has begun and not yet ended. */
export class PendingWork {
  #count = 0;
  readonly #waiting: (() => void)[] = [];

  get isIdle(): boolean {
    return this.#count === 0;
  }

  begin(): void {
    this.#count++;
  }

  end(): void {
    this.#count--;
    if (this.isIdle) for (const resolve of this.#waiting.splice(0)) resolve();
  }

  /** Resolves once no work is left. */
  async idle(): Promise<void> {
    if (!this.isIdle) await new Promise<void>((resolve) => this.#waiting.push(resolve));
  }
}
