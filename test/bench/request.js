// The server's CPU for a fresh 700 B delivery, as a multiple of the same app with a plain JSON parser. Each entrant is one
// long-lived process with a full memory store, and they take turns in short rounds over loopback. The interval resamples whole
// sets of processes. A median leaves out what is rare, such as a full collection, so "in total" divides the sums. A second copy of
// our middleware shows the noise. The sketch is one HMAC and two keys in a set, with no lease and no retry after a failure.
// For a quick run, set FRAMEWORKS=hono, SETS=2, or ENTRANTS to a pattern that their names must match.
import { programs } from "../support/programs.js";
import { hasRelease } from "../support/released.js";
import { startRedis } from "../support/servers.js";
import { startApp } from "./load.js";
import { quantile, ratiosOf, rounds, show, summarise, table } from "./measure.js";

const SETS = Number(process.env.SETS ?? 6);
const ROUNDS = 25;
const REQUESTS_A_ROUND = 300;
const COUNTED_REQUESTS = 2000;
const POWERTOOLS = "Octokit with Powertools, on node-redis";
const wanted = new RegExp(`^plain$|${process.env.ENTRANTS ?? ""}`);
const redis = programs.redis && (await startRedis());

/** Each has the arguments of app.js, and those that it is compared with. Octokit answers by itself, as `handler` does. */
const common = {
  plain: { args: ["plain"] },
  "before a route": { args: ["webhook"], rivals: ["the last release", "before a route, again"] },
  "before a route, again": { args: ["webhook"] },
  "with `handler`": { args: ["handler"], rivals: ["Octokit"] },
  "before a route that reads the body": { args: ["webhookBody"], rivals: ["the last release, reading the body"] },
  ...(hasRelease && {
    "the last release": { args: ["released"] },
    "the last release, reading the body": { args: ["releasedBody"] },
  }),
  "a bare sketch": { args: ["sketch"] },
};
const FRAMEWORKS = {
  express: {
    ...common,
    Octokit: { args: ["octokit"] },
    ...(redis && {
      "with `handler`, on ioredis": { args: ["handler", redis.url], rivals: [POWERTOOLS] },
      "with `handler`, on node-redis": { args: ["handler", redis.url, "node-redis"], rivals: [POWERTOOLS] },
      [POWERTOOLS]: { args: ["octokit", redis.url] },
    }),
  },
  fastify: common,
  hono: common,
};

/** Starts one process for each entrant, and lets them take turns in short rounds. */
async function measureSet(framework, entrants) {
  const apps = {};
  for (const [name, { args }] of entrants) {
    apps[name] = await startApp([framework, ...args], 16);
    // 50,000 deliveries fill the memory store, so that the rounds pay for eviction too.
    const hasMemoryStore = args.length === 1 && /^(webhook|handler|released)/.test(args[0]);
    await apps[name].load(hasMemoryStore ? 50_000 : 10_000);
  }
  const load = (app, count = REQUESTS_A_ROUND) => app.load(count, { client: "http" });
  await rounds(2, apps, load);
  const cpu = await rounds(ROUNDS, apps, async (app) => (await load(app)).cpuMicros);
  const heap = await rounds(1, apps, async (app) => {
    await app.usage("count allocations");
    await load(app, COUNTED_REQUESTS);
    return (await app.usage("allocated")).allocated;
  });
  await Promise.all(Object.values(apps).map((app) => app.stop()));
  return { cpu, heap };
}

for (const framework of process.env.FRAMEWORKS?.split(",") ?? Object.keys(FRAMEWORKS)) {
  const entrants = Object.entries(FRAMEWORKS[framework]).filter(([name]) => wanted.test(name));
  const sets = [];
  while (sets.length < SETS) sets.push(await measureSet(framework, entrants));

  const all = (what, name) => sets.flatMap((set) => set[what][name]);
  const total = (name) => all("cpu", name).reduce((sum, micros) => sum + micros);
  const kB = (what, name) => {
    const bytes = all("heap", name).map((counts) => counts[what] / COUNTED_REQUESTS);
    return (quantile(bytes, 0.5) / 1000).toFixed(1);
  };
  const times = (name, base) => show(summarise(sets.map(({ cpu }) => ratiosOf(cpu, name, base))));
  table(
    `A whole request in ${framework}: the server's CPU`,
    entrants.map(([name, { rivals = [] }]) => ({
      entrant: name,
      µs: quantile(all("cpu", name), 0.5).toFixed(0),
      "times plain": times(name, "plain"),
      // A median of short rounds leaves out what is rare, such as a full collection.
      "in total": (total(name) / total("plain")).toFixed(2),
      "kB allocated": kB("allocated", name),
      "kB promoted": kB("promoted", name),
      "times another": rivals
        .filter((rival) => rival in sets[0].cpu)
        .map((rival) => `${times(name, rival)} of "${rival}"`)
        .join("; "),
    })),
  );
}
await redis?.stop?.();
