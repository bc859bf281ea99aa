import { cpSync, existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { run } from "./processes.js";
import { root } from "./programs.js";

/** Unsets what `npm test` sets for its own project. NODE_PATH would let a test find packages that were not installed. */
export const cleanEnv = Object.fromEntries(
  Object.keys(process.env)
    .filter((name) =>
      /^npm_(package|lifecycle|config_local_prefix|config_prefix)|^(NODE_PATH|NODE_ENV|VITEST.*)$/.test(name),
    )
    .map((name) => [name, undefined]),
);

/** Packs every package into `folder`, and gives the tarballs' paths. */
export async function pack(folder) {
  const args = ["--yes", "pnpm@10.34.10", "--filter", "./packages/*", "pack", "--pack-destination", folder];
  await run("npx", args, { cwd: root, env: cleanEnv });
  return readdirSync(folder).map((name) => join(folder, name));
}

export const npmInstall = (cwd, ...args) =>
  run("npm", ["install", "--no-audit", "--no-fund", "--allow-git=root", ...args], {
    cwd,
    env: cleanEnv,
  });

export const GIT_IDENTITY = {
  GIT_AUTHOR_NAME: "test",
  GIT_AUTHOR_EMAIL: "test@example.invalid",
  GIT_COMMITTER_NAME: "test",
  GIT_COMMITTER_EMAIL: "test@example.invalid",
  // The user's own settings may sign commits and tags.
  GIT_CONFIG_GLOBAL: "/dev/null",
};

/** Makes a repository from the working tree, so that changes not yet committed are tested. */
export async function snapshotRepository(cwd, moreFiles = {}) {
  const files = await run("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"], { cwd: root });
  for (const file of files.split("\0"))
    if (file && existsSync(join(root, file))) cpSync(join(root, file), join(cwd, file));
  for (const [file, text] of Object.entries(moreFiles)) writeFileSync(join(cwd, file), text);
  for (const args of ["init --initial-branch main", "add -A", "commit -m Snapshot"])
    await run("git", args.split(" "), { cwd, env: GIT_IDENTITY });
  return cwd;
}
