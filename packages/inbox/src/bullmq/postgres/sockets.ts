import { Socket } from "node:net";
import type { PostgresPoolConfig } from "bullmq";

const CONNECT_EVERY_MS = 1000 / 15;
const DEFAULT_POOL_SIZE = 10;

/**
 * The sockets of one inbox. pg's pool drops a connection after any error and opens the next at once, which would
 * flood a server that is failing. So beyond what it takes to fill the pools, connections are spaced out.
 */
export class Sockets {
  readonly #open = new Set<Socket>();
  readonly #create: () => Socket;
  readonly #burstMs: number;
  #nextConnectAt = 0;

  constructor({ stream, max }: PostgresPoolConfig) {
    this.#create = typeof stream === "function" ? (stream as () => Socket) : () => new Socket();
    // The queue's pool, a worker's pool, and its listener.
    this.#burstMs = (2 * (Number(max) || DEFAULT_POOL_SIZE) + 1) * CONNECT_EVERY_MS;
  }

  open(): Socket {
    const socket = this.#create();
    const connect = socket.connect.bind(socket) as (...args: unknown[]) => Socket;
    socket.connect = (...args: unknown[]) => {
      const waitMs = this.#reserve();
      if (waitMs <= 0) return connect(...args);
      const timer = setTimeout(() => socket.destroyed || connect(...args), waitMs);
      return socket.once("close", () => clearTimeout(timer));
    };
    this.#open.add(socket);
    return socket.once("close", () => this.#open.delete(socket));
  }

  destroy(): void {
    for (const socket of this.#open) socket.destroy();
  }

  /** A token bucket. It gives the wait until the connection's turn. */
  #reserve(): number {
    const now = performance.now();
    this.#nextConnectAt = Math.max(this.#nextConnectAt, now) + CONNECT_EVERY_MS;
    return this.#nextConnectAt - now - this.#burstMs;
  }
}
