// The earlier releases, built from git history, to compare with them and to open what they stored.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "./programs.js";

export const RELEASE = "6294b21";
/** The commit of each version that has an inbox. */
export const INBOX_RELEASES = { 0.1: "56057cf", 0.2: "679433c", 0.3: "30f95cc", 0.4: "6ccdeba", 0.5: RELEASE };
export const RELEASES = ["b00b609", ...Object.values(INBOX_RELEASES)];

/** False in a shallow clone, or in a copy without history. */
export const hasRelease = RELEASES.every(
  (release) => spawnSync("git", ["cat-file", "-e", release], { cwd: root }).status === 0,
);

function build(release, folder) {
  mkdirSync(join(root, ".cache"), { recursive: true });
  const cwd = mkdtempSync(`${folder}-`);
  execFileSync("tar", ["-x"], { cwd, input: execFileSync("git", ["archive", release], { cwd: root, maxBuffer: 1e8 }) });
  execFileSync(join(root, "node_modules/.bin/tsc"), ["-b"], { cwd });
  execFileSync(process.execPath, ["scripts/gather.js"], { cwd });
  // Its peers are those of the tests.
  symlinkSync("../../test/node_modules", join(cwd, "node_modules"));
  // Another process may have finished first.
  if (existsSync(folder)) rmSync(cwd, { recursive: true });
  else renameSync(cwd, folder);
}

/** The path of a release's module, such as `core/index` or `cli/main`. */
export function releasedFile(path, release = RELEASE) {
  const folder = join(root, ".cache", `release-${release}`);
  if (!existsSync(folder)) build(release, folder);
  return join(folder, "dist", `${path}.js`);
}

export const importReleased = (path, release) => import(pathToFileURL(releasedFile(path, release)));
