// `npm run release`: builds from nothing, and publishes each package whose version the registry lacks.
// Its arguments go to `pnpm publish`, which refuses a tree with changes, or a branch other than main.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync } from "node:fs";

function run(command, ...args) {
  const { status, error } = spawnSync(command, args, { stdio: "inherit" });
  if (error) throw error;
  if (status !== 0) process.exit(status ?? 1);
}

// The compiler never removes the output of a source file that is gone.
const builds = readdirSync("packages").flatMap((name) => [
  `packages/${name}/dist`,
  `packages/${name}/tsconfig.tsbuildinfo`,
]);
for (const path of [...builds, ".cache/cjs"]) rmSync(path, { recursive: true, force: true });

// A plain `npm install` takes `latest`, so a prerelease such as 1.0.0-rc.1 must not get that tag.
const { version } = JSON.parse(readFileSync("package.json", "utf8"));
const tag = /^[\d.]+-/.test(version) ? "next" : "latest";

run("npm", "run", "setup");
run("npm", "run", "build");
run(
  "npx",
  "--yes",
  "pnpm@10.34.10",
  "--filter",
  "./packages/*",
  "publish",
  "--access",
  "public",
  "--tag",
  tag,
  ...process.argv.slice(2),
);
