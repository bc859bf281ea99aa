// Start as many of these as you like. A message whose text is "fail" becomes a dead letter.
import { setTimeout as sleep } from "node:timers/promises";
import { createRouter, PermanentError } from "@partyflow-webhooks/core";
import { createInbox } from "@partyflow-webhooks/inbox";

const inbox = createInbox({ name: "example" });

const router = createRouter().on("MESSAGE_CREATED", async ({ key, event, signal }) => {
  if (event.data.text === "fail") throw new PermanentError("Failing on request, to show a dead letter.");
  console.log("Started", { key });
  // The slow work goes here.
  await sleep(Number(process.env.WORK_SECONDS ?? 10) * 1000, undefined, { signal });
  console.log("Finished", { key });
});

inbox.work(router, { concurrency: 20, graceSeconds: 20 });
console.log("Waiting for jobs");

// close() takes no new jobs and gives the running ones their grace. Then the process ends by itself.
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => inbox.close());
