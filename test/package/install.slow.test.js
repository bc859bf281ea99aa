import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { brokenLinksOf } from "../support/links.js";
import { pages } from "../support/manual.js";
import { cleanEnv as env, npmInstall, pack, snapshotRepository } from "../support/packing.js";
import { run, start } from "../support/processes.js";
import { programs, root } from "../support/programs.js";
import { isSigned, recorder } from "../support/recorder.js";
import { startPostgres, startRedis } from "../support/servers.js";
import { freePort } from "../support/sockets.js";

vi.setConfig({ testTimeout: 400_000, hookTimeout: 300_000 });

const scratch = mkdtempSync(join(tmpdir(), "partyflow-"));
afterAll(() => rmSync(scratch, { recursive: true }));

const NODE = ["--no-experimental-require-module"];
const tsc7 = join(root, "node_modules/.bin/tsc");

function project(name) {
  const cwd = join(scratch, name);
  mkdirSync(cwd);
  writeFileSync(join(cwd, "package.json"), '{ "type": "module" }');
  for (const file of ["consumer.js", "inbox-consumer.cjs"]) cpSync(join(root, "test/package", file), join(cwd, file));
  return cwd;
}

async function expectToRun(cwd, prefix) {
  const exports = "redisStore,firstTime,postgresStore,sqliteStore,createInbox,createInbox";
  const each = (how) => `${how} express,${how} fastify,${how} hono,${how} core,${exports}`;
  expect(await run(process.execPath, [...NODE, "consumer.js", prefix], { cwd, env })).toBe(
    `${each("import")},${each("require")}\n`,
  );

  const { url, requests } = await recorder();
  await run(join(cwd, "node_modules/.bin/partyflow-webhook"), ["send", url], {
    env: { PARTYFLOW_SIGNING_SECRET: "key" },
  });
  expect(isSigned(requests[0], "outgoing", "key")).toBe(true);
}

/** It installs the lowest version of each of the inbox's peers, one at a time. */
async function expectTheInboxToRun(cwd, prefix) {
  const inbox = (url) =>
    start(process.execPath, [...NODE, "inbox-consumer.cjs", prefix, url], { cwd, env, timeout: 60_000 }).exited;
  expect((await inbox("redis://127.0.0.1:1")).stderr).toContain("Run: npm install ioredis");
  expect((await inbox("memory:")).stderr).toContain("Run: npm install @electric-sql/pglite");
  await npmInstall(cwd, "@electric-sql/pglite@0.6");
  expect(await inbox("memory:")).toMatchObject({ code: 0, stdout: "attempt 1\n" });
  await npmInstall(cwd, "ioredis@5.0.0");
  expect((await inbox("postgres://127.0.0.1:1")).stderr).toContain(
    "the pg package, which is not installed. Run: npm install pg",
  );
  await npmInstall(cwd, "pg@8.9.0");
  const startDurableRedis = () => startRedis("--appendonly", "yes");
  for (const startServer of [programs.redis && startDurableRedis, programs.postgres && startPostgres].filter(Boolean)) {
    const server = await startServer();
    onTestFinished(server.stop);
    expect(await inbox(server.url)).toMatchObject({ code: 0, output: "attempt 1\n" });
  }
}

/** Every import of ours in the manual, as one file. */
function manualImports(prefix) {
  const lines = pages.flatMap(
    (page) => readFileSync(join(root, page), "utf8").match(/^import .* from "@partyflow-webhooks\/.*$/gm) ?? [],
  );
  return [...new Set(lines)]
    .map((line, i) => line.replace(/(\w+)(?=,| \})/g, `$1 as $1${i}`).replace("@partyflow-webhooks", prefix))
    .join("\n");
}

