import type { Queue } from "bullmq";
import { MAX_INTEGER, type PauseStore } from "../backend.js";
import { defineScript, type Script } from "./script.js";

/** BullMQ pauses by a count that no limit allows. */
const LIBRARY = `
local pauses, meta, limiter = prefix .. "partyflow:pauses", prefix .. "meta", prefix .. "limiter"
local PAUSED = "${Number.MAX_SAFE_INTEGER}"
local function limitedMs() return redis.call("GET", limiter) == PAUSED and math.max(redis.call("PTTL", limiter), 0) or 0 end`;

const READ = `
local found, records = redis.call("HGETALL", pauses), {}
for i = 1, #found, 2 do records[found[i]] = found[i + 1] end
local paused, max = unpack(redis.call("HMGET", meta, "paused", "max"))
return {records = records, isStopped = paused ~= false, limitedMs = max and limitedMs() or 0, hasOurLimit = max == "${MAX_INTEGER}"}`;

const SWAP = `
local current = redis.call("HGET", pauses, args.tenant) or nil
if current ~= args.before then return {isDone = false, current = current} end
if args.after then redis.call("HSET", pauses, args.tenant, args.after) else redis.call("HDEL", pauses, args.tenant) end
return {isDone = true}`;

const LIMIT = `
if not redis.call("HGET", meta, "max") then redis.call("HSET", meta, "max", "${MAX_INTEGER}", "duration", 1000) end
if limitedMs() < args.ms then redis.call("SET", limiter, PAUSED, "PX", args.ms) end`;

const UNLIMIT = `
if args.endsPause and limitedMs() > 0 then redis.call("DEL", limiter) end
if limitedMs() == 0 and redis.call("HGET", meta, "max") == "${MAX_INTEGER}" then redis.call("HDEL", meta, "max", "duration") end`;

export function redisPauses(queue: Queue): PauseStore {
  const script = <Reply>(name: string, body: string): Script<Reply> => defineScript(queue, name, LIBRARY, body);
  const swap = script<{ isDone: boolean; current?: string }>("swapPause", SWAP);
  const limit = script<void>("limit", LIMIT);
  const unlimit = script<void>("unlimit", UNLIMIT);
  return {
    read: script("readPauses", READ),
    swap: (tenant, before, after) => swap({ tenant, before, after }),
    limit: (ms) => limit({ ms }),
    unlimit: (endsPause) => unlimit({ endsPause }),
  };
}
