import { ignoringFailure, within } from "@partyflow-webhooks/core/internal";
import type { BackendFactory, PostgresPoolConfig, PostgresQueueBackend, Queue, Worker } from "bullmq";
import type { Backend, BackendOptions } from "../backend.js";
import peers from "../server/peers.cjs";
import { openConnection } from "./connection.js";
import { keepListening } from "./heartbeat.js";
import { postgresInternals } from "./internals.js";
import { postgresIndex } from "./lines.js";
import { postgresQuery } from "./query.js";
import { prepareSchema } from "./schema.js";
import { poolSettingsOf } from "./settings.js";
import { Sockets } from "./sockets.js";

const CLOSE_MS = 500;

/** `given` is the settings of a pg pool, with BullMQ's `schema`, `migrate` and `skipVersionCheck`. */
export function postgresBackend(
  given: PostgresPoolConfig,
  { name, telemetry, mustExist, needsLines }: BackendOptions,
): Backend {
  const bullmq = peers.loadBullMq("pg");
  const sockets = new Sockets(given);
  const connection: PostgresPoolConfig = { ...poolSettingsOf(given), stream: () => sockets.open() };
  const schemaOptions = {
    mayMigrate: !mustExist && given.migrate !== false && !given.skipMigrations,
    skipVersionCheck: given.skipVersionCheck,
    needsLines,
  };

  const factory: BackendFactory<PostgresQueueBackend, PostgresPoolConfig> = (_name, options, role) => {
    const opened = openConnection(connection, (client, schema) => prepareSchema(client, schema, schemaOptions));
    // BullMQ counts the live workers by this name on their listening connections.
    const listenerName = role?.withBlockingConnection ? name : undefined;
    return new bullmq.PostgresQueueBackend(opened, name, options, true, listenerName);
  };

  const queue = new bullmq.Queue(name, { connection, telemetry, skipMetasUpdate: mustExist }, factory);
  const query = postgresQuery(queue.getBackend().connection);
  return {
    queue: queue as unknown as Queue,
    index: postgresIndex(name, query),
    internals: postgresInternals(name, query),
    reached: queue.waitUntilReady(),
    assertRoom() {},
    startWorker(processor, options) {
      const worker = new bullmq.Worker(name, processor, { ...options, connection, telemetry }, factory);
      worker.waitUntilReady().then(() => keepListening(worker.getBackend().connection, options.lockDuration));
      return worker as unknown as Worker;
    },
    async close(workersClosed) {
      await ignoringFailure(() => within(Promise.allSettled([workersClosed, queue.close()]), CLOSE_MS));
      sockets.destroy();
    },
  };
}
