// Writes down how an attempt ended. The `finished` marker is what says that the work is done: a job that has it
// completes without running.
import { setTimeout as sleep } from "node:timers/promises";
import type { Job } from "bullmq";
import type { StoredDelivery } from "../../stored/delivery.js";
import { idsOfDelivery } from "../../stored/ids.js";
import { finishedData, isFinished } from "../../stored/job-data.js";
import type { Backend } from "../backend.js";
import { completeSoon } from "../jobs/complete-soon.js";
import { logError } from "../jobs/error-log.js";
import type { Persistence } from "./persistence.js";

const LOOK_AGAIN_MS = 200;

export class Recorder {
  /** The successes that the server has yet to note, by job id. */
  readonly unrecorded = new Map<string, Promise<unknown>>();

  constructor(
    private readonly backend: Backend,
    private readonly persistence: Persistence,
    private readonly keepBodies: boolean,
  ) {}

  /** A job comes back after its success if its worker died, or its server was away, before it was completed. */
  async hasSucceeded(job: Job): Promise<boolean> {
    const recording = this.unrecorded.get(job.id as string);
    if (recording) return recording.then(() => true);
    // The success may have been noted since the job was fetched.
    return isFinished(job.data) || (job.stalledCounter > 0 && (await this.#isMarked(job)));
  }

  success(job: Job, delivery: StoredDelivery): Promise<unknown> {
    const [id, data] = [job.id as string, job.data];
    const mark = (): Promise<unknown> =>
      this.keepBodies
        ? // Only if the data is unchanged, so that an erased body does not come back.
          this.backend.internals.compareAndSet(id, "data", data, { ...data, finished: true })
        : job.updateData(finishedData(data, idsOfDelivery(delivery)));
    const recording = this.persistence.call(mark).finally(() => this.unrecorded.delete(id));
    this.unrecorded.set(id, recording);
    return recording;
  }

  /** The attempt has counted as failed, so the job waits for a retry or is a dead letter, or soon will. */
  async lateSuccess(job: Job, delivery: StoredDelivery): Promise<void> {
    await this.success(job, delivery);
    while (!(await this.persistence.call(() => completeSoon(this.backend, job)))) await sleep(LOOK_AGAIN_MS);
  }

  /**
   * Logs the error, and says whether the failure stands. It does not if the job has been erased meanwhile, or another
   * run of it has succeeded. The job's data is never written here: that checks no lock, and would undo a success.
   */
  async failure(job: Job, error: unknown): Promise<boolean> {
    await this.persistence.call(() => logError(this.backend.queue, job, error));
    return !(await this.#isMarked(job));
  }

  async #isMarked(job: Job): Promise<boolean> {
    return isFinished((await this.persistence.call(() => this.backend.queue.getJob(job.id as string)))?.data);
  }
}
