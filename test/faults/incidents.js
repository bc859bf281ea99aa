// Incidents that outlast the platform's patience, on a clock that runs `speed` times as fast.
import { setTimeout as sleep } from "node:timers/promises";
import { createFetchHandler } from "@partyflow-webhooks/core";
import { simulatePlatform } from "@partyflow-webhooks/core/testing";
import { createInbox } from "@partyflow-webhooks/inbox";
import { DEFAULT_RETRY_SECONDS } from "../../packages/inbox/dist/attempt/schedule.js";
import { event, SECRET } from "../support/requests.js";

// A quick answer takes real time, so the platform's 5 s are scaled only where the handler is slow.
export const INCIDENTS = {
  "a 2-hour bug, 1 message a minute": { messages: 120, gapSeconds: 60, bugSeconds: 7200, speed: 600 },
  "a 2-hour bug, 3 messages a minute": { messages: 360, gapSeconds: 20, bugSeconds: 7200, speed: 600 },
  "60 s of thought, 25 messages": { messages: 25, gapSeconds: 0, thinkSeconds: 60, speed: 10 },
};

/** Without `url` there is no inbox, which is the control. */
export async function incident({ messages, gapSeconds, bugSeconds = 0, thinkSeconds = 0, speed }, scheme, url) {
  const runs = new Map();
  const inbox =
    url &&
    createInbox({ url, name: crypto.randomUUID(), retrySeconds: DEFAULT_RETRY_SECONDS.map((wait) => wait / speed) });
  await inbox?.queue.waitUntilReady();
  const startedAt = Date.now();
  const until = (seconds) => sleep(Math.max(startedAt + (seconds * 1000) / speed - Date.now(), 0));
  let isFixed = false;

  async function handler({ event: { event_id } }) {
    if (!isFixed && bugSeconds > 0) throw new Error("a bug");
    await sleep((thinkSeconds * 1000) / speed);
    runs.set(event_id, (runs.get(event_id) ?? 0) + 1);
  }
  inbox?.work(handler, { concurrency: 25, onResult() {} });
  const fetch = createFetchHandler({
    secret: SECRET,
    namespace: "incident",
    handler: inbox?.add ?? handler,
    onResult() {},
  });
  const timeoutSeconds = thinkSeconds > 0 ? 5 / speed : 5;
  const platform = simulatePlatform({
    fetch,
    secret: SECRET,
    scheme,
    timeScale: 1 / speed,
    ageTimestamps: true,
    timeoutSeconds,
  });

  const fixed = until(bugSeconds).then(() => {
    isFixed = true;
  });
  await Promise.all([
    fixed,
    ...Array.from({ length: messages }, (_, i) => until(i * gapSeconds).then(() => platform.deliver(event()))),
  ]);
  await fetch.drain();
  for (let polls = 0; inbox && polls < 1200; polls++) {
    const { waiting, running, retrying } = await inbox.counts();
    if (waiting + running + retrying === 0) break;
    await sleep(100);
  }
  await inbox?.close();
  return {
    lost: messages - runs.size,
    repeated: [...runs.values()].filter((count) => count > 1).length,
    disabled: platform.disabled,
  };
}
