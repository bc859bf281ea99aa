import type { Awaitable } from "@partyflow-webhooks/core";
import { hashKey } from "@partyflow-webhooks/core/internal";

const MAX_REMEMBERED = 1000;
const recent = new Map<string, string>();

/**
 * Format 1 stores a hash of each key: any id fits, and no signature or message text is kept.
 * A key is completed or released soon after it is claimed, so remembering the latest hashes saves half of the hashing.
 */
export const storedKey = (key: string): Awaitable<string> => recent.get(key) ?? hashAndRemember(key);

async function hashAndRemember(key: string): Promise<string> {
  const stored = await hashKey(key);
  if (recent.size === MAX_REMEMBERED) recent.clear();
  recent.set(key, stored);
  return stored;
}
