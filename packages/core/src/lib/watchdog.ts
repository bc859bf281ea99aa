import { LazyAbortController } from "./lazy-abort-controller.js";

/** The longest that a timer can wait. */
const MAX_TIMER_MS = 2 ** 31 - 1;
const OVER_TIME_LIMIT = "The handler ran for longer than `maxHandlerSeconds`. Make it faster, or raise the limit.";

/** What has to be done again and again while the handler runs. */
interface Renewal {
  everyMs: number;
  renew(): void;
}

/**
 * The one timer that watches a running handler. `AbortSignal.timeout` cannot be cancelled, so it would keep a timer
 * for the whole time limit of every delivery. A timer shared by deliveries would die on Workers with the request that set it.
 */
export class Watchdog {
  /** The source of the handler's `signal`. */
  readonly controller = new LazyAbortController();
  readonly abortAt: number;
  #timer: (ReturnType<typeof setTimeout> & { unref?(): void }) | undefined;

  constructor(
    maxHandlerMs: number,
    private readonly renewal?: Renewal,
  ) {
    this.abortAt = Date.now() + maxHandlerMs;
  }

  /** Aborts the handler's signal at its time limit. It stops renewing at `giveUpAt`, and calls `onOverdue`. */
  start(onOverdue: (reason: Error) => void, giveUpAt: number = this.abortAt): void {
    const now = Date.now();
    const nextLimit = now < this.abortAt ? this.abortAt : giveUpAt;
    const waitMs = Math.min(this.renewal?.everyMs ?? MAX_TIMER_MS, nextLimit - now);
    this.#timer = setTimeout(() => this.#onTimer(onOverdue, giveUpAt), Math.ceil(waitMs));
    this.#timer.unref?.();
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  #onTimer(onOverdue: (reason: Error) => void, giveUpAt: number): void {
    const now = Date.now();
    if (now >= this.abortAt) {
      const reason = new DOMException(OVER_TIME_LIMIT, "TimeoutError");
      this.controller.abort(reason);
      if (now >= giveUpAt) return void onOverdue(reason);
    }
    this.renewal?.renew();
    this.start(onOverdue, giveUpAt);
  }
}
