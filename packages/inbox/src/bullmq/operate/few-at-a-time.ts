import { Readable } from "node:stream";

/** Maps items in order, with only a few under way at once, because a body can have 5 MB. */
export const fewAtATime = <Item, Result>(
  items: Iterable<Item> | AsyncIterable<Item>,
  map: (item: Item) => Promise<Result>,
): AsyncIterable<Result> => Readable.from(items).map((item) => map(item), { concurrency: 8 });
