// The guide's own commands and files, from an empty folder to a service that runs from a fresh checkout.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { blocksUnder } from "../support/manual.js";
import { cleanEnv, GIT_IDENTITY, pack } from "../support/packing.js";
import { run, start } from "../support/processes.js";
import { programs } from "../support/programs.js";
import { event, post, signed } from "../support/requests.js";
import { folder } from "../support/servers.js";
import { freePort } from "../support/sockets.js";

const SECRET = "whsec_local";

it.skipIf(!programs.redis)("the guide ends in a running service", { timeout: 600_000 }, async () => {
  const scratch = folder();
  onTestFinished(() => rmSync(scratch, { recursive: true }), 120_000);
  const [clone, laptop, server, data] = ["clone", "laptop", "server", "data"].map((name) => join(scratch, name));
  for (const path of [laptop, data]) mkdirSync(path);
  const [port, redisPort] = [await freePort(), await freePort()];
  const step = (number) =>
    blocksUnder("start/guide.md", `${number}. `).map((code) =>
      code.replaceAll("3000", port).replaceAll("6379", redisPort).replace("/path/to/clone", clone),
    );

  // Many people's git ignores tarballs everywhere.
  mkdirSync(join(scratch, "git"));
  writeFileSync(join(scratch, "git/ignore"), "*.tgz\n");
  const env = { ...cleanEnv, ...GIT_IDENTITY, XDG_CONFIG_HOME: scratch, PARTYFLOW_SIGNING_SECRET: SECRET };
  const type = (cwd, commands) => run("bash", ["-ec", commands], { cwd, env });
  const save = (code) => writeFileSync(join(laptop, code.match(/^\/\/ (\S+)\n/)[1]), code);
  function leaveRunning(cwd, commands, more) {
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
  await type(laptop, step(1)[0]);

  const [firstServer, startFirst, send] = step(2);
  const [withInbox, startInMemory] = step(5);
  const sent = async () => (await start("bash", ["-ec", send], { cwd: laptop, env }).exited).output;
  for (const [code, command] of [
    [firstServer, startFirst],
    [withInbox, startInMemory],
  ]) {
    save(code);
    const app = leaveRunning(laptop, command);
    await expect.poll(sent, { timeout: 60_000, interval: 500 }).toContain("got 200");
    await app.waitFor(/\{ text: 'Hello' \}/, 60);
    await app.kill();
  }

  const [tsconfig, commit, startRedis, deploy] = step(6);
  save(tsconfig);
  await type(laptop, commit);
  await run("git", ["clone", laptop, server], { env });
  for (const path of [laptop, clone]) rmSync(path, { recursive: true });

  await leaveRunning(data, startRedis).waitFor(/Ready to accept/);
  // With an empty cache, npm has only the checkout to find our packages in.
  const npm_config_cache = join(scratch, "cache");
  // On a host like this one, a receiver with the default store would warn.
  const service = leaveRunning(server, deploy, { npm_config_cache, KUBERNETES_SERVICE_HOST: "127.0.0.1" });
  const delivery = signed({ secret: SECRET, body: event({ data: { text: "In production" } }) });
  const deliver = () =>
    post(`http://127.0.0.1:${port}/hook`, delivery).then(
      ({ status }) => status,
      () => service.seen.output,
    );
  await expect.poll(deliver, { timeout: 300_000, interval: 500 }).toBe(200);
  await service.waitFor(/\{ text: 'In production' \}/);
  expect(await type(server, step(7)[0])).toContain("13 of 13");

  // The refusals are those of the check's forgeries. The set-up itself gets no warning.
  expect(service.seen.stderr.match(/^partyflow-webhooks: (?!.*(invalid|missing)_signature).*/gm)).toBeNull();
  expect((await service.stop("SIGTERM")).code).toBe(0);
});
