// The pauses on Redis: one hash of records, by tenant.
import type { Queue } from "bullmq";
import type { PauseStore } from "../backend.js";
import { listOf, scriptsOn } from "../server/redis-script.js";
import { EVERYTHING } from "./pauses.js";

/** Lua for any script that reads a pause. */
export const READ_PAUSES = `
local pauses = prefix .. "partyflow:pauses"
local function isStopped() return redis.call("HEXISTS", prefix .. "meta", "paused") == 1 end
local function timesOf(record) return tonumber(string.match(record, "^%d+")), tonumber(string.match(record, '"operatorUntil":(%d+)')) end
local function pauseEndOf(tenant) return (timesOf(redis.call("HGET", pauses, tenant) or '0 "operatorUntil":0')) end
local function isGloballyPaused() return isStopped() or pauseEndOf("${EVERYTHING}") > args.now end`;

const READ = `
local records = args.tenants and {} or redis.call("HVALS", pauses)
for _, tenant in ipairs(args.tenants or {}) do records[#records + 1] = redis.call("HGET", pauses, tenant) or nil end
return {records = records, isStopped = isStopped()}`;

const EXTEND = `
local ends, operatorEnds = timesOf(redis.call("HGET", pauses, args.tenant) or '0 "operatorUntil":0')
redis.call("HSET", pauses, args.tenant,
  string.format("%.0f 0 %s%.0f}", math.max(ends, args["until"]), args.head, math.max(operatorEnds, args.operatorUntil)))`;

const END = `
local record = redis.call("HGET", pauses, args.tenant)
if not record then return end
local _, operatorEnds = timesOf(record)
local head = string.match(record, '{.*"operatorUntil":')
redis.call("HSET", pauses, args.tenant, string.format("0 0 %s%.0f}", head, math.min(operatorEnds, args.now)))`;

const PRUNE = `
local all = redis.call("HGETALL", pauses)
for i = 1, #all, 2 do
  local ends, operatorEnds = timesOf(all[i + 1])
  if ends < args.now and operatorEnds < args.operatorEndedBy then redis.call("HDEL", pauses, all[i]) end
end`;

export function redisPauses(queue: Queue): PauseStore {
  const script = scriptsOn(queue, READ_PAUSES);
  const read = script<{ records: string[]; isStopped: boolean }>("readPauses", READ);
  const extend = script<void>("extendPause", EXTEND);
  const end = script<void>("endPause", END);
  const prune = script<void>("prunePauses", PRUNE);
  return {
    read: (tenants) => read({ tenants }).then((found) => ({ ...found, records: listOf(found.records) })),
    extend: (tenant, given) => extend({ tenant, ...given }),
    end: (tenant) => end({ tenant }),
    prune: (operatorEndedBy) => prune({ operatorEndedBy }),
  };
}
