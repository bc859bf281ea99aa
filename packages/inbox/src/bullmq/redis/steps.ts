// Each move's atomic step, as one script. backend.ts says what each does.
import type { Queue } from "bullmq";
import { PARK_MS, type Steps } from "../backend.js";
import { bullMqScripts, MOVE_JOBS, READ_JOBS } from "./internals.js";
import { CHANGE_LINES, READ_LINES } from "./lines.js";
import { defineScript, type Script } from "./script.js";

const THIS_JOB = `
local id, turns, slots = args.id, lineOf("turn", args.line), lineOf("slot", args.slots)
local key, member = id and prefix .. id, turns and args.position .. " " .. id

local function isFinished(data)
  if not string.find(data, '"finished":true', 1, true) then return false end
  local isJson, fields = pcall(cjson.decode, data)
  return isJson and fields.version == 1 and fields.finished == true
end

local function hasBody(data)
  return not isFinished(data) or string.find(data, '"text":"', 1, true) or string.find(data, '"base64":"', 1, true)
end

local function isAtFront(line, position)
  local rank = rankOf(line, position, id)
  return rank and rank < widthOf(line)
end

local function leaveAndComplete(job)
  leave(turns, args.position, id)
  leave(slots, job.history.slot, id)
  if job.queueState == "delayed" or job.queueState == "failed" then enqueue(job, "0") end
end`;

const JOIN = `
local job, data = readJob(id), redis.call("HGET", key, "data")
if not job or job.finishedAt or isFinished(data) or not hasPlace(data, turns, args.position) then return end
if enter(turns, member) and job.delayedFor == "hold" then setAsleep(turns, member, args.heldUntil) end`;

const ADMIT = `
local job = readJob(id)
if not job or leaseOf(id) ~= args.token then return "moved" end
if isFinished(redis.call("HGET", key, "data")) then return "finished" end
local history, reason, parkMs = job.history, nil, ${PARK_MS}
history.tenant = args.tenant

local pausedUntil, resumes = string.match(redis.call("HGET", prefix .. "partyflow:pauses", args.tenant) or "0 0", "^(%d+) (%d+)")
if turns then enter(turns, member) end
if tonumber(pausedUntil) > args.now then
  reason, parkMs, history.resumes = "pause", math.min(pausedUntil - args.now, parkMs), tonumber(resumes)
elseif turns and not isAtFront(turns, args.position) then
  reason = "turn"
end

if reason or not args.width then
  leave(slots, history.slot, id)
else
  if not (history.slot and redis.call("ZSCORE", slots.entries, history.slot .. " " .. id)) then
    local last = redis.call("ZRANGE", slots.entries, -1, -1)[1]
    history.slot = string.format("%016d", (last and split(last) or 0) + 1)
    enter(slots, history.slot .. " " .. id)
    redis.call("HSET", key, "progress", cjson.encode(history))
  end
  if tonumber(redis.call("HGET", slots.base .. "widths", slots.name)) ~= args.width then
    redis.call("HSET", slots.base .. "widths", slots.name, args.width)
    advance(slots)
  end
  if not isAtFront(slots, history.slot) then reason = "slot" end
end

if turns then setAsleep(turns, member, reason and "${Number.MAX_SAFE_INTEGER}") end
if not reason then
  if turns then redis.call("ZADD", turns.entries, -1, member) end
  return "run"
end
history.parkedFor, history.parkedAtStart = reason, job.starts
redis.call("HSET", key, "progress", cjson.encode(history), "priority", 0)
delay(id, args.token, args.now, parkMs)
-- What stands in front may be left from a crash, or from an older release.
if reason ~= "pause" then advance(reason == "turn" and turns or slots) end
return "moved"`;

const RELEASE = `
local job = readJob(id)
if not job or leaseOf(id) ~= args.token then return false end
if isFinished(redis.call("HGET", key, "data")) then return true end
local history = job.history
for name, value in pairs(args.history or {}) do history[name] = value end
redis.call("HSET", key, "progress", cjson.encode(history), "priority", 0)
if args.error then
  redis.call("DEL", key .. ":logs")
  redis.call("RPUSH", key .. ":logs", args.error)
end
leave(slots, history.slot, id)
return false`;

/** A job cannot be erased while its handler runs, so the worker that has it need not look before it writes the marker, which is `text`. */
const FINISH = `
if redis.call("EXISTS", key) == 0 then return true end
local lease = leaseOf(id)
local isOwn = lease == args.token
local data = not (isOwn and text) and redis.call("HGET", key, "data")
if not (data and isFinished(data)) then
  redis.call("HSET", key, "data", text or string.sub(data, 1, -2) .. ',"finished":true}', "priority", 0)
end
redis.call("DEL", key .. ":logs")
if lease and not isOwn then return false end
if turns or slots or not isOwn then leaveAndComplete(readJob(id)) end
return true`;

