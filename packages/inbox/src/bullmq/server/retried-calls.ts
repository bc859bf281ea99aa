import { setTimeout as sleep } from "node:timers/promises";
import { isRefusal } from "../server/diagnosis.js";

const PAUSE_MS = 200;

/** A worker's own calls to the server. Nobody waits for their answer, so they outlast an outage. */
export class Persistence {
  readonly #onProblem: (error: unknown) => void;
  readonly #waiting = new Set<(error: Error) => void>();
  #closed: Error | undefined;

  constructor(onProblem: (error: unknown) => void) {
    this.#onProblem = onProblem;
  }

  /** Tries until the server answers. It rejects only if BullMQ refuses the call, or after `giveUp()`. */
  async call<T>(work: () => Promise<T>): Promise<T> {
    for (;;) {
      try {
        return await this.#untilClosed(work);
      } catch (error) {
        if (this.#closed || isRefusal(error)) throw error;
        this.#onProblem(error);
        await sleep(PAUSE_MS);
      }
    }
  }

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
