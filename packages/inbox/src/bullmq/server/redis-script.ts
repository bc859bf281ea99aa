import type { Queue } from "bullmq";

/**
 * A script's Lua has `prefix`, which every key of the queue starts with, `args` with `args.now`, and `text`, which is
 * passed as it is. Its result comes back as JSON.
 */
export type Script<Reply> = (args?: object, text?: string) => Promise<Reply>;

type DefineScript = <Reply>(name: string, body: string) => Script<Reply>;

/** In JSON, Lua's empty list is an object. */
export const listOf = <T>(list: T[]): T[] => (Array.isArray(list) ? list : []);

/** Defines Lua scripts on the queue's connection. `library` has the functions that they call. */
export const scriptsOn =
  (queue: Queue, ...library: string[]): DefineScript =>
  (name, body) => {
    const command = `partyflow:${name}`;
    const lua = `local prefix, args, text = KEYS[1], cjson.decode(ARGV[1]), ARGV[2]\n${library.join("\n")}\nreturn cjson.encode({(function()\n${body}\nend)()})`;
    // The keys take the script to the queue's node in a Cluster. The first never exists, so while the queue's slot moves
    // Redis refuses the whole script. Otherwise the script would see half of the keys, or fail after its first write.
    const keys = [queue.toKey(""), queue.toKey("meta")];
    let isDefined = false;
    return async (args, text) => {
      const client = await queue.getBackend().client;
      if (!isDefined) client.defineCommand(command, { numberOfKeys: keys.length, lua });
      isDefined = true;
      const json = JSON.stringify({ ...args, now: Date.now() });
      return JSON.parse(await client.runCommand(command, [...keys, json, ...(text ? [text] : [])]))[0];
    };
  };