const ERASE = `
local job = readJob(id)
if not job then return "no body" end
local hadBody = hasBody(redis.call("HGET", key, "data"))
if not job.queueState and isActive(id) then
  -- One that stands behind another is only on its way to be parked, and admit will see its marker.
  local first = turns and frontOf(turns)[1]
  if not first or first == member then return hadBody and "running" or "no body" end
end
for _, kind in ipairs(args.spare) do
  if kind == "turn" and isAtFront(turns, args.position) or kind == "slot" and isAtFront(slots, job.history.slot) then return "spared" end
end
if hadBody then redis.call("HSET", key, "data", text) end
redis.call("DEL", key .. ":logs")
leaveAndComplete(job)
return hadBody and "erased" or "no body"`;

const REQUEUE = `
local job = readJob(id)
if not job or job.queueState ~= args.read.queueState or job.history.requeueId ~= args.read.requeueId then return false end
if job.delayedFor and job.delayedFor ~= "retry" then return false end
if job.queueState == "completed" then
  local data = redis.call("HGET", key, "data")
  if not hasBody(data) then return false end
  redis.call("HSET", key, "data", (string.gsub(data, ',"finished":true', "")))
end
redis.call("HSET", key, "progress", cjson.encode(args.history), "priority", 0)
enqueue(job, "1")
if turns then
  enter(turns, member)
  if not (args.keepsTurn and job.delayedFor) then redis.call("ZADD", turns.entries, 0, member) end
  advance(turns)
end
return true`;

const REMOVE = `
local job = readJob(id)
return job ~= nil and job.queueState == "failed" and removeJob(id)`;

const WAKE = `
for _, each in ipairs(args.ids) do
  local job = readJob(each)
  if job and job.delayedFor == args.reason then promote(each) end
end`;

const PRIORITIZE = `
for _, pair in ipairs(args.priorities) do
  if redis.call("HGET", prefix .. pair[1], "priority") == "0" then changePriority(pair[1], pair[2]) end
end`;

/** One write of each type that storing a job has, for an ACL can deny any of them. */
const PROBE = `
local probe = prefix .. "partyflow:probe"
for _, write in ipairs({{"INCR", probe}, {"HMSET", probe, 0, 0}, {"LPUSH", probe, 0}, {"ZADD", probe, 0, 0}, {"XADD", probe, "*", 0, 0}}) do
  redis.call(unpack(write))
  redis.call("DEL", probe)
end`;

export function redisSteps(queue: Queue): Steps {
  const library = [bullMqScripts(), READ_JOBS, MOVE_JOBS, READ_LINES, CHANGE_LINES, THIS_JOB].join("\n");
  const script = <Reply>(name: string, body: string): Script<Reply> => defineScript(queue, name, library, body);
  const join = script<void>("join", JOIN);
  const admit = script<"run" | "finished" | "moved">("admit", ADMIT);
  const release = script<boolean>("release", RELEASE);
  const finish = script<boolean>("finish", FINISH);
  const erase = script<"erased" | "running" | "spared" | "no body">("erase", ERASE);
  const requeue = script<boolean>("requeue", REQUEUE);
  const remove = script<boolean>("remove", REMOVE);
  const wake = script<void>("wake", WAKE);
  const repair = script<boolean>("repair", "return advance(lineOf(args.kind, args.name))");
  const prioritize = script<void>("prioritize", PRIORITIZE);
  const probe = script<void>("probe", PROBE);

  return {
    join: (job, heldUntil) => join({ ...job, heldUntil, stamp: crypto.randomUUID() }),
    admit: (job, given) => admit({ ...job, ...given, now: Date.now(), stamp: crypto.randomUUID() }),
    release: (job, given) => release({ ...job, ...given }),
    finish: (job, { token, marker }) => finish({ ...job, token }, JSON.stringify(marker)),
    erase: (job, { marker, spare }) => erase({ ...job, spare }, JSON.stringify(marker)),
    requeue: (job, given) => requeue({ ...job, ...given, stamp: crypto.randomUUID() }),
    remove: (id) => remove({ id }),
    wake: (ids, reason) => wake({ ids, reason }),
    repair: (kind, name) => repair({ kind, name }),
    prioritize: (priorities) => prioritize({ priorities }),
    probe: () => probe(),
  };
}
