import { tryJson } from "@partyflow-webhooks/core/internal";
import type { Queue } from "bullmq";
import { type JobRecord, MAX_PAGED_DATA_BYTES, type Reads } from "../backend.js";
import { READ_PAUSES } from "../pauses/redis.js";
import { listOf, scriptsOn } from "../server/redis-script.js";
import { CURSORS } from "./cursors.js";
import { READ_JOBS } from "./internals.js";
import { READ_LINES } from "./lines.js";

const RECORD = `
local function recordOf(id, states)
  local job = readJob(id)
  if not job then return nil end
  job.queueState = job.queueState or (isActive(id) and "active" or "waiting")
  if states and not string.find(states, job.queueState, 1, true) then return nil end
  if args.delayedFor and job.delayedFor ~= args.delayedFor then return nil end
  local key = prefix .. id
  job.hasLog = job.queueState ~= "completed" and redis.call("EXISTS", key .. ":logs") == 1
  if redis.call("HSTRLEN", key, "data") <= ${MAX_PAGED_DATA_BYTES} then job.data = redis.call("HGET", key, "data") or nil end
  return job
end`;

/** A key with a further colon belongs to a job, as its lock and its log do. */
const SCAN = `
local isOfDelayed, jobs = args.states == "delayed", {}
local cursor, found = unpack(isOfDelayed and redis.call("ZSCAN", prefix .. "delayed", ownCursor(), "COUNT", args.size)
  or redis.call("SCAN", ownCursor(), "MATCH", args.pattern .. "*", "COUNT", args.size))
for i = 1, #found, isOfDelayed and 2 or 1 do
  local id = isOfDelayed and found[i] or string.sub(found[i], #prefix + 1)
  if not string.find(id, ":") and isJobKey(id) then jobs[#jobs + 1] = recordOf(id, args.states) end
end
return {jobs = jobs, next = nextCursor(cursor)}`;

/** A page ends only where the time changes. */
const FAILED_BETWEEN = `
local failed, after, jobs = prefix .. "failed", "(" .. args.after, {}
local last = redis.call("ZRANGEBYSCORE", failed, after, args["until"], "WITHSCORES", "LIMIT", args.size, 1)[2] or args["until"]
for _, id in ipairs(redis.call("ZRANGEBYSCORE", failed, after, last)) do jobs[#jobs + 1] = recordOf(id) end
return {jobs = jobs, last = tonumber(last)}`;

/**
 * `args.cursor` has the place in each set or list that is still to be read. The list is read from the end where jobs are
 * added, so a change can make it repeat a job, but not skip one.
 */
const TALLY = `
local byReason, groups, next = {}, {}, nil
for name, from in pairs(args.cursor) do
  local cursor, found
  if name == "wait" then
    found = redis.call("LRANGE", prefix .. name, from, from + args.size - 1)
    cursor = #found == args.size and tostring(from + args.size) or "0"
  else
    cursor, found = unpack(redis.call("ZSCAN", prefix .. name, from, "COUNT", args.size))
  end
  if cursor ~= "0" then
    next = next or {}
    next[name] = cursor
  end
  for i = 1, #found, name == "wait" and 1 or 2 do
    local job = readJob(found[i])
    if job then
      local reason = job.delayedFor or ""
      if not byReason[reason] then
        byReason[reason] = {delayedFor = job.delayedFor, count = 0, oldest = job.storedAt}
        groups[#groups + 1] = byReason[reason]
      end
      local group = byReason[reason]
      group.count, group.oldest = group.count + 1, math.min(group.oldest, job.storedAt)
    end
  end
end
return {groups = groups, next = next}`;

const LINE = `
local found, entries = redis.call("ZRANGE", lineOf("turn", args.name).entries, 0, args.count - 1, "WITHSCORES"), {}
for i = 1, #found, 2 do
  local position, id = split(found[i])
  entries[#entries + 1] = {id = id, position = position, hasTurn = tonumber(found[i + 1]) < 0}
end
return entries`;

