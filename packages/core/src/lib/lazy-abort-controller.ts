/** An `AbortController` that is made only if its signal is read, and so knows whether the work could have noticed. */
export class LazyAbortController {
  #controller: AbortController | undefined;
  #reason: Error | undefined;

  /** Made when it is first read, which is how we know that someone listens. */
  get signal(): AbortSignal {
    this.#controller ??= new AbortController();
    if (this.#reason) this.#controller.abort(this.#reason);
    return this.#controller.signal;
  }

  /** Only the first reason is kept. */
  abort(reason: Error): void {
    this.#reason ??= reason;
    this.#controller?.abort(this.#reason);
  }

  /** Throws if the signal was read and has aborted: work that returned normally may then have stopped early. */
  throwIfAbortObserved(): void {
    this.#controller?.signal.throwIfAborted();
  }
}
