// The inbox with no server.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInbox } from "@partyflow-webhooks/inbox";
import { runUntilIdle } from "@partyflow-webhooks/inbox/testing";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { snippetFile } from "../../support/manual.js";
import { start } from "../../support/processes.js";
import { root } from "../../support/programs.js";
import { folder } from "../../support/servers.js";
import { open, store, warnings } from "../inboxes.js";

vi.setConfig({ testTimeout: 120_000 });

// The manual's tests, as they stand.
describe("with a shared inbox", () => import(snippetFile("start/testing.md", "shared.test.ts")));
await import(snippetFile("start/testing.md", "bot.test.ts"));

it("shares the jobs of one name until its last inbox closes, and no others", async () => {
  warnings();
  const [first, second, other] = ["shared", "shared", "other"].map((name) => open({ url: " memory:\n", name }));
  await store(first).then(first.close);
  expect([(await second.counts()).waiting, (await other.counts()).waiting]).toEqual([1, 0]);
  second.work(() => {}, { concurrencyPerNamespace: 1 });
  await runUntilIdle(second);
  expect((await second.counts()).done).toBe(1);
  await second.close();
  expect(await open({ url: "memory:", name: "shared" }).counts()).toMatchObject({ waiting: 0, done: 0 });
});

it("is refused in production", () => {
  vi.stubEnv("NODE_ENV", "production");
  expect(() => createInbox({ url: "memory:" })).toThrow("NODE_ENV is production");
});

it("says once that nothing lasts, ends its process, and needs no cache that works", async () => {
  const cwd = folder();
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  mkdirSync(join(cwd, "node_modules"));
  const app = `const { createInbox } = require(${JSON.stringify(join(root, "packages/inbox"))});
    createInbox().close();
    const inbox = createInbox();
    inbox.check().then(() => console.log("ready")).then(inbox.close);`;
  async function expectToStart() {
    const env = { PARTYFLOW_INBOX_URL: "memory:" };
    const { code, stdout, stderr } = await start(process.execPath, ["-e", app], { cwd, env, timeout: 60_000 }).exited;
    expect([code, stdout, stderr]).toEqual([
      0,
      "ready\n",
      expect.stringMatching(/^.*no job outlives this process.*\n$/),
    ]);
  }
  await expectToStart();
  const cache = join(cwd, "node_modules/.cache/partyflow-webhooks");
  expect(readdirSync(cache)).toEqual([expect.stringMatching(/^pglite-\d+\.\d+\.\d+\.tar\.gz$/)]);
  const file = join(cache, readdirSync(cache)[0]);
  const whole = readFileSync(file);
  await expectToStart();
  expect(readFileSync(file).equals(whole)).toBe(true);

  writeFileSync(file, whole.subarray(0, 100_000));
  await expectToStart();
  expect(readFileSync(file).length).toBeGreaterThan(100_000);
  rmSync(cache, { recursive: true });
  writeFileSync(cache, "not a folder");
  await expectToStart();
});
