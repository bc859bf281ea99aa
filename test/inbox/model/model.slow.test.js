import { expect, it } from "vitest";
import { onEachBackend } from "../inboxes.js";
import { expectNoLines } from "../ordering.js";
import { checkModel } from "./model.js";

const withSteps = (change) => (backend) => ({ ...backend, steps: { ...backend.steps, ...change(backend) } });

/** Each takes one fix out again. */
const FAULTS = {
  "erase takes the first of a line at once": [
    withSteps(({ steps }) => ({ erase: (job, given) => steps.erase(job, { ...given, spare: [] }) })),
    "erase has woken what it matches",
  ],
  "a retrying job keeps its turn against an earlier one of the same call": [
    withSteps(({ steps }) => ({ requeue: (job, given) => steps.requeue(job, { ...given, keepsTurn: true }) })),
    /out of order/,
  ],
  "the sweep wakes a job by what it read a step before": [
    (backend) => {
      const seen = new Map();
      async function sweep(after) {
        const lines = (await backend.queue.getJobs()).flatMap(({ data }) => data.line ?? []);
        for (const line of lines) seen.set(line, (await backend.reads.line(line, 1))[0]);
        const { pages, hasPauses } = await backend.reads.sweep(after);
        const broken = [...new Set(lines)].filter((line) => seen.get(line)?.hasTurn === false);
        return { pages: [{ kind: "stale", broken }, ...pages], hasPauses };
      }
      const repair = (kind, line) =>
        kind === "stale" ? backend.steps.wake([seen.get(line)?.id ?? ""], "retry") : backend.steps.repair(kind, line);
      return { ...backend, reads: { ...backend.reads, sweep }, steps: { ...backend.steps, repair } };
    },
    "a wait was cut short",
  ],
};

onEachBackend((context) => {
  it("keeps every rule of the model, and leaves nothing behind", { timeout: 180_000 }, () =>
    checkModel({ url: context.server.url }, { seed: 1, numRuns: 20, atEnd: expectNoLines }),
  );

  if (context.backend !== "redis") return;

  it.each(Object.keys(FAULTS))("finds the fault when %s", { timeout: 180_000 }, async (name) => {
    const [alter, problem] = FAULTS[name];
    // This seed meets each fault within a few runs.
    await expect(checkModel({ url: context.server.url }, { seed: 2, numRuns: 100, alter })).rejects.toThrow(problem);
  });
});