async function expectToCompile(cwd, prefix, compilers) {
  const typed = `${manualImports(prefix)}
    import express from "express";
    import Fastify from "fastify";
    import { Hono } from "hono";
    import { partyflowWebhook } from "${prefix}/express";
    declare module "${prefix}/core" { interface EventMap { POLL_CLOSED: { poll_id: string } } }
    express().use(partyflowWebhook(), ({ partyflow: { event } }) => {
      if (event.event_type === "POLL_CLOSED") event.data.poll_id;
      // @ts-expect-error
      if (event.event_type === "MESSAGE_CREATED") event.data.emoji;
    });
    Fastify().post("/", (request) => request.partyflow.key);
    new Hono().post("/", (c) => c.text(c.var.partyflow.id));`;
  for (const extension of ["ts", "cts", "mts"]) writeFileSync(join(cwd, `typed.${extension}`), typed);
  for (const [tsc, module, resolution] of compilers) {
    const settings = [
      "--module",
      module,
      "--moduleResolution",
      resolution,
      "--target",
      "es2022",
      "--types",
      "node",
      "--esModuleInterop",
    ];
    const files = /^node(16|next)/.test(module) ? ["typed.cts", "typed.mts"] : ["typed.ts"];
    const { output } = await start(tsc, ["--strict", "--noEmit", ...settings, ...files], { cwd }).exited;
    // Declarations are checked too, for that is where two copies would conflict. Those of other packages are not our matter.
    expect(
      output.split("\n").filter((line) => /^(typed|error|\S*partyflow-webhooks)/.test(line)),
      `${module}, ${resolution}`,
    ).toEqual([]);
  }

  // Only an installed copy shows this: in the workspace, the compiler can name a type by a relative path.
  const library = readFileSync(join(root, "test/package/library.ts"), "utf8");
  writeFileSync(join(cwd, "library.ts"), library.replaceAll("@partyflow-webhooks", prefix));
  await run(
    tsc7,
    ["--strict", "--declaration", "--skipLibCheck", "--module", "nodenext", "--outDir", "out", "library.ts"],
    { cwd },
  );
}

async function expectToWork(name, sources, prefix) {
  const cwd = project(name);
  const others = ["express@5", "fastify@5", "hono@4", "@types/express@5", "@types/node@20", "typescript@5.9.3"];
  await npmInstall(cwd, ...sources, ...others);
  await expectToRun(cwd, prefix);
  await expectTheInboxToRun(cwd, prefix);
  await npmInstall(cwd, "@aws-sdk/client-dynamodb@3.501.0");
  const tsc5 = join(cwd, "node_modules/.bin/tsc");
  await expectToCompile(cwd, prefix, [
    [tsc5, "commonjs", "node10"],
    [tsc7, "commonjs", "bundler"],
    [tsc7, "node16", "node16"],
    [tsc7, "nodenext", "nodenext"],
    [tsc7, "esnext", "bundler"],
    [tsc7, "preserve", "bundler"],
  ]);
}

function expectWholeManual(installed) {
  const shipped = readdirSync(installed, { recursive: true }).filter((name) => /^(?!node_modules).*\.md$/.test(name));
  expect(shipped).toContain("docs/operations/monitoring.md");
  expect(shipped.flatMap((name) => brokenLinksOf(join(installed, name)))).toEqual([]);
}

