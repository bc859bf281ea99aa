// `worker-process.js SETTINGS`, in JSON. A job's `data`, or its `data.does`, says what it does: the milliseconds that it
// takes, "fail", or { killAfter }. With `hang`, every job takes a minute. `random` lists the values that
// `Math.random` returns in turn.
import { writeSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

const { hang, clockOffset = 0, heedsSignal = true, random, work, ...options } = JSON.parse(process.argv[2]);
const { now } = Date;
Date.now = () => now() + clockOffset;
let draws = 0;
if (random) Math.random = () => random[draws++ % random.length];
const { createInbox } = await import("@partyflow-webhooks/inbox");

const inbox = createInbox(options);
inbox.work(
  async (delivery) => {
    const { data, event_id } = delivery.event;
    const does = data.does ?? data;
    writeSync(1, `started ${event_id}\n`);
    if (does === "fail") throw new Error(`a bug, and ${data.text}`);
    if (does.killAfter) await sleep(does.killAfter).then(() => process.kill(process.pid, "SIGKILL"));
    await sleep(hang ? 60_000 : Number(does) || 0, null, heedsSignal ? { signal: delivery.signal } : {});
    writeSync(1, `finished ${event_id}\n`);
  },
  { leaseSeconds: 0.5, ...work },
);
process.once("SIGTERM", () => console.log("closing") ?? inbox.close());
console.log("ready");
