import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { needsExtras, pages, snippet } from "../support/manual.js";
import { start } from "../support/processes.js";
import { programs, root } from "../support/programs.js";

const read = (path) => readFileSync(join(root, path), "utf8");

/** Compiles files as a project of their own, and gives the compiler's complaints. */
async function compile(files, parent = "test") {
  const folder = join(root, parent, ".cache", crypto.randomUUID());
  mkdirSync(folder, { recursive: true });
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const config = JSON.stringify({ extends: join(root, "test/types/tsconfig.json"), files: Object.keys(files) });
  for (const [name, text] of Object.entries({ ...files, "tsconfig.json": config }))
    writeFileSync(join(folder, name), text);
  const { code, output } = await start(join(root, "node_modules/.bin/tsc"), ["-p", folder]).exited;
  return code === 0 ? "" : output || "failed";
}

const usage = read("test/types/usage.ts");

it("narrows events, and types each framework's request", async () => {
  expect(await compile({ "usage.ts": usage })).toBe("");
});

it("fails when the narrowing is lost", async () => {
  const opened = usage.replace("POLL_CLOSED: {", "[type: string]: unknown;\n POLL_CLOSED: {");
  expect(await compile({ "usage.ts": opened })).toMatch(/'event.data' is of type 'unknown'/);
});

it.each([
  ["express", 'import express from "express"; express().use((req) => req.partyflow.id.length);'],
  ["fastify", 'import Fastify from "fastify"; Fastify().post("/", (request) => request.partyflow.id.length);'],
  ["hono", 'import { Hono } from "hono"; new Hono().post("/", (c) => c.text(c.var.partyflow.id));'],
])("types the delivery on %s by the import alone", async (name, code) => {
  expect(await compile({ "app.ts": code })).toContain("'partyflow' does not exist");
  expect(await compile({ "app.ts": `import "@partyflow-webhooks/${name}"; ${code}` })).toBe("");
});

it("gives each exported function an example that compiles, and says what it throws", async () => {
  const examples = {};
  for (const name of readdirSync(join(root, "packages")).filter((each) => each !== "cli")) {
    const sources = readdirSync(join(root, "packages", name, "src"), { recursive: true }).filter((file) =>
      file.endsWith(".ts"),
    );
    const text = sources.map((file) => read(`packages/${name}/src/${file}`)).join("\n");
    const declared = [
      ...text.matchAll(/^\/\*\*\n((?: \*.*\n)+?) \*\/\n(?:\/\/.*\n)?export (?:async )?(function|const|class) (\w+)/gm),
    ];
    const subpaths = Object.keys(JSON.parse(read(`packages/${name}/package.json`)).exports);
    for (const subpath of subpaths.filter((each) => !/internal|package|docs/.test(each))) {
      const entry = `@partyflow-webhooks/${name}${subpath.slice(1)}`;
      for (const exported of Object.keys(await import(entry))) {
        const [, comment = "", kind] =
          declared.find(([, text, , each]) => each === exported && text.includes(`"${entry}"`)) ?? [];
        const [, code] = comment.replace(/^ \* ?/gm, "").match(/@example\n```ts\n(.*?)```/s) ?? [];
        expect(code, `the example of ${exported} in ${entry}`).toContain(exported);
        if (kind !== "class") expect(comment, exported).toMatch(/@throws|never throws/);
        examples[`${entry.replace(/\W/g, "-")}-${exported}.ts`] = code;
      }
    }
  }
  expect(Object.keys(examples)).toHaveLength(30);
  expect(await compile(examples)).toBe("");
});

it.for([
  ["need no extras", "test", 20],
  ["need the extras", "test/extras", 1],
])("compiles the TypeScript snippets of the READMEs and the manual that %s", async ([, parent, count], { skip }) => {
  const isOfExtras = parent !== "test";
  skip(isOfExtras && !(programs.drizzle && programs.sentry));
  // The recipes need their frameworks, so the tests of the hosts compile them.
  const snippets = pages
    .filter((page) => page !== "docs/hosts/recipes.md")
    .flatMap((page) =>
      [...read(page).matchAll(/^```(?:ts|typescript)\n(.*?)^```/gms)].map(([, code], i) => [
        `${page.replaceAll("/", "-")}-${i + 1}.ts`,
        `${code}\nexport {};`,
      ]),
    )
    .filter(([, code]) => needsExtras(code) === isOfExtras);
  expect(snippets.length).toBeGreaterThan(count);
  // What the snippets leave to the reader.
  const givens = "declare function save(...values: unknown[]): Promise<void>;";
  const files = { "givens.d.ts": givens, "store.ts": snippet("start/guide.md", "store.ts") };
  expect(await compile({ ...Object.fromEntries(snippets), ...files }, parent)).toBe("");
});
