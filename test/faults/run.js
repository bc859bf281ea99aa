import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { simulatePlatform } from "@partyflow-webhooks/core/testing";
import { createInbox } from "@partyflow-webhooks/inbox";
import { startPair } from "../support/failover.js";
import { start } from "../support/processes.js";
import { root } from "../support/programs.js";
import { event, SECRET } from "../support/requests.js";
import { sql, startPostgres, startRedis } from "../support/servers.js";
import { freePort } from "../support/sockets.js";
import { tally } from "./ledger.js";
import { chance, faultyNetwork } from "./network.js";
import { CONVERSATIONS, tallyOrder } from "./order-ledger.js";

// The shortest scaled retry window is 21 s: seven waits of Retry-After 30. A lease is 4 s, a freeze 2.5 s.
const TIME_SCALE = 0.1;
const MAX_IN_FLIGHT = 48;
const MAX_OPEN = 800;
/** Shuffled deliveries wait before they are in flight, so only this limits their rate. */
const MAX_OPEN_IN_LINES = 300;
/** A job whose turn has come waits behind all that is queued, so a backlog would hide how soon the lines recover. */
const MAX_BACKLOG_IN_LINES = 100;
/** Each of these fails up to six times in one outage, and 100 failures in a row disable a bot. */
const MAX_OPEN_FOR_A_BOT_IN_AN_OUTAGE = 12;
/** The clients take this long to give up on a silent connection. */
const SILENCE_MS = 7500;
const SERVER_ARGS = { redis: ["--appendonly", "yes", "--appendfsync", "always"], postgres: [] };
const MAX_MINUTES = 25;

export const startBackend = (backend) => (backend === "redis" ? startRedis(...SERVER_ARGS.redis) : startPostgres());

/**
 * Each round has one SIGKILL and one SIGTERM of a receiver, the same of a worker if there is an inbox, one freeze of the
 * server, one crash and one failover, and but for the ordered mode a silence of all open connections, spread over the
 * deliveries. `mode` is inline, inbox, ordered or naive. On PostgreSQL the work is a row.
 * With an inbox the receivers have only their memory stores. The seed fixes which attempt meets which fault, and timing is
 * left to the machine, so the counts of repeats vary. A server that is starved for as long as the scaled retries last
 * loses deliveries before they are stored, as in any long outage, so the machine should do nothing else.
 */
