import { expect, it } from "vitest";
import { spyOnConsole } from "../support/console.js";
import { ACCIDENTS, accident } from "./accidents.js";

it.each(Object.keys(ACCIDENTS))("with no options, a subscription loses nothing when %s", async (name) => {
  spyOnConsole();
  const plan = { ...ACCIDENTS[name], messages: 5, gapSeconds: 0, seconds: 100 };
  const run = (isControl) => accident(plan, { scheme: "outgoing", isControl, speed: 200 });
  const [ours, control] = await Promise.all([run(false), run(true)]);
  expect([ours, control.lost]).toEqual([{ lost: 0, disabled: false }, 5]);
});
