// Runs many actors on one real server, one call at a time, in the order that a schedule gives.
import { setImmediate as settle } from "node:timers/promises";

const CRASH = new Error("This actor's process has crashed.");

export class Scheduler {
  /** The calls that wait for their turn, each with its actor. */
  pending = [];
  errors = [];

  /** `afterStep(actor)` checks the world after each call. */
  constructor(afterStep) {
    this.afterStep = afterStep;
  }

  /** `script(step, actor)` makes each of its calls through `step`. Any other would race with the schedule. */
  async start(name, script) {
    const actor = { name, hasCrashed: false };
    const step = (call) =>
      new Promise((resolve, reject) => {
        if (actor.hasCrashed) throw CRASH;
        this.pending.push({ actor, call, resolve, reject });
      });
    script(step, actor).catch((error) => actor.hasCrashed || this.errors.push(error));
    await settle();
    return actor;
  }

  async proceed(index) {
    const [{ actor, call, resolve, reject }] = this.pending.splice(index % this.pending.length, 1);
    await Promise.resolve().then(call).then(resolve, reject);
    await settle();
    // The inbox orders by milliseconds, so two steps that shared one would make a run depend on the machine's speed.
    for (const endedAt = Date.now(); Date.now() === endedAt; ) await settle();
    await this.afterStep(actor);
  }

  async crash(index) {
    const { actor } = this.pending[index % this.pending.length];
    actor.hasCrashed = true;
    for (const each of this.pending) if (each.actor === actor) each.reject(CRASH);
    this.pending = this.pending.filter((each) => each.actor !== actor);
    await settle();
    actor.onCrash?.();
  }

  /** Runs one actor, or all, to the end, or for as long as `goesOn`. */
  async finish(actor, goesOn = () => true) {
    const next = () => this.pending.findIndex((each) => !actor || each.actor === actor);
    while (next() >= 0 && goesOn()) await this.proceed(next());
  }
}
