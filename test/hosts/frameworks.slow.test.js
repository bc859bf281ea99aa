// The recipes for frameworks that pass their routes a context of their own. Only .ci/run installs them.
import { join } from "node:path";
import { beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { snippet } from "../support/manual.js";
import { pack } from "../support/packing.js";
import { run } from "../support/processes.js";
import { programs } from "../support/programs.js";
import { event, post, SECRET, signed } from "../support/requests.js";
import { freePort } from "../support/sockets.js";
import { expectThePromise, hostProject, quiet } from "./host-project.js";

const dependencies = {
  "@react-router/dev": "8.5.5",
  "@react-router/node": "8.5.5",
  "@react-router/serve": "8.5.5",
  "@sveltejs/adapter-node": "6.0.6",
  "@sveltejs/kit": "3.7.0",
  "@sveltejs/vite-plugin-svelte": "7.4.0",
  "@types/node": "24",
  elysia: "1.4.32",
  h3: "2.1.2",
  isbot: "5",
  react: "19.3.1",
  "react-dom": "19.3.1",
  "react-router": "8.5.5",
  svelte: "5.63.0",
  typescript: "6",
  vite: "8.4.6",
  wrangler: "4",
};

/** Wrangler would otherwise call Cloudflare, and look for a newer version of itself. */
const OFFLINE_WRANGLER = {
  WRANGLER_SEND_METRICS: "false",
  WRANGLER_SEND_ERROR_REPORTS: "false",
  WRANGLER_HIDE_BANNER: "true",
  CLOUDFLARE_CF_FETCH_ENABLED: "false",
};

describe.skipIf(!process.env.PARTYFLOW_TEST_ALL)("the recipe", { timeout: 300_000 }, () => {
  const { cwd, bin, write, copyRecipe, compile, launch } = hostProject();
  const check = (file) => compile("--module", "nodenext", "--noEmit", file);
  const node24 = (folder, ...args) => run(programs.node24, args, { cwd: join(cwd, folder), env: quiet });
  const onNode24 = (args, env) => launch(() => args, { runtime: programs.node24, env: { HOST: "127.0.0.1", ...env } });

  async function expectToWork(host) {
    await expectThePromise(host);
    const largest = signed({ body: JSON.stringify(event()).padEnd(5 * 2 ** 20) });
    expect((await post(`${host.url}/api/hook`, largest)).status).toBe(200);
  }

  beforeAll(async () => {
    write("package.json", JSON.stringify({ type: "module", dependencies }));
    const tarballs = await pack(join(cwd, "tarballs"));
    // npm picks a bundler's native build by the version of Node that it runs on.
    const npm = join(programs.node24, "../npm");
    await node24(
      ".",
      npm,
      "install",
      "--no-audit",
      "--no-fund",
      "--ignore-scripts",
      ...tarballs.filter((path) => /-core-/.test(path)),
    );
  }, 900_000);

  function writeKitApp(folder, settings = "") {
    copyRecipe("src/routes/api/hook/+server.ts", folder);
    write(`${folder}/src/env.ts`, snippet("hosts/recipes.md", "src/env.ts"));
    write(`${folder}/package.json`, '{ "type": "module" }');
    write(
      `${folder}/src/app.html`,
      "<html><head>%sveltekit.head%</head><body><div>%sveltekit.body%</div></body></html>",
    );
    write(
      `${folder}/vite.config.js`,
      `import adapter from "@sveltejs/adapter-node";
      import { sveltekit } from "@sveltejs/kit/vite";
      export default { plugins: [sveltekit({ adapter: adapter(), ${settings} })] };`,
    );
  }
  const formPost = async ({ url }) =>
    (await fetch(`${url}/api/hook`, { method: "POST", body: new URLSearchParams({ text: "Hello" }) })).status;

  it("for SvelteKit reads the secret from .env in development", async () => {
    writeKitApp("kit-dev");
    write("kit-dev/.env", `PARTYFLOW_SIGNING_SECRET=${SECRET}\n`);
    const dev = (port) => [bin("vite"), "dev", "--host", "127.0.0.1", "--port", port];
    const env = { PARTYFLOW_SIGNING_SECRET: undefined };
    await expectThePromise(await launch(dev, { runtime: programs.node24, env, folder: "kit-dev" }));
  });

  it("for SvelteKit lets a form post reach the receiver only if every origin is trusted", async () => {
    const statuses = [];
    for (const [folder, settings] of [["kit-csrf"], ["kit-trusting", 'csrf: { trustedOrigins: ["*"] }']]) {
      writeKitApp(folder, settings);
      await node24(folder, bin("vite"), "build");
      statuses.push(await formPost(await onNode24([`${folder}/build/index.js`])));
    }
    expect(statuses).toEqual([403, 401]);
  });

  it("for Workers gives wrangler dev its secret", async () => {
    write("worker/.dev.vars", snippet("hosts/hono.md", ".dev.vars"));
    write(
      "worker/wrangler.json",
      JSON.stringify({ name: "hook", main: "worker.js", compatibility_date: "2026-01-01" }),
    );
    write(
      "worker/worker.js",
      'import { createFetchHandler } from "@partyflow-webhooks/core"; export default { fetch: createFetchHandler({ handler() {} }) };',
    );
    const inspector = `${await freePort()}`;
    const dev = (port) => [bin("wrangler"), "dev", "--ip", "127.0.0.1", "--port", port, "--inspector-port", inspector];
    const env = { ...OFFLINE_WRANGLER, XDG_CONFIG_HOME: cwd, PARTYFLOW_SIGNING_SECRET: undefined };
    const host = await launch(dev, { runtime: programs.node24, env, folder: "worker" });
    // It has child processes, which only a gentle end takes along.
    onTestFinished(() => host.stop("SIGTERM"));
    expect((await post(host.url, signed({ secret: "whsec_local" }))).status).toBe(200);
  });

  it("for SvelteKit builds with no secret, and keeps the promise on adapter-node", async () => {
    writeKitApp("kit");
    const env = { ...quiet, PARTYFLOW_SIGNING_SECRET: undefined };
    await run(programs.node24, [bin("vite"), "build"], { cwd: join(cwd, "kit"), env });
    write("kit/tsconfig.json", JSON.stringify({ extends: "$app/tsconfig", include: ["src/**/*.ts"] }));
    await run(bin("tsc"), ["--strict", "--project", "kit"], { cwd });
    await expectToWork(await onNode24(["kit/build/index.js"], { BODY_SIZE_LIMIT: "5M" }));
  });

  it("for h3 keeps the promise", async () => {
    copyRecipe("h3.ts");
    await check("h3.ts");
    await expectToWork(await onNode24(["h3.ts"]));
  });

  it("for React Router keeps the promise on its own server", async () => {
    copyRecipe("app/hook.ts", "router");
    write("router/package.json", JSON.stringify({ type: "module", dependencies }));
    write("router/app/root.jsx", "export default () => null;");
    write(
      "router/app/routes.js",
      'import { route } from "@react-router/dev/routes"; export default [route("api/hook", "hook.ts")];',
    );
    write(
      "router/vite.config.js",
      'import { reactRouter } from "@react-router/dev/vite"; export default { plugins: [reactRouter()] };',
    );
    await check("router/app/hook.ts");
    await node24("router", bin("react-router"), "build");
    await expectToWork(await onNode24([bin("react-router-serve"), "router/build/server/index.js"]));
  });

  it("for Elysia keeps the promise on Bun", async () => {
    copyRecipe("elysia.ts");
    await check("elysia.ts");
    await expectToWork(await launch(() => ["elysia.ts"], { runtime: programs.bun }));
  });
});
