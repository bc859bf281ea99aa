import type { ClaimState, Store } from "@partyflow-webhooks/core";
import { checkOptions, checkValue, hasMethod, onClient, usageError } from "@partyflow-webhooks/core/internal";
import { batched } from "./batched.js";
import { storedKey } from "./stored-key.js";

export interface IoRedis {
  defineCommand: unknown;
  isCluster?: boolean;
  pipeline(commands: unknown[][]): { exec(): Promise<[error: Error | null, result: unknown][] | null> };
  eval(script: string, keyCount: number, ...args: string[]): Promise<unknown>;
}

export interface NodeRedis {
  evalSha: unknown;
  eval(script: string, options: { keys: string[]; arguments: string[] }): Promise<unknown>;
}

export interface UpstashRedis {
  createScript: unknown;
  eval(script: string, keys: string[], args: string[]): Promise<unknown>;
}

export type RedisClient = IoRedis | NodeRedis | UpstashRedis;

export interface RedisStoreOptions {
  /** Added to the start of every key. Default: `partyflow:`. */
  prefix?: string;
}

// A claim that finds its own value succeeds, because a client may send it again after a reconnect.
const CLAIM = `local value = redis.call("GET", KEYS[1])
if value == "done" then return 2 end
if value and value ~= ARGV[1] then return 1 end
redis.call("SET", KEYS[1], ARGV[1], "PX", ARGV[2])
return 0`;
const STATES: ClaimState[] = ["claimed", "running", "done"];
const IF_OWNER = `if redis.call("GET", KEYS[1]) ~= ARGV[1] then return 0 end`;
const RENEW = `${IF_OWNER} return redis.call("PEXPIRE", KEYS[1], ARGV[2])`;
const RELEASE = `${IF_OWNER} return redis.call("DEL", KEYS[1])`;
// At `maxmemory` Redis refuses a SET, unless the script has written already. PEXPIRE is a write that it allows.
const COMPLETE = `redis.call("PEXPIRE", KEYS[1], ARGV[1]) redis.call("SET", KEYS[1], "done", "PX", ARGV[1]) return 1`;

type Evaluate = (script: string, key: string, args: string[]) => Promise<unknown>;

/** These look like clients that work, but return results through callbacks, so every call would seem to fail. */
function refuseCallbackClient(client: unknown): void {
  const { options, constructor: kind } = Object(client) as {
    options?: { legacyMode?: boolean };
    constructor?: { name: string };
  };
  if (options?.legacyMode || kind?.name === "RedisLegacyClient") {
    throw usageError(
      "`client` is node-redis in legacy mode, which works by callbacks. Give a client without legacy mode.",
    );
  }
}

/** ioredis writes each command to the socket by itself, which costs more than all else here. The other clients do not. */
function ioRedisEvaluator(client: IoRedis): Evaluate {
  // A Cluster's pipeline cannot span nodes.
  if (client.isCluster) return (script, key, args) => client.eval(script, 1, key, ...args);
  const send = batched(async (commands: unknown[][]) => (await client.pipeline(commands).exec()) ?? []);
  return async (script, key, args) => {
    const [error, result] = await send(["eval", script, 1, key, ...args]);
    if (error) throw error;
    return result;
  };
}

// EVAL, not EVALSHA: the scripts are short, and a flushed script cache then costs no second round trip.
function evaluatorOf(client: RedisClient): Evaluate | undefined {
  if (hasMethod(client, "defineCommand")) return ioRedisEvaluator(client as IoRedis);
  if (hasMethod(client, "createScript"))
    return (script, key, args) => (client as UpstashRedis).eval(script, [key], args);
  if (hasMethod(client, "evalSha")) {
    return (script, key, args) => (client as NodeRedis).eval(script, { keys: [key], arguments: args });
  }
  return undefined;
}

/**
 * Makes a store on Redis or Valkey. It takes a client or a Cluster of ioredis or node-redis, or Upstash's client.
 *
 * @example
 * ```ts
 * import { redisStore } from "@partyflow-webhooks/stores/redis";
 * import { Redis } from "ioredis";
 *
 * const store = redisStore(new Redis("redis://127.0.0.1:6379"));
 * ```
 * @throws {TypeError} If the client or an option is invalid.
 */
export function redisStore(client: RedisClient, options: RedisStoreOptions = {}): Store {
  refuseCallbackClient(client);
  const evaluate = evaluatorOf(client) as Evaluate;
  checkValue("client", client, {
    expected: "a client of ioredis, node-redis 4.6 or later, or @upstash/redis",
    test: () => evaluate !== undefined,
    isSensitive: true,
  });
  checkOptions(options, { prefix: { expected: "a string", test: (value) => typeof value === "string" } });
  const { prefix = "partyflow:" } = options;

  // Number() would read a client's null as 0, which means "claimed".
  const run = async (script: string, key: string, ...args: string[]): Promise<number> =>
    Number.parseInt(`${await evaluate(script, prefix + (await storedKey(key)), args)}`, 10);

  return onClient<Store>(client, {
    claim: async (key, owner, leaseMs) => STATES[await run(CLAIM, key, `run:${owner}`, `${leaseMs}`)] as ClaimState,
    renew: async (key, owner, leaseMs) => (await run(RENEW, key, `run:${owner}`, `${leaseMs}`)) === 1,
    complete: async (key, keepMs) => void (await run(COMPLETE, key, `${keepMs}`)),
    release: async (key, owner) => void (await run(RELEASE, key, `run:${owner}`)),
  });
}
