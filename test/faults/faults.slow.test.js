import { describe, expect, it, onTestFinished } from "vitest";
import { programs } from "../support/programs.js";
import { INCIDENTS, incident } from "./incidents.js";
import { faultRun, startBackend } from "./run.js";
import { tenantsRun } from "./tenants.js";

const short = { deliveries: 1000, rounds: 1, seed: 1 };

describe.skipIf(!programs.redis || !programs.postgres)("a short fault run", { timeout: 180_000 }, () => {
  it.each([
    ["inline", "redis", "outgoing"],
    ["inline", "postgres", "outgoing"],
    ["inbox", "redis", "bot"],
    ["inbox", "postgres", "outgoing"],
  ])("loses nothing and repeats nothing finished: %s, on %s, %s", async (mode, backend, scheme) => {
    const result = await faultRun({ ...short, mode, backend, scheme });
    expect(result).toMatchObject({ lost: 0, runAgainAfterDone: 0, unexplainedRepeats: 0, disabled: false });
    if (backend === "postgres") expect(result).toMatchObject({ rows: 1000, distinctRows: 1000 });
    expect(Math.min(result.handlerThrows, result.lostAnswers, result.races)).toBeGreaterThan(10);
  });

  it.each(["redis", "postgres"])("keeps 200 lines in order, and moving, on %s", async (backend) => {
    const result = await faultRun({ ...short, mode: "ordered", backend });
    expect(result).toMatchObject({ lost: 0, runAgainAfterDone: 0, unexplainedRepeats: 0, outOfOrder: 0 });
    expect(result.overtaken).toBeGreaterThan(100);
  });

  it.each(["redis", "postgres"])("keeps 20 tenants in order, under their cap and moving, on %s", async (backend) => {
    const result = await tenantsRun({ ...short, backend });
    expect(result).toMatchObject({ lost: 0, outOfOrder: 0, overCap: 0, startedInPause: 0, stuck: 0, mostAtOnce: 2 });
  });

  it("loses events on a receiver that marks an id as seen first", async () => {
    expect((await faultRun({ ...short, rounds: 0, mode: "naive", backend: "redis" })).lost).toBeGreaterThan(10);
  });

  it("keeps a bot through a 2-hour bug with the inbox, and loses it without", async () => {
    const redis = await startBackend("redis");
    onTestFinished(redis.stop);
    const plan = { ...INCIDENTS["a 2-hour bug, 1 message a minute"], speed: 3000 };
    expect(await Promise.all([incident(plan, "bot", redis.url), incident(plan, "bot")])).toEqual([
      { lost: 0, repeated: 0, disabled: false },
      { lost: 120, repeated: 0, disabled: true },
    ]);
  });
});
