// At `maxmemory`, Redis refuses the script that takes a job too, so a backlog that filled it could never drain.
import type { Awaitable } from "@partyflow-webhooks/core";
import { ignoringFailure } from "@partyflow-webhooks/core/internal";
import type { Queue } from "bullmq";
import { type Script, scriptsOn } from "../server/redis-script.js";

/** Kept free for BullMQ's event log and the workers' buffers: a quarter of a small server, and no more than this. */
const MAX_RESERVE_BYTES = 32 * 2 ** 20;
/** A finished job can take more than it did with a short body. */
const RESERVE_BYTES_A_JOB = 512;
/** What Redis needs for a job beside its body. */
const JOB_OVERHEAD_BYTES = 1500;
/** Other receivers are adding too, so each spends only a part of the room before it looks again. */
const SHARE_OF_ROOM = 1 / 16;
const MAX_ALLOWANCE_BYTES = 2 ** 20;
const MAX_SAMPLE_AGE_MS = 1000;

export class MemoryGuard {
  readonly #queue: Queue;
  readonly #info: Script<string>;
  #allowance = 0;
  #sampledAt = 0;
  #sampling: Promise<{ room: number }> | undefined;

  constructor(queue: Queue) {
    this.#queue = queue;
    // In a script, so that in a Cluster it reaches the queue's own node.
    this.#info = scriptsOn(queue)("memory", 'return redis.call("INFO", "memory")');
  }

  assertRoom(bodyBytes: number): Awaitable<void> {
    const bytes = bodyBytes + JOB_OVERHEAD_BYTES;
    this.#allowance -= bytes;
    if (this.#allowance < 0 || Date.now() - this.#sampledAt > MAX_SAMPLE_AGE_MS) return this.#assertBySample(bytes);
  }

  /** If something else has filled the server, BullMQ's event log makes way, so that the workers can start on the backlog. */
  relieve(error: unknown): void {
    if (String(error).includes("OOM")) ignoringFailure(() => this.#queue.trimEvents(0));
  }

  async #assertBySample(bytes: number): Promise<void> {
    this.#sampling ??= this.#measureRoom().then((room) => {
      this.#sampling = undefined;
      this.#sampledAt = Date.now();
      this.#allowance = Math.min(room * SHARE_OF_ROOM, MAX_ALLOWANCE_BYTES);
      return { room };
    });
    // The calls that wait for one sample share its room.
    const sample = await this.#sampling;
    if (sample.room < bytes) throw new Error("Redis is close to maxmemory.");
    sample.room -= bytes;
    this.#allowance -= bytes;
  }

  /** Unlimited if the server will not say, or makes room by eviction. A `volatile-` policy can evict no job. */
  async #measureRoom(): Promise<number> {
    try {
      const info = await this.#info();
      const field = (name: string): number => Number(new RegExp(`^${name}:(\\d+)`, "m").exec(info)?.[1] ?? 0);
      const limit = field("maxmemory");
      if (limit === 0 || info.includes("maxmemory_policy:allkeys-")) return Infinity;
      const backlog = await this.#queue.getJobCountByTypes("waiting", "prioritized", "delayed");
      const reserve = Math.min(limit / 4, MAX_RESERVE_BYTES) + backlog * RESERVE_BYTES_A_JOB;
      return limit - reserve - (field("used_memory") - field("mem_not_counted_for_evict"));
    } catch {
      return Infinity;
    }
  }
}