describe("the tarballs", () => {
  let tarballs;
  beforeAll(async () => {
    tarballs = await pack(join(scratch, "tarballs"));
  });

  it("install together, run and compile", () => expectToWork("from-tarballs", tarballs, "@partyflow-webhooks"));

  it("give a command that works without the inbox, and says how to install it", async () => {
    const cwd = project("command-alone");
    await npmInstall(cwd, ...tarballs.filter((path) => /-(core|cli)-/.test(path)));
    const command = join(cwd, "node_modules/.bin/partyflow-webhook");
    const given = { env: { ...env, PARTYFLOW_INBOX_URL: "redis://127.0.0.1:1", PARTYFLOW_SIGNING_SECRET: "key" } };
    expect(await run(command, ["send", (await recorder()).url], given)).toContain("got 200");
    const { code, stderr } = await start(command, ["inbox", "status", "--name", "n"], given).exited;
    expect([code, stderr]).toEqual([2, expect.stringMatching(/not installed.*npm install/)]);
  });

  // Nothing listens where the scope's registry is said to be, so an install that asks for core there fails.
  it.each([
    ["pnpm@10.34.10", "pnpm-workspace.yaml", /^```yaml\n(.*?)^```/ms],
    ["yarn@1.22.22", "package.json", /^```json\n(.*?)^```/ms],
  ])("install with %s and the manual's %s, and never ask a registry for core", async (manager, file, block) => {
    const [cwd, page] = [project(manager.slice(0, 4)), readFileSync(join(root, "docs/start/install.md"), "utf8")];
    writeFileSync(join(cwd, file), page.match(block)[1].trim());
    cpSync(join(scratch, "tarballs"), join(cwd, "vendor"), { recursive: true });
    const registry = (await run("npm", ["config", "get", "registry"], { cwd, env })).trim();
    writeFileSync(
      join(cwd, ".npmrc"),
      `registry=${registry}\n@partyflow-webhooks:registry=http://127.0.0.1:${await freePort()}/\nfetch-retries=0\n`,
    );
    writeFileSync(
      join(cwd, ".yarnrc"),
      `registry "${registry}"\ndisable-self-update-check true\ncache-folder "${cwd}/.cache"\n`,
    );
    const wanted = tarballs.flatMap((path) =>
      /-(core|express|inbox|cli)-/.test(path) ? `file:vendor/${basename(path)}` : [],
    );
    await run("npx", ["--yes", manager, "add", ...wanted, "express@5"], { cwd, env });
    const LOAD =
      'console.log(typeof require("@partyflow-webhooks/express").partyflowWebhook, typeof require("@partyflow-webhooks/inbox").createInbox)';
    expect(await run(process.execPath, ["--input-type=commonjs", "-e", LOAD], { cwd, env })).toBe(
      "function function\n",
    );
  });

  it.skipIf(!programs.redis)("work with Bull Board and telemetry when the app has another BullMQ", async () => {
    const [cwd, redis] = [project("two-copies"), await startRedis()];
    onTestFinished(redis.stop);
    const others = ["bullmq@6.7.0", "bullmq-otel@2", "@bull-board/api@9.10.1", "@bull-board/ui@9.10.1", "ioredis"];
    await npmInstall(cwd, ...tarballs.filter((path) => /-(core|inbox)-/.test(path)), ...others);
    cpSync(join(root, "test/package/two-copies.js"), join(cwd, "app.js"));
    expect(JSON.parse(await run(process.execPath, ["app.js", redis.url], { cwd, env }))).toEqual({
      isSameCopy: false,
      completed: 1,
      hasSpans: true,
    });
  });

  it("bring a manual in which every link works", async () => {
    const cwd = project("manual");
    await run("tar", ["-xf", tarballs.find((path) => path.includes("-core-"))], { cwd });
    expectWholeManual(join(cwd, "package"));
  });

  it("pass publint and attw, and each has a README and the licence", async () => {
    expect(tarballs).toHaveLength(7);
    for (const tarball of tarballs) {
      await run("node_modules/.bin/publint", ["run", "--strict", tarball]);
      await run("node_modules/.bin/attw", [tarball]);
      expect((await run("tar", ["-tf", tarball])).split("\n")).toEqual(
        expect.arrayContaining(["package/README.md", "package/LICENSE"]),
      );
    }
  });
});

it("installs from a git URL, runs and compiles", async () => {
  const cwd = await snapshotRepository(join(scratch, "repository"));
  await expectToWork("from-git", [`git+file://${cwd}`], "partyflow-webhooks");
  expectWholeManual(join(scratch, "from-git/node_modules/partyflow-webhooks"));
});
