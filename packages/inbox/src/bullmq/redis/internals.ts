// Everything that the inbox does to BullMQ on Redis without its public API. BullMQ is pinned to one version for this reason.
//
// - This file lets our scripts call BullMQ's own, and read its record of a job. The API moves a job in a separate call,
//   but a move must change the job and its lines together. https://github.com/taskforcesh/bullmq/tree/v6.9.0/src/commands
// - steps.ts writes a job's data, history, priority and log in that same step, and checks its lease. The API checks nothing.
//   https://github.com/taskforcesh/bullmq/blob/v6.9.0/src/commands/updateData-1.lua
// - reads.ts goes through BullMQ's keys. The API reads every body, pages by offset, and does not tell when a job is due.
//   https://github.com/taskforcesh/bullmq/blob/v6.9.0/src/classes/queue-getters.ts
// - clients.ts replaces `duplicate` on a worker's client, which BullMQ calls for the connection on which it waits for jobs.
//   It has no option for that connection's timeout. https://github.com/taskforcesh/bullmq/blob/v6.9.0/src/classes/worker.ts
// - migration.ts rewrites a job's history, and ../work/internals.ts has what both servers' workers need.
import peers from "../server/peers.cjs";

/** The scripts of BullMQ's that ours can call, as `bullmq.promote(KEYS, ARGV)`. */
const SCRIPTS = [
  "promote",
  "moveToDelayed",
  "reprocessJob",
  "changePriority",
  "removeJob",
  "moveJobFromActiveToWait",
] as const;

export function bullMqScripts(): string {
  const scripts = peers.loadBullMqScripts();
  const functions = SCRIPTS.map((name) => `function bullmq.${name}(KEYS, ARGV)\n${scripts[name]?.content}\nend`);
  return `local bullmq = {}\n${functions.join("\n")}`;
}

export const READ_JOBS = `
-- Nil if there is no such job. One that is waiting or active has no queueState yet, because telling them apart costs more.
local function readJob(id)
  local storedAt, finishedAt, starts, progress, attempts, stalls, failedReason = unpack(redis.call(
    "HMGET", prefix .. id, "timestamp", "finishedOn", "ats", "progress", "atm", "stc", "failedReason"))
  if not storedAt then return nil end
  local job = {id = id, storedAt = tonumber(storedAt), starts = tonumber(starts) or 0, attempts = tonumber(attempts) or 0,
    stalls = tonumber(stalls) or 0, failedReason = failedReason or nil, finishedAt = tonumber(finishedAt),
    history = progress and string.sub(progress, 1, 1) == "{" and cjson.decode(progress) or {}}
  if finishedAt then
    -- A job that was completed after a failure has its reason too.
    job.queueState = failedReason and redis.call("ZSCORE", prefix .. "failed", id) and "failed" or "completed"
    return job
  end
  local score = redis.call("ZSCORE", prefix .. "delayed", id)
  if not score then return job end
  -- The low 12 bits of the score break ties.
  job.queueState, job.dueAt = "delayed", math.floor(score / 0x1000)
  if job.history.parkedAtStart == job.starts then job.delayedFor = job.history.parkedFor
  elseif job.starts == 0 then job.delayedFor = "hold"
  else job.delayedFor = "retry" end
  return job
end

local activeIds
local function isActive(id)
  if not activeIds then
    activeIds = {}
    for _, each in ipairs(redis.call("LRANGE", prefix .. "active", 0, -1)) do activeIds[each] = true end
  end
  return activeIds[id] == true
end

-- Beside our jobs and those that something else has added, there are keys such as "wait", which are not hashes.
local function isJobKey(id) return string.sub(id, 1, 2) == "k-" and not string.find(id, ":") or redis.call("TYPE", prefix .. id).ok == "hash" end`;

export const MOVE_JOBS = `
local function keys(...)
  local all = {...}
  for i, name in ipairs(all) do all[i] = prefix .. name end
  return all
end

local function leaseOf(id) return redis.call("GET", prefix .. id .. ":lock") end

local function promote(id)
  bullmq.promote(keys("delayed", "wait", "paused", "meta", "prioritized", "active", "pc", "events", "marker"), {prefix, id})
end

-- BullMQ queues a promoted job last. This moves it ahead of the jobs that were stored after it. It compares at most 50 jobs.
local function promoteInOrder(job)
  local wait, older = prefix .. "wait", {}
  promote(job.id)
  if redis.call("LINDEX", wait, 0) ~= job.id then return end
  redis.call("LPOP", wait)
  while #older < 50 do
    local first = redis.call("LINDEX", wait, -1)
    if not first or (tonumber(redis.call("HGET", prefix .. first, "timestamp")) or 0) > job.storedAt then break end
    table.insert(older, 1, redis.call("RPOP", wait))
  end
  redis.call("RPUSH", wait, job.id, unpack(older))
end

-- For a job that has a priority, BullMQ's script sets no marker, so no idle worker would wake. See pushBackJobWithPriority in
-- https://github.com/taskforcesh/bullmq/blob/v6.9.0/src/commands/moveJobFromActiveToWait-9.lua
local function handBack(id, token)
  local all = keys("active", "wait", "stalled", "paused", "meta", "limiter", "prioritized", "marker", "events")
  if bullmq.moveJobFromActiveToWait(all, {id, token, prefix .. id}) < 0 then return "lost" end
  redis.call("ZADD", prefix .. "marker", 0, "0")
  return "moved"
end

local function delay(id, token, now, ms)
  local all = keys("marker", "active", "prioritized", "delayed", id, "events", "meta", "stalled", "wait", "limiter", "pc")
  bullmq.moveToDelayed(all, {prefix, now, id, token, ms, "1", "", "0"})
end

-- Queues a job that is delayed, failed or completed. With "1" for afresh, one that had ended counts its attempts from 0.
local function enqueue(job, afresh)
  if job.queueState == "delayed" then return promote(job.id) end
  local all = keys(job.id, "events", job.queueState, "wait", "meta", "active", "marker", "prioritized", "pc")
  local result = job.queueState == "failed" and "failedReason" or "returnvalue"
  bullmq.reprocessJob(all, {job.id, "LPUSH", result, job.queueState, afresh, afresh})
end

local function changePriority(id, priority)
  bullmq.changePriority(keys("wait", "paused", "meta", "prioritized", "active", "pc", "marker"), {priority, prefix, id, "0"})
end

local function removeJob(id) return bullmq.removeJob(keys(id, "repeat"), {id, "1", prefix}) == 1 end`;
