// The pause of a namespace is a record that admit reads. That of everything is BullMQ's own, and its record only dates it.
import { formatPause, type PauseRecord, parsePause } from "../../stored/pause.js";
import type { Backend } from "../backend.js";
import type { Call } from "../server/calls.js";
import { wakeDelayed } from "./delayed.js";
import { tenantOf } from "./job.js";

/** The end of a pause that lasts until `resume`. It is the largest time that a script's JSON keeps whole. */
export const FOREVER = 9_999_999_999_999;
/** How long a copy of the pauses is good for, from when it was asked for. */
export const COPY_MS = 1000;
/** How long a job may be deferred, since it was stored or requeued, or an operator's pause ended. */
export const MAX_DEFERRAL_MS = 86_400_000;

/** A namespace, or `undefined` for everything. */
export type Scope = string | undefined;

/** The pauses at one moment. */
export class PauseList {
  readonly records: Map<Scope, PauseRecord>;
  readonly #everythingUntil: number;
  readonly hasIdleLimit: boolean;

  constructor({ records, isStopped, limitedMs, hasOurLimit }: Awaited<ReturnType<Backend["pauses"]["read"]>>) {
    this.records = new Map(
      Object.values(records)
        .map(parsePause)
        .map((record) => [record.namespace, record]),
    );
    this.#everythingUntil = isStopped ? FOREVER : limitedMs && Date.now() + limitedMs;
    this.hasIdleLimit = hasOurLimit && limitedMs === 0;
  }

  /** The end of this very pause, if it is in force. */
  endOf(scope: Scope): number | undefined {
    const until = scope === undefined ? this.#everythingUntil : (this.records.get(scope)?.until ?? 0);
    return until > Date.now() ? until : undefined;
  }

  holds(namespace: string): boolean {
    return (this.endOf(undefined) ?? this.endOf(namespace)) !== undefined;
  }

  inForce(): { scope: Scope; until: number }[] {
    const scopes = new Set([undefined, ...[...this.records.keys()].sort()]);
    return [...scopes].map((scope) => ({ scope, until: this.endOf(scope) ?? 0 })).filter(({ until }) => until > 0);
  }

  /** When the last pause that an operator put on these jobs ends, or ended. */
  operatorEndOf(namespace: string): number {
    return Math.max(...[undefined, namespace].map((scope) => this.records.get(scope)?.operatorUntil ?? 0));
  }
}

export class Pauses {
  #copy: { list: Promise<PauseList>; askedAt: number } | undefined;

  constructor(
    private readonly backend: Backend,
    private readonly call: Call,
  ) {}

  async read(): Promise<PauseList> {
    return new PauseList(await this.call(() => this.backend.pauses.read()));
  }

  /** It asks the server at most once a second. */
  copy(): { list: Promise<PauseList>; askedAt: number } {
    const now = performance.now();
    if (!this.#copy || now - this.#copy.askedAt >= COPY_MS) this.#copy = { list: this.read(), askedAt: now };
    return this.#copy;
  }

  forgetCopy(): void {
    this.#copy = undefined;
  }

  /** It never shortens a pause. */
  async pause(scope: Scope, ms: number, by: "operator" | "handler"): Promise<void> {
    const until = Math.min(Date.now() + Math.ceil(ms), FOREVER);
    if (scope === undefined) {
      await this.call(() =>
        until === FOREVER ? this.backend.queue.pause() : this.backend.pauses.limit(Math.ceil(ms)),
      );
    }
    await this.#change(scope, (record = { namespace: scope, until: 0, resumes: 0, operatorUntil: 0 }) => ({
      ...record,
      until: Math.max(record.until, until),
      operatorUntil: Math.max(record.operatorUntil, by === "operator" ? until : 0),
    }));
  }

  async resume(scope: Scope): Promise<void> {
    if (scope === undefined) {
      await this.call(() => this.backend.queue.resume());
      await this.call(() => this.backend.pauses.unlimit(true));
    }
    await this.#wakeJobsOf(await this.#end(scope));
  }

  /** Finishes a resume that was interrupted, and takes away what has ended. */
  async tidy(): Promise<void> {
    const list = await this.read();
    await this.dropIdleLimit(list);
    for (const [scope, record] of list.records) {
      const isSame = (current?: PauseRecord): boolean => current?.until === record.until;
      if (record.isResuming) await this.#wakeJobsOf(record);
      else if (list.endOf(scope) !== undefined) continue;
      // Bull Board can resume the queue.
      else if (record.until === FOREVER) await this.#end(scope);
      else if (record.operatorUntil + MAX_DEFERRAL_MS < Date.now()) {
        await this.#change(scope, (current) => (isSame(current) && !current?.isResuming ? undefined : current));
      }
    }
  }

  /** While a queue has a rate limit, its fetches on PostgreSQL commit one at a time. */
  async dropIdleLimit({ hasIdleLimit }: PauseList): Promise<void> {
    if (hasIdleLimit) await this.call(() => this.backend.pauses.unlimit(false));
  }

  #end(scope: Scope): Promise<PauseRecord | undefined> {
    return this.#change(
      scope,
      (record) =>
        record && {
          ...record,
          until: 0,
          operatorUntil: Math.min(record.operatorUntil, Date.now()),
          resumes: record.resumes + 1,
          isResuming: scope !== undefined,
        },
    );
  }

  /** Only jobs that were parked before this resume are woken, so that it ends though a new pause parks them again. */
  async #wakeJobsOf(record: PauseRecord | undefined): Promise<void> {
    if (record?.namespace === undefined) return;
    const tenant = await tenantOf(record.namespace);
    await wakeDelayed(
      this.backend,
      this.call,
      "pause",
      ({ history }) => history.tenant === tenant && (history.resumes ?? 0) < record.resumes,
    );
    await this.#change(record.namespace, (current) =>
      current?.resumes === record.resumes ? { ...current, isResuming: false } : current,
    );
  }

  /** Compares and swaps until no other writer comes between. */
  async #change(
    scope: Scope,
    change: (record?: PauseRecord) => PauseRecord | undefined,
  ): Promise<PauseRecord | undefined> {
    const tenant = scope === undefined ? "everything" : await tenantOf(scope);
    for (let before = (await this.call(() => this.backend.pauses.read())).records[tenant]; ; ) {
      const record = change(before === undefined ? undefined : parsePause(before));
      const after = record && formatPause(record);
      if (after === before) return record;
      const { isDone, current } = await this.call(() => this.backend.pauses.swap(tenant, before, after));
      if (isDone) return record;
      before = current;
    }
  }
}
