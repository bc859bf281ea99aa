import type { EventEmitter } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { PostgresConnection, PostgresPoolConfig } from "bullmq";
import { NEEDS_MIGRATION } from "../server/diagnosis.js";
import peers from "../server/peers.cjs";
import { guardAgainstDeadlocks } from "./deadlocks.js";
import { prepareSchema, type SchemaOptions } from "./schema.js";
import { endIdleSessions } from "./settings.js";

const PAUSE_MS = 500;
/** Every statement waits while the schema is checked, so one that keeps failing must not cause a check each time. */
const CHECK_AGAIN_MS = 2000;

/**
 * BullMQ's own connection checks the schema once, and keeps a failure for ever, so a server that was down at the start
 * would stay out of reach. No option changes that, and a pool of our own that retried would fix the schema to `bullmq`.
 * Hence this subclass, which overrides public methods only.
 * https://github.com/taskforcesh/bullmq/blob/v6.9.0/src/postgres/postgres-connection.ts
 */
export function openConnection(settings: PostgresPoolConfig, schemaOptions: SchemaOptions): PostgresConnection {
  class RetryingConnection extends peers.loadBullMq().PostgresConnection {
    #ready: Promise<void> | undefined;
    #checkedAt = 0;

    constructor() {
      super(settings);
      guardAgainstDeadlocks(this.pool);
      // The address may now lead to a database without the tables, or another version may have replaced the functions.
      (this.pool as unknown as EventEmitter).on("release", (error?: { code?: string }) => {
        if (!NEEDS_MIGRATION.test(error?.code ?? "") || Date.now() - this.#checkedAt < CHECK_AGAIN_MS) return;
        this.#checkedAt = Date.now();
        this.#ready = undefined;
      });
    }

    /** BullMQ awaits this before each statement. */
    override waitUntilReady(): Promise<void> {
      this.#ready ??= this.#keepTrying();
      return this.#ready;
    }

    /** Otherwise a worker waits for up to an hour between looks, and one lost notification costs as much. */
    override get hasListenClientKeepAlive(): boolean {
      return false;
    }

    async #keepTrying(): Promise<void> {
      while (!this.isClosing) {
        try {
          return await this.#prepare();
        } catch (error) {
          if (this.isClosing) return;
          this.emit("error", error);
          await sleep(PAUSE_MS);
        }
      }
    }

    async #prepare(): Promise<void> {
      const client = await this.pool.connect();
      // Without a listener, pg ends the process if the connection breaks now. The query rejects as well.
      client.on("error", () => {});
      try {
        await prepareSchema(client, this.schema, schemaOptions);
        await endIdleSessions(client, this.pool);
      } finally {
        client.release(true);
      }
    }
  }
  return new RetryingConnection();
}
