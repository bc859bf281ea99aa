import type { Queue } from "bullmq";
import { unlessRefused } from "../server/diagnosis.js";
import { type Internals, type JobLocation, PAGE_SIZE, type QueueState } from "../server/internals.js";
import { redisScript } from "./script.js";

type Located = [id: string, state: QueueState, storedAt: string, delayedScore?: string];

/** ARGV[1] is the prefix of the queue's keys. A job is a hash with a timestamp. */
const LOCATE_FUNCTION = `local prefix, active = ARGV[1], {}
for _, id in ipairs(redis.call("LRANGE", prefix .. "active", 0, -1)) do active[id] = true end
local function locate(id)
  local storedAt = redis.pcall("HGET", prefix .. id, "timestamp")
  if type(storedAt) ~= "string" then return false end
  if active[id] then return {id, "active", storedAt} end
  for _, state in ipairs({"completed", "delayed", "failed"}) do
    local score = redis.call("ZSCORE", prefix .. state, id)
    if score then return {id, state, storedAt, score} end
  end
  return {id, "waiting", storedAt}
end`;

/** Lua for whether a job is waiting or active. A line's step asks this of its next job, which saves a round trip a job. */
export const IS_QUEUED_FUNCTION = `local function isQueued(prefix, id)
  local storedAt, finishedAt = unpack(redis.call("HMGET", prefix .. id, "timestamp", "finishedOn"))
  return storedAt and not finishedAt and not redis.call("ZSCORE", prefix .. "delayed", id)
end`;

/** A key with a further colon belongs to a job, as its lock and its log do. */
const SCAN = `${LOCATE_FUNCTION}
local cursor, keys = unpack(redis.call("SCAN", ARGV[2], "MATCH", ARGV[3], "COUNT", ${PAGE_SIZE}))
local found = {}
for _, key in ipairs(keys) do
  local id = string.sub(key, #prefix + 1)
  local located = not string.find(id, ":") and locate(id)
  if located then table.insert(found, located) end
end
return {cursor, found}`;

/** A page ends only where the time changes. */
const FAILED_BETWEEN = `${LOCATE_FUNCTION}
local failed, after = prefix .. "failed", "(" .. ARGV[2]
local last = redis.call("ZRANGEBYSCORE", failed, after, ARGV[3], "WITHSCORES", "LIMIT", ${PAGE_SIZE}, 1)[2] or ARGV[3]
local found = {}
for _, id in ipairs(redis.call("ZRANGEBYSCORE", failed, after, last)) do
  local located = locate(id)
  if located then table.insert(found, located) end
end
return {last, found}`;

/** A job that has no progress is read as having 0. */
const COMPARE_AND_SET = `if redis.call("EXISTS", KEYS[1]) == 0 or (redis.call("HGET", KEYS[1], ARGV[1]) or "0") ~= ARGV[2] then return 0 end
redis.call("HSET", KEYS[1], ARGV[1], ARGV[3])
return 1`;

/** With two keys, as in cluster mode BullMQ's scripts fail unless all are in one slot. */
const PROBE_WRITE = 'redis.call("SET", KEYS[2], "") redis.call("DEL", KEYS[2])';

/** KEYS are the limiter and the queue's settings. BullMQ pauses by a count that no limit allows. */
const EXTEND_PAUSE = `local isInForce = tonumber(redis.call("GET", KEYS[1]) or 0) >= tonumber(redis.call("HGET", KEYS[2], "max") or 1)
if isInForce and redis.call("PTTL", KEYS[1]) >= tonumber(ARGV[1]) then return end
redis.call("SET", KEYS[1], ARGV[2], "PX", ARGV[1])`;

/** The low 12 bits of a delayed job's score break ties. */
const SCORES_A_MILLISECOND = 0x1000;

const locationOf = ([id, state, storedAt, score]: Located): JobLocation => ({
  id,
  state,
  storedAt: Number(storedAt),
  dueAt: state === "delayed" ? Math.floor(Number(score) / SCORES_A_MILLISECOND) : undefined,
});

export function redisInternals(queue: Queue): Internals {
  // In a Cluster, a key takes a script to the queue's node.
  const [prefix, meta] = [queue.toKey(""), queue.toKey("meta")];
  const locate = redisScript<Located | null>(queue, "locate", `${LOCATE_FUNCTION} return locate(ARGV[2])`);
  const extendPause = redisScript<void>(queue, "extendPause", EXTEND_PAUSE);
  const scan = redisScript<[string, Located[]]>(queue, "scan", SCAN);
  const failedBetween = redisScript<[string, Located[]]>(queue, "failedBetween", FAILED_BETWEEN);
  const compareAndSet = redisScript<number>(queue, "compareAndSet", COMPARE_AND_SET);
  const probeWrite = redisScript<unknown>(queue, "probeWrite", PROBE_WRITE);

  return {
    async locate(id) {
      const located = await locate([meta], prefix, id);
      return located ? locationOf(located) : undefined;
    },
    promote: (id) => unlessRefused(queue.getBackend().promote(id)),
    extendPause: (ms) => extendPause([queue.toKey("limiter"), meta], ms, Number.MAX_SAFE_INTEGER),
    async scan(cursor = "0") {
      const [next, found] = await scan([meta], prefix, cursor, `${prefix.replace(/[\\*?[\]]/g, "\\$&")}*`);
      return { locations: found.map(locationOf), next: next === "0" ? undefined : next };
    },
    async failedBetween(after, until) {
      const [last, found] = await failedBetween([meta], prefix, after, until);
      return { locations: found.map(locationOf), last: Number(last) };
    },
    async compareAndSet(id, field, expected, value) {
      return (await compareAndSet([queue.toKey(id)], field, JSON.stringify(expected), JSON.stringify(value))) === 1;
    },
    probeWrite: async () => void (await probeWrite([meta, queue.toKey("partyflow:probe")])),
  };
}
