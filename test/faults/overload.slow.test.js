import * as core from "@partyflow-webhooks/core";
import { expect, it } from "vitest";
import { GRID, nameOf, runCell } from "./overload.js";

it.each(GRID.map((cell) => [nameOf(cell), cell]))("keeps the promise with a store at %s", async (_, cell) => {
  const result = await runCell(core, cell);
  expect(result).toMatchObject({ lost: 0, strayReleases: 0 });
  expect(result.resumedAfter).toBeLessThanOrEqual(10);
  // The most is reached in a silence: a thousand running deliveries each send four calls, for two keys.
  expect(result.mostUnanswered).toBeLessThan(8500);

  // A store that is in time only because work was abandoned must not escape the checks below.
  if (cell.capacity === 100 && cell.latencyMs < 2000 && !cell.silence) expect(result.isAlwaysInTime).toBe(true);
  if (!result.isAlwaysInTime) return;
  expect(result).toMatchObject({ ranAgain: 0, ranBeside: 0 });
  // A burst fills the limit by itself, so the trickle beside it is refused until the first response.
  expect(result.refused).toBeLessThanOrEqual(cell.load === "burst" ? 4 : 0);
});
