const EVERY = 200;

export interface ProgressOptions {
  /** Called now and then with how many jobs have been acted on, and the most that can match. */
  onProgress?: (count: number, total: number) => void;
}

/** Counts the jobs that a command has acted on, and notes their `namespaces`. */
export class Progress {
  count = 0;
  #seen = 0;

  constructor(
    private readonly total: number,
    private readonly onProgress: ProgressOptions["onProgress"],
    private readonly namespaces?: Set<string>,
  ) {}

  add(hasActed: boolean, namespace?: string): void {
    if (hasActed) this.count++;
    if (hasActed && namespace !== undefined) this.namespaces?.add(namespace);
    if (++this.#seen % EVERY === 0) this.#tell();
  }

  finish(): number {
    if (this.#seen % EVERY !== 0) this.#tell();
    return this.count;
  }

  #tell(): void {
    this.onProgress?.(this.count, Math.max(this.total, this.count));
  }
}
