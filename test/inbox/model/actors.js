// Each actor runs the inbox's own code, with every call to the server made a step that the schedule controls.
import { PermanentError, RetryAfterError } from "@partyflow-webhooks/core";
import { fakeDelivery, fakeEvent } from "@partyflow-webhooks/core/testing";
import { createAdd } from "../../../packages/inbox/dist/bullmq/jobs/add.js";
import { tenantOf } from "../../../packages/inbox/dist/bullmq/jobs/job.js";
import { Moves } from "../../../packages/inbox/dist/bullmq/jobs/moves.js";
import { createOperations } from "../../../packages/inbox/dist/bullmq/operate/operations.js";
import { PauseGate } from "../../../packages/inbox/dist/bullmq/pauses/gate.js";
import { Pauses } from "../../../packages/inbox/dist/bullmq/pauses/pauses.js";
import { JobProcessor } from "../../../packages/inbox/dist/bullmq/work/processor.js";
import { JOBS } from "./world.js";

/** Longer than any run, so that only the schedule ends a wait. */
export const WAIT_SECONDS = 3600;

export const OUTCOMES = {
  succeeds() {},
  fails: () => Promise.reject(new Error("a bug")),
  "fails for good": () => Promise.reject(new PermanentError("no")),
  defers: () => Promise.reject(new RetryAfterError(WAIT_SECONDS)),
  pauses: () => Promise.reject(new RetryAfterError(WAIT_SECONDS, { pause: "namespace" })),
};

export const SELECTIONS = {
  "the namespace": () => ({ namespace: "A" }),
  "a conversation": (job) => ({ namespace: job.namespace, conversationId: job.conversation }),
  "one job": (job) => ({ key: job.key }),
  "those that fail": () => ({ state: ["retrying", "failed"] }),
};

const NAMESPACES = { [await tenantOf("A")]: "A", [await tenantOf("B")]: "B" };

const isMatch = (found, selection) =>
  Object.entries(selection).every(([name, value]) => [value].flat().includes(found[name]));

/** `object`, with `after[name](result, ...args)` called once that method has resolved. */
function watched(object, after) {
  const wrap =
    (name) =>
    async (...args) => {
      const result = await object[name](...args);
      after[name](result, ...args);
      return result;
    };
  return { ...object, ...Object.fromEntries(Object.keys(after).map((name) => [name, wrap(name)])) };
}

/** Where a server's order differs from one run to the next, these reads give `order`, in one page. */
function readsInOrder(reads, order) {
  const inOrder = (jobs) => order.flatMap(({ id }) => jobs.find((job) => job.id === id) ?? []);
  return {
    ...reads,
    async scan(states) {
      let { jobs, next } = await reads.scan(states);
      while (next !== undefined) {
        const page = await reads.scan(states, next);
        [jobs, next] = [[...jobs, ...page.jobs], page.next];
      }
      return { jobs: inOrder(jobs) };
    },
  };
}

