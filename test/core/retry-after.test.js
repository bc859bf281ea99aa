import { RetryAfterError } from "@partyflow-webhooks/core";
import { expect, it, vi } from "vitest";

it.each([
  ["120", 120],
  [" 30\r\n", 30],
  ["1.5", 1.5],
  ["0", 1],
  ["999999999", 86_400],
  ["Fri, 01 May 2026 12:01:00 GMT", 60],
  ["Fri, 01 May 2026 11:00:00 GMT", 1],
  ...[null, undefined, "", "soon", "-5", "1e3"].map((header) => [header, 10]),
])("reads the Retry-After %j as %d s", (header, seconds) => {
  vi.spyOn(Date, "now").mockReturnValue(Date.UTC(2026, 4, 1, 12));
  expect(RetryAfterError.from(header, { cause: "429" })).toMatchObject({ seconds, pause: false, cause: "429" });
});

it("reads `pause` back as it was given", () => {
  const pauses = ["namespace", true, "yes", 0].map((pause) => new RetryAfterError(1, { pause }).pause);
  expect(pauses).toEqual(["namespace", true, true, false]);
});
