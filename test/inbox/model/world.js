// What the model knows of the jobs, from what it has seen happen, and the rules that it holds the inbox to.
import { jobIdOf } from "../../../packages/inbox/dist/stored/job-data.js";

/** A job's number is its position too. */
export const JOBS = ["A a", "A a", "A a", "A a", "A b", "A b", "A ", "A ", "B a"].map((text, n) => {
  const [namespace, line] = text.split(" ");
  return { n, namespace, conversation: line, line: line && text, key: `j${n}`, id: jobIdOf(`j${n}`) };
});

const byId = (id) => JOBS.find((job) => job.id === id);

export class World {
  problems = [];
  /** What `find` gave after the last step, by id. */
  found = new Map();
  /** Jobs whose place in their line the inbox has promised, and that have not ended since. */
  acknowledged = new Set();
  /** Jobs that are in a hold, or a wait for a retry, which nothing has had the right to end. */
  waiting = new Set();
  ended = new Set();
  running = new Map();
  /** By line: the job that has the turn, and the one that had it last. */
  turn = new Map();
  lastTurn = new Map();
  paused = new Set();
  /** The jobs of workers that have crashed, until BullMQ takes them back. */
  orphans = new Set();
  /** Whether there has been a crash or an outside change since the last sweep. */
  isDamaged = false;

  constructor(cap) {
    this.cap = cap;
  }

  check(holds, problem) {
    if (!holds) this.problems.push(problem);
  }

  /** The job is done, erased, dead or gone. */
  leave(id) {
    this.acknowledged.delete(id);
    this.waiting.delete(id);
    if (this.turn.get(byId(id).line) === id) this.turn.delete(byId(id).line);
  }

  end(id) {
    this.ended.add(id);
    this.leave(id);
  }

  /** `earlier` has the jobs that the same call has requeued. */
  requeued(id, wasRetrying, earlier) {
    const { line } = byId(id);
    const keepsTurn = wasRetrying && !earlier.some((other) => byId(other).line === line);
    if (!keepsTurn) this.leave(id);
    if (!keepsTurn && this.lastTurn.get(line) === id) this.lastTurn.delete(line);
    this.waiting.delete(id);
    this.ended.delete(id);
    this.acknowledged.add(id);
  }

  admitted(id) {
    const { line, n } = byId(id);
    if (!line) return;
    this.check([undefined, id].includes(this.turn.get(line)), `two turns: ${id} and ${this.turn.get(line)}`);
    // A job that Bull Board has put back may never have given its turn up.
    const lower = [...this.acknowledged].filter((other) => byId(other).line === line && byId(other).n < n);
    this.check(lower.length === 0 || this.lastTurn.get(line) === id, `out of order: ${id} overtook ${lower}`);
    this.turn.set(line, id);
    this.lastTurn.set(line, id);
  }

  started(id, { hasCap, pausedAtFetch }) {
    const { line, namespace } = byId(id);
    const beside = [...this.running].map(([other, run]) => ({ ...byId(other), ...run }));
    this.check(!this.ended.has(id), `started after it was done or erased: ${id}`);
    this.check(!line || !beside.some((other) => other.line === line), `not one at a time: ${id}`);
    this.check(!pausedAtFetch.has(namespace), `started during a pause: ${id}`);
    const capped = beside.filter((other) => other.hasCap && other.namespace === namespace);
    this.check(!hasCap || capped.length < this.cap, `over the cap: ${id}`);
    this.running.set(id, { hasCap });
  }

  /** After each step. `isIdle` says that no actor is between two steps. */
  observe(jobs, counts, isIdle) {
    this.found = new Map(jobs.map((job) => [jobIdOf(job.key), job]));
    for (const [state, count] of Object.entries(counts)) {
      const listed = jobs.filter((job) => job.state === state).length;
      this.check(listed === count, `counts() has ${count} ${state}, and find has ${listed}`);
    }
    for (const { id } of JOBS) {
      const { state, waitingFor } = this.found.get(id) ?? {};
      if (state === undefined) this.ended.delete(id);
      if (state === undefined || state === "failed") this.leave(id);
      const waits = state === "retrying" || waitingFor === "hold" || waitingFor === "pause";
      this.check(waits || !this.waiting.has(id), `a wait was cut short: ${id} is ${state} for ${waitingFor}`);
    }
    if (isIdle && !this.isDamaged) this.#checkNothingIsStuck();
  }

  #checkNothingIsStuck() {
    const live = JOBS.map((job) => ({ ...this.found.get(job.id), ...job })).filter(({ state }) =>
      ["waiting", "running", "retrying"].includes(state),
    );
    for (const { id, line, namespace, waitingFor } of live) {
      const ahead = live.filter((other) => other.line === line && !other.erased && other.waitingFor !== "turn");
      this.check(waitingFor !== "turn" || ahead.length > 0, `waits for a sweep: ${id} has nothing ahead of it`);
      const busy = live.filter(
        (other) => other.namespace === namespace && (other.state === "running" || other.waitingFor === "worker"),
      );
      this.check(waitingFor !== "slot" || busy.length >= (this.cap ?? 1), `a slot is free while ${id} waits for one`);
      this.check(waitingFor !== "pause" || this.paused.has(namespace), `waits for a pause that has ended: ${id}`);
    }
  }
}
