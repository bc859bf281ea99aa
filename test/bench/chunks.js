// What one forged 5 MB body costs when it comes in one-byte chunks.
import assert from "node:assert/strict";
import { signed } from "../support/requests.js";
import { sendHead } from "../support/sockets.js";
import { startApp } from "./load.js";
import { table } from "./measure.js";

if (process.platform !== "linux") {
  console.log("\nTiny chunks are measured on Linux only.");
  process.exit();
}

const rows = [];
for (const framework of ["express", "fastify", "hono"]) {
  const app = await startApp([framework, "webhook"], 1);
  const before = await app.usage("peak");
  const { socket, status } = await sendHead(app.url, { ...signed().headers, "transfer-encoding": "chunked" });
  socket.write(`${"1\r\nx\r\n".repeat(5_000_000)}0\r\n\r\n`);
  assert.equal(await status, 401);
  const after = await app.usage("peak");
  rows.push({
    framework,
    "added peak memory, MB": ((after.peak - before.peak) / 1e6).toFixed(0),
    "CPU, s": ((after.cpu - before.cpu) / 1e6).toFixed(1),
  });
  socket.destroy();
  await app.stop();
}
table("A forged 5 MB body in one-byte chunks", rows);
