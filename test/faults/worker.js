// One worker of the inbox: `worker.js SETTINGS`, in JSON.
import { createInbox } from "@partyflow-webhooks/inbox";
import { Moves } from "../../packages/inbox/dist/bullmq/jobs/moves.js";
import { createWork, LEASE_SECONDS } from "./work.js";

const settings = JSON.parse(process.argv[2]);
const { work, note, noteEnd } = createWork(settings);

// A job has started once it has the turn, which is a moment before its handler can say so.
const { admit } = Moves.prototype;
Moves.prototype.admit = async function (job, ...rest) {
  const step = (name) => note(name, `${JSON.parse(job.bull.data.text).event_id} -`);
  step("asked");
  const verdict = await admit.call(this, job, ...rest);
  if (verdict !== "run") step("parked");
  return verdict;
};

const inbox = createInbox({ name: "faults", url: settings.url, retrySeconds: [0.5, 1, 2, 4, 8, 16] });
const runs = new Map();

inbox.work(
  (delivery) => {
    const throws = delivery.attempt === 1 && delivery.event.event_id.slice(1) % 33 === 0;
    return work(delivery, throws && "throw", (run) => runs.set(delivery.key, run));
  },
  {
    concurrency: 20,
    leaseSeconds: LEASE_SECONDS,
    onResult({ outcome, key, durationMs }) {
      if (runs.has(key)) noteEnd(runs.get(key), outcome === "handled", durationMs);
      runs.delete(key);
    },
  },
);
process.once("SIGTERM", () => inbox.close().then(() => process.exit()));
console.log("ready");
