// A project in a temporary folder, in which the recipes of docs/hosts/recipes.md run on the real frameworks.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, expect, onTestFinished } from "vitest";
import { snippet } from "../support/manual.js";
import { cleanEnv } from "../support/packing.js";
import { run, start } from "../support/processes.js";
import { recorder } from "../support/recorder.js";
import { event, post, SECRET, signed } from "../support/requests.js";
import { freePort } from "../support/sockets.js";

export const quiet = {
  ...cleanEnv,
  NEXT_TELEMETRY_DISABLED: "1",
  VERCEL_TELEMETRY_DISABLED: "1",
  AWS_EC2_METADATA_DISABLED: "true",
};

export function hostProject() {
  const cwd = join(tmpdir(), `partyflow-${crypto.randomUUID()}`);
  afterAll(() => rmSync(cwd, { recursive: true, force: true }), 120_000);
  const bin = (name) => join(cwd, "node_modules/.bin", name);
  function write(path, text) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), text);
  }
  function copyRecipe(name, folder = ".") {
    write(join(folder, name), snippet("hosts/recipes.md", name));
    write(join(folder, dirname(name), "save.d.ts"), "export declare function save(event: unknown): Promise<void>;");
    const save = readFileSync("hosts/project/save.js", "utf8");
    write(
      join(folder, dirname(name), "save.js"),
      folder === "commonjs" ? save.replace("export", "exports.save =") : save,
    );
  }
  const compile = (...args) =>
    run(bin("tsc"), ["--strict", "--skipLibCheck", "--target", "es2022", "--types", "node", ...args], { cwd });

  /** Starts a host. `saved` has each event that reached the handler, whose first try at the text "throw" fails. */
  async function launch(argsOf, { env, ready, runtime = process.execPath, folder = "." } = {}) {
    const tries = new Set();
    const { url: SAVE_URL, requests: saved } = await recorder((res, { body }) => {
      const { event_id, data } = JSON.parse(body);
      res.writeHead(data.text === "throw" && !tries.has(event_id) ? 500 : 200).end();
      tries.add(event_id);
    });
    const PORT = `${await freePort()}`;
    const all = { ...quiet, PORT, SAVE_URL, PARTYFLOW_SIGNING_SECRET: SECRET, ...env };
    const host = start(runtime, argsOf(PORT), { cwd: join(cwd, folder), env: all });
    onTestFinished(() => host.stop());
    const url = ready ? `http://127.0.0.1:${(await host.waitFor(ready))[1]}` : `http://127.0.0.1:${PORT}`;
    const isUp = () =>
      fetch(`${url}/v1/utf8`).then(
        () => "up",
        () => host.seen.output,
      );
    await expect.poll(isUp, { timeout: 60_000, interval: 100 }).toBe("up");
    return { ...host, url, saved };
  }

  return { cwd, bin, write, copyRecipe, compile, launch };
}

export async function expectThePromise({ url, saved }, path = "/api/hook") {
  const send = async (request) => {
    const answer = await post(url + path, request);
    return `${answer.status}${(await answer.text()).includes("duplicate") ? " duplicate" : ""}`;
  };
  const body = event({
    data: { text: "Релиз готов 🎉" },
    context: { messages: Array(50).fill({ content: "я".repeat(2000) }) },
  });
  const [genuine, failing] = [signed({ body }), signed({ body: event({ data: { text: "throw" } }) })];
  const changed = { ...genuine, body: Buffer.from(`${genuine.body}`.replace("Релиз", "Отказ")) };
  saved.length = 0;
  expect([await send(genuine), await send(genuine), await send(changed)]).toEqual(["200", "200 duplicate", "401"]);
  expect(saved.map((request) => JSON.parse(request.body))).toEqual([body]);
  expect([await send(failing), await send(failing), await send(failing)]).toEqual(["500", "200", "200 duplicate"]);
}
