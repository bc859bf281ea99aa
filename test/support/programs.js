// The programs that some tests need. `.ci/run` installs them all and sets PARTYFLOW_TEST_ALL.
import { existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../../", import.meta.url));

const POSTGRES = "/usr/lib/postgresql";
const folders = [
  ...(existsSync(POSTGRES) ? readdirSync(POSTGRES).map((version) => join(POSTGRES, version, "bin")) : []),
  ...process.env.PATH.split(delimiter),
  "/usr/sbin",
];
const existing = (...paths) => paths.find((path) => path && existsSync(path));
const onPath = (name) => existing(...folders.map((folder) => join(folder, name)));
const extra = (path) => existing(join(root, "test/extras/node_modules", path));
const EXTRAS = "npm run setup -- --filter extras";

const fromCondaForge = (folder, program, spec) => [
  existing(join(root, ".cache", folder, "bin", program)),
  `micromamba create -p .cache/${folder} -c conda-forge ${spec}`,
];

const known = {
  redis: [existing(process.env.REDIS_SERVER) ?? onPath("redis-server"), "apt-get install redis-server"],
  postgres: [onPath("postgres"), "apt-get install postgresql"],
  oldestRedis: fromCondaForge("redis62", "redis-server", "redis-server=6.2"),
  oldestPostgres: fromCondaForge("postgres13", "postgres", "postgresql=13"),
  pgbouncer: [onPath("pgbouncer"), "apt-get install pgbouncer"],
  promtool: [onPath("promtool"), "apt-get install prometheus"],
  bun: [extra("bun/bin/bun.exe"), EXTRAS],
  deno: [extra("deno/deno"), EXTRAS],
  "better-sqlite3": [extra("better-sqlite3"), EXTRAS],
  // The oldest version that we support compiles only on the oldest Node, so it is an optional dependency.
  ...(process.versions.node.startsWith("20.") && { "better-sqlite3-9": [extra("better-sqlite3-9"), EXTRAS] }),
  drizzle: [extra("drizzle-orm"), EXTRAS],
  drizzleKit: [extra(".bin/drizzle-kit"), EXTRAS],
  typeorm: [extra("typeorm"), EXTRAS],
  sentry: [extra("@sentry/node"), EXTRAS],
  prisma: [extra(".bin/prisma"), EXTRAS],
  verdaccio: [extra("verdaccio/bin/verdaccio"), EXTRAS],
  node24: [
    existing(
      join(root, ".cache/node24/bin/node"),
      Number.parseInt(process.versions.node, 10) >= 24 && process.execPath,
    ),
    "micromamba create -p .cache/node24 -c conda-forge nodejs=24",
  ],
};

/** Each program's path, or `undefined`. */
export const programs = Object.fromEntries(Object.entries(known).map(([name, [path]]) => [name, path]));

export const missing = Object.entries(known).flatMap(([name, [path, how]]) => (path ? [] : `${name}: ${how}`));
