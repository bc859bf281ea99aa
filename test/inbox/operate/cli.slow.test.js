import { PermanentError } from "@partyflow-webhooks/core";
import { expect, it } from "vitest";
import { cli, cliJson } from "../../cli/cli.js";
import { event, signed } from "../../support/requests.js";
import { redisCall, sql } from "../../support/servers.js";
import { freePort } from "../../support/sockets.js";
import { onEachBackend, reach, replica } from "../inboxes.js";

const NASTY = "a\u001b[2J\u009b\u202e\rb";

onEachBackend((context) => {
  it("counts, lists, shows, removes and retries, and a message's text stays text", { timeout: 60_000 }, async () => {
    const inbox = context.open();
    inbox.work(({ event }) => Promise.reject(new PermanentError(event.data.text)), { concurrency: 1 });
    const send = replica(inbox.add, { namespace: "n" });
    for (const event_id of ["1", "2", "3", "4"])
      await send(signed({ scheme: "bot", body: event({ event_id, event_type: NASTY, data: { text: NASTY } }) }));
    await reach(inbox, { failed: 4 });
    await inbox.close();

    const options = { env: { PARTYFLOW_INBOX_URL: `${context.server.url}\n`, PARTYFLOW_SIGNING_SECRET: "" } };
    const text = (...args) => cli(["inbox", ...args, "--name", inbox.queue.name], options);
    const json = (...args) => cliJson(["inbox", ...args, "--name", inbox.queue.name], options);

    expect(await json("status")).toEqual({
      code: 0,
      waiting: 0,
      running: 0,
      retrying: 0,
      failed: 4,
      done: 0,
      workers: 0,
      oldestWaitingSeconds: null,
      pauses: [],
    });
    for (const args of [["list"], ["show", "1:n:bot:2"]]) {
      const { stdout } = await text(...args);
      expect(stdout).toMatch(/^[\n -~]+$/);
      expect(stdout).toMatch(/^1:n:bot:2\n.*attempt 1\n( +stored \S+, namespace n.*\n)? +PermanentError: a\\u001b/m);
    }
    const lines = (await text("list", "--json")).stdout.trim().split("\n");
    expect(lines.map((line) => JSON.parse(line).key).sort()).toEqual([
      "1:n:bot:1",
      "1:n:bot:2",
      "1:n:bot:3",
      "1:n:bot:4",
    ]);
    expect(await json("show", "1:n:bot:1")).toMatchObject({ attempts: 1, event: { data: { text: NASTY } } });

    expect(await json("remove", "1:n:bot:1")).toEqual({ code: 0, ok: true, removed: "1:n:bot:1" });
    expect(await json("retry", "1:n:bot:2")).toEqual({ code: 0, ok: true, retried: 1 });
    for (const command of ["show", "retry", "remove"])
      expect(await json(command, "1:n:bot:1")).toEqual({
        code: 1,
        ok: false,
        error: expect.stringContaining("no dead letter"),
      });
    expect(await text("retry")).toMatchObject({ code: 0, stderr: "Retried 2 of 2...\n" });
    expect((await text("status")).stdout).toMatch(/waiting +3\n.*failed +0\n/s);
  });

  it("creates nothing for a mistyped name, schema or database, and says that there is no such inbox", async () => {
    const { url } = context.server;
    const TABLES = "SELECT schemaname FROM pg_tables WHERE schemaname !~ '^(pg_|information)'";
    const isRedis = context.backend === "redis";
    if (!isRedis) await sql(url, "CREATE DATABASE other");
    const other = isRedis ? `${url}/1` : url.replace(/postgres$/, "other");
    // The last test's worker has left one key that expires by itself.
    const keysOf = async (each) =>
      (await redisCall(each, "KEYS", "*")).filter((key) => !key.endsWith(":stalled-check")).sort();
    const all = () =>
      isRedis
        ? Promise.all([url, other].map(keysOf))
        : Promise.all([sql(url, TABLES), sql(url, "SELECT * FROM bullmq.meta"), sql(other, TABLES)]);
    const before = await all();
    const wrong = [
      [url, "status", "--name", "typo"],
      [other, "retry", "--name", "first"],
      ...(isRedis ? [] : [[url, "list", "--name", "first", "--schema", "typo"]]),
    ];
    for (const [PARTYFLOW_INBOX_URL, ...args] of wrong) {
      expect(await cli(["inbox", ...args], { env: { PARTYFLOW_INBOX_URL } })).toMatchObject({
        code: 1,
        output: expect.stringContaining("There is no such inbox"),
      });
    }
    expect(await all()).toEqual(before);

    const flags = isRedis ? [] : ["--schema", "mine"];
    for (const command of ["migrate", "status"])
      expect(
        (await cli(["inbox", command, "--name", "n", ...flags], { env: { PARTYFLOW_INBOX_URL: other } })).code,
      ).toBe(0);
  });

  it("says in one line that the server is down, and never prints the password", async () => {
    const env = { PARTYFLOW_INBOX_URL: `${context.backend}://user:pw7@127.0.0.1:${await freePort()}` };
    const { code, output } = await cli(["inbox", "status", "--name", "n"], { env });
    expect([code, output]).toEqual([
      1,
      expect.stringMatching(/^partyflow-webhook: The inbox could not be opened.*ECONNREFUSED.*\n$/),
    ]);
    expect(output).not.toContain("pw7");
  });
});

it.each([
  ["", "Set PARTYFLOW_INBOX_URL"],
  ["memory:", "inside your app's process"],
  ["mysql://user:pw7@host", "must be a redis://"],
])("refuses the URL %j", async (PARTYFLOW_INBOX_URL, cause) => {
  const { code, output } = await cli(["inbox", "list", "--name", "n"], { env: { PARTYFLOW_INBOX_URL } });
  expect([code, output.includes(cause), output.includes("pw7")]).toEqual([2, true, false]);
});

it.each(["status", "retry", "migrate"])(
  "refuses %s without --name, and says what opens the jobs that have none",
  async (command) => {
    const env = { PARTYFLOW_INBOX_URL: `redis://127.0.0.1:${await freePort()}` };
    expect(await cli(["inbox", command], { env })).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/--name is missing.*partyflow-inbox/),
    });
  },
);
