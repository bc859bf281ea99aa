import { join } from "node:path";
import { expect, it } from "vitest";
import { brokenLinksOf } from "../support/links.js";
import { pages } from "../support/manual.js";
import { root } from "../support/programs.js";

it.each(pages)("every link of %s leads to a file and a heading", (page) => {
  expect(brokenLinksOf(join(root, page))).toEqual([]);
});
