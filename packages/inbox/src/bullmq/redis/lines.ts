// Lua for both kinds of line. This is a stored format: docs/reference/formats.md describes it.
// A line is a sorted set of "{position} {job id}" whose scores are 0, so that it sorts as text. The one with the turn has -1.
import { PAGE_SIZE } from "../backend.js";

export const READ_LINES = `
local function baseOf(kind) return prefix .. (kind == "slot" and "partyflow:slots:" or "partyflow:") end

local function lineOf(kind, name)
  if not name then return nil end
  local base = baseOf(kind)
  return {kind = kind, name = name, base = base, entries = base .. "line:" .. name}
end

local function split(member) return string.match(member, "^(%S*) (.*)") end

local function capOf(line)
  return line.kind == "slot" and tonumber(redis.call("HGET", line.base .. "widths", line.name)) or 1
end

local function rankOf(line, position, id)
  return line and position and redis.call("ZRANK", line.entries, position .. " " .. id)
end

local function frontOf(line) return redis.call("ZRANGE", line.entries, 0, capOf(line) - 1) end

-- What an entry at the front needs: "drop", "wake" or nothing.
local function needOf(line, member)
  local position, id = split(member)
  local job = readJob(id)
  if not job or job.finishedAt then return "drop" end
  if job.delayedFor == line.kind and (line.kind == "turn" or job.history.slot == position) then return "wake", job end
  if line.kind == "turn" then return nil end
  if job.history.slot ~= position or job.delayedFor and job.delayedFor ~= "pause" then return "drop" end
  -- A paused job keeps its place. It is due when its pause ends, so it needs waking only if the pause was ended early.
  if job.delayedFor and job.dueAt > pauseEndOf(line.name) then return "wake", job end
end`;

export const CHANGE_LINES = `
local function enter(line, member)
  if redis.call("ZADD", line.entries, "NX", 0, member) == 1 then redis.call("ZADD", line.base .. "lines", 0, line.name) end
end

-- It returns how many entries are left.
local function drop(line, member)
  redis.call("ZREM", line.entries, member)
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
      local need, job = needOf(line, member)
      -- A job can be removed and stored again with another position, while its first entry remains. Waking the job
      -- for that entry would only park it again, so the entry is dropped.
      if need == "wake" and line.kind == "turn" then
        if hasPlace(redis.call("HGET", prefix .. job.id, "data"), line, split(member)) then promote(job.id) else need = "drop" end
      elseif need == "wake" then
        promoteInOrder(job)
      end
      if need == "drop" then drop(line, member) end
      hasDropped = hasDropped or need == "drop"
    end
    if not hasDropped then return "repaired" end
  end
  return "more to do"
end

-- Only a job at the front makes room, so erasing one behind it starts nobody, whatever stands in front.
-- If the line was no longer than its front, no job is parked in it.
local function leave(line, position, id)
  local rank = rankOf(line, position, id)
  if not rank then return end
  local cap, left = capOf(line), drop(line, position .. " " .. id)
  if rank < cap and left >= cap then advance(line) end
end`;
