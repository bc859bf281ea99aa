import { once } from "node:events";
import { describe, expect, it, onTestFinished } from "vitest";
import { start } from "../support/processes.js";
import { signed } from "../support/requests.js";
import { sendHead } from "../support/sockets.js";

// `npm run bench -- chunks` sends the whole 5 MB. A tenth of it took over 100 MB when each chunk was kept.
describe.skipIf(process.platform !== "linux")("a forged body of 500,000 one-byte chunks", () => {
  it.each(["express", "fastify", "hono"])("costs %s under 60 MB", { timeout: 120_000 }, async (framework) => {
    const app = start(process.execPath, ["bench/app.js", framework, "webhook"], {
      stdio: ["pipe", "pipe", "pipe", "ipc"],
    });
    onTestFinished(() => app.stop());
    const [port] = await once(app.child, "message");
    const peak = async () => app.child.send("peak") && (await once(app.child, "message"))[0].peak;
    const before = await peak();
    const { socket, status } = await sendHead(`http://127.0.0.1:${port}/`, {
      ...signed().headers,
      "transfer-encoding": "chunked",
    });
    socket.write(`${"1\r\nx\r\n".repeat(500_000)}0\r\n\r\n`);
    expect(await status).toBe(401);
    expect((await peak()) - before).toBeLessThan(60e6);
    socket.destroy();
  });
});