/** An idle inbox costs one command. */
const SWEEP = `
local pages = {}
if redis.call("EXISTS", baseOf("turn") .. "lines", baseOf("slot") .. "lines", pauses) == 0 then return {pages = pages, hasPauses = false} end
for kind, after in pairs(args.after) do
  local names, broken = redis.call("ZRANGEBYLEX", baseOf(kind) .. "lines", "(" .. after, "+", "LIMIT", 0, args.size), {}
  for _, name in ipairs(names) do
    local line, need = lineOf(kind, name), nil
    for _, member in ipairs(frontOf(line)) do need = need or needOf(line, member) end
    if need then broken[#broken + 1] = name end
  end
  pages[#pages + 1] = {kind = kind, last = names[args.size], broken = broken}
end
return {pages = pages, hasPauses = redis.call("EXISTS", pauses) == 1}`;

/** A job's priority is the high bits of its score. Jobs with none are in a list, whose end is its front. */
const QUEUE_ENDS = `
local function priorityAt(index)
  return math.floor((redis.call("ZRANGE", prefix .. "prioritized", index, index, "WITHSCORES")[2] or 0) / 0x100000000)
end
local ids, unranked = args.count > 0 and redis.call("LRANGE", prefix .. "wait", -args.count, -1) or {}, {}
for i = #ids, 1, -1 do
  local options, priority = unpack(redis.call("HMGET", prefix .. ids[i], "opts", "priority"))
  local name = priority == "0" and string.match(options or "", '"fairName":"(%x+)"')
  if name then unranked[#unranked + 1] = {id = ids[i], name = name} end
end
return {front = priorityAt(0), back = priorityAt(-1), unranked = unranked}`;

type ReplyOf<Name extends keyof Reads> = Awaited<ReturnType<Reads[Name]>>;

const withData = (job: JobRecord): JobRecord => Object.assign(job, { data: tryJson(job.data as string) });

/** `pattern` matches the queue's prefix in a SCAN, and `size` is the size of a page. */
export function redisReads(queue: Queue, pattern: string, size: number): Reads {
  const script = scriptsOn(queue, READ_JOBS, READ_PAUSES, READ_LINES, CURSORS, RECORD);
  const job = script<ReplyOf<"job">>("job", "return isJobKey(args.id) and recordOf(args.id) or nil");
  const scan = script<ReplyOf<"scan">>("scan", SCAN);
  const failedBetween = script<ReplyOf<"failedBetween">>("failedBetween", FAILED_BETWEEN);
  const tally = script<ReplyOf<"tally">>("tally", TALLY);
  const line = script<ReplyOf<"line">>("line", LINE);
  const sweep = script<ReplyOf<"sweep">>("sweep", SWEEP);
  const queueEnds = script<ReplyOf<"queueEnds">>("queueEnds", QUEUE_ENDS);

  return {
    async job(id) {
      const found = await job({ id });
      return found && withData(found);
    },
    async scan(states, cursor, delayedFor) {
      const { jobs, next } = await scan({ cursor, pattern, size, delayedFor, states: states.join() });
      return { jobs: listOf(jobs).map(withData), next };
    },
    async failedBetween(after, until) {
      const { jobs, last } = await failedBetween({ after, until, size });
      return { jobs: listOf(jobs).map(withData), last };
    },
    async tally(state, cursor = state === "delayed" ? { delayed: "0" } : { wait: "0", prioritized: "0" }) {
      // Only counts come back, so a page can be longer.
      const { groups, next } = await tally({ cursor, size: 4 * size });
      return { groups: listOf(groups), next };
    },
    line: async (name, count) => listOf(await line({ name, count })),
    async sweep(after) {
      const { pages, hasPauses } = await sweep({ after, size });
      return { pages: listOf(pages).map((page) => ({ ...page, broken: listOf(page.broken) })), hasPauses };
    },
    async queueEnds(count) {
      const ends = await queueEnds({ count });
      return { ...ends, unranked: listOf(ends.unranked) };
    },
  };
}
