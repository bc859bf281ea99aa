// Copies the manual into a package, together with the examples, samples and pages that it links to.
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { posix } from "node:path";

const LINK = /(?<=\]\()(?!https?:)[^)#]+/g;

/** Whatever lies outside the manual goes into one folder of it, so that the package gets no other new folders. */
const placeOf = (path) => (/^(docs\/|CHANGELOG)/.test(path) ? path : `docs/repository/${path}`);

/** A folder of examples may hold a developer's `.dev.vars`, which has a secret. */
const isShipped = (path) => !/^(\.|dist$|node_modules$)/.test(posix.basename(path));

/** `pages` are paths from the repository's root. */
export function copyManual(pages, folder) {
  const paths = new Set(pages);
  for (const path of paths) {
    const copy = posix.join(folder, placeOf(path));
    mkdirSync(posix.dirname(copy), { recursive: true });
    if (!path.endsWith(".md")) {
      cpSync(path, copy, { recursive: true, filter: isShipped });
      continue;
    }
    const text = readFileSync(path, "utf8").replace(LINK, (link) => {
      const target = posix.join(posix.dirname(path), link);
      paths.add(target);
      return posix.relative(posix.dirname(placeOf(path)), placeOf(target));
    });
    writeFileSync(copy, text);
  }
}
