import type { Log } from "@partyflow-webhooks/core/internal";
import type { ConnectionOptions, Queue } from "bullmq";
import type { Backend, BackendOptions } from "../backend.js";
import { redisPauses } from "../pauses/redis.js";
import peers from "../server/peers.cjs";
import { BLOCK_SECONDS, openClients } from "./clients.js";
import { MemoryGuard } from "./memory.js";
import { redisMigration } from "./migration.js";
import { redisReads } from "./reads.js";
import { redisSteps } from "./steps.js";

/** `given` is the options of ioredis, or the user's own client, which is never closed. */
export function redisBackend(given: object, { name, telemetry, log, pageSize }: BackendOptions): Backend {
  const bullmq = peers.loadBullMq();
  const clients = openClients(given, log);
  // In a Cluster, the braces keep all of a queue's keys on one node, as BullMQ's scripts need.
  const prefix = (given as { isCluster?: boolean }).isCluster ? "{bull}" : "bull";
  const queue = new bullmq.Queue(name, {
    connection: clients.forQueue() as ConnectionOptions,
    prefix,
    telemetry,
    // See `register` in ../migration/migrate.ts.
    skipMetasUpdate: true,
    // BullMQ's check of the server repeats a warning of eviction on every connection. We warn once instead.
    // https://github.com/taskforcesh/bullmq/blob/v6.9.0/src/classes/redis-connection.ts
    skipVersionCheck: true,
  });
  const memory = new MemoryGuard(queue);
  let skipVersionCheck = false;
  const reached = infoOf(queue).then((info) => {
    skipVersionCheck = !info.includes("maxmemory_policy:noeviction");
    warnOfDataLoss(info, log);
  });
  const pattern = queue.toKey("").replace(/[\\*?[\]]/g, "\\$&");
  const [steps, reads, pauses] = [redisSteps(queue), redisReads(queue, pattern, pageSize), redisPauses(queue)];
  const server = { queue, steps, reads, pauses, migration: redisMigration(queue, pattern) };
  return {
    ...server,
    reached,
    assertRoom: (bytes) => memory.assertRoom(bytes),
    forWorker: () => ({
      ...server,
      relieve: (error) => memory.relieve(error),
      start(processor, options) {
        const connection = clients.forWorker() as ConnectionOptions;
        const own = { connection, prefix, telemetry, skipVersionCheck, drainDelay: BLOCK_SECONDS };
        return new bullmq.Worker(name, processor, { ...options, ...own });
      },
    }),
    async close(workersClosed) {
      // Forced, because QUIT would wait for a server that is down. No call is still waiting by now.
      await Promise.allSettled([workersClosed, queue.getBackend().close(true), queue.close()]);
      clients.disconnect();
    },
  };
}

/** Empty if the server will not say, as some hosted ones do not. */
async function infoOf(queue: Queue): Promise<string> {
  try {
    return await (await queue.getBackend().client).info();
  } catch {
    return "";
  }
}

function warnOfDataLoss(info: string, log: Log): void {
  // The `volatile-` policies drop only keys that expire, and a job does not.
  const [, policy] = /^maxmemory_policy:(allkeys-[\w-]+)/m.exec(info) ?? [];
  if (policy) {
    log.notice(
      `Redis has the eviction policy ${policy}, so when it is full it drops jobs that the inbox has acknowledged. Set maxmemory-policy to noeviction.`,
    );
  }
  if (/^aof_enabled:0/m.test(info)) {
    log.notice(
      "Redis has no append-only file, so if it crashes it loses jobs that the inbox has acknowledged. Set appendonly to yes. If your provider has no such file, as ElastiCache has none, turn on its durability option or a replica with automatic failover, or keep the inbox in PostgreSQL.",
    );
  }
}
