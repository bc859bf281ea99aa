import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

const anchorsOf = (path) =>
  readFileSync(path, "utf8")
    .match(/^#+ .*/gm)
    .map((heading) =>
      heading
        .replace(/^#+ /, "")
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );

/** The links of a page that lead to no file, or to no heading. */
export function brokenLinksOf(path) {
  const links = [...readFileSync(path, "utf8").matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)];
  const broken = links.filter(([, file, anchor]) => {
    const target = file ? join(dirname(path), file) : path;
    return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
  });
  return broken.map(([link]) => link);
}
