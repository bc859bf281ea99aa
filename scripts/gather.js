// Runs after the compiler. It gives each package its CommonJS build, and core the manual. Then it copies every
// package's build into dist/, so that a git install gets them all under the root's name.
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { posix, sep } from "node:path";
import { copyManual } from "./copy-manual.js";

const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

function write(path, text) {
  mkdirSync(posix.dirname(path), { recursive: true });
  writeFileSync(path, text);
}

/** The subpaths of a package that lead to code. */
const entriesOf = (folder) =>
  Object.entries(readJson(`${folder}/package.json`).exports).filter(([, entry]) => entry.import);

function addCommonJs(folder) {
  const built = `${folder.replace("packages", ".cache/cjs")}/src`;
  if (!existsSync(built)) return;
  cpSync(built, `${folder}/dist/cjs`, { recursive: true });
  write(`${folder}/dist/cjs/package.json`, '{ "type": "commonjs", "sideEffects": false }\n');

  // The types for `import` pass on those for `require`. So a program that loads both builds declares
  // `req.partyflow` once, and has one `EventMap` to extend. Hono 5 has no CommonJS, so its adapter keeps both.
  for (const [, entry] of entriesOf(folder)) {
    if (!entry.import.types.startsWith("./dist/types/")) continue;
    const target = posix.relative(posix.dirname(entry.import.types), entry.require.default);
    write(`${folder}/${entry.import.types}`, `export * from "${target}";\n`);
  }
}

/** The root exports dist/entries/* by one pattern. Each file there passes on one subpath of one package. */
function addEntries(folder) {
  const name = posix.basename(folder);
  for (const [subpath, { import: esm, require: cjs }] of entriesOf(folder)) {
    const entry = posix.join("dist/entries", name, subpath);
    const from = (file) =>
      posix.relative(posix.dirname(entry), file.replace("./dist", `dist/${name}`).replace(/\.d\.ts$/, ".js"));
    write(`${entry}.js`, `export * from "${from(esm.default)}";\n`);
    write(`${entry}.d.ts`, `export * from "${from(esm.types)}";\n`);
    write(`${entry}.cjs`, `module.exports = require("${from(cjs.default)}");\n`);
    write(`${entry}.d.cts`, `export * from "${from(cjs.types)}";\n`);
  }
}

for (const path of ["dist", "packages/core/docs"]) rmSync(path, { recursive: true, force: true });
const pages = readdirSync("docs", { recursive: true }).filter((name) => name.endsWith(".md"));
copyManual(["CHANGELOG.md", ...pages.map((name) => `docs/${name.replaceAll(sep, "/")}`)], "packages/core");
for (const { path } of readJson("tsconfig.json").references) {
  addCommonJs(path);
  cpSync(`${path}/dist`, path.replace("packages", "dist"), { recursive: true });
  addEntries(path);
}
for (const file of readdirSync("dist", { recursive: true }).filter((name) => /\.c?(js|ts)$/.test(name))) {
  const text = readFileSync(`dist/${file}`, "utf8");
  writeFileSync(
    `dist/${file}`,
    text.replace(/@partyflow-webhooks\/(core\/(?=docs\/|CHANGELOG))?/g, "partyflow-webhooks/"),
  );
}
