// The server's CPU for one large delivery, and what a fresh server's first one adds to its peak resident memory.
import { startApp } from "./load.js";
import { bodyOf, quantile, table } from "./measure.js";

if (process.platform !== "linux") {
  console.log("\nLarge events are measured on Linux only.");
  process.exit();
}

const rows = [];
for (const framework of ["express", "fastify", "hono"]) {
  const row = { framework };
  for (const [label, bytes] of Object.entries({ "500 kB": 500_000, "5 MB": 5_000_000 })) {
    const [template, cpu, peaks] = [bodyOf(bytes), [], []];
    // A process's peak only ever rises, so each sample needs a new one.
    for (let i = 0; i < 5; i++) {
      const app = await startApp([framework, "webhook"], 1);
      const before = await app.usage("peak");
      await app.load(1, { template });
      peaks.push((await app.usage("peak")).peak - before.peak);
      cpu.push((await app.load(10, { template })).cpuMicros);
      await app.stop();
    }
    row[`${label}, ms`] = (quantile(cpu, 0.5) / 1000).toFixed(1);
    row[`${label}, peak MB`] = (quantile(peaks, 0.5) / 1e6).toFixed(1);
  }
  rows.push(row);
}
table("Large events: server CPU, and what one delivery adds to the peak resident memory", rows);
