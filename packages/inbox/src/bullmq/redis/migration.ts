// Redis's part of ../migration/migrate.ts.
import type { Queue } from "bullmq";
import { type Migration, PAGE_SIZE } from "../backend.js";
import { MIGRATED, PARKED_BY_DELAY } from "../migration/migrate.js";
import { scriptsOn } from "../server/redis-script.js";
import { CURSORS } from "./cursors.js";
import { READ_JOBS } from "./internals.js";

/**
 * 0.2 and 0.3 kept `asleep` and the stamps beside the lines. They never expire, and they hold namespaces.
 * Every script that changes old data begins with this, because a Redis that is full lets a script write once it has deleted something.
 */
const DELETE_ASLEEP = 'redis.call("DEL", prefix .. "partyflow:asleep")';

const UPGRADE_JOBS = `
if redis.call("HEXISTS", prefix .. "meta", "${MIGRATED}") == 1 then return end
for _, id in ipairs(args.ids) do
  local job = readJob(id)
  if job then
    local history, delay = job.history, tonumber(redis.call("HGET", prefix .. id, "delay")) or 0
    local isParked = job.delayedFor == "retry" and delay > args.overMs and delay <= args.upToMs
    local earlierStalls = history.stallsAtRequeue and 0 or job.stalls - math.max(job.starts - job.attempts, 0)
    if isParked then history.parkedFor, history.parkedAtStart = "turn", job.starts end
    if earlierStalls > 0 then history.stallsAtRequeue = earlierStalls end
    if isParked or earlierStalls > 0 then redis.call("HSET", prefix .. id, "progress", cjson.encode(history)) end
  end
end`;

/** BullMQ counts the jobs that were ever stored in `id`. */
const IS_DONE = `
if redis.call("EXISTS", prefix .. "meta", prefix .. "id") == 0 then redis.call("HSET", prefix .. "meta", "${MIGRATED}", 1) end
return redis.call("HEXISTS", prefix .. "meta", "${MIGRATED}") == 1`;

const FINISH = `
local cursor, stamps = unpack(redis.call("SCAN", ownCursor(), "MATCH", args.pattern .. "partyflow:stamps:*", "COUNT", ${10 * PAGE_SIZE}))
for _, key in ipairs(stamps) do redis.call("DEL", key) end
if cursor == "0" then redis.call("HSET", prefix .. "meta", "${MIGRATED}", 1) end
return nextCursor(cursor)`;

/** `pattern` matches the queue's prefix in a SCAN. */
export function redisMigration(queue: Queue, pattern: string): Migration {
  const script = scriptsOn(queue, READ_JOBS, CURSORS, DELETE_ASLEEP);
  const upgradeJobs = script<void>("upgradeJobs", UPGRADE_JOBS);
  const finish = script<string | undefined>("finishMigration", FINISH);
  return {
    isDone: scriptsOn(queue)("isMigrated", IS_DONE),
    upgradeJobs: (ids) => upgradeJobs({ ids, ...PARKED_BY_DELAY }),
    async finish(call) {
      let cursor: string | undefined;
      do cursor = await call(() => finish({ cursor, pattern }));
      while (cursor !== undefined);
    },
  };
}
