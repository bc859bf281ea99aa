// `npm run faults -- [--deliveries N] [--seed N] [incidents] [inline] [inbox] [ordered] [tenants] [model]`
import { parseArgs } from "node:util";
import { checkModel } from "../inbox/model/model.js";
import { missing, programs } from "../support/programs.js";
import { startPostgres, startRedis } from "../support/servers.js";
import { ACCIDENTS, accident, eventsThatDisable } from "./accidents.js";
import { INCIDENTS, incident } from "./incidents.js";
import { faultRun, startBackend } from "./run.js";
import { tenantsRun } from "./tenants.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { deliveries: { type: "string", default: "100000" }, seed: { type: "string", default: "1" } },
});
const [deliveries, seed] = [Number(values.deliveries), Number(values.seed)];
if (!(deliveries >= 1000 && deliveries <= 500_000 && Number.isInteger(seed) && seed >= 0)) {
  console.error("--deliveries takes 1000 to 500000, and --seed a whole number.");
  process.exit(2);
}
if (!programs.redis || !programs.postgres) {
  console.error(`The fault run needs:\n${missing.filter((line) => /^(redis|postgres)/.test(line)).join("\n")}`);
  process.exit(2);
}

const BACKENDS = ["redis", "postgres"];
const SCHEMES = ["outgoing", "bot"];
const verdicts = [];

const READINGS = ["attempts", "dead_letters"];

async function accidents() {
  const columns = {
    subscription: { scheme: "outgoing" },
    "its control": { scheme: "outgoing", isControl: true },
    ...Object.fromEntries(
      READINGS.map((botFailures) => [`bot, if ${botFailures} count`, { scheme: "bot", botFailures }]),
    ),
    "the bot's control": { scheme: "bot", isControl: true },
  };
  // The receivers have no options, so they log every refusal.
  const { warn, error } = console;
  Object.assign(console, { warn() {}, error() {} });
  const [results, limits] = [{}, {}];
  for (const [name, plan] of Object.entries(ACCIDENTS)) {
    const cells = await Promise.all(Object.values(columns).map((how) => accident(plan, { ...how, speed: 30 })));
    const texts = cells.map(({ lost, disabled }) => `${lost} of ${plan.messages} lost${disabled ? ", disabled" : ""}`);
    results[name] = Object.fromEntries(Object.keys(columns).map((column, i) => [column, texts[i]]));
    verdicts.push(cells[0].lost === 0 && !cells[0].disabled);
  }
  for (const seconds of [60, 360]) {
    const counts = await Promise.all(READINGS.map((reading) => eventsThatDisable(seconds, reading)));
    limits[`waiting events that disable a bot in ${seconds} s`] = Object.fromEntries(
      READINGS.map((reading, i) => [`if ${reading} count`, counts[i] ?? "over 150"]),
    );
  }
  Object.assign(console, { warn, error });
  console.table(results);
  console.table(limits);
}

async function incidents() {
  await accidents();
  const servers = { "no inbox": undefined };
  for (const backend of BACKENDS) servers[backend] = await startBackend(backend);
  const results = {};
  for (const [name, plan] of Object.entries(INCIDENTS)) {
    for (const scheme of SCHEMES) {
      const rows = await Promise.all(Object.values(servers).map((server) => incident(plan, scheme, server?.url)));
      for (const [i, where] of Object.keys(servers).entries()) results[`${name}, ${scheme}, ${where}`] = rows[i];
      verdicts.push(rows.slice(1).every(({ lost, disabled }) => lost === 0 && !disabled));
    }
  }
  await Promise.all(BACKENDS.map((backend) => servers[backend].stop()));
  console.table(results);
}

async function crashes(plans) {
  const results = {};
  for (const plan of plans) {
    const count =
      plan.backend === "postgres" || plan.mode === "ordered" ? Math.max(Math.round(deliveries / 5), 1000) : deliveries;
    const rounds = Math.min(Math.ceil(deliveries / 30_000), 3);
    const name = Object.values(plan).join(" ");
    console.log(`${name}: ${count} deliveries, ${rounds} rounds of faults, seed ${seed}`);
    const result = await faultRun({ ...plan, deliveries: count, rounds, seed });
    for (const [figure, value] of Object.entries(result)) results[figure] = { ...results[figure], [name]: value };
    const { lost, runAgainAfterDone, unexplainedRepeats, disabled, rows = count, distinctRows = count } = result;
    const held =
      lost + runAgainAfterDone + unexplainedRepeats === 0 && !disabled && rows === count && distinctRows === count;
    const isInOrder = plan.mode !== "ordered" || (result.outOfOrder === 0 && result.longestStillInLeases <= 3);
    verdicts.push(plan.mode === "naive" ? lost > 0 : held && isInOrder);
  }
  console.table(results);
}

async function tenants() {
  const results = {};
  for (const backend of BACKENDS) {
    results[backend] = await tenantsRun({
      backend,
      deliveries: Math.max(Math.round(deliveries / 5), 1000),
      rounds: 3,
      seed,
    });
    const { lost, outOfOrder, overCap, startedInPause, stuck } = results[backend];
    verdicts.push(lost + outOfOrder + overCap + startedInPause + stuck === 0);
  }
  console.table(results);
}

/** The tests run the model with the seed 1. */
async function model() {
  const [seeds, numRuns] = [Math.ceil(deliveries / 5000), 10];
  for (const backend of BACKENDS) {
    const { url, stop } = await (backend === "redis" ? startRedis() : startPostgres("-c", "fsync=off"));
    try {
      for (let i = 1; i <= seeds; i++) await checkModel({ url }, { seed: seed * 1000 + i, numRuns });
      console.log(`The model held on ${backend}, for ${seeds} seeds of ${numRuns} runs.`);
    } catch (error) {
      console.error(error);
      verdicts.push(false);
    }
    await stop();
  }
}

const parts = {
  incidents,
  inline: () =>
    crashes([...BACKENDS.map((backend) => ({ mode: "inline", backend })), { mode: "naive", backend: "redis" }]),
  inbox: () => crashes(BACKENDS.flatMap((backend) => SCHEMES.map((scheme) => ({ mode: "inbox", backend, scheme })))),
  ordered: () => crashes(BACKENDS.map((backend) => ({ mode: "ordered", backend }))),
  tenants,
  model,
};
if (positionals.some((part) => !Object.hasOwn(parts, part))) {
  console.error(`The parts are: ${Object.keys(parts).join(", ")}.`);
  process.exit(2);
}
for (const part of positionals.length > 0 ? positionals : Object.keys(parts)) await parts[part]();

console.log(verdicts.every(Boolean) ? "The promise held." : "FAILED");
process.exitCode = verdicts.every(Boolean) ? 0 : 1;
