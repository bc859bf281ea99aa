import type { Job } from "bullmq";
import type { Backend } from "../backend.js";
import { unlessRefused } from "../server/diagnosis.js";
import { Lines, placeOf } from "./lines.js";

/**
 * For a job that has been given its `finished` marker outside an attempt. This clears its error, takes it out of its line
 * and requeues it, so that it completes and expires as any other. It does nothing, and says `false`, while a worker has it.
 */
export async function completeSoon(backend: Backend, job: Job): Promise<boolean> {
  const id = job.id as string;
  const state = (await backend.internals.locate(id))?.state;
  if (state === "active") return false;
  await job.clearLogs();
  if (state === "failed") await unlessRefused(job.retry("failed"));
  if (state === "delayed") await backend.internals.promote(id);
  const place = placeOf(job);
  if (place) await new Lines(backend).leave(place);
  return true;
}
