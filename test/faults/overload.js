// Puts a receiver in front of a simulated store that is slow, short of capacity or silent, on a fake clock.
import { setImmediate as nextTurn } from "node:timers/promises";
import { event, SECRET, signed } from "../support/requests.js";
import { chance } from "./network.js";

/** Deliveries a second at the peak. Each makes four calls, and two more for each renewal. */
const PEAK_RATE = 200;
const PEAK_CALLS = PEAK_RATE * 4;
/** From this second on, the store responds in 20 ms, and has at least twice the capacity that the peak needs. */
const HEALTHY_AT = 30;
const SILENT_FROM = 3;
const LEASE_SECONDS = 6;
const TIME_LIMIT_MS = 2000;
const TICK_MS = 10;

const spread = (count, from, seconds) => Array.from({ length: count }, (_, i) => from + (i * seconds) / count);
/** The second at which each delivery is first sent. A trickle goes on after the trouble, to show when service resumes. */
const LOADS = {
  steady: [...spread(8 * PEAK_RATE, 0, 8), ...spread(104, 8, 52)],
  burst: [...spread(1000, 2, 0), ...spread(120, 0.25, 60)],
};

const product = (axes) =>
  Object.entries(axes).reduce(
    (cells, [name, values]) => cells.flatMap((cell) => values.map((value) => ({ ...cell, [name]: value }))),
    [{}],
  );
const common = { load: Object.keys(LOADS), handlerSeconds: [1, 10] };

/** `capacity` is a multiple of the peak load. In a silence, the store either `holds` its calls for later, or `drops` them. */
export const GRID = [
  ...product({ latencyMs: [0, 300, 600, 1800, 2500], capacity: [100, 1, 0.5, 0.1], ...common }),
  ...product({ latencyMs: [20], capacity: [100, 1], silence: ["holds", "drops"], ...common }),
];

export const nameOf = ({ latencyMs, capacity, load, handlerSeconds, silence }) =>
  `${latencyMs} ms, capacity ${capacity}, ${load}, handler ${handlerSeconds} s${silence ? `, silence that ${silence}` : ""}`;

/** Runs `work` on a clock that jumps from timer to timer. The test runner's own is too slow for this many timers. */
async function onFakeClock(work) {
  const real = { setTimeout, clearTimeout, now: Date.now };
  const [start, due] = [real.now(), new Map()];
  let [tick, result] = [0, undefined];
  Date.now = () => start + tick * TICK_MS;
  globalThis.setTimeout = (run, ms) => {
    const [at, timer] = [tick + Math.max(Math.ceil(ms / TICK_MS), 1), { run }];
    if (!due.has(at)) due.set(at, []);
    due.get(at).push(timer);
    return timer;
  };
  globalThis.clearTimeout = (timer) => timer && Object.assign(timer, { run: undefined });
  try {
    const working = work(() => tick * TICK_MS).finally(() => {
      result = working;
    });
    for (await nextTurn(); !result; tick++) {
      if (!due.has(tick)) continue;
      for (const timer of due.get(tick)) timer.run?.();
      due.delete(tick);
      await nextTurn();
    }
    return await result;
  } finally {
    Object.assign(globalThis, { setTimeout: real.setTimeout, clearTimeout: real.clearTimeout });
    Date.now = real.now;
  }
}

const sleep = (ms) => ms > 0 && new Promise((resolve) => setTimeout(resolve, ms));

