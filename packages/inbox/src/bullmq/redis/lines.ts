// Lua for both kinds of line. This is a stored format: docs/reference/formats.md describes it.
// A line is a sorted set of "{position} {job id}" whose scores are 0, so that it sorts as text. The one with the turn has -1.
import { PAGE_SIZE } from "../backend.js";

export const READ_LINES = `
-- Slots have keys of their own, which a worker of release 0.2 does not sweep.
local function baseOf(kind) return prefix .. (kind == "slot" and "partyflow:slots:" or "partyflow:") end

local function lineOf(kind, name)
  if not name then return nil end
  local base = baseOf(kind)
  return {kind = kind, name = name, base = base, entries = base .. "line:" .. name}
end

local function split(member) return string.match(member, "^(%S*) (.*)") end

local function widthOf(line)
  return line.kind == "slot" and tonumber(redis.call("HGET", line.base .. "widths", line.name)) or 1
end

local function rankOf(line, position, id)
  return line and position and redis.call("ZRANK", line.entries, position .. " " .. id)
end

local function frontOf(line) return redis.call("ZRANGE", line.entries, 0, widthOf(line) - 1) end

-- What an entry at the front needs: "drop", "wake" or nothing.
local function needOf(line, member)
  local position, id = split(member)
  local job = readJob(id)
  if not job or job.finishedAt then return "drop" end
  local waitsElsewhere = job.delayedFor and job.delayedFor ~= "slot"
  if line.kind == "slot" and (waitsElsewhere or job.history.slot ~= position) then return "drop" end
  return job.delayedFor == line.kind and "wake" or nil
end`;

export const CHANGE_LINES = `
-- Release 0.2 reads the stamps and the sleepers of a conversation's line. Nothing else does.
local function setAsleep(line, member, untilMs)
  local sleeper = line.name .. string.match(member, " .*")
  if untilMs then redis.call("ZADD", line.base .. "asleep", untilMs, sleeper)
  else redis.call("ZREM", line.base .. "asleep", sleeper) end
end

-- It says whether the entry is new.
local function enter(line, member)
  local isNew = redis.call("ZADD", line.entries, "NX", 0, member) == 1
  if isNew then redis.call("ZADD", line.base .. "lines", 0, line.name) end
  if line.kind == "turn" then redis.call("HSET", line.base .. "stamps:" .. line.name, member, args.stamp) end
  return isNew
end

-- It gives how many entries are left.
local function drop(line, member)
  redis.call("ZREM", line.entries, member)
  if line.kind == "turn" then
    redis.call("HDEL", line.base .. "stamps:" .. line.name, member)
    setAsleep(line, member, nil)
  end
  local left = redis.call("ZCARD", line.entries)
  if left == 0 then redis.call("ZREM", line.base .. "lines", line.name) end
  if left == 0 and line.kind == "slot" then redis.call("HDEL", line.base .. "widths", line.name) end
  return left
end

-- In the body's text every quote is escaped, so none of it can pass for a field.
local function hasPlace(data, line, position)
  return string.find(data, '"line":"' .. line.name .. '"', 1, true) and string.find(data, '"position":"' .. position .. '"', 1, true)
end

local function advance(line)
  for _ = 1, ${PAGE_SIZE} do
    local hasDropped = false
    for _, member in ipairs(frontOf(line)) do
      local need, position, id = needOf(line, member), split(member)
      -- A receiver of release 0.2 enters a repeat at the repeat's place, which may not be the job's.
      if need == "wake" and line.kind == "turn" then
        if hasPlace(redis.call("HGET", prefix .. id, "data"), line, position) then setAsleep(line, member, nil) else need = "drop" end
      end
      if need == "wake" then promote(id) end
      if need == "drop" then drop(line, member) end
      hasDropped = hasDropped or need == "drop"
    end
    if not hasDropped then return false end
  end
  return true
end

-- Only a job at the front makes room, so erasing one behind it starts nobody, whatever stands in front.
-- If the line was no longer than its front, no job is parked in it.
local function leave(line, position, id)
  local rank = rankOf(line, position, id)
  if not rank then return end
  local width, left = widthOf(line), drop(line, position .. " " .. id)
  if rank < width and left >= width then advance(line) end
end`;
