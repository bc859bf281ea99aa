import type { Queue } from "bullmq";
import { type Entry, type LineIndex, PARKED, type Place } from "../server/line-index.js";
import { IS_QUEUED_FUNCTION } from "./internals.js";
import { redisScript } from "./script.js";

type Reply = [member: string, score: string, stamp: string, wasParked?: number, isQueued?: number];

// A line is a sorted set whose scores are 0, so that its members sort as text. The one with the turn has -1.
const KEYS = "local entries, stamps, lines, asleep = unpack(KEYS)";
const NAMES = `${KEYS}
local line, member, stamp = unpack(ARGV)
local function sleeper(member) return line .. string.match(member, " .*") end`;

const ADD = `${NAMES}
local isNew = redis.call("ZADD", entries, "NX", 0, member) == 1
redis.call("HSET", stamps, member, stamp)
if isNew then redis.call("ZADD", lines, 0, line) end`;

const JOIN = `${ADD}
if isNew and ARGV[4] ~= "" then redis.call("ZADD", asleep, ARGV[4], sleeper(member)) end`;

const TAKE_TURN = `${ADD}
if redis.call("ZRANGE", entries, 0, 0)[1] ~= member then
  redis.call("ZADD", asleep, "${PARKED}", sleeper(member))
  return 0
end
redis.call("ZADD", entries, -1, member)
redis.call("ZREM", asleep, sleeper(member))
return 1`;

const LEAVE = `${NAMES}
${IS_QUEUED_FUNCTION}
if stamp == "" or redis.call("HGET", stamps, member) == stamp then
  redis.call("ZREM", entries, member)
  redis.call("HDEL", stamps, member)
  redis.call("ZREM", asleep, sleeper(member))
end
local first, score = unpack(redis.call("ZRANGE", entries, 0, 0, "WITHSCORES"))
if not first then
  redis.call("ZREM", lines, line)
  return false
end
local wasParked = tonumber(redis.call("ZSCORE", asleep, sleeper(first))) == ${PARKED}
if wasParked then redis.call("ZREM", asleep, sleeper(first)) end
local queued = isQueued(ARGV[4], string.match(first, " (.*)"))
return {first, score, redis.call("HGET", stamps, first), wasParked and 1 or 0, queued and 1 or 0}`;

const LIST = `${KEYS}
local found, listed = redis.call("ZRANGE", entries, 0, ARGV[1] - 1, "WITHSCORES"), {}
for i = 1, #found, 2 do table.insert(listed, {found[i], found[i + 1], redis.call("HGET", stamps, found[i])}) end
return listed`;

const LINES_AFTER = 'return redis.call("ZRANGEBYLEX", KEYS[1], "(" .. ARGV[1], "+", "LIMIT", 0, ARGV[2])';

const COUNT_ASLEEP = `local due = redis.call("ZCOUNT", KEYS[1], 0, ARGV[1])
return {redis.call("ZCARD", KEYS[1]) - due, due}`;

function entryOf(line: string, [member, score, stamp]: Reply): Entry {
  const space = member.indexOf(" ");
  return { line, position: member.slice(0, space), id: member.slice(space + 1), stamp, hasTurn: Number(score) < 0 };
}

export function redisIndex(queue: Queue): LineIndex {
  // Under the queue's own prefix, so that in a Cluster they share its slot.
  const key = (name: string): string => queue.toKey(`partyflow:${name}`);
  const keysOf = (line: string): string[] => [key(`line:${line}`), key(`stamps:${line}`), key("lines"), key("asleep")];

  function onEntry<T>(name: string, lua: string): (place: Place, stamp: string, ...rest: string[]) => Promise<T> {
    const script = redisScript<T>(queue, name, lua);
    return ({ line, position, id }, ...rest) => script(keysOf(line), line, `${position} ${id}`, ...rest);
  }
  const join = onEntry<void>("joinLine", JOIN);
  const takeTurn = onEntry<number>("takeTurn", TAKE_TURN);
  const leave = onEntry<Reply | null>("leaveLine", LEAVE);
  const list = redisScript<Reply[]>(queue, "listLine", LIST);
  const linesAfter = redisScript<string[]>(queue, "linesAfter", LINES_AFTER);
  const countAsleep = redisScript<[number, number]>(queue, "countAsleep", COUNT_ASLEEP);

  return {
    join: (place, heldUntil) => join(place, crypto.randomUUID(), `${heldUntil ?? ""}`),
    takeTurn: async (place) => (await takeTurn(place, crypto.randomUUID())) === 1,
    async leave(place, stamp = "") {
      const first = await leave(place, stamp, queue.toKey(""));
      return first ? { ...entryOf(place.line, first), wasParked: first[3] === 1, isQueued: first[4] === 1 } : undefined;
    },
    list: async (line, count) => (await list(keysOf(line), count)).map((reply) => entryOf(line, reply)),
    linesAfter: (line, count) => linesAfter([key("lines")], line, count),
    async countAsleep(now) {
      const [sleeping, due] = await countAsleep([key("asleep")], now);
      return { sleeping, due };
    },
  };
}
