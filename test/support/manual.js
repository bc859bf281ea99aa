// Lets a test run the very code that the manual shows.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { transformSync } from "esbuild";
import { root } from "./programs.js";

/** The manual's pages and the READMEs, as paths from the root. */
export const pages = [
  ...["README.md", "CHANGELOG.md", "CONTRIBUTING.md", "SECURITY.md"],
  ...readdirSync(join(root, "docs"), { recursive: true }).flatMap((name) =>
    name.endsWith(".md") ? `docs/${name}` : [],
  ),
  ...readdirSync(join(root, "packages")).map((name) => `packages/${name}/README.md`),
];

/** The code blocks under one heading of a page, in order, up to the next heading of any level. */
export function blocksUnder(page, heading) {
  const sections = readFileSync(join(root, "docs", page), "utf8").split(/^##+ /m);
  const section = sections.find((text) => text.startsWith(heading));
  if (!section) throw new Error(`docs/${page} has no heading that starts with ${heading}`);
  return [...section.matchAll(/^```\w+\n(.*?)^```/gms)].map(([, code]) => code);
}

/** The block of a page whose first line is the comment `// NAME`. */
export function snippet(page, name) {
  const blocks = readFileSync(join(root, "docs", page), "utf8").matchAll(/^```\w+\n(.*?)^```/gms);
  const [, code] =
    [...blocks].find(([, code]) => ["//", "--", "#"].some((mark) => code.startsWith(`${mark} ${name}\n`))) ?? [];
  if (!code) throw new Error(`docs/${page} has no block that starts with // ${name}`);
  return code;
}

/** Whether a block needs a package that only the extras have. */
export const needsExtras = (code) => /from "(drizzle-orm|typeorm|@sentry)/.test(code);

/** Writes TypeScript as JavaScript where the packages that it needs can be found, and gives its path. */
export function programFile(name, code) {
  const folder = join(root, needsExtras(code) ? "test/extras/.cache" : "test/.cache");
  const path = join(folder, `${name}.js`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(path, transformSync(code, { loader: "ts" }).code);
  return path;
}

export const snippetFile = (page, name, before = "") =>
  programFile(`${page.replaceAll("/", "-")}-${name.replace(/\.test\.ts$/, "")}`, before + snippet(page, name));
