import { setTimeout as sleep } from "node:timers/promises";
import { isPermanent, isRefusal } from "./diagnosis.js";
import type { Call } from "./timed-calls.js";

const PAUSE_MS = 200;

/** A worker's own calls to the server. Nobody is waiting for them, so they outlast an outage. */
export class RetriedCalls {
  readonly #waiting = new Set<(error: Error) => void>();
  #closed: Error | undefined;

  constructor(private readonly onProblem: (error: unknown) => void) {}

  /** It rejects only if BullMQ refuses the call, if trying again cannot help, or after `giveUp()`. */
  readonly call: Call = async (work) => {
    for (;;) {
      try {
        return await this.#untilClosed(work);
      } catch (error) {
        if (this.#closed || isRefusal(error)) throw error;
        this.onProblem(error);
        if (isPermanent(error)) throw error;
        await sleep(PAUSE_MS);
      }
    }
  };

  giveUp(): void {
    this.#closed = new Error("The inbox was closed before its server took the call. Close it once the server is back.");
    for (const reject of this.#waiting) reject(this.#closed);
  }

  #untilClosed<T>(work: () => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      if (this.#closed) throw this.#closed;
      this.#waiting.add(reject);
      work()
        .then(resolve, reject)
        .then(() => this.#waiting.delete(reject));
    });
  }
}