/** `bumpStalls(id)` counts a worker's death as BullMQ does. */
export function createActors({ backend: real, worker, world, isFair, scanOrder, bumpStalls }) {
  const { queue } = real;
  const callsOf = (step) => ({ to: () => step });
  /** By namespace: how often its record has changed. */
  const pauseChanges = { A: 0, B: 0 };

  function watchedBackend() {
    const requeued = [];
    const steps = watched(real.steps, {
      admit: (verdict, { id }) => verdict === "run" && world.admitted(id),
      finish: (_, { id }) => world.end(id),
      erase: (result, { id }) => result === "erased" && world.end(id),
      requeue(result, { id }, { read }) {
        const hasMoved = result === "moved";
        if (hasMoved) world.requeued(id, read.queueState === "delayed", requeued);
        if (hasMoved) requeued.push(id);
      },
    });
    const changes = (change) => (_, tenant) => {
      pauseChanges[NAMESPACES[tenant]]++;
      world.paused[change](NAMESPACES[tenant]);
    };
    const pauses = watched(real.pauses, { extend: changes("add"), end: changes("delete") });
    return { ...real, pauses, steps, reads: readsInOrder(real.reads, scanOrder) };
  }
  const commands = (step) => createOperations(watchedBackend(), callsOf(step), true);

  /** What Bull Board can do to a job. BullMQ refuses some of it, by the job's state. */
  const outside =
    (change) =>
    ({ job }) =>
    (step) =>
      step(async () => {
        const found = await queue.getJob(job.id);
        if (
          !(await change(found).then(
            () => true,
            () => false,
          ))
        )
          return;
        world.waiting.delete(job.id);
        world.isDamaged = true;
      });

  return {
    deliver:
      ({ job, isHeld, isRepeatMoved }) =>
      async (step) => {
        const isStored = world.found.has(job.id);
        // A repeat under `dedupeKey` can have other content, and so another place.
        const msg_index = isStored && isRepeatMoved ? 99 - job.n : job.n;
        const fields = { conversation_id: job.conversation, occurred_at: "2026-05-01T12:00:00Z", event_id: job.key };
        const event = fakeEvent("MESSAGE_CREATED", { ...fields, data: { msg_index } });
        const backend = {
          ...real,
          // It changes nothing, and Redis is asked only now and then, by the clock.
          assertRoom() {},
          reads: { queueEnds: (count) => step(() => real.reads.queueEnds(count)) },
          queue: {
            add: (name, data, options) =>
              step(async () => {
                const isNew = !world.found.has(job.id);
                if (isNew && msg_index !== job.n) return { timestamp: 0 };
                if (isNew && options.delay) world.waiting.add(job.id);
                return queue.add(name, data, options);
              }),
          },
          steps: {
            join: (...args) =>
              step(async () => {
                await real.steps.join(...args);
                const isLive = ["waiting", "running", "retrying"].includes(world.found.get(job.id)?.state);
                if (isLive && msg_index === job.n && !world.ended.has(job.id)) world.acknowledged.add(job.id);
              }),
          },
        };
        const options = {
          orderBy: ({ event }) => event.conversation_id,
          holdSeconds: isHeld ? WAIT_SECONDS : 0,
          fairBy: isFair ? ({ namespace }) => namespace : undefined,
        };
        await createAdd(
          backend,
          callsOf((all) => all()),
          options,
        )(fakeDelivery(event, { key: job.key, namespace: job.namespace }));
      },

    work:
      ({ outcome, hasCap, keepBodies }) =>
      async (step, actor) => {
        const token = crypto.randomUUID();
        let [job, pausedBefore, changesBefore] = [];
        await step(async () => {
          [pausedBefore, changesBefore] = [[...world.paused], { ...pauseChanges }];
          job = await worker.getNextJob(token, { block: false });
        });
        if (!job) return;
        actor.onCrash = () => world.orphans.add(job);
        const moveToDelayed = job.moveToDelayed.bind(job);
        job.moveToDelayed = (...args) => moveToDelayed(...args).then(() => world.waiting.add(job.id));
        const moveToFailed = job.moveToFailed.bind(job);
        job.moveToFailed = (error, ...rest) =>
          moveToFailed(error, ...rest).then(() => error.backoffMs > 0 && world.waiting.add(job.id));

        async function handler() {
          const pausedAtFetch = new Set(pausedBefore.filter((name) => pauseChanges[name] === changesBefore[name]));
          world.started(job.id, { hasCap: hasCap && world.cap, pausedAtFetch });
          actor.isInHandler = true;
          await step(() => {}).finally(() => world.running.delete(job.id));
          return OUTCOMES[outcome]();
        }
        const log = {
          write: ({ kind, error }) => world.check(actor.hasCrashed, `the worker logged ${kind}: ${error?.stack}`),
        };
        const backend = watchedBackend();
        const gate = new PauseGate(new Pauses(backend, step), new Pauses(backend, step), log);
        // It goes by the clock, which would make a run depend on the machine's speed. Every job takes the admit step instead.
        gate.isFresh = Number.isFinite;
        gate.ask = async () => ({ isPaused: true });
        const processor = new JobProcessor(backend, step, gate, {
          handler,
          keepBodies,
          retrySeconds: [WAIT_SECONDS, 0, WAIT_SECONDS],
          cap: hasCap ? world.cap : undefined,
          leaseMs: WAIT_SECONDS * 1e6,
          maxHandlerMs: WAIT_SECONDS * 1000,
          log,
          report: async () => {},
        });
        if ((await processor.process(job)) !== "finished") return;
        // As BullMQ's own worker does.
        await step(async () => {
          actor.onCrash = undefined;
          await job.moveToCompleted(undefined, token, false);
        });
      },

    /** As BullMQ does when a lease runs out. */
    recover: () => (step) =>
      step(async () => {
        for (const job of world.orphans)
          await job.moveToWait(job.token).then(
            () => bumpStalls(job.id),
            () => {},
          );
        world.orphans.clear();
      }),

    /** A hold or a wait comes to its end. */
    elapse:
      ({ job }) =>
      (step) =>
        step(async () => {
          const id = [...world.waiting].sort()[job.n % world.waiting.size];
          if (world.waiting.delete(id)) await (await queue.getJob(id)).promote();
        }),

    sweep:
      ({ isAlone }) =>
      async (step) => {
        const backend = watchedBackend();
        if ((await new Moves(backend, step).sweep()).hasPauses) await new Pauses(backend, step).prune();
        if (isAlone) world.isDamaged = false;
      },

    retry:
      ({ job, selection }) =>
      (step) =>
        commands(step).retry(SELECTIONS[selection](job)),
    replay:
      ({ job, selection }) =>
      (step) =>
        commands(step)
          .replay(SELECTIONS[selection](job))
          .catch((error) => error.message.includes("keepBodies") || Promise.reject(error)),
    remove:
      ({ job }) =>
      (step) =>
        commands(step).remove(job.key),

    erase:
      ({ job, selection, isAlone }) =>
      async (step, actor) => {
        const fields = SELECTIONS[selection](job);
        const parked = (id) => ["turn", "slot"].includes(world.found.get(id)?.waitingFor);
        const doomed = JOBS.map(({ id }) => id).filter((id) => parked(id) && isMatch(world.found.get(id), fields));
        // Beside other actors, a job may come to the front by itself.
        if (isAlone && !world.isDamaged) {
          actor.afterStep = () => {
            for (const id of doomed)
              world.check(parked(id) || world.ended.has(id), `erase has woken what it matches: ${id}`);
          };
        }
        await commands(step).erase(fields);
      },

    pause:
      ({ job }) =>
      (step) =>
        new Pauses(watchedBackend(), step).pause(job.namespace, Infinity, "operator"),
    resume:
      ({ job }) =>
      (step) =>
        new Pauses(watchedBackend(), step).resume(job.namespace),

    "promote in Bull Board": outside(async (job) => job.promote()),
    "retry in Bull Board": outside(async (job) => job.retry("failed")),
    "remove in Bull Board": outside(async (job) => job.remove()),
  };
}
