import type { LineKind } from "../backend.js";
import { fewAtATime } from "./few-at-a-time.js";
import { type Command, eachMatch, type Match } from "./matches.js";
import type { Progress } from "./progress.js";
import { type Selection, statesOf } from "./selection.js";

export interface EraseResult {
  /** How many jobs had a body, and have none now. */
  erased: number;
  /** How many jobs were left, because a worker is running them. Call `erase` again until this is 0. */
  running: number;
}

/**
 * Erasing a job at the front of a line starts the job behind it, which may have yet to be erased. So the first pass spares
 * every job at a front. The second pass takes those that have a turn, and the last pass takes those that have a slot.
 */
export async function erase(command: Command, selection: Selection, progress: Progress): Promise<EraseResult> {
  let running = 0;
  const spared: Pick<Match, "ref" | "ids">[] = [];
  const states = statesOf(selection);
  // A waiting job looks as if it were running while a worker parks it.
  if (states.includes("waiting")) states.push("running");

  async function eraseOne({ ref, ids }: Pick<Match, "ref" | "ids">, spare: LineKind[]): Promise<void> {
    const result = await command.moves.erase(ref, ids, states, spare);
    if (result === "spared") spared.push({ ref, ids });
    if (result === "running") running++;
    progress.add(result === "erased");
  }

  for await (const _ of eachMatch(command, selection, (match) => eraseOne(match, ["turn", "slot"])));
  for (const spare of [["slot"], []] as LineKind[][]) {
    for await (const _ of fewAtATime(spared.splice(0), (match) => eraseOne(match, spare)));
  }
  return { erased: progress.finish(), running };
}
