import type { LineKind } from "../backend.js";
import { fewAtATime } from "./few-at-a-time.js";
import type { Progress } from "./progress.js";
import type { Selection } from "./selection.js";
import type { Selected, Selector } from "./selector.js";

export interface EraseResult {
  /** How many jobs had a body, and have none now. */
  erased: number;
  /** How many were left, because a worker has them. Ask again until this is 0. */
  running: number;
}

type Match = Pick<Selected, "ref" | "ids">;

/**
 * Erasing a job at the front of a line starts the one behind it, which may have yet to be erased. So the first pass spares
 * those. The second takes those that have a turn, and the last those that have a slot, for which the others may wait.
 */
export async function erase(selector: Selector, selection: Selection, progress: Progress): Promise<EraseResult> {
  let running = 0;
  const spared: Match[] = [];

  async function eraseOne({ ref, ids }: Match, spare: LineKind[]): Promise<void> {
    const result = await selector.moves.erase(ref, ids, spare);
    if (result === "spared") spared.push({ ref, ids });
    if (result === "running") running++;
    progress.add(result === "erased");
  }

  for await (const _ of selector.each(selection, (selected) => eraseOne(selected, ["turn", "slot"])));
  for (const spare of [["slot"], []] as LineKind[][]) {
    for await (const _ of fewAtATime(spared.splice(0), (match) => eraseOne(match, spare)));
  }
  return { erased: progress.finish(), running };
}
