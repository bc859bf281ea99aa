// The steps on a line, on a real server, interleaved in any order, with a crash after any of them.
import { UnrecoverableError } from "bullmq";
import fc from "fast-check";
import { expect, it } from "vitest";
import { Lines, placeOf } from "../../packages/inbox/dist/bullmq/jobs/lines.js";
import { openBackend } from "../../packages/inbox/dist/bullmq/open-backend.js";
import { onEachBackend } from "./inboxes.js";
import { expectNoLines } from "./ordering.js";

const CRASH = Symbol("crash");
const JOBS = 4;

/** An actor calls the server one step at a time, each when the schedule lets it. */
function startActor(script) {
  const actor = {};
  let onPause;
  const paused = () =>
    new Promise((resolve) => {
      onPause = resolve;
    });
  const step = (call) =>
    new Promise((proceed, crash) => {
      actor.next = (crashes) => {
        const until = paused();
        crashes ? crash(CRASH) : proceed();
        return until;
      };
      onPause();
    }).then(call);
  const stepped = (object) =>
    new Proxy(
      {},
      {
        get:
          (_, name) =>
          (...args) =>
            step(() => object[name](...args)),
      },
    );
  actor.started = paused();
  script(step, stepped)
    .catch((error) => Object.assign(actor, { error: error === CRASH ? undefined : error }))
    .then(() => Object.assign(actor, { next: undefined }) && onPause());
  return actor;
}

function createWorld(backend, worker) {
  const { queue, index, internals } = backend;
  const world = { acknowledged: new Set(), stored: new Set(), orphans: new Set(), turn: undefined, problems: [] };
  const linesOf = (stepped, own = index) =>
    new Lines({ queue: stepped(queue), index: stepped(own), internals: stepped(internals) });
  const dataOf = (n) => ({ version: 1, line: "l", position: `${n}` });
  const end = (id) => {
    world.acknowledged.delete(id);
    if (world.turn === id) world.turn = undefined;
  };
  const watched = {
    ...index,
    async takeTurn(place) {
      if (!(await index.takeTurn(place))) return false;
      if (world.turn === place.id) return true;
      if (world.turn) world.problems.push(`${place.id} and ${world.turn} both have the turn`);
      // A requeued job whose entry was not mended in between has never given its turn up.
      const lower = [...world.acknowledged].filter((id) => id < place.id);
      if (lower.length > 0 && world.lastTurn !== place.id) world.problems.push(`${place.id} overtook ${lower}`);
      world.turn = world.lastTurn = place.id;
      return true;
    },
  };

  const scripts = {
    add: (n) => async (step) => {
      const id = `j${n}`;
      const job = await step(() => queue.add("job", dataOf(n), { jobId: id }));
      world.stored.add(id);
      await step(async () => {
        await index.join(placeOf(job));
        const { data, finishedOn } = await queue.getJob(id);
        if (!data.finished && !finishedOn) world.acknowledged.add(id);
      });
    },
    work: (n) => async (step, stepped) => {
      const [token, lines] = [crypto.randomUUID(), linesOf(stepped, watched)];
      const job = await step(() => worker.getNextJob(token, { block: false }));
      if (!job) return;
      const place = placeOf(job);
      try {
        const parked = { token, moveToDelayed: stepped(job).moveToDelayed };
        if (!job.data.finished && !(await lines.takeTurn(parked, place))) return;
        if (!job.data.finished && n === 0) {
          await step(() => job.moveToFailed(new UnrecoverableError(), token).then(() => end(job.id)));
          return await lines.mend(place.line);
        }
        await step(() => job.updateData({ ...job.data, finished: true }).then(() => end(job.id)));
        await lines.leave(place);
        await step(() => job.moveToCompleted(undefined, token, false));
      } catch (error) {
        world.orphans.add(job);
        throw error;
      }
    },
    requeue: (n) => async (step) => {
      const job = await step(() => queue.getJob(`j${n}`));
      if (
        !job ||
        !(await step(() =>
          job.retry().then(
            () => true,
            () => false,
          ),
        ))
      )
        return;
      await step(() => index.join(placeOf(job)));
    },
    sweep: () => (_, stepped) => linesOf(stepped).sweep(new AbortController().signal),
    /** As BullMQ does when a lease runs out. */
    recover: () => async (step) => {
      for (const job of world.orphans)
        await step(() => job.moveToWait(job.token).catch(() => {})).then(() => world.orphans.delete(job));
    },
  };
  return { world, scripts };
}

const start = fc.record({
  script: fc.constantFrom("add", "add", "work", "work", "work", "requeue", "sweep", "recover"),
  n: fc.nat(JOBS - 1),
});
const proceed = fc.record({ actor: fc.nat(5), crashes: fc.nat(11).map((n) => n === 0) });
const schedule = fc.array(fc.oneof({ arbitrary: start, weight: 1 }, { arbitrary: proceed, weight: 4 }), {
  minLength: 90,
  maxLength: 140,
});

onEachBackend((context) => {
  it("never gives two turns at once, never leaves a line stuck, and leaves nothing behind", {
    timeout: 90_000,
  }, async () => {
    const backend = openBackend(context.server.url, undefined, { name: crypto.randomUUID(), needsLines: true });
    const worker = backend.startWorker(null, { autorun: false, lockDuration: 600_000 });
    const property = fc.asyncProperty(schedule, async (moves) => {
      const { world, scripts } = createWorld(backend, worker);
      const actors = [];
      async function begin(script, n) {
        actors.push(startActor(scripts[script](n)));
        await actors.at(-1).started;
      }
      async function runToEnd(script, n) {
        await begin(script, n);
        for (const actor of actors) while (actor.next) await actor.next(false);
      }
      for (const { script, n, actor, crashes } of moves) {
        const live = actors.filter(({ next }) => next);
        await (script ? begin(script, n) : live[actor % live.length]?.next(crashes));
      }
      for (const script of ["sweep", "recover", "sweep"]) await runToEnd(script);
      // From here on nothing crashes, so the turn must pass with no further sweep.
      while ((await backend.queue.getWaitingCount()) > 0) await runToEnd("work", 1);
      expect([world.problems, actors.flatMap(({ error }) => error ?? [])]).toEqual([[], []]);
      expect(await backend.queue.getJobCountByTypes("completed", "failed")).toBe(world.stored.size);
      await expectNoLines(backend);
      for (const id of world.stored) await backend.queue.remove(id);
    });
    await fc
      .assert(property, { seed: 1, numRuns: Number(process.env.RUNS ?? 40), endOnFailure: true })
      .finally(() => backend.close(worker.close(true)));
  });
});
