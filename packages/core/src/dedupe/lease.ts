import { ignoringFailure, sleep } from "../lib/async.js";
import { Watchdog } from "../lib/watchdog.js";
import type { Claims } from "./claims.js";

/** The result of marking a delivery as done or releasing it, after the last try. */
export interface Settled {
  /** Set if the store failed on every try. */
  failure?: { cause: unknown };
  /** What became of the claim while the handler ran, if it was anything unusual. */
  hint?: string;
}

const MAX_RENEWAL_MS = 10_000;
const FIRST_PAUSE_MS = 50;
const MAX_PAUSE_MS = 1000;

const LAPSED =
  "The lease ran out while the handler ran, so another copy of the delivery may have run at the same time. Check for a blocked event loop or a slow store, or raise `leaseSeconds`.";
const RETAKEN =
  "The claim was lost while the handler ran, and was then taken again. Check the store for a restart, a failover or eviction, and this process for a blocked event loop.";
const LOST =
  "The claim was lost to another run of this delivery, so `signal` was aborted. Check the store for a restart, a failover or eviction, and this process for a blocked event loop.";

export const claimLost = (): Error => new DOMException(LOST, "AbortError");

/** Holds a delivery's claims while its handler runs. It renews them, and then completes or releases them. */
export class Lease {
  readonly watchdog: Watchdog;
  readonly #claims: Claims;
  /** A claim is held for at least one lease, however short the time limit is. */
  readonly #giveUpAt: number;
  #heldUntil: number;
  #isRenewing = false;
  #isSettled = false;
  #hint: string | undefined;

  constructor(claims: Claims, maxHandlerMs: number, renews = true) {
    const { leaseMs } = claims.settings;
    const renewal = { everyMs: Math.min(leaseMs / 3, MAX_RENEWAL_MS), renew: () => this.#renew() };
    this.watchdog = new Watchdog(maxHandlerMs, renews ? renewal : undefined);
    this.#claims = claims;
    this.#heldUntil = Date.now() + leaseMs;
    this.#giveUpAt = Math.max(this.watchdog.abortAt, this.#heldUntil);
  }

  get owner(): string {
    return this.#claims.settings.owner;
  }

  /** Renews the claims until `settle` is called. At the time limit it stops, and calls `onOverdue`. */
  hold(onOverdue: () => void): void {
    this.watchdog.start(onOverdue, this.#giveUpAt);
  }

  /**
   * Marks the delivery as done, or frees it for a retry. It resolves after the first try. Further tries follow
   * while the lease lasts, and `onSettled` is called after the last. A handler that succeeds after its time
   * limit causes a second call, because its work still counts.
   */
  async settle(succeeded: boolean, onSettled: (settled: Settled) => void): Promise<void> {
    this.watchdog.stop();
    this.#isSettled = true;
    this.#noticeLapse();
    const send = this.#claims.settler(succeeded);
    try {
      await send();
    } catch (cause) {
      const retrying = this.#retry(send, cause).then((failure) => onSettled({ failure, hint: this.#hint }));
      this.#claims.settings.keepAlive?.(retrying);
      return;
    }
    onSettled({ hint: this.#hint });
  }

  async #renew(): Promise<void> {
    if (this.#isRenewing) return;
    this.#isRenewing = true;
    this.#noticeLapse();
    const until = Date.now() + this.#claims.settings.leaseMs;
    // If the store is down, the next renewal may get through.
    await ignoringFailure(async () => {
      const lost = await this.#claims.renew();
      if (lost.length === 0 || (await this.#retake(lost))) this.#heldUntil = until;
    });
    this.#isRenewing = false;
  }

  async #retake(keys: string[]): Promise<boolean> {
    if (this.#isSettled || Date.now() >= this.watchdog.abortAt) return false;
    const isOurs = (await this.#claims.retake(keys)) === "claimed";
    if (this.#isSettled) {
      // The handler ended meanwhile, and this new claim would block the retry for a whole lease.
      await this.#claims.release(keys);
      return false;
    }
    if (!isOurs) this.watchdog.controller.abort(claimLost());
    if (this.#hint !== LOST) this.#hint = isOurs ? RETAKEN : LOST;
    return isOurs;
  }

  #noticeLapse(): void {
    if (Date.now() > this.#heldUntil && this.#heldUntil < this.#giveUpAt) this.#hint ??= LAPSED;
  }

  async #retry(send: () => unknown, firstCause: unknown): Promise<Settled["failure"]> {
    let cause = firstCause;
    for (let pause = FIRST_PAUSE_MS; Date.now() + pause < this.#heldUntil; pause = Math.min(pause * 2, MAX_PAUSE_MS)) {
      await sleep(pause);
      try {
        await send();
        return undefined;
      } catch (error) {
        cause = error;
      }
    }
    return { cause };
  }
}
