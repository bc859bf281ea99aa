// Redis's part of ../migration/migrate.ts.
import type { Queue } from "bullmq";
import { type Migration, PAGE_SIZE } from "../backend.js";
import { MIGRATED, PARKED_BY_DELAY } from "../migration/migrate.js";
import { scriptsOn } from "../server/redis-script.js";
import { READ_JOBS } from "./internals.js";

/**
 * 0.2 and 0.3 kept `asleep` and the stamps beside the lines. They never expire, and they hold namespaces.
 * Every script begins with this, because a Redis that is full lets a script write once it has deleted something.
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

const FINISH = `
local cursor, stamps = unpack(redis.call("SCAN", args.cursor, "MATCH", args.pattern .. "partyflow:stamps:*", "COUNT", ${10 * PAGE_SIZE}))
for _, key in ipairs(stamps) do redis.call("DEL", key) end
if cursor ~= "0" then return cursor end
redis.call("HSET", prefix .. "meta", "${MIGRATED}", 1)`;

/** `pattern` matches the queue's prefix in a SCAN. */
export function redisMigration(queue: Queue, pattern: string): Migration {
  const script = scriptsOn(queue, READ_JOBS, DELETE_ASLEEP);
  const upgradeJobs = script<void>("upgradeJobs", UPGRADE_JOBS);
  const finish = script<string | undefined>("finishMigration", FINISH);
  return {
    upgradeJobs: (ids) => upgradeJobs({ ids, ...PARKED_BY_DELAY }),
    async finish(call) {
      for (let cursor: string | undefined = "0"; cursor !== undefined; ) {
        cursor = await call(() => finish({ cursor, pattern }));
      }
    },
  };
}