export async function faultRun({ backend, mode, scheme = "outgoing", deliveries, rounds, seed }) {
  const startedAt = Date.now();
  const folder = mkdtempSync(join(tmpdir(), "partyflow-"));
  const server = await startPair(backend, ...SERVER_ARGS[backend]);
  const isOrdered = mode === "ordered";
  const settings = {
    mode: isOrdered ? "inbox" : mode,
    isOrdered,
    url: server.url,
    ledgerPath: join(folder, "ledger"),
    effectsUrl: backend === "postgres" ? server.url : undefined,
  };
  const receivers = ["express", "fastify", "hono"].map((framework) => ({ script: "receiver.js", framework }));
  const workers = settings.mode === "inbox" ? [{ script: "worker.js" }, { script: "worker.js" }] : [];
  const killedPids = new Set();
  const open = new Set();
  let maxOpen = MAX_OPEN;
  let backlog = 0;

  async function waitUntil(condition, ms = 2) {
    while (!(await condition())) {
      if (Date.now() - startedAt > MAX_MINUTES * 60_000) throw new Error(`The run took over ${MAX_MINUTES} minutes.`);
      await sleep(ms);
    }
  }
  async function boot(member) {
    const { script, framework, port } = member;
    member.process = start(process.execPath, [
      join(root, "test/faults", script),
      JSON.stringify({ ...settings, framework, port }),
    ]);
    await member.process.waitFor(/ready/, 60);
  }
  async function replace(members, turn, signal) {
    const member = members[(seed + turn) % members.length];
    if (signal === "SIGKILL") killedPids.add(member.process.child.pid);
    const { code, output } = await member.process.stop(signal);
    if (code) throw new Error(`${member.script} exited with ${code}:\n${output}`);
    await boot(member);
  }
  async function outage(begin, ms, end) {
    if (scheme === "bot") maxOpen = MAX_OPEN_FOR_A_BOT_IN_AN_OUTAGE;
    await waitUntil(() => open.size <= maxOpen);
    await begin();
    await sleep(ms);
    await end();
    // The clients take up to a second to reconnect.
    if (scheme === "bot") await sleep(1500);
    maxOpen = MAX_OPEN;
  }
  const groups = [receivers, workers].filter((members) => members.length > 0);
  const faults = Array.from({ length: rounds }, (_, round) => [
    ...groups.map((members) => () => replace(members, round, "SIGKILL")),
    () => outage(server.primary.freeze, 2500, server.primary.thaw),
    () => outage(server.swap, 500, server.redirect),
    ...groups.map((members) => () => replace(members, round + 1, "SIGTERM")),
    () => outage(server.primary.crash, 300, server.primary.boot),
    ...(isOrdered ? [] : [() => outage(server.proxy.silence, SILENCE_MS, () => {})]),
  ]).flat();
  const faultSpans = [];
  async function nextFault() {
    const from = Date.now();
    await faults.shift()();
    faultSpans.push({ from, to: Date.now() });
    // Several faults in a row would outlast the platform's scaled retries, which no receiver could help.
    await Promise.all(open);
  }

  const inbox = settings.mode === "inbox" && createInbox({ name: "faults", url: server.url });
  async function lookAtBacklog() {
    // During an outage the traffic goes on.
    backlog = await inbox.counts().then(
      ({ waiting }) => waiting,
      () => 0,
    );
  }
  const backlogTimer = isOrdered ? setInterval(lookAtBacklog, 250) : undefined;
  try {
    if (settings.effectsUrl) await sql(server.url, "CREATE TABLE tickets (event_id text)");
    for (const receiver of receivers) receiver.port = await freePort();
    for (const member of groups.flat()) await boot(member);
    const network = { inFlight: 0 };
    const urls = receivers.map(({ port }) => `http://127.0.0.1:${port}/`);
    let draws = 0;
    const platform = simulatePlatform({
      fetch: faultyNetwork(urls, seed, network),
      secret: SECRET,
      scheme,
      timeScale: TIME_SCALE,
      shuffleSeconds: isOrdered ? 1 : 0,
      random: () => chance(seed, draws++),
    });

    const totals = { attempts: 0, deadLetters: 0 };
    const stride = Math.floor(deliveries / (faults.length + 1));
    let fault;
    for (let i = 0; i < deliveries; i++) {
      // One fault at a time: the next stretch of traffic waits for the last fault to end.
      if (i % stride === 0) await fault;
      await waitUntil(
        () =>
          network.inFlight < MAX_IN_FLIGHT &&
          backlog < MAX_BACKLOG_IN_LINES &&
          open.size < Math.min(maxOpen, isOrdered ? MAX_OPEN_IN_LINES : MAX_OPEN),
      );
      if (i % stride === Math.floor(stride / 2) && faults.length > 0) fault = nextFault();
      // Five messages in a row go to one conversation, so that many overtake each other.
      const inLine = isOrdered && { conversation_id: `c${Math.floor(i / 5) % CONVERSATIONS}`, data: { msg_index: i } };
      const delivery = platform.deliver(event({ event_id: `e${i}`, ...inLine })).then(({ outcome, attempts }) => {
        totals.attempts += attempts.length;
        if (outcome !== "delivered") totals.deadLetters++;
        open.delete(delivery);
      });
      open.add(delivery);
      await new Promise(setImmediate);
    }
    await Promise.all([fault, ...open]);
    if (inbox) {
      await waitUntil(
        () =>
          inbox.counts().then(
            ({ waiting, running, retrying }) => waiting + running + retrying === 0,
            () => false,
          ),
        250,
      );
      totals.deadLettersInInbox = (await inbox.counts()).failed;
      for (const { key, error } of await inbox.failed({ limit: 5 })) console.log(`A dead letter, ${key}: ${error}`);
    }
    await Promise.all(groups.flat().map((member) => member.process.stop("SIGTERM")));

    const ROWS = 'SELECT count(*)::int AS rows, count(DISTINCT event_id)::int AS "distinctRows" FROM tickets';
    const ledger = readFileSync(settings.ledgerPath, "utf8");
    return {
      deliveries,
      ...tally(ledger, deliveries, killedPids),
      ...(isOrdered && tallyOrder(ledger, faultSpans)),
      disabled: platform.disabled,
      ...(settings.effectsUrl && (await sql(server.url, ROWS))[0]),
      ...totals,
      lostAnswers: network["lost-ack"] + network["hang-up"],
      races: network.race,
      seconds: Math.round((Date.now() - startedAt) / 1000),
    };
  } finally {
    clearInterval(backlogTimer);
    await Promise.all([inbox?.close?.(), ...groups.flat().map((member) => member.process?.stop())]);
    await server.stop();
    rmSync(folder, { recursive: true });
  }
}
