import { expect, it, onTestFinished } from "vitest";
import { snippetFile } from "../support/manual.js";
import { start } from "../support/processes.js";
import { SECRET, signed } from "../support/requests.js";
import { freePort, sendHead, sendRaw } from "../support/sockets.js";

const SAVE = `const save = async () => {
  console.log("started");
  await new Promise((resolve) => setTimeout(resolve, 500));
  console.log("saved");
};`;

it.each(["SIGTERM", "SIGINT"])(
  "the manual's Express shutdown finishes its work and exits on %s, though connections stay open",
  async (signal) => {
    const port = await freePort();
    const env = { PORT: `${port}`, PARTYFLOW_SIGNING_SECRET: SECRET };
    const app = start(process.execPath, [snippetFile("hosts/express.md", "shutdown.ts", SAVE)], { env });
    onTestFinished(() => app.stop());
    const url = `http://127.0.0.1:${port}/hook`;
    await expect.poll(() => fetch(url).then(({ status }) => status)).toBe(404);

    // One connection is kept alive and busy, and one never finishes its upload.
    const stalled = await sendHead(url, { ...signed().headers, "content-length": 1000 });
    const busy = await sendRaw(url, signed({ headers: { connection: "keep-alive" } }));
    await app.waitFor(/started/);
    expect([await app.stop(signal), await busy.status]).toMatchObject([{ code: 0, stdout: "started\nsaved\n" }, 200]);
    for (const { socket } of [stalled, busy]) socket.destroy();
  },
);
