// BullMQ and its drivers are loaded on demand, and the drivers are optional peers. This file is CommonJS, whose `require`
// is synchronous. Each has a literal name, so that a bundler finds it, and a `try` of its own, so that one may be missing.

function explain(name: string, cause: unknown): unknown {
  const { code, message } = Object(cause) as { code?: string; message?: string };
  if (message?.startsWith("Dynamic require of")) {
    return new Error(
      `partyflow-webhooks: the ${name} package needs require(), which this bundle of ES modules lacks. Give esbuild the banner: import { createRequire } from "node:module"; const require = createRequire(import.meta.url);`,
      { cause },
    );
  }
  if (code !== "MODULE_NOT_FOUND") return cause;
  return new Error(
    `partyflow-webhooks: the inbox needs the ${name} package, which is not installed. Run: npm install ${name}`,
    { cause },
  );
}

function loadBullMq(): typeof import("bullmq") {
  try {
    return require("bullmq");
  } catch (cause) {
    throw explain("bullmq", cause);
  }
}

/** The text of BullMQ's Lua scripts, by name. redis/internals.ts gives the reason. */
const loadBullMqScripts = (): Record<string, { content: string }> => require("bullmq/dist/cjs/scripts/index.js");

const loadUrlParser = (): typeof import("pg-connection-string") => require("pg-connection-string");

function loadIoRedis(): unknown {
  try {
    return require("ioredis");
  } catch (cause) {
    throw explain("ioredis", cause);
  }
}

function loadPg(): unknown {
  try {
    return require("pg");
  } catch (cause) {
    throw explain("pg", cause);
  }
}

/**
 * A variable hides this name from bundlers: PGlite is large, and needs its own files beside it. It is not declared as a
 * peer either, because npm keeps an optional peer in a production install, even if the app needs it only in development.
 */
const PGLITE: string = "@electric-sql/pglite";

/** Jest gives this variable to every module that it loads. */
declare const jest: unknown;
const JEST_FLAG = "memory: needs import(), which Jest turns off. Run Jest with NODE_OPTIONS=--experimental-vm-modules.";

function loadPGlite(): unknown {
  // The class exists only with that flag. Without the flag, PGlite would end the process with an unhandled rejection.
  if (typeof jest === "object" && !require("node:vm").SourceTextModule)
    throw new Error(`partyflow-webhooks: ${JEST_FLAG}`);
  try {
    return require(PGLITE);
  } catch (cause) {
    throw explain(PGLITE, cause);
  }
}

const pathOfPGlite = (): string => require.resolve(PGLITE);

export = { loadBullMq, loadBullMqScripts, loadIoRedis, loadPg, loadPGlite, loadUrlParser, pathOfPGlite };
