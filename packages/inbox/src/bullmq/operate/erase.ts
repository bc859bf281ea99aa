import { finishedData, hasBody } from "../../stored/job-data.js";
import { completeSoon } from "../jobs/complete-soon.js";
import { unlessRefused } from "../server/diagnosis.js";
import { claim } from "./claim.js";
import type { Progress } from "./progress.js";
import type { Selection } from "./selection.js";
import type { Selected, Selector } from "./selector.js";

export interface EraseResult {
  /** How many jobs had a body, and have none now. */
  erased: number;
  /** How many were left, because a worker has them. Ask again until this is 0. */
  running: number;
}

/** The marker is written first and the state is read after, so a job that a worker fetched meanwhile counts as running. */
async function eraseOne(selector: Selector, { job, state, ids }: Selected): Promise<keyof EraseResult | undefined> {
  if (state === "running") return "running";
  const hadBody = hasBody(job.data);
  const marker = finishedData(job.data, ids);
  if (hadBody && !(await selector.call(() => unlessRefused(job.updateData(marker))))) return undefined;
  if (!(await selector.call(() => completeSoon(selector.backend, job)))) return "running";
  // Each of two calls that race does the whole work, and only one counts it.
  return hadBody && (await claim(selector, job)) ? "erased" : undefined;
}

export async function erase(selector: Selector, selection: Selection, progress: Progress): Promise<EraseResult> {
  let running = 0;
  for await (const result of selector.each(selection, (selected) => eraseOne(selector, selected))) {
    if (result === "running") running++;
    progress.add(result === "erased");
  }
  return { erased: progress.finish(), running };
}
