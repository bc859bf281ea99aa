import type { Queue } from "bullmq";

export type RedisScript<Reply> = (keys: string[], ...args: (string | number)[]) => Promise<Reply>;

/** A Lua script on the queue's connection. It always takes the same number of keys. */
export function redisScript<Reply>(queue: Queue, name: string, lua: string): RedisScript<Reply> {
  const command = `partyflow:${name}`;
  let isDefined = false;
  return async (keys, ...args) => {
    const client = await queue.getBackend().client;
    if (!isDefined) client.defineCommand(command, { numberOfKeys: keys.length, lua });
    isDefined = true;
    return client.runCommand(command, [...keys, ...args.map(String)]);
  };
}
