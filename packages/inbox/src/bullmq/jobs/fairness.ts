const HALF_LIFE_MS = 60_000;
const MAX_NAMES = 10_000;
/** BullMQ's limit. A job with a lower number starts first. */
const MAX_PRIORITY = 2 ** 21 - 1;

/** Counts each name's recent deliveries. A name that is forgotten to make room has been quiet the longest. */
export class RecentTraffic {
  readonly #counts = new Map<string, { count: number; at: number }>();

  /** Notes one more delivery, and gives its priority. */
  add(name: string): number {
    const now = performance.now();
    const last = this.#counts.get(name);
    const count = 1 + (last ? last.count * 2 ** ((last.at - now) / HALF_LIFE_MS) : 0);
    this.#counts.delete(name);
    this.#counts.set(name, { count, at: now });
    if (this.#counts.size > MAX_NAMES) this.#counts.delete(this.#counts.keys().next().value as string);
    return Math.min(Math.round(count), MAX_PRIORITY);
  }
}
