// 20 tenants with lines, a cap and pauses, while workers are killed. Each line is stored in order, so it must run in order.
import { appendFileSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fakeDelivery, fakeEvent } from "@partyflow-webhooks/core/testing";
import { createInbox } from "@partyflow-webhooks/inbox";
import { start } from "../support/processes.js";
import { root } from "../support/programs.js";
import { folder } from "../support/servers.js";
import { chance } from "./network.js";
import { startBackend } from "./run.js";

const [TENANTS, LINES, CAP] = [20, 100, 2];
const MAX_BACKLOG = 600;
/** With jobs left and none ending for this long, a tenant is stuck. A fourth death can mean a wait of 192 s. */
const STUCK_MS = 240_000;

const tenantOf = (n) => `t${n % TENANTS}`;
/** One job in seven has no line. */
const lineOf = (n) => (n % 7 === 0 ? "" : `c${n % LINES}`);

/** Reads the ledger, whose lines are `STEP NUMBER PID`. A worker that has no cap is not counted against it. */
export function tallyTenants(text, deliveries) {
  const counts = { outOfOrder: 0, overCap: 0, startedInPause: 0, mostAtOnce: 0 };
  const [worked, paused, kinds, latest] = [new Set(), new Set(), new Map(), new Map()];
  let running = [];
  for (const [step, number, pid] of text
    .split("\n")
    .filter(Boolean)
    .map((row) => row.split(" "))) {
    const n = Number(number);
    if (["capped", "uncapped"].includes(step)) kinds.set(pid, step);
    if (step === "paused") paused.add(tenantOf(n));
    if (step === "resuming") paused.delete(tenantOf(n));
    if (step === "killed") running = running.filter((run) => run.pid !== pid);
    if (step === "worked" || step === "threw") running = running.filter((run) => run.pid !== pid || run.n !== n);
    if (step === "worked") worked.add(n);
    if (step !== "start") continue;

    running.push({ n, pid });
    const capped = running.filter((run) => tenantOf(run.n) === tenantOf(n) && kinds.get(run.pid) === "capped").length;
    counts.mostAtOnce = Math.max(counts.mostAtOnce, capped);
    if (capped > CAP) counts.overCap++;
    if (paused.has(tenantOf(n))) counts.startedInPause++;
    if (!lineOf(n)) continue;
    const before = [n - LINES, n - 2 * LINES].find((other) => other >= 0 && lineOf(other));
    if ((before !== undefined && !worked.has(before)) || n < latest.get(lineOf(n))) counts.outOfOrder++;
    latest.set(lineOf(n), n);
  }
  return { lost: deliveries - worked.size, ...counts };
}

export async function tenantsRun({ backend, deliveries, rounds, seed }) {
  const [startedAt, server, scratch] = [Date.now(), await startBackend(backend), folder()];
  const ledgerPath = join(scratch, "ledger");
  const note = (step, n, pid) => appendFileSync(ledgerPath, `${step} ${n} ${pid}\n`);
  const inbox = createInbox({ name: "faults", url: server.url, orderBy: ({ event }) => event.conversation_id });
  const all = [];

  async function boot(kind) {
    const settings = { url: server.url, ledgerPath, cap: kind === "capped" ? CAP : undefined };
    const worker = start(process.execPath, [join(root, "test/faults/tenant-worker.js"), JSON.stringify(settings)]);
    note(kind, 0, worker.child.pid);
    all.push(worker);
    return worker.waitFor(/ready/, 60).then(() => worker);
  }
  async function waitUntil(isEnough) {
    for (let [done, movedAt] = [-1, 0]; ; await sleep(200)) {
      const counts = await inbox.counts();
      if (counts.done !== done) [done, movedAt] = [counts.done, Date.now()];
      if (isEnough(counts) || Date.now() - movedAt > STUCK_MS) return counts;
    }
  }

  try {
    await inbox.queue.waitUntilReady();
    const workers = [await boot("capped"), await boot("capped")];
    let draws = 0;
    async function kill() {
      const worker = workers.shift();
      await worker.stop();
      note("killed", 0, worker.child.pid);
      workers.push(await boot("capped"));
    }
    async function pause() {
      const n = Math.floor(chance(seed, draws++) * TENANTS);
      await inbox.pause({ namespace: tenantOf(n) });
      note("paused", n);
      await sleep(1500);
      note("resuming", n);
      await inbox.resume({ namespace: tenantOf(n) });
    }
    async function addUncapped() {
      const worker = await boot("uncapped");
      await sleep(2000).then(() => worker.stop("SIGTERM"));
    }
    async function takeCapAway() {
      const capped = workers.splice(0, 2, await boot("uncapped"), await boot("uncapped"));
      await Promise.all(capped.map((worker) => worker.stop("SIGTERM")));
    }
    const round = [kill, pause, addUncapped];
    const faults = [...Array(rounds).fill(round).flat(), takeCapAway];

    const stride = Math.floor(deliveries / (faults.length + 1));
    let fault;
    for (let n = 0; n < deliveries; n++) {
      if (n % stride === 0 && n > 0) {
        await fault;
        fault = faults.shift()?.();
      }
      if (n % 100 === 0) await waitUntil(({ waiting }) => waiting < MAX_BACKLOG);
      const event = fakeEvent("MESSAGE_CREATED", { conversation_id: lineOf(n), data: { msg_index: n } });
      await inbox.add(fakeDelivery(event, { namespace: tenantOf(n) }));
    }
    await fault;
    const { done, failed } = await waitUntil((counts) => counts.done + counts.failed === deliveries);
    return {
      deliveries,
      ...tallyTenants(readFileSync(ledgerPath, "utf8"), deliveries),
      stuck: deliveries - done - failed,
      deadLetters: failed,
      seconds: Math.round((Date.now() - startedAt) / 1000),
    };
  } finally {
    await Promise.all([inbox.close(), ...all.map((worker) => worker.stop())]);
    await server.stop();
    rmSync(scratch, { recursive: true });
  }
}
