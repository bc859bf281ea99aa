// The global pause with no end is BullMQ's own, so that Bull Board can set and end it. Every other pause is a record, and
// only the admit step decides whether a pause holds a job. The record is a stored format, which docs/reference/formats.md
// describes. It is the text `{until} {a number that is not read} {"namespace":…,"operatorUntil":…}`.
import type { Server } from "../backend.js";
import { tenantOf } from "../jobs/job.js";
import { Moves } from "../jobs/moves.js";
import type { Call } from "../server/timed-calls.js";

/** The end of a pause that lasts until `resume`. It is the largest time that a script's JSON keeps whole. */
export const FOREVER = 9_999_999_999_999;
/** The name of the global pause's record. */
export const EVERYTHING = "everything";
/** How long a job may be deferred without using an attempt: since it was stored or requeued, or an operator's pause ended. */
export const MAX_DEFERRAL_MS = 86_400_000;

/** A namespace, or `undefined` for the global pause. */
export type Scope = string | undefined;

export interface Pause {
  scope: Scope;
  until: number;
  /** The end of the last pause that an operator made. */
  operatorUntil: number;
}

const recordName = async (scope: Scope): Promise<string> => (scope === undefined ? EVERYTHING : tenantOf(scope));

function parse(record: string): Pause {
  const { namespace, operatorUntil } = JSON.parse(record.slice(record.indexOf("{")));
  return { scope: namespace, until: Number.parseInt(record, 10), operatorUntil };
}

export class Pauses {
  constructor(
    private readonly server: Server,
    private readonly call: Call,
  ) {}

  /** The pauses in force among these scopes, or else among all. The global pause comes first. */
  async inForce(scopes?: Scope[]): Promise<Pause[]> {
    const { pauses, isStopped } = await this.#read(scopes);
    const all = pauses.filter(({ scope, until }) => until > Date.now() && !(isStopped && scope === undefined));
    if (isStopped) all.push({ scope: undefined, until: FOREVER, operatorUntil: FOREVER });
    return all.sort((a, b) => (b.scope !== undefined && (a.scope === undefined || a.scope < b.scope) ? -1 : 1));
  }

  /** When the last pause that an operator put on this namespace's jobs ends, or ended. */
  async operatorEndOf(namespace: string): Promise<number> {
    return Math.max(0, ...(await this.#read([undefined, namespace])).pauses.map(({ operatorUntil }) => operatorUntil));
  }

  /** It never shortens a pause. */
  async pause(scope: Scope, ms: number, by: "operator" | "handler"): Promise<void> {
    const until = Math.min(Date.now() + Math.ceil(ms), FOREVER);
    if (scope === undefined && until === FOREVER) await this.call(() => this.server.queue.pause());
    else await this.#extend(scope, until, by === "operator" ? until : 0);
  }

  async resume(scope: Scope): Promise<void> {
    const { queue, pauses } = this.server;
    const name = await recordName(scope);
    if (scope === undefined) {
      if ((await this.#read([])).isStopped) await this.#extend(scope, 0, Date.now());
      await this.call(() => queue.resume());
    }
    await this.call(() => pauses.end(name));
    // A paused tenant's jobs wait among its slots. If this process dies first, the sweep wakes them.
    if (scope !== undefined) await new Moves(this.server, this.call).repair("slot", name);
  }

  prune(): Promise<void> {
    return this.call(() => this.server.pauses.prune(Date.now() - MAX_DEFERRAL_MS));
  }

  async #extend(scope: Scope, until: number, operatorUntil: number): Promise<void> {
    const [name, head] = [await recordName(scope), JSON.stringify({ namespace: scope, operatorUntil: 0 }).slice(0, -2)];
    await this.call(() => this.server.pauses.extend(name, { until, operatorUntil, head }));
  }

  async #read(scopes?: Scope[]): Promise<{ pauses: Pause[]; isStopped: boolean }> {
    const names = scopes && (await Promise.all(scopes.map(recordName)));
    const { records, isStopped } = await this.call(() => this.server.pauses.read(names));
    return { pauses: records.map(parse), isStopped };
  }
}
