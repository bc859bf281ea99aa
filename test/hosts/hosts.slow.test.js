// The recipes of docs/hosts/recipes.md, on the real frameworks and the packed tarballs. They are large, so only .ci/run installs them.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { Redis } from "ioredis";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { upstashStandIn } from "../stores/stand-ins.js";
import { startDynamo } from "../support/dynamodb.js";
import { snippet } from "../support/manual.js";
import { npmInstall, pack } from "../support/packing.js";
import { run, start } from "../support/processes.js";
import { event, post, signed } from "../support/requests.js";
import { redisCall, startRedis } from "../support/servers.js";
import { expectThePromise, hostProject, quiet } from "./host-project.js";
import dependencies from "./project/dependencies.json";

const RECIPES = ["nest-module.ts", "nest-express.ts", "nest-fastify.ts", "koa.ts", "node-http.ts", "api/hook.ts"];

describe.skipIf(!process.env.PARTYFLOW_TEST_ALL)("the recipe", { timeout: 300_000 }, () => {
  let redis;
  const { cwd, bin, write, copyRecipe, compile, ...project } = hostProject();
  const launch = (argsOf, env, ready) => project.launch(argsOf, { env: { REDIS_URL: redis.url, ...env }, ready });

  beforeAll(async () => {
    cpSync("hosts/project", cwd, { recursive: true });
    write("package.json", JSON.stringify({ type: "module", dependencies }));
    write("commonjs/package.json", "{}");
    const tarballs = await pack(join(cwd, "tarballs"));
    // In two steps, as in an app that exists: the plugin then shares the Fastify that NestJS has brought.
    await npmInstall(cwd, "--ignore-scripts");
    await npmInstall(cwd, "--ignore-scripts", ...tarballs.filter((path) => !/-(hono|cli)-/.test(path)));
    for (const name of RECIPES) copyRecipe(name);
    copyRecipe("lambda.ts", "commonjs");
    await compile("--module", "nodenext", "--experimentalDecorators", "--emitDecoratorMetadata", ...RECIPES);
    await compile("--module", "commonjs", "commonjs/lambda.ts");
    redis = await startRedis();
  }, 900_000);
  afterAll(() => redis?.stop());

  it.each(["nest-express", "nest-fastify", "koa", "node-http"])(
    "for %s keeps the promise, and takes 5 MiB",
    async (name) => {
      const host = await launch(() => [`${name}.js`]);
      await expectThePromise(host);
      expect(
        (await post(`${host.url}/api/hook`, signed({ body: JSON.stringify(event()).padEnd(5 * 2 ** 20) }))).status,
      ).toBe(200);
    },
  );

  it("is what the hint points to, when NestJS has parsed the body first", async () => {
    const host = await launch(() => ["nest-applied.js"]);
    expect((await post(`${host.url}/api/hook`, signed())).status).toBe(500);
    await host.waitFor(/In NestJS, follow the recipe in \S+docs\/hosts\/recipes.md/);
  });

  it("for Next.js builds with no secret, and keeps the promise under next start", async () => {
    copyRecipe("app/api/hook/route.ts", "site");
    const next = join(cwd, "node_modules/next/dist/bin/next");
    await run(process.execPath, [next, "build", "site"], { cwd, env: quiet });
    await expectThePromise(await launch((port) => [next, "start", "site", "-H", "127.0.0.1", "-p", port]));
  });

  it("for Next.js keeps the promise in its edge runtime, where getBuiltinModule throws", async () => {
    const route = "app/api/hook/route.ts";
    copyRecipe(route, "edge-site");
    write(
      join("edge-site", route),
      `import { createFetchHandler } from "@partyflow-webhooks/core";
      import { save } from "./save.js";
      export const runtime = "edge";
      export const POST = createFetchHandler({ handler: ({ event }) => save(event) });
      export const GET = () => new Response("EdgeRuntime" in globalThis ? "edge" : "node");`,
    );
    const next = join(cwd, "node_modules/next/dist/bin/next");
    await run(process.execPath, [next, "build", "edge-site"], { cwd, env: quiet });
    const host = await launch((port) => [next, "start", "edge-site", "-H", "127.0.0.1", "-p", port]);
    expect(await (await fetch(`${host.url}/api/hook`)).text()).toBe("edge");
    await expectThePromise(host);
  });

  it("for the inbox in Next.js builds with no server, stores a job, and connects once through hot reloads", async () => {
    const route = "app/api/inbox/route.ts";
    for (const name of [route, "next.config.mjs"]) write(join("inbox-site", name), snippet("hosts/recipes.md", name));
    const next = join(cwd, "node_modules/next/dist/bin/next");
    await run(process.execPath, [next, "build", "inbox-site"], { cwd, env: quiet });
    const server = await startRedis();
    onTestFinished(server.stop);
    const serve = (how) =>
      launch((port) => [next, how, "inbox-site", "-H", "127.0.0.1", "-p", port], { PARTYFLOW_INBOX_URL: server.url });
    const send = async ({ url }) => (await post(`${url}/api/inbox`, signed())).status;
    const built = await serve("start");
    expect([await send(built), await redisCall(server.url, "LLEN", "bull:my-app:wait")]).toEqual([200, 1]);
    await built.stop();

    const dev = await serve("dev");
    // It has a child process, which only a gentle end takes along.
    onTestFinished(() => dev.stop("SIGTERM"));
    for (const namespace of ["first", "second", "third"]) {
      write(join("inbox-site", route), snippet("hosts/recipes.md", route).replace("my-app", namespace));
      const stored = () => send(dev).then(() => redisCall(server.url, "KEYS", `*${namespace}*`));
      await expect.poll(stored, { timeout: 60_000, interval: 200 }).not.toEqual([]);
    }
    // The inbox's one connection, and the one that asks.
    await expect.poll(() => redisCall(server.url, "INFO", "clients")).toMatch(/^connected_clients:2\b/m);
  });

  it("for Lambda keeps the promise behind each front, as CommonJS with require(esm) off", async () => {
    const dynamo = await startDynamo();
    onTestFinished(dynamo.stop);
    const aws = {
      AWS_ENDPOINT_URL: dynamo.url,
      AWS_REGION: "local",
      AWS_ACCESS_KEY_ID: "local",
      AWS_SECRET_ACCESS_KEY: "local",
    };
    const host = await launch(() => ["--no-experimental-require-module", "lambda-runner.cjs"], aws);
    for (const kind of ["v1", "v2", "url"])
      for (const encoding of ["utf8", "base64"]) await expectThePromise(host, `/${kind}/${encoding}`);
  });

  const onVercel = (VERCEL_DEV_ENTRYPOINT, env) =>
    launch(
      () => ["node_modules/@vercel/node/dist/dev-server.mjs"],
      { VERCEL_DEV_ENTRYPOINT, VERCEL_DEV_CONFIG: "{}", VERCEL_DEV_BUILD_ENV: "{}", ...env },
      /port: (\d+)/,
    );

  it("for Vercel keeps the promise on Vercel's local server", async () => {
    const client = new Redis(redis.url);
    onTestFinished(() => client.disconnect());
    const upstash = {
      UPSTASH_REDIS_REST_URL: await upstashStandIn(client),
      UPSTASH_REDIS_REST_TOKEN: "t",
      UPSTASH_DISABLE_TELEMETRY: "1",
    };
    await expectThePromise(await onVercel("api/hook.js", upstash));
  });

  it("is not needed for Express or Fastify behind Vercel's helpers", async () => {
    const host = await onVercel("vercel-wrapped.js");
    for (const path of ["/express", "/fastify"]) {
      await expectThePromise(host, path);
      expect((await post(host.url + path, signed({ body: `\ufeff${JSON.stringify(event())}` }))).status).toBe(200);
    }
  });

  it("for `memory:` under Jest names the flag that it needs, and works with it", async () => {
    const test = `const { createInbox } = require("@partyflow-webhooks/inbox");
      test("opens", async () => {
        const inbox = createInbox({ url: "memory:" });
        await inbox.counts().finally(inbox.close);
      }, 60000);`;
    write("jest-inbox/package.json", "{}");
    write("jest-inbox/memory.test.js", test);
    const jest = (NODE_OPTIONS) =>
      start(bin("jest"), [], { cwd: join(cwd, "jest-inbox"), env: { ...quiet, NODE_OPTIONS } }).exited;
    expect((await jest("")).output).toContain("Run Jest with NODE_OPTIONS=--experimental-vm-modules");
    expect((await jest("--experimental-vm-modules")).output).toContain("1 passed, 1 total");
  });

  it("under Jest's jsdom names the environment to use, and works in it", async () => {
    write("jest-jsdom/package.json", "{}");
    const jest = (docblock) => {
      write("jest-jsdom/app.test.js", `${docblock}\ntest("loads", () => void require("@partyflow-webhooks/express"));`);
      return start(bin("jest"), ["--env=jsdom"], { cwd: join(cwd, "jest-jsdom"), env: quiet }).exited;
    };
    expect((await jest("")).output).toMatch(/under Jest's jsdom.*docblock @jest-environment node/);
    expect((await jest("/** @jest-environment node */")).output).toContain("1 passed, 1 total");
  });

  it("for testing passes in Jest, vitest and node:test", async () => {
    await compile("--module", "nodenext", "--noEmit", "vitest.test.ts");
    await compile("--module", "nodenext", "node.test.ts");
    const { output } = await start(bin("jest"), [], { cwd: join(cwd, "commonjs"), env: quiet }).exited;
    expect(output).toContain("1 passed, 1 total");
    expect(await run(bin("vitest"), ["run", "vitest.test.ts"], { cwd, env: { ...quiet, NO_COLOR: "1" } })).toMatch(
      /Tests +1 passed/,
    );
    expect(await run(process.execPath, ["--test", "node.test.js"], { cwd, env: quiet })).toMatch(/pass 1\n/);
  });
});
