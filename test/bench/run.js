// `npm run bench -- [PART...] [--chart]`. Each part runs in a process of its own.
import { spawnSync } from "node:child_process";
import { cpus } from "node:os";

const PARTS = [
  "verify",
  "request",
  "router",
  "memory",
  "sizes",
  "chunks",
  "workerd",
  "stores",
  "inbox",
  "lines",
  "operate",
  "on-call",
  "tenants",
  "memory-inbox",
  "startup",
];
const args = process.argv.slice(2);
const [flags, named] = [args.filter((arg) => arg === "--chart"), args.filter((arg) => arg !== "--chart")];
if (named.some((part) => !PARTS.includes(part))) {
  console.error(`The parts are: ${PARTS.join(", ")}.`);
  process.exit(2);
}

console.log(
  `Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0].model}. Figures are medians, with 95% intervals.`,
);
for (const part of named.length > 0 ? named : PARTS) {
  const { status } = spawnSync(process.execPath, ["--expose-gc", `${part}.js`, ...flags], {
    cwd: import.meta.dirname,
    stdio: "inherit",
  });
  if (status !== 0) process.exitCode = 1;
}
