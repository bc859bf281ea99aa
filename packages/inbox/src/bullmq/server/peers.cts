// BullMQ and its drivers are optional peers, so they are loaded on demand. This file is CommonJS, whose `require` is
// synchronous. Each has a literal name, so that a bundler finds it, and a `try` of its own, so that one may be missing.

function explain(name: string, driver: string, cause: unknown): unknown {
  const { code, message } = Object(cause) as { code?: string; message?: string };
  if (message?.startsWith("Dynamic require of")) {
    return new Error(
      `partyflow-webhooks: the ${name} package needs require(), which this bundle of ES modules lacks. Give esbuild the banner: import { createRequire } from "node:module"; const require = createRequire(import.meta.url);`,
      { cause },
    );
  }
  if (code !== "MODULE_NOT_FOUND") return cause;
  return new Error(
    `partyflow-webhooks: the inbox needs the ${name} package, which is not installed. Run: npm install bullmq ${driver}`,
    { cause },
  );
}

function loadBullMq(driver: "ioredis" | "pg"): typeof import("bullmq") {
  try {
    return require("bullmq");
  } catch (cause) {
    throw explain("bullmq", driver, cause);
  }
}

function loadIoRedis(): unknown {
  try {
    return require("ioredis");
  } catch (cause) {
    throw explain("ioredis", "ioredis", cause);
  }
}

function loadPg(): unknown {
  try {
    return require("pg");
  } catch (cause) {
    throw explain("pg", "pg", cause);
  }
}

export = { loadBullMq, loadIoRedis, loadPg };
