// Runs the same app bare and behind the middleware, and compares all that can be seen of it.
import { request as httpRequest } from "node:http";
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { gunzipSync } from "node:zlib";
import { memoryStore } from "@partyflow-webhooks/core";
import { expect } from "vitest";
import { event, SECRET, signed } from "../support/requests.js";
import { listen } from "../support/sockets.js";

/** The sender hangs up while the app pauses under one of these names. */
const COMPARED_STAGES = ["never", "later", "route", "error"];
/** A bare app has no claim, and reads its body at another moment. Here only the claim's fate is checked. */
const GUARDED_STAGES = ["earlier", "claim"];

const traces = new Map();
/** The trace of the request that has this `x-case` header. */
export const traceOf = (name) => traces.get(name);

function createTrace(hangUpAt) {
  const trace = {
    steps: [],
    pauses: 0,
    calls: [],
    log: (step) => void trace.steps.push(step),
    /** Real async work. At the chosen stage, it lasts until the server has seen the sender go. */
    async pause(stage) {
      trace.pauses++;
      if (stage === hangUpAt && !trace.hungUp) {
        trace.hungUp = true;
        trace.client.destroy();
        while (!trace.socket.closed) await sleep(1);
      }
      await nextTurn();
      trace.pauses--;
    },
  };
  return trace;
}

function send(port, path, name, trace) {
  const { headers, body } = signed({ body: event({ data: { text: "Я" } }) });
  const all = { ...headers, "x-case": name, "accept-encoding": "gzip", "content-length": body.length };
  return new Promise((resolve) => {
    const options = { host: "127.0.0.1", port, path, method: "POST", headers: all, agent: false };
    trace.client = httpRequest(options, (answer) => {
      const chunks = [];
      answer.on("data", (chunk) => chunks.push(chunk)).on("error", () => resolve("cut"));
      answer.on("end", () => {
        const bytes = Buffer.concat(chunks);
        const text = answer.headers["content-encoding"] && bytes.length > 0 ? gunzipSync(bytes) : bytes;
        resolve(`${answer.statusCode} ${answer.headers["content-type"]} ${text}`);
      });
    });
    trace.client.on("error", () => resolve("cut")).end(body);
  });
}

/** Vitest would fail the run for these, so its listeners step aside meanwhile. */
async function collectUncaught(work) {
  const seen = [];
  const events = ["uncaughtException", "unhandledRejection"];
  const listeners = events.map((name) => process.listeners(name));
  for (const name of events) process.removeAllListeners(name).on(name, (error) => seen.push(error?.code ?? `${error}`));
  try {
    await work();
  } finally {
    for (const [i, name] of events.entries()) {
      process.removeAllListeners(name);
      for (const listener of listeners[i]) process.on(name, listener);
    }
  }
  return seen.sort();
}

/** The apps wait only for their sockets and for turns of the event loop, so with neither left they have nothing more to do. */
async function untilEnded(all) {
  const hasEnded = ({ pauses, socket }) => pauses === 0 && socket.closed;
  do await sleep(1);
  while (!all.every(hasEnded) || process.getActiveResourcesInfo().includes("Immediate"));
}

/** A store that writes what happens to a request's claim into its trace. */
function tracedStore(trace) {
  const store = memoryStore();
  const traced =
    (name) =>
    (key, ...rest) => {
      trace.calls.push(name);
      return store[name](key, ...rest);
    };
  return {
    ...store,
    claim: (...args) => trace.pause("claim").then(() => traced("claim")(...args)),
    complete: traced("complete"),
    release: traced("release"),
  };
}

async function runAll(server, routes, isChosen, isGuarded) {
  server.prependListener("request", (req) => {
    traceOf(req.headers["x-case"]).socket = req.socket;
  });
  const { port, close } = await listen(server);
  const runs = {};
  const uncaught = await collectUncaught(async () => {
    for (const stage of [...COMPARED_STAGES, ...GUARDED_STAGES]) {
      const sent = Object.keys(routes).map(async (route, i) => {
        if (!isChosen(route, stage)) return;
        const [name, trace] = [crypto.randomUUID(), createTrace(stage)];
        traces.set(name, trace);
        runs[`${route}, hang-up: ${stage}`] = Object.assign(trace, { route });
        trace.answer = await Promise.race([send(port, `/${i}`, name, trace), sleep(3000, "silence", { ref: false })]);
      });
      await Promise.all(sent);
    }
    const all = Object.values(runs);
    for (const { client } of all) client.destroy();
    await untilEnded(all);
    const isOpen = ({ calls }) => calls.length === 2;
    for (let i = 0; isGuarded && i < 300 && all.some(isOpen); i++) await sleep(10);
  });
  await close();
  return { runs, uncaught };
}

const mapValues = (object, change) => Object.fromEntries(Object.entries(object).map(([k, v]) => [k, change(v, k)]));

/**
 * `build(options)` makes a server with each of `routes` at `/0`, `/1` and so on, bare if `options` is undefined.
 * A claim must be completed if the bare app answers 2xx, unless `fateOf(trace)` knows better, or `isUnfinished(trace)` says
 * that the framework showed an error, or that the handler did not run. The sender must then get 500 in place of that 2xx.
 * `differsAfterHangUp(route)` leaves a route's hang-ups out of the comparison, but not out of the fates.
 */
export async function expectSameApp({ build, routes, headerOf, fateOf, ...exceptions }) {
  const { differsAfterHangUp = () => false, isUnfinished = () => false } = exceptions;
  const guard = { secret: SECRET, store: (request) => tracedStore(traceOf(headerOf(request))), onResult() {} };
  const isCompared = (route, stage) =>
    stage === "never" || (COMPARED_STAGES.includes(stage) && !differsAfterHangUp(route));
  const bare = await runAll(await build(), routes, isCompared, false);
  const guarded = await runAll(await build(guard), routes, isCompared, true);
  const rest = await runAll(await build(guard), routes, (route, stage) => !isCompared(route, stage), true);

  const seen = ({ runs }) => mapValues(runs, ({ answer, steps }) => [answer, ...steps].join(" > "));
  // The one difference: a status that PartyFlow would not retry becomes 500.
  const retried = (text, name) =>
    text.replace(isUnfinished(bare.runs[name]) ? /^(?!408|429)[234]\d\d\b/ : /^(?!408|429)[34]\d\d\b/, "500");
  expect(seen(guarded)).toEqual(mapValues(seen(bare), retried));
  expect(guarded.uncaught).toEqual(bare.uncaught);

  const runs = { ...guarded.runs, ...rest.runs };
  const fates = mapValues(runs, ({ calls }) => calls.slice(2).join() || (calls.length > 0 ? "held" : "not claimed"));
  const expected = mapValues(runs, (trace) => {
    if (trace.calls.length === 0 && !trace.steps.includes("route")) return "not claimed";
    const succeeds = bare.runs[`${trace.route}, hang-up: never`].answer.startsWith("2") && !isUnfinished(trace);
    const fate = (trace.steps.includes("route") && fateOf(trace)) || (succeeds ? "complete" : "release");
    return `${fate},${fate}`;
  });
  expect(fates).toEqual(expected);
}
