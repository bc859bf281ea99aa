// A model of the whole inbox, on a real server. fast-check picks what happens, and whose call comes next.
import assert from "node:assert/strict";
import fc from "fast-check";
import { openInbox } from "../../../packages/inbox/dist/bullmq/inbox.js";
import { backoffMs } from "../../../packages/inbox/dist/bullmq/jobs/moves.js";
import { createActors, OUTCOMES, SELECTIONS, WAIT_SECONDS } from "./actors.js";
import { Scheduler } from "./scheduler.js";
import { JOBS, World } from "./world.js";

const WEIGHTS = {
  deliver: 5,
  work: 22,
  elapse: 3,
  recover: 2,
  sweep: 3,
  retry: 4,
  replay: 1,
  erase: 3,
  remove: 1,
  pause: 1,
  resume: 3,
  "promote in Bull Board": 1,
  "retry in Bull Board": 1,
  "remove in Bull Board": 1,
};

const oneIn = (n) => fc.nat(n - 1).map((value) => value === 0);
const start = (actor) =>
  fc.record({
    actor,
    job: fc.constantFrom(...JOBS),
    outcome: fc.constantFrom(...Object.keys(OUTCOMES), "succeeds", "fails", "fails for good"),
    selection: fc.constantFrom(...Object.keys(SELECTIONS)),
    isAlone: fc.boolean(),
    isHeld: oneIn(6),
    isRepeatMoved: fc.boolean(),
    hasCap: oneIn(8).map((isRare) => !isRare),
    keepBodies: fc.boolean(),
  });
const anyActor = fc.constantFrom(...Object.entries(WEIGHTS).flatMap(([name, weight]) => Array(weight).fill(name)));
const proceed = fc.record({ call: fc.nat(11), crashes: oneIn(25) });
const plans = fc.record({
  cap: fc.constantFrom(undefined, 1, 2),
  isFair: oneIn(4),
  first: fc.shuffledSubarray(JOBS, { minLength: 6 }),
  events: fc.array(fc.oneof({ arbitrary: start(anyActor), weight: 2 }, { arbitrary: proceed, weight: 3 }), {
    minLength: 70,
    maxLength: 90,
  }),
  scanOrder: fc.shuffledSubarray(JOBS, { minLength: JOBS.length }),
  pageSize: fc.constantFrom(2, 3),
});

const describeJob = ({ key, state, waitingFor, erased }) => `${key}:${waitingFor ?? state}${erased ? ",erased" : ""}`;

/** `steps` gets a line for each step: whose it was, and the jobs after it. */
async function follow({ cap, isFair, first, events, scanOrder }, { inbox, backend }, worker, alter, steps) {
  const world = new World(cap);
  const scheduler = new Scheduler(async (actor) => {
    const jobs = [];
    for await (const job of inbox.find()) jobs.push(job);
    steps.push(`${actor.name} -> ${jobs.map(describeJob).sort().join(" ")}`);
    world.observe(jobs, await inbox.counts(), scheduler.pending.length === 0);
    actor.afterStep?.();
    assert.deepEqual([...world.problems, ...scheduler.errors], []);
  });
  const { client, connection } = inbox.queue.getBackend();
  const BUMP = "UPDATE job SET stalled_count = stalled_count + 1 WHERE queue = $1 AND id = $2";
  const bumpStalls = async (id) =>
    connection.pool
      ? connection.pool.query(BUMP, [inbox.queue.name, id])
      : (await client).hincrby(inbox.queue.toKey(id), "stc", 1);
  const actors = createActors({ backend: alter(backend), worker, world, isFair, scanOrder, bumpStalls });

  async function run(event) {
    const actor = await scheduler.start(`${event.actor} from step ${steps.length}`, actors[event.actor](event));
    // A worker that is not alone mostly gets as far as its handler, so that handlers overlap.
    if (event.isAlone || (event.actor === "work" && !event.isHeld)) {
      await scheduler.finish(actor, () => event.isAlone || !actor.isInHandler);
    }
  }
  const alone = (actor, more) => run({ actor, isAlone: true, ...more });

  try {
    for (const job of first) await alone("deliver", { job });
    for (const event of events) {
      if (event.actor) await run(event);
      else if (scheduler.pending.length === 0) continue;
      else if (!event.crashes) await scheduler.proceed(event.call);
      else {
        world.isDamaged = true;
        await scheduler.crash(event.call);
      }
    }
    await scheduler.finish();
    await alone("recover");
    await alone("sweep");
    // From here on nothing crashes, so every job must end with no further sweep.
    for (const job of [JOBS[0], JOBS.at(-1)]) await alone("resume", { job });
    const isLive = ({ state }) => state !== "done" && state !== "failed";
    for (let round = 0; [...world.found.values()].some(isLive); round++) {
      assert(
        round < 100,
        `stuck: ${JSON.stringify([...world.found.values()].filter(isLive).map((job) => [job.key, job.waitingFor]))}`,
      );
      await alone("elapse", { job: JOBS[0] });
      await alone("work", { outcome: "succeeds", hasCap: true });
    }
    // Only what a crash or an outside change has left behind the front of a line can remain.
    await alone("sweep");
  } finally {
    while (scheduler.pending.length > 0) await scheduler.crash(0);
  }
}

/**
 * Rejects with the first rule that is broken, and the steps that led there. A seed gives the same steps every time.
 * `alter(backend)` can put a fault in, and `atEnd(inbox)` checks more.
 */
export function checkModel(server, { seed, numRuns, alter = (backend) => backend, atEnd }) {
  let steps;
  const property = fc.asyncProperty(plans, async (plan) => {
    steps = [];
    const parts = openInbox({ ...server, name: crypto.randomUUID() }, { pageSize: plan.pageSize });
    const settings = { backoffStrategy: (_made, _type, error) => backoffMs(error) };
    const worker = parts.backend
      .forWorker()
      .start(null, { autorun: false, lockDuration: WAIT_SECONDS * 1000, settings });
    // Only its closing can cause one, for it never runs by itself.
    worker.on("error", () => {});
    try {
      await parts.backend.reached;
      await follow(plan, parts, worker, alter, steps);
      await atEnd?.(parts.inbox);
      await parts.inbox.queue.obliterate({ force: true });
    } finally {
      await Promise.all([worker.close(true), parts.inbox.close()]);
    }
  });
  return fc
    .check(property, { seed, numRuns, endOnFailure: true, unbiased: true })
    .then(({ failed, errorInstance, numRuns }) => {
      if (!failed) return;
      const history = steps.map((step, n) => `${n} ${step}`).join("\n");
      throw new Error(`Seed ${seed}, run ${numRuns}: ${errorInstance.message}\n${history}`, { cause: errorInstance });
    });
}
