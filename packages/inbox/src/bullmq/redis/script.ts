import type { Queue } from "bullmq";

/** Its Lua has `prefix`, which every key of the queue starts with, `args`, and `text`, which is passed as it is. What it returns comes back as JSON. */
export type Script<Reply> = (args?: object, text?: string) => Promise<Reply>;

/** In JSON, Lua's empty list is an object. */
export const listOf = <T>(list: T[]): T[] => (Array.isArray(list) ? list : []);

/** A Lua script on the queue's connection. `library` has the functions that it calls. */
export function defineScript<Reply>(queue: Queue, name: string, library: string, body: string): Script<Reply> {
  const command = `partyflow:${name}`;
  const lua = `local prefix, args, text = KEYS[1], cjson.decode(ARGV[1]), ARGV[2]\n${library}\nreturn cjson.encode({(function()\n${body}\nend)()})`;
  // The keys take the script to the queue's node in a Cluster. The first never exists, so while the queue's slot moves
  // Redis refuses the whole script, which would otherwise see half of the keys, or fail after its first write.
  const keys = [queue.toKey(""), queue.toKey("meta")];
  let isDefined = false;
  return async (args = {}, text) => {
    const client = await queue.getBackend().client;
    if (!isDefined) client.defineCommand(command, { numberOfKeys: keys.length, lua });
    isDefined = true;
    return JSON.parse(await client.runCommand(command, [...keys, JSON.stringify(args), ...(text ? [text] : [])]))[0];
  };
}
