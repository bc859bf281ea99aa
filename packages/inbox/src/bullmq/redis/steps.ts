// Each move's atomic step, as one script. backend.ts says what each does.
import type { Queue } from "bullmq";
import { PARK_MS, SLOTS_WITH_NO_CAP, type Steps } from "../backend.js";
import { READ_PAUSES } from "../pauses/redis.js";
import { scriptsOn } from "../server/redis-script.js";
import { bullMqScripts, MOVE_JOBS, READ_JOBS } from "./internals.js";
import { CHANGE_LINES, READ_LINES } from "./lines.js";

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
  return rank and rank < capOf(line)
end

local function leaveAndComplete(job)
  leave(turns, args.position, id)
  leave(slots, job.history.slot, id)
  if job.queueState == "delayed" or job.queueState == "failed" then enqueue(job, "0") end
end`;

const LIBRARY = [READ_JOBS, MOVE_JOBS, READ_PAUSES, READ_LINES, CHANGE_LINES, THIS_JOB];

const JOIN = `
local job, data = readJob(id), redis.call("HGET", key, "data")
if job and not job.finishedAt and not isFinished(data) and hasPlace(data, turns, args.position) then enter(turns, member) end`;

const ADMIT = `
local job = readJob(id)
if not job or leaseOf(id) ~= args.token then return "lost" end
if isFinished(redis.call("HGET", key, "data")) then return "finished" end
if isGloballyPaused() then return "paused" end
local history, reason, pauseEnd = job.history, nil, pauseEndOf(args.tenant)
local isPaused = pauseEnd > args.now
history.tenant = args.tenant

if turns then
  enter(turns, member)
  if not isAtFront(turns, args.position) then reason = "turn" end
end

if reason or not (args.cap or isPaused) then
  leave(slots, history.slot, id)
elseif not slots then
  return "needs slot"
else
  if not (history.slot and redis.call("ZSCORE", slots.entries, history.slot .. " " .. id)) then
    local last = redis.call("ZRANGE", slots.entries, -1, -1)[1]
    history.slot = string.format("%016d", (last and split(last) or 0) + 1)
    enter(slots, history.slot .. " " .. id)
    redis.call("HSET", key, "progress", cjson.encode(history))
  end
  local storedCap = tonumber(redis.call("HGET", slots.base .. "widths", slots.name))
  local cap = args.cap or storedCap or ${SLOTS_WITH_NO_CAP}
  if cap ~= storedCap then
    redis.call("HSET", slots.base .. "widths", slots.name, cap)
    advance(slots)
  end
  reason = not isAtFront(slots, history.slot) and "slot" or isPaused and "pause"
end

if not reason then
  if turns then redis.call("ZADD", turns.entries, -1, member) end
  return "run"
end
history.parkedFor, history.parkedAtStart = reason, job.starts
redis.call("HSET", key, "progress", cjson.encode(history), "priority", 0)
delay(id, args.token, args.now, reason == "pause" and math.min(pauseEnd - args.now, ${PARK_MS}) or ${PARK_MS})
-- What stands in front of it may be left over from a crash.
if reason ~= "pause" then advance(reason == "turn" and turns or slots) end
return "parked"`;

const RELEASE = `
local job = readJob(id)
if not job or leaseOf(id) ~= args.token then return "lost" end
if isFinished(redis.call("HGET", key, "data")) then return "finished" end
local history = job.history
for name, value in pairs(args.history or {}) do history[name] = value end
redis.call("HSET", key, "progress", cjson.encode(history), "priority", 0)
if args.error then
  redis.call("DEL", key .. ":logs")
  redis.call("RPUSH", key .. ":logs", args.error)
end
leave(slots, history.slot, id)
return "moved"`;

/**
 * `text` is the marker that replaces the job's data. An erased job has a marker already, which must be kept, so the data
 * is read first. That read is skipped for the worker that holds the lease, because a running job is never erased.
 */
const FINISH = `
if redis.call("EXISTS", key) == 0 then return "finished" end
local lease = leaseOf(id)
local isOwn = lease == args.token
local data = not (isOwn and text) and redis.call("HGET", key, "data")
if not (data and isFinished(data)) then
  redis.call("HSET", key, "data", text or string.sub(data, 1, -2) .. ',"finished":true}', "priority", 0)
