// The manual's own commands and files, from an empty folder to a service that runs from a fresh checkout.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { blocksUnder } from "../support/manual.js";
import { cleanEnv, GIT_IDENTITY, pack } from "../support/packing.js";
import { run, start } from "../support/processes.js";
import { programs, root } from "../support/programs.js";
import { event, post, signed } from "../support/requests.js";
import { folder, startPostgres, startRedis } from "../support/servers.js";
import { freePort } from "../support/sockets.js";

const GUIDE = "start/guide.md";

/** A reader who has taken the guide's first two steps. */
async function newReader() {
  const scratch = folder();
  onTestFinished(() => rmSync(scratch, { recursive: true }), 120_000);
  const [clone, laptop, server, data] = ["clone", "laptop", "server", "data"].map((name) => join(scratch, name));
  for (const path of [laptop, data]) mkdirSync(path);
  const [port, redisPort] = [await freePort(), await freePort()];
  const blocks = (heading, page = GUIDE) =>
    blocksUnder(page, heading).map((code) =>
      code.replace(/\b(3000|6379)\b/g, (own) => (own === "3000" ? port : redisPort)).replace("/path/to/clone", clone),
    );

  // Many people's git ignores tarballs everywhere.
  mkdirSync(join(scratch, "git"));
  writeFileSync(join(scratch, "git/ignore"), "*.tgz\n");
  const env = { ...cleanEnv, ...GIT_IDENTITY, XDG_CONFIG_HOME: scratch };
  const type = (commands, cwd = laptop) => run("bash", ["-ec", commands], { cwd, env });
  const save = (code) => writeFileSync(join(laptop, code.match(/^\/\/ (\S+)\n/)[1]), code);
  function leaveRunning(commands, cwd = laptop, more = {}) {
    const program = start("bash", ["-ec", commands], { cwd, env: { ...env, ...more }, detached: true });
    let hasEnded = false;
    const exited = program.exited.finally(() => {
      hasEnded = true;
    });
    const kill = () => (hasEnded || process.kill(-program.child.pid, "SIGKILL")) && exited;
    onTestFinished(kill);
    return { ...program, kill };
  }

  await pack(clone);
  await type(blocks("1. ")[0]);
  const [firstServer, startFirst, send] = blocks("2. ");
  save(firstServer);
  const app = leaveRunning(startFirst);
  await expect.poll(() => type(send).catch(String), { timeout: 60_000, interval: 500 }).toContain("got 200");
  await app.waitFor(/\{ text: 'Hello' \}/).then(app.kill);
  // The terminal keeps what was exported in it.
  const secret = readFileSync(join(laptop, ".env"), "utf8").trim().split("=")[1];
  env.PARTYFLOW_SIGNING_SECRET = secret;

  /** Takes step 6, and shows that a delivery which is done stays done through a restart. */
  async function goLive(variables) {
    const [tsconfig, commit, deploy, check] = blocks("6. ");
    save(tsconfig);
    await type(commit);
    await run("git", ["clone", laptop, server], { env });
    for (const path of [laptop, clone]) rmSync(path, { recursive: true });

    // With an empty cache, npm has only the checkout to find our packages in.
    // On a host like Kubernetes, a receiver with the default store would warn.
    const more = { ...variables, npm_config_cache: join(scratch, "cache"), KUBERNETES_SERVICE_HOST: "127.0.0.1" };
    const delivery = signed({ secret, body: event({ data: { text: "In production" } }) });
    async function serve(commands) {
      const service = leaveRunning(commands, server, more);
      const deliver = () =>
        post(`http://127.0.0.1:${port}/hook`, delivery).then(
          ({ status }) => status,
          () => service.seen.output,
        );
      await expect.poll(deliver, { timeout: 300_000, interval: 500 }).toBe(200);
      return service;
    }
    const service = await serve(deploy);
    await service.waitFor(/\{ text: 'In production' \}/);
    expect(await type(check, server)).toContain("13 of 13");
    // The refusals are those of the check's forgeries. The set-up itself gets no warning.
    expect(service.seen.stderr.match(/^partyflow-webhooks: (?!.*(invalid|missing)_signature).*/gm)).toBeNull();
    const { code, stdout } = await service.stop("SIGTERM");
    expect([code, stdout.match(/text:/g).length]).toEqual([0, 1]);

    const restarted = await serve(deploy.slice(deploy.indexOf("export")));
    expect(await restarted.stop("SIGTERM")).toMatchObject({ code: 0, stdout: expect.not.stringContaining("text:") });
  }
  const isInstalled = (name) => existsSync(join(server, "node_modules", name));
  return { blocks, type, save, leaveRunning, send, goLive, isInstalled, data, redisPort };
}

describe.skipIf(!programs.redis || !programs.postgres)(
  "the guide ends in a running service",
  { timeout: 600_000 },
  () => {
    it.each([
      ["On PostgreSQL", startPostgres],
      ["On Redis", startRedis],
    ])("with a store %s", async (heading, startDatabase) => {
      const [reader, database] = [await newReader(), await startDatabase()];
      onTestFinished(database.stop);
      const page = readFileSync(join(root, "docs", GUIDE), "utf8");
      const [, install, variable] = page.slice(page.indexOf(`### ${heading}`)).match(/Run `(.*?)`, and set `(\w+)`/);
      await reader.type(install);
      for (const code of [...reader.blocks(heading), ...reader.blocks("The server")]) reader.save(code);
      await reader.goLive({ [variable]: database.url });
      expect(reader.isInstalled("bullmq")).toBe(false);
    });

    it("with the inbox", async () => {
      const reader = await newReader();
      const [install, server, startInMemory, redis] = reader.blocks("Add it to your app", "inbox/overview.md");
      await reader.type(install);
      reader.save(server);
      const app = reader.leaveRunning(startInMemory);
      await app.waitFor(/The inbox is ready/, 120);
      expect(await reader.type(reader.send)).toContain("got 200");
      await app.waitFor(/\{ text: 'Hello' \}/).then(app.kill);

      await reader.leaveRunning(redis, reader.data).waitFor(/Ready to accept/);
      await reader.goLive({ PARTYFLOW_INBOX_URL: `redis://127.0.0.1:${reader.redisPort}` });
      expect(["bullmq", "@electric-sql/pglite"].map(reader.isInstalled)).toEqual([true, false]);
    });
  },
);
