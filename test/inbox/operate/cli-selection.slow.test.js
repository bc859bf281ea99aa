import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { RetryAfterError } from "@partyflow-webhooks/core";
import { expect, it } from "vitest";
import { cli, cliJson } from "../../cli/cli.js";
import { root } from "../../support/programs.js";
import { gate } from "../../support/requests.js";
import { onEachBackend, reach, store } from "../inboxes.js";
import { keyOf, orderBy, say } from "../ordering.js";

onEachBackend((context) => {
  /** The line `a` is done, and in `b` one job is retrying and one waits behind it. */
  async function setUp() {
    const inbox = context.open({ orderBy, keepBodies: true, retrySeconds: [600, 600] });
    const world = { fail: () => Promise.reject(new Error("a bug")) };
    inbox.work(({ event }) => event.conversation_id === "b" && world.fail());
    for (const [line, i] of ["a1", "a2", "b1", "b2"]) await say(inbox, line, Number(i));
    await reach(inbox, { done: 2, retrying: 1, waiting: 1, running: 0 });
    const options = { env: { PARTYFLOW_INBOX_URL: context.server.url } };
    const argsOf = (args) => ["inbox", ...args, "--name", inbox.queue.name];
    const text = (...args) => cli(argsOf(args), options);
    const listed = async (...args) =>
      (await text("list", "--json", ...args)).stdout
        .split("\n")
        .filter(Boolean)
        .map((line) => JSON.parse(line).eventId)
        .sort();
    return { inbox, world, options, argsOf, text, listed, json: (...args) => cliJson(argsOf(args), options) };
  }

  it("lists by each flag, and shows a job in any state", { timeout: 90_000 }, async () => {
    const { text, json, listed } = await setUp();
    expect((await text("list")).stdout).toBe("There are no dead letters.\n");
    expect(await listed("--state", "Retrying,waiting", "--state", "failed")).toEqual(["b1", "b2"]);
    expect(await listed("--namespace", "n", "--message", "m2", "--type", "message_created")).toEqual(["a2", "b2"]);
    expect(await listed("--conversation", "a", "--event", "a1", "--since", "2h")).toEqual(["a1"]);
    expect(await text("list", "--until", "2026-05-01T15:00:00.5+03:00")).toMatchObject({
      stdout: "No job matches.\n",
      stderr: "--until is 2026-05-01T12:00:00.500Z.\n",
    });
    expect((await text("show", keyOf("b1"))).stdout).toMatch(
      /retrying at .* with attempt 2\n +Error: a bug\n.*message +m1\n/s,
    );
    expect(await json("show", keyOf("a1"))).toMatchObject({ state: "done", event: { event_id: "a1" } });
  });

  it("retries, replays and erases by flags, and shows the workers, the oldest job and a pause", {
    timeout: 90_000,
  }, async () => {
    const { inbox, world, text, json } = await setUp();
    expect(await json("status")).toMatchObject({ workers: 1, oldestWaitingSeconds: expect.any(Number), pauses: [] });
    expect(await text("replay", "--conversation", "a")).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/match: 2.*--yes/s),
    });
    expect(await json("replay", "--conversation", "a", "--yes")).toEqual({ code: 0, ok: true, replayed: 2 });
    await reach(inbox, { done: 2 });
    expect(await json("retry")).toMatchObject({ retried: 0 });
    // The handler pauses only once the command has ended, because the command reports the pauses that it sees.
    const commandEnded = gate();
    world.fail = () => commandEnded.opened.then(() => Promise.reject(new RetryAfterError(600, { pause: true })));
    const retried = await json("retry", "--state", "retrying").finally(commandEnded.open);
    expect(retried).toEqual({ code: 0, ok: true, retried: 1 });
    await expect
      .poll(async () => (await text("status")).stdout)
      .toMatch(/workers +1\noldest +has waited \d+ s\npaused +until 20/);
    expect(await text("erase", "--namespace", "n", "--yes")).toMatchObject({
      code: 0,
      stdout: "Bodies that were erased: 4.\n",
      stderr: "Jobs that match: 4.\nErased 4 of 4...\n",
    });
  });

  it("says when no job has a namespace, refuses to erase a near miss, and lists jobs as they were stored", {
    timeout: 90_000,
  }, async () => {
    const inbox = context.open();
    const env = { PARTYFLOW_INBOX_URL: context.server.url };
    const text = (...args) => cli(["inbox", ...args, "--name", inbox.queue.name], { env });
    const ids = ["m", "z", "a", "q", "c"];
    for (const event_id of ids) await store(inbox, { event_id }, "acme").then(() => sleep(2));
    expect(await text("erase", "--namespace", "Acme ", "--yes")).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('Did you mean "acme"?'),
    });
    for (const args of [["erase", "--yes"], ["pause"]]) {
      expect(await text(...args, "--namespace", "nobody")).toMatchObject({
        code: 0,
        stderr: expect.stringContaining('No job has the namespace "nobody".'),
      });
    }
    const { stdout } = await text("list", "--namespace", "acme");
    expect([stdout.match(/(?<=bot:)\w/g), stdout.match(/stored 20/g).length]).toEqual([ids, 5]);
  });

  it("pauses, counts one tenant, says what remains paused, and tells an erased job", { timeout: 90_000 }, async () => {
    const { inbox, text, json } = await setUp();
    const odd = "it's $HOME";
    await say(inbox, "b", 1, {}, odd).then(() => reach(inbox, { retrying: 2 }));
    expect((await text("pause", "--namespace", odd)).stdout).toBe(
      `Paused: the namespace "${odd}", until it is resumed.\n`,
    );
    expect(await json("pause", "--for", "2h")).toMatchObject({
      pauses: [{ namespace: null, until: expect.any(String) }],
    });
    expect((await text("resume")).stdout).toBe(
      `Resumed.\nStill paused: the namespace "${odd}", until it is resumed.\n`,
    );
    expect(await json("status", "--namespace", "n")).toMatchObject({
      waiting: 1,
      retrying: 1,
      done: 2,

      pauses: [],
    });
    expect(await json("status")).toMatchObject({
      retrying: 2,

      pauses: [{ namespace: odd, until: null }],
    });
    expect((await text("retry", "--state", "retrying", "--namespace", odd)).stdout).toContain(
      `run: partyflow-webhook inbox resume --namespace 'it'\\''s $HOME' --name ${inbox.queue.name}\n`,
    );
    expect(await json("show", keyOf("b2"))).toMatchObject({ waitingFor: "turn", behind: keyOf("b1") });
    await inbox.erase({ key: keyOf("a1") });
    for (const args of [
      ["show", keyOf("a1")],
      ["list", "--event", "a1"],
    ])
      expect((await text(...args)).stdout).toContain("MESSAGE_CREATED, erased");
  });

  if (context.backend !== "redis") return;

  it("asks on a terminal, and erases only after a yes", async () => {
    const { options, argsOf } = await setUp();
    async function answer(line) {
      const command = [
        process.execPath,
        join(root, "packages/cli/dist/main.js"),
        ...argsOf(["erase", "--conversation", "a"]),
      ];
      const terminal = "import pty, sys; sys.exit(pty.spawn(sys.argv[1:]) >> 8)";
      const child = spawn("python3", ["-c", terminal, ...command], { env: { ...process.env, ...options.env } });
      let output = "";
      child.stdout.on("data", (chunk) => {
        output += chunk;
        if (`${chunk}`.includes("[y/N]")) child.stdin.write(line);
      });
      return [(await once(child, "close"))[0], output];
    }
    expect(await answer("\r")).toEqual([1, expect.stringMatching(/match: 2.*Nothing was changed/s)]);
    expect(await answer("y\r")).toEqual([0, expect.stringContaining("erased: 2")]);
  });

  it.each([
    [["list", "--since", "yesterday"], /such as 2h, or an RFC 3339/],
    [["list", "--since", "2026-05-01"], /such as 2h, or an RFC 3339/],
    [["list", "--until", "2026-05-01T12:00:00"], /such as 2h, or an RFC 3339/],
    [["list", "--since", "1h", "--until", "2h"], /later than --until/],
    [["list", "--state", "dead"], /Unknown state "dead"/],
    [["pause", "--for", "2"], /--for must be a time/],
    [["pause", "--namespace", ""], /--namespace is empty/],
    [["erase", "--yes"], /needs to know which jobs/],
    [["erase", "--yes", "--namespace", ""], /--namespace is empty/],
    [["erase", "--yes", "--message", "a", "--message", "b"], /more than once/],
    [["replay", "--yes", "--state", "failed"], /use retry/],
  ])("refuses %j", async (args, message) => {
    const result = await cli(["inbox", ...args, "--name", "first"], {
      env: { PARTYFLOW_INBOX_URL: context.server.url },
    });
    expect(result).toMatchObject({ code: 2, stderr: expect.stringMatching(message) });
  });
});