end
redis.call("DEL", key .. ":logs")
if lease and not isOwn then return "lost" end
if turns or slots or not isOwn then leaveAndComplete(readJob(id)) end
return "finished"`;

const ERASE = `
local job = readJob(id)
if not job then return "changed" end
local state = job.queueState == "completed" and "done" or job.queueState == "failed" and "failed"
  or job.delayedFor == "retry" and "retrying" or not job.queueState and isActive(id) and "running" or "waiting"
if not string.find(table.concat(args.states, " "), state) then return "changed" end
local hadBody = hasBody(redis.call("HGET", key, "data"))
if state == "running" then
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
if not job or job.queueState ~= args.read.queueState or job.history.requeueId ~= args.read.requeueId then return "changed" end
if job.delayedFor and job.delayedFor ~= "retry" then return "changed" end
if job.queueState == "completed" then
  local data = redis.call("HGET", key, "data")
  if not hasBody(data) then return "changed" end
  redis.call("HSET", key, "data", (string.gsub(data, ',"finished":true', "")))
end
redis.call("HSET", key, "progress", cjson.encode(args.history), "priority", 0)
enqueue(job, "1")
if turns then
  enter(turns, member)
  if not (args.keepsTurn and job.delayedFor) then redis.call("ZADD", turns.entries, 0, member) end
  advance(turns)
end
return "moved"`;

const REMOVE = `
local job = readJob(id)
return job and job.queueState == "failed" and removeJob(id) and "moved" or "changed"`;

const HAND_BACK = "return handBack(id, args.token)";
const REPAIR = "return advance(lineOf(args.kind, args.name))";

const WAKE = `
for _, each in ipairs(args.ids) do
  local job = readJob(each)
  if job and job.delayedFor == args.reason then promote(each) end
end`;

const PRIORITIZE = `
for _, pair in ipairs(args.priorities) do
  if redis.call("HGET", prefix .. pair[1], "priority") == "0" then changePriority(pair[1], pair[2]) end
end`;

/** One write of each type that storing a job needs, because an ACL can deny any of them. */
const PROBE = `
local probe = prefix .. "partyflow:probe"
for _, write in ipairs({{"INCR", probe}, {"HMSET", probe, 0, 0}, {"LPUSH", probe, 0}, {"ZADD", probe, 0, 0}, {"XADD", probe, "*", 0, 0}}) do
  redis.call(unpack(write))
  redis.call("DEL", probe)
end`;

export function redisSteps(queue: Queue): Steps {
  const script = scriptsOn(queue, bullMqScripts(), ...LIBRARY);
  const all = { JOIN, ADMIT, RELEASE, HAND_BACK, FINISH, ERASE, REQUEUE, REMOVE, WAKE, REPAIR, PRIORITIZE, PROBE };
  const scripts = new Map(Object.entries(all).map(([name, body]) => [name, script(name, body)]));
  const run = <Reply>(name: keyof typeof all, args?: object, text?: string): Promise<Reply> =>
    scripts.get(name)?.(args, text) as Promise<Reply>;

  return {
    join: (job) => run("JOIN", job),
    admit: (job, given) => run("ADMIT", { ...job, ...given }),
    release: (job, given) => run("RELEASE", { ...job, ...given }),
    handBack: (id, token) => run("HAND_BACK", { id, token }),
    finish: (job, { token, marker }) => run("FINISH", { ...job, token }, JSON.stringify(marker)),
    erase: (job, { marker, ...given }) => run("ERASE", { ...job, ...given }, JSON.stringify(marker)),
    requeue: (job, given) => run("REQUEUE", { ...job, ...given }),
    remove: (id) => run("REMOVE", { id }),
    wake: (ids, reason) => run("WAKE", { ids, reason }),
    repair: (kind, name) => run("REPAIR", { kind, name }),
    prioritize: (priorities) => run("PRIORITIZE", { priorities }),
    probe: () => run("PROBE"),
  };
}
