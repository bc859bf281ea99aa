// One worker of the tenants' run: `tenant-worker.js SETTINGS`, in JSON.
import { appendFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { RetryAfterError } from "@partyflow-webhooks/core";
import { createInbox } from "@partyflow-webhooks/inbox";
import { LEASE_SECONDS } from "./work.js";

const { url, ledgerPath, cap } = JSON.parse(process.argv[2]);
const inbox = createInbox({ name: "faults", url, retrySeconds: [0.2, 1, 2, 4] });
const limited = new Set();

inbox.work(
  async ({ event, attempt }) => {
    const n = event.data.msg_index;
    const note = (step) => appendFileSync(ledgerPath, `${step} ${n} ${process.pid}\n`);
    note("start");
    await sleep(5 + (n % 30));
    const isLimited = n % 199 === 0 && !limited.has(n);
    if (!isLimited && (n % 33 > 0 || attempt > 1)) return note("worked");
    limited.add(n);
    note("threw");
    throw isLimited ? new RetryAfterError(0.3, { pause: "namespace" }) : new Error("injected");
  },
  { concurrency: 20, leaseSeconds: LEASE_SECONDS, concurrencyPerNamespace: cap, onResult() {} },
);
process.once("SIGTERM", () => inbox.close().then(() => process.exit()));
console.log("ready");
