// Runs a program three times: on an earlier release, on this one as it is, and on this one after the changelog's step.
import { createServer } from "node:http";
import express from "express";
import { onTestFinished } from "vitest";
import { importReleased } from "./released.js";
import { post, SECRET, signed, toRequest } from "./requests.js";
import { listen } from "./sockets.js";

const MODULES = ["core", "express", "fastify", "hono", "inbox", "stores/redis"];

/** Without `release`, it loads this one. */
export async function loadLibrary(release) {
  const load = (name) =>
    release
      ? importReleased(name.includes("/") ? name : `${name}/index`, release)
      : import(`@partyflow-webhooks/${name}`);
  return Object.fromEntries(await Promise.all(MODULES.map(async (name) => [name, await load(name)])));
}

/** `program(library, tookStep)` gives what its user sees. */
export async function runThreeTimes(old, current, program) {
  const seen = [];
  for (const run of [() => program(old, false), () => program(current, false), () => program(current, true)])
    seen.push(
      await Promise.resolve()
        .then(run)
        .catch(() => "throws"),
    );
  return seen;
}

export const deliver = (library, options, request = signed(), url = undefined) =>
  library.core.createFetchHandler({ secret: SECRET, handler() {}, ...options })(toRequest(request, url));

export async function onExpress(library, route, options = { secret: SECRET }) {
  const app = express().post("/", library.express.partyflowWebhook(options), route);
  const { url, close } = await listen(createServer(app));
  onTestFinished(close);
  return post(url, signed());
}
