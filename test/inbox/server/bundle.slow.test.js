// A worker that esbuild has bundled into one file, run where there is no node_modules.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";
import { expect, it, onTestFinished } from "vitest";
import { cleanEnv } from "../../support/packing.js";
import { start } from "../../support/processes.js";
import { root } from "../../support/programs.js";
import { onEachBackend } from "../inboxes.js";

const contents = `import { fakeDelivery } from "@partyflow-webhooks/core/testing";
  import { createInbox } from "@partyflow-webhooks/inbox";
  const inbox = createInbox({ name: crypto.randomUUID() });
  inbox.work(() => console.log("ran") ?? void inbox.close());
  inbox.queue.waitUntilReady().then(() => inbox.add(fakeDelivery("MESSAGE_CREATED")));`;
const BANNER = 'import { createRequire } from "node:module"; const require = createRequire(import.meta.url);';

onEachBackend((context) => {
  /** The other backend's driver fails to resolve, as one that is not installed does. */
  async function bundleAndRun(format, js) {
    const cwd = mkdtempSync(join(tmpdir(), "partyflow-"));
    onTestFinished(() => rmSync(cwd, { recursive: true }));
    const outfile = join(cwd, format === "esm" ? "worker.mjs" : "worker.cjs");
    const alias = { [context.backend === "redis" ? "pg" : "ioredis"]: "not-installed" };
    const stdin = { contents, resolveDir: join(root, "test") };
    await build({ stdin, outfile, format, alias, banner: { js }, bundle: true, platform: "node", tsconfigRaw: {} });
    const env = { ...cleanEnv, PARTYFLOW_INBOX_URL: context.server.url };
    return start(process.execPath, [outfile], { cwd, env, timeout: 20_000 }).exited;
  }

  it.each([
    ["cjs", ""],
    ["esm", BANNER],
  ])("runs as %s, with one driver", async (format, banner) => {
    expect(await bundleAndRun(format, banner)).toMatchObject({ code: 0, output: "ran\n" });
  });

  it("gives the banner that a bundle of ES modules needs", async () => {
    expect((await bundleAndRun("esm", "")).stderr).toContain(`Give esbuild the banner: ${BANNER}`);
  });
});
