import { expect, it, onTestFinished } from "vitest";
import { blocksUnder, programFile } from "../support/manual.js";
import { start } from "../support/processes.js";
import { SECRET, signed } from "../support/requests.js";
import { freePort, sendHead, sendRaw } from "../support/sockets.js";

const SAVE = `const save = async () => {
  console.log("started");
  await new Promise((resolve) => setTimeout(resolve, 500));
  console.log("saved");
};`;
const STORE = 'const [store, closeStore] = [undefined, () => console.log("closed")];';
const program = blocksUnder("start/guide.md", "The server")[0]
  .replace("console.log", "await save")
  .replace(/import .* from ".\/store.js";/, SAVE + STORE);

it.each(["SIGTERM", "SIGINT"])(
  "the manual's Express shutdown finishes its work and exits on %s, though connections stay open",
  async (signal) => {
    const port = await freePort();
    const env = { PORT: `${port}`, PARTYFLOW_SIGNING_SECRET: SECRET };
    const app = start(process.execPath, [programFile("shutdown", program)], { env });
    onTestFinished(() => app.stop());
    const url = `http://127.0.0.1:${port}/hook`;
    await expect.poll(() => fetch(url).then(({ status }) => status)).toBe(405);

    // One connection is kept alive and busy, and one never finishes its upload.
    const stalled = await sendHead(url, { ...signed().headers, "content-length": 1000 });
    const busy = await sendRaw(url, signed({ headers: { connection: "keep-alive" } }));
    await app.waitFor(/started/);
    expect([await app.stop(signal), await busy.status]).toMatchObject([
      { code: 0, stdout: "started\nsaved\nclosed\n" },
      200,
    ]);
    for (const { socket } of [stalled, busy]) socket.destroy();
  },
);
