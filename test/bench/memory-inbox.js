// The inbox at `memory:`, in a fresh process each time: from `createInbox` to the first stored job, with no cache and then with one.
import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { createInbox } from "@partyflow-webhooks/inbox";
import { folder } from "../support/servers.js";
import { deliveryOf, fill, workOff } from "./inbox-servers.js";
import { bodyOf, quantile, table } from "./measure.js";

if (process.argv.includes("once")) {
  const start = performance.now();
  const inbox = createInbox({ url: "memory:", orderBy: ({ event }) => event.conversation_id });
  const next = deliveryOf(bodyOf(1000), (i) => ({ conversation_id: `c${i % 20}`, data: { msg_index: i } }));
  await inbox.add(next());
  const [seconds, peakMb] = [(performance.now() - start) / 1000, process.resourceUsage().maxRSS / 1000];
  await fill(inbox, 199, next, 1);
  console.log(JSON.stringify({ seconds, peakMb, rate: await workOff(inbox, 200).finally(inbox.close) }));
} else {
  const samples = { none: [], kept: [] };
  for (let i = 0; i < 3; i++) {
    const cwd = folder();
    mkdirSync(join(cwd, "node_modules"));
    for (const each of Object.values(samples))
      each.push(JSON.parse(execFileSync(process.execPath, [import.meta.filename, "once"], { cwd, stdio: "pipe" })));
    rmSync(cwd, { recursive: true });
  }
  const rows = Object.entries(samples).map(([cache, runs]) => {
    const median = (name) =>
      quantile(
        runs.map((run) => run[name]),
        0.5,
      );
    return {
      cache,
      "start, s": median("seconds").toFixed(1),
      "peak MB": median("peakMb").toFixed(0),
      "ordered jobs a second": median("rate").toFixed(0),
    };
  });
  table("With no server", rows);
}
