// What the manual promises about itself.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { pages } from "../support/manual.js";
import { root } from "../support/programs.js";

const read = (path) => readFileSync(join(root, path), "utf8");

it("keeps the guide to 1,500 words, code included", () => {
  expect(read("docs/start/guide.md").match(/\S+/g).length).toBeLessThanOrEqual(1500);
});

it("gives every ioredis client in a sample the two settings that it needs to recover", () => {
  const clients = [...pages, "examples/redis-replicas/server.ts"].flatMap(
    (page) => read(page).match(/new Redis\(.*?;$/gms) ?? [],
  );
  expect(clients.length).toBeGreaterThan(4);
  expect(clients.filter((code) => !/socketTimeout.*reconnectOnError/s.test(code))).toEqual([]);
});
