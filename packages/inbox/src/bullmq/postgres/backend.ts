import { ignoringFailure, within } from "@partyflow-webhooks/core/internal";
import type {
  BackendFactory,
  PostgresConnection,
  PostgresPoolConfig,
  PostgresQueueBackend,
  Queue,
  Worker,
} from "bullmq";
import type { Backend, BackendOptions, Server } from "../backend.js";
import { postgresPauses } from "../pauses/postgres.js";
import peers from "../server/peers.cjs";
import { openConnection } from "./connection.js";
import { keepListening } from "./heartbeat.js";
import { postgresMigration } from "./migration.js";
import { createQuery } from "./query.js";
import { postgresReads } from "./reads.js";
import { poolSettingsOf } from "./settings.js";
import { Sockets } from "./sockets.js";
import { postgresSteps } from "./steps.js";

const CLOSE_MS = 500;

/** How an inbox reaches its database. The queue and each worker have a connection, which is a pool. */
export interface Database {
  /** For whoever reads them from `queue.opts`. */
  settings: PostgresPoolConfig;
  starting?: Promise<unknown>;
  connect(): PostgresConnection;
  /** Watches a worker's connection until it is closed. */
  watch?(connection: PostgresConnection, leaseMs: number): Promise<void>;
  close(): unknown;
}

/** `given` is the settings of a pg pool, with BullMQ's `schema`, `migrate` and `skipVersionCheck`. */
export function postgresServer(given: PostgresPoolConfig, { name, role, log }: BackendOptions): Database {
  const sockets = new Sockets(given);
  const settings: PostgresPoolConfig = { ...poolSettingsOf(given, log), stream: () => sockets.open() };
  const mayMigrate = role !== "command" && given.migrate !== false && !given.skipMigrations;
  const schemaOptions = { name, role, log, mayMigrate, skipVersionCheck: given.skipVersionCheck };
  return {
    settings,
    connect: () => openConnection(settings, schemaOptions),
    watch: (connection, leaseMs) => keepListening(connection, leaseMs, log),
    close: () => sockets.destroy(),
  };
}

export function postgresBackend(database: Database, { name, telemetry, pageSize }: BackendOptions): Backend {
  const bullmq = peers.loadBullMq();
  const on =
    (connection: PostgresConnection): BackendFactory<PostgresQueueBackend, PostgresPoolConfig> =>
    (_name, options, use) =>
      // BullMQ counts the live workers by this name on their listening connections.
      new bullmq.PostgresQueueBackend(connection, name, options, true, use?.withBlockingConnection ? name : undefined);

  const connection = database.connect();
  const queue = new bullmq.Queue(
    name,
    // See `register` in ../migration/migrate.ts.
    { connection: database.settings, telemetry, skipMetasUpdate: true },
    on(connection),
  );

  function serverOn(pool: PostgresConnection): Server {
    const query = createQuery(pool, name);
    const [steps, reads, pauses] = [postgresSteps(query), postgresReads(query, pageSize), postgresPauses(query)];
    return { queue: queue as unknown as Queue, steps, reads, pauses, migration: postgresMigration(query) };
  }

  return {
    ...serverOn(connection),
    reached: queue.waitUntilReady(),
    starting: database.starting,
    assertRoom() {},
    forWorker() {
      const own = database.connect();
      return {
        ...serverOn(own),
        start(processor, options) {
          const worker = new bullmq.Worker(
            name,
            processor,
            { ...options, connection: database.settings, telemetry },
            on(own),
          );
          worker.waitUntilReady().then(() => database.watch?.(own, options.lockDuration));
          return worker as unknown as Worker;
        },
      };
    },
    async close(workersClosed) {
      await ignoringFailure(() => within(Promise.allSettled([workersClosed, queue.close()]), CLOSE_MS));
      await database.close();
    },
  };
}
