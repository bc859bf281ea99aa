// The rehearsal of a release. It publishes to a registry of its own, on loopback, and nowhere else.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { cleanEnv, GIT_IDENTITY, npmInstall, snapshotRepository } from "../support/packing.js";
import { run, start } from "../support/processes.js";
import { programs, root } from "../support/programs.js";
import { recorder } from "../support/recorder.js";
import { SECRET } from "../support/requests.js";
import { folder } from "../support/servers.js";
import { freePort } from "../support/sockets.js";

const SCOPE = "@partyflow-webhooks";
const VERSION = "7.8.9";
const names = readdirSync(join(root, "packages"));
const env = { ...cleanEnv, ...GIT_IDENTITY };

describe.skipIf(!programs.verdaccio || !programs.node24)("a release", { timeout: 300_000 }, () => {
  let scratch, registry, url, npmrc, afterDryRun;

  beforeAll(async () => {
    scratch = folder();
    const host = `127.0.0.1:${await freePort()}`;
    url = `http://${host}/`;
    npmrc = `${SCOPE}:registry=${url}\n//${host}/:_authToken=none\n`;
    // With no uplink it asks no other registry for anything.
    const packages = { [`${SCOPE}/*`]: { access: "$all", publish: "$all" } };
    const config = { storage: "storage", uplinks: {}, packages, web: { enable: false }, listen: host };
    writeFileSync(join(scratch, "config.json"), JSON.stringify(config));
    registry = start(programs.node24, [programs.verdaccio, "--config", join(scratch, "config.json")]);
    await registry.waitFor(/http address/, 60);

    const cwd = await snapshotRepository(join(scratch, "repository"), { ".npmrc": npmrc });
    await run("npm", ["version", VERSION], { cwd, env });
    await run("npm", ["run", "release", "--", "--dry-run"], { cwd, env });
    afterDryRun = await Promise.all(names.map(async (name) => (await fetch(`${url}${SCOPE}/${name}`)).status));
    await run("npm", ["run", "release"], { cwd, env });
  }, 600_000);

  afterAll(async () => {
    await registry?.stop();
    rmSync(scratch, { recursive: true });
  });

  it("publishes nothing in a dry run", () => {
    expect(afterDryRun).toEqual(names.map(() => 404));
  });

  it("publishes every package with the one version, pinned to the same core", async () => {
    for (const name of names) {
      const { versions } = await (await fetch(`${url}${SCOPE}/${name}`)).json();
      expect(Object.keys(versions)).toEqual([VERSION]);
      expect(versions[VERSION].dependencies?.[`${SCOPE}/core`]).toBe(name === "core" ? undefined : VERSION);
    }
    const git = (...args) => run("git", args, { cwd: join(scratch, "repository") });
    expect([await git("tag"), await git("status", "--short")]).toEqual([`v${VERSION}\n`, ""]);
  });

  it("installs by name into an empty folder, where the command works and the manual is found", async () => {
    const cwd = join(scratch, "app");
    mkdirSync(cwd);
    writeFileSync(join(cwd, ".npmrc"), npmrc);
    writeFileSync(join(cwd, "package.json"), "{}");
    await npmInstall(cwd, ...["express", "stores", "inbox", "cli"].map((name) => `${SCOPE}/${name}`), "express");
    const settings = { cwd, env: { ...env, PARTYFLOW_SIGNING_SECRET: SECRET } };
    const url = (await recorder()).url;
    expect(await run("npx", ["--no", "partyflow-webhook", "send", url], settings)).toContain("got 200");

    const built = readdirSync(join(cwd, "node_modules", SCOPE), { recursive: true }).filter((file) =>
      file.endsWith(".js"),
    );
    const pointers = built.flatMap(
      (file) => readFileSync(join(cwd, "node_modules", SCOPE, file), "utf8").match(/@\S+\/docs\/\S+\.md/g) ?? [],
    );
    expect(pointers.length).toBeGreaterThan(3);
    expect(pointers.filter((path) => !existsSync(join(cwd, "node_modules", path)))).toEqual([]);
  });

  it("publishes a prerelease under next, and leaves latest alone", async () => {
    const cwd = join(scratch, "repository");
    await run("npm", ["version", "8.0.0-rc.1"], { cwd, env });
    await run("npm", ["run", "release"], { cwd, env });
    for (const name of names) {
      const published = await (await fetch(`${url}${SCOPE}/${name}`)).json();
      expect(published["dist-tags"]).toEqual({ latest: VERSION, next: "8.0.0-rc.1" });
    }
  });
});