/** One queue, served in order, with half of the latency on each side of it. */
function simulatedStore(inner, { latencyMs, capacity, silence }, now) {
  const seen = { mostUnanswered: 0, isAlwaysInTime: true, strayReleases: 0 };
  const claimants = new Set();
  let [unanswered, served] = [0, 0];

  /** The time by which the store has served this many calls, and the reverse. */
  const [healthyMs, weak, healthy] = [HEALTHY_AT * 1000, capacity, Math.max(capacity, 2)];
  const callsBy = (ms) =>
    (PEAK_CALLS / 1000) * (weak * Math.min(ms, healthyMs) + healthy * Math.max(ms - healthyMs, 0));
  function timeOf(calls) {
    const surplus = calls - callsBy(healthyMs);
    return healthyMs + surplus / ((PEAK_CALLS / 1000) * (surplus > 0 ? healthy : weak));
  }

  async function call(name, key, ...rest) {
    const sentAt = now();
    const isSilent = silence && sentAt >= SILENT_FROM * 1000 && sentAt < healthyMs;
    const oneWay = (sentAt < healthyMs ? latencyMs : 20) / 2;
    if (name === "claim") claimants.add(rest[0]);
    if (name === "release" && !claimants.has(rest[0])) seen.strayReleases++;
    seen.mostUnanswered = Math.max(seen.mostUnanswered, ++unanswered);
    if (isSilent) seen.isAlwaysInTime = false;
    if (isSilent && silence === "drops") await new Promise(() => {});
    served = Math.max(served, callsBy(isSilent ? healthyMs : sentAt + oneWay)) + 1;
    await sleep(timeOf(served) - sentAt);
    const result = inner[name](key, ...rest);
    await sleep(oneWay);
    unanswered--;
    if (now() - sentAt >= TIME_LIMIT_MS) seen.isAlwaysInTime = false;
    return result;
  }
  const methods = ["claim", "renew", "complete", "release"].map((name) => [name, call.bind(undefined, name)]);
  return { store: Object.fromEntries(methods), seen };
}

/** `core` is the core package of any release. The sender is a bot, because a bot's retries come soonest. */
export const runCell = (core, cell, seed = 1) =>
  onFakeClock(async (now) => {
    const { store, seen } = simulatedStore(core.memoryStore(), cell, now);
    const counts = { refused: 0, lost: 0, ranAgain: 0, ranBeside: 0, resumedAfter: 0 };
    const states = new Map();
    const receive = core.createFetchHandler({
      secret: SECRET,
      store,
      leaseSeconds: LEASE_SECONDS,
      logger: { warn() {}, error() {} },
      onResult({ outcome, code, durationMs }) {
        if (outcome !== "refused" || code !== "store_unavailable") return;
        counts.resumedAfter = Math.max(counts.resumedAfter, (now() - durationMs) / 1000 - HEALTHY_AT);
      },
      async handler({ id }) {
        if (states.has(id)) counts[states.get(id) === "running" ? "ranBeside" : "ranAgain"]++;
        states.set(id, "running");
        await sleep(cell.handlerSeconds * 1000);
        states.set(id, "finished");
      },
    });

    async function deliver(second, number) {
      const body = event();
      const waits = Array.from({ length: 8 }, (_, i) => 5000 * 2 ** i * (0.8 + 0.4 * chance(seed, number, i)));
      await sleep(second * 1000);
      const { headers, body: bytes } = signed({ scheme: "bot", body });
      // A real Request would take most of the time.
      const request = {
        method: "POST",
        url: "/hook",
        headers: new Map(Object.entries({ ...headers, "content-length": `${bytes.length}` })),
        arrayBuffer: async () => bytes,
      };
      for (const [attempt, wait] of waits.entries()) {
        const { status } = await Promise.race([receive(request), sleep(5000).then(() => ({}))]);
        if (status === 503 && attempt === 0) counts.refused++;
        if (status === 200) break;
        await sleep(wait);
      }
      // Its response may have been lost, so every delivery comes once more, later than a lease.
      await sleep((LEASE_SECONDS + 1 + 5 * chance(seed, number, "repeat")) * 1000);
      if (!states.has(body.event_id)) counts.lost++;
      await receive(request);
    }
    await Promise.all(LOADS[cell.load].map(deliver));
    await receive.drain();
    return { ...counts, resumedAfter: Math.ceil(counts.resumedAfter), ...seen };
  });
