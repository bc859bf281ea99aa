// The inbox's own connections to Redis. Each is a copy of the user's client or settings, with what it needs to recover.
import type { EventEmitter } from "node:events";
import { hasMethod, type Log, usageError } from "@partyflow-webhooks/core/internal";
import { ignored, warnIfUrlWins } from "../server/diagnosis.js";
import peers from "../server/peers.cjs";

interface RedisSettings {
  retryStrategy?: ((tries: number) => unknown) | null;
  reconnectOnError?: ((error: Error) => unknown) | null;
  socketTimeout?: number;
  redisOptions?: RedisSettings;
  [name: string]: unknown;
}

/** The part of ioredis's `Redis` and `Cluster` that is used here. */
interface IoRedis extends EventEmitter {
  isCluster?: boolean;
  options: RedisSettings;
  stream?: { unref(): void };
  nodes?(): IoRedis[];
  duplicate(settings?: RedisSettings | [], clusterSettings?: RedisSettings): IoRedis;
  disconnect(): void;
}

export interface RedisClients {
  forQueue(): object;
  forWorker(): object;
  disconnect(): void;
}

/** How long an idle worker waits in one command. BullMQ reconnects if the response is a second late. */
export const BLOCK_SECONDS = 10;
/** After the wait above, a worker can meet a second silent connection, and both together must stay under 20 s. */
const SILENCE_MS = 7000;

const reconnectWait = (tries: number): number => Math.min(tries * 100, 1000);

const DEFAULTS = { host: "127.0.0.1", retryStrategy: reconnectWait, maxRetriesPerRequest: null };
const FOR_EVERY_CLIENT = {
  // BullMQ would connect a lazy client at once, and never again if that failed.
  lazyConnect: false,
  // Otherwise a command that a broken connection has cut off never gets a response.
  autoResendUnfulfilledCommands: true,
  disconnectTimeout: 200,
  // BullMQ reads the replies in their usual forms.
  stringNumbers: false,
  replyMapping: "legacy",
};
/** Failing fast suits `add`, which has a sender waiting. A worker's commands must wait for the server. */
const FOR_A_WORKER = { maxRetriesPerRequest: null, enableOfflineQueue: true, commandTimeout: undefined };

export function openClients(given: object, log: Log): RedisClients {
  const isClient = hasMethod(given, "connect");
  // BullMQ has adapters for some other clients, such as node-redis. They are used as they are.
  if (isClient && !hasMethod(given, "evalsha"))
    return { forQueue: () => given, forWorker: () => given, disconnect() {} };
  const template = isClient ? (given as IoRedis) : templateOf(given as RedisSettings, log);
  const settings = (template.isCluster ? template.options.redisOptions : template.options) ?? {};
  checkSettings({ ...template.options, ...settings }, log);
  const recovery = recoveryOf(settings, template.isCluster === true, log);
  const opened: IoRedis[] = [];

  function letProcessEnd(): void {
    const [ofQueue] = opened as [IoRedis];
    for (const node of ofQueue.nodes?.() ?? [ofQueue]) node.stream?.unref();
  }

  function open(own: RedisSettings): IoRedis {
    const redisOptions = { ...settings, ...FOR_EVERY_CLIENT, ...recovery, ...own };
    const { enableOfflineQueue = template.options.enableOfflineQueue } = own;
    const client = template.isCluster
      ? template.duplicate([], { lazyConnect: false, scaleReads: "master", enableOfflineQueue, redisOptions })
      : template.duplicate(redisOptions);
    // BullMQ reports the errors, until it is closed.
    client.on("error", () => {});
    opened.push(client);
    return client;
  }

  return {
    forQueue() {
      const client = open({});
      client.on("error", (error) => warnOfDatabase(error, log));
      // An app that only receives may close its own client and not the inbox. Its process must still end.
      template.setMaxListeners(template.getMaxListeners() && template.getMaxListeners() + 1);
      template.on("end", letProcessEnd);
      return client;
    },
    forWorker() {
      const client = open(FOR_A_WORKER);
      // BullMQ calls this to make the connection on which it waits for jobs. Silence is normal on that connection.
      client.duplicate = (single, cluster) => {
        const { connectionName } = cluster?.redisOptions ?? (single as RedisSettings);
        return open({ ...FOR_A_WORKER, connectionName, socketTimeout: (BLOCK_SECONDS + 2) * 1000 });
      };
      return client;
    },
    disconnect() {
      template.off("end", letProcessEnd);
      for (const client of opened) client.disconnect();
    },
  };
}

/** A client that never connects. It only merges the URL with the settings, by ioredis's own rules. */
function templateOf({ url, ...settings }: RedisSettings, log: Log): IoRedis {
  const Redis = peers.loadIoRedis() as new (...earlierWins: unknown[]) => IoRedis;
  const template = new Redis({ lazyConnect: true }, url || undefined, { ...DEFAULTS, ...settings });
  warnIfUrlWins(settings, template.options, log);
  return template;
}

function checkSettings(settings: RedisSettings, log: Log): void {
  if (settings.keyPrefix) {
    throw usageError(
      "`keyPrefix` hides the jobs from BullMQ's scripts, so none would run. Remove it, and keep apps apart by the inbox's `name`.",
    );
  }
  if (settings.autoResendUnfulfilledCommands === false) {
    log.notice(ignored("`autoResendUnfulfilledCommands: false`", "A worker would hang after a reconnect. Remove it."));
  }
  if (settings.ssl)
    log.notice(ignored("`connection.ssl`", "That is a setting of pg. For Redis, use `tls` or rediss://."));
  if (settings.schema) log.notice(ignored("`connection.schema`", "Redis has no schemas. Use the inbox's `name`."));
}

function recoveryOf(settings: RedisSettings, isCluster: boolean, log: Log): RedisSettings {
  const socketTimeout = settings.socketTimeout ?? SILENCE_MS;
  // A Cluster finds a new primary, and reconnects to its nodes, by itself.
  if (isCluster) return { socketTimeout };
  return {
    socketTimeout,
    // After a failover, the old primary stays connected as a replica.
    reconnectOnError: (error) => settings.reconnectOnError?.(error) || error.message.includes("READONLY"),
    retryStrategy(tries) {
      const wait = settings.retryStrategy?.(tries);
      if (typeof wait === "number") return wait;
      log.notice(ignored("a `retryStrategy` that gives up", "It keeps reconnecting. Return a number."));
      return reconnectWait(tries);
    },
  };
}

/** ioredis carries on in database 0 when its SELECT is refused. */
function warnOfDatabase({ message }: Error, log: Log): void {
  if (!/DB index is out of range|SELECT is not allowed/.test(message)) return;
  log.notice("Redis has no database with the number given, so the inbox uses database 0. Correct the URL, or `db`.");
}
