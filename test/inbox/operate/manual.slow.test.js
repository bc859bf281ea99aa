// The manual's programs and commands for the inbox, run as they are written.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, it, onTestFinished } from "vitest";
import { snippet, snippetFile } from "../../support/manual.js";
import { cleanEnv } from "../../support/packing.js";
import { run, start } from "../../support/processes.js";
import { programs, root } from "../../support/programs.js";
import { recorder } from "../../support/recorder.js";
import { event, gate, post, signed } from "../../support/requests.js";
import { folder } from "../../support/servers.js";
import { freePort } from "../../support/sockets.js";
import { findAll, onEachBackend, reach, store } from "../inboxes.js";
import { orderBy, range, settle } from "../ordering.js";

/** An empty project that has the command. */
function project() {
  const cwd = folder();
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  mkdirSync(join(cwd, "node_modules/.bin"), { recursive: true });
  const command = `#!/bin/sh\nexec "${process.execPath}" "${join(root, "packages/cli/dist/main.js")}" "$@"\n`;
  writeFileSync(join(cwd, "node_modules/.bin/partyflow-webhook"), command, { mode: 0o755 });
  writeFileSync(join(cwd, "package.json"), "{}");
  return cwd;
}

const withoutTimes = (text) =>
  text.replace(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, "TIME").replace(/waited \d+ s/, "waited a while");

onEachBackend((context) => {
  /** The manual's programs and commands use this name. */
  function openDefault(options) {
    const inbox = context.open({ name: "my-app", ...options });
    return inbox.queue.obliterate({ force: true }).then(() => inbox);
  }

  it("prints what the page for incidents shows", { timeout: 120_000 }, async () => {
    const [inbox, cwd, world] = [await openDefault({ orderBy, keepBodies: true, retrySeconds: [3600] }), project(), {}];
    for (const i of range(42)) {
      const data = { message_id: `m-${i + 1}`, msg_index: i };
      await store(inbox, { event_id: `e-${i + 1}`, conversation_id: "c-1", data }, "acme");
    }
    inbox.work(
      ({ event }) =>
        event.event_id === "e-41" && !world.isFixed && Promise.reject(new Error("The CRM responded with 502.")),
    );
    await reach(inbox, { done: 40, retrying: 1 }).then(() => settle(inbox, 2));
    world.isFixed = true;

    const page = readFileSync(join(root, "docs/operations/inbox-incidents.md"), "utf8");
    const commands = [...page.matchAll(/^\$ (.*)\n((?:(?!\$ |```).*\n)*)/gm)];
    expect(commands).toHaveLength(9);
    const env = { PARTYFLOW_INBOX_URL: context.server.url, PATH: `${cwd}/node_modules/.bin:${process.env.PATH}` };
    for (const [, command, shown] of commands) {
      const [expected, cut] = withoutTimes(shown).split(/^ +\.\.\.\n/m);
      const printed = withoutTimes(await run("sh", ["-c", `${command} 2>&1`], { cwd, env }));
      expect(cut === undefined ? printed : printed.slice(0, expected.length), command).toBe(expected);
      if (/ (resume|replay) /.test(command)) await reach(inbox, { done: 42 });
    }
  });

  it("serves many workspaces, and lets one leave by the runbook while its jobs run", { timeout: 120_000 }, async () => {
    const [inbox, cwd, port, slow] = [await openDefault(), project(), await freePort(), gate()];
    const model = await recorder(async (res, { url }) => {
      if (url === "/acme") await slow.opened;
      res.writeHead(url === "/limited" ? 429 : 200, { "retry-after": "600" }).end();
    });
    const asked = (tenant) => model.requests.filter(({ url }) => url === `/${tenant}`).length;
    mkdirSync(join(cwd, "secrets"));
    for (const tenant of ["acme", "limited", "quiet"]) writeFileSync(join(cwd, "secrets", tenant), `whsec_${tenant}\n`);
    const env = {
      ...cleanEnv,
      PARTYFLOW_INBOX_URL: context.server.url,
      MODEL_URL: new URL(model.url).origin,
      PORT: `${port}`,
    };
    const app = start(process.execPath, [snippetFile("inbox/tenants.md", "tenants.ts")], { cwd, env });
    onTestFinished(() => app.stop());
    async function send(tenant, conversation_id, secret = `whsec_${tenant}`) {
      const request = signed({ scheme: "bot", secret, body: event({ conversation_id }) });
      return (await post(`http://127.0.0.1:${port}/hooks/${tenant}`, request)).status;
    }
    await expect.poll(() => send("limited", "c0").catch(() => 0), { timeout: 30_000 }).toBe(200);
    await reach(inbox, { retrying: 1 });
    for (const i of range(24)) await send("acme", `c${i % 8}`);
    await send("limited", "c1").then(() => send("quiet", "c0"));
    expect([await send("acme", "c", "whsec_quiet"), await send("..%2Fsecrets%2Fquiet", "c", "whsec_quiet")]).toEqual([
      401, 401,
    ]);
    await reach(inbox, { done: 1 }).then(() => settle(inbox, 21, 5));
    await expect.poll(() => ["acme", "limited", "quiet"].map(asked)).toEqual([5, 1, 1]);

    const runbook = start("sh", ["-ec", snippet("inbox/tenants.md", "leave.sh")], { cwd, env });
    onTestFinished(() => runbook.stop());
    await runbook.waitFor(/Waiting for the jobs that are running: 5/, 60);
    slow.open();
    expect([(await runbook.exited).code, await send("acme", "c"), asked("acme")]).toEqual([0, 401, 5]);
    const left = await findAll(inbox, { namespace: "acme" });
    expect(left.map(({ state, delivery }) => [state, delivery])).toEqual(Array(24).fill(["done", undefined]));
  });

  if (context.backend !== "redis") return;

  it.skipIf(!programs.sentry)("keeps each job's user and breadcrumbs to its own error in Sentry", async () => {
    const recipe = pathToFileURL(snippetFile("operations/monitoring.md", "sentry.ts"));
    const { stdout } = await start(
      process.execPath,
      [join(root, "test/extras/sentry-worker.js"), recipe, context.server.url],
      { timeout: 25_000 },
    ).exited;
    const own = (name) => ({ error: name, namespace: name, user: name, breadcrumbs: [name] });
    expect(JSON.parse(stdout)).toEqual([own("a"), own("b"), { error: "c", namespace: "c", breadcrumbs: [] }]);
  });
});
