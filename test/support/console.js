import { vi } from "vitest";

/** Silences the console's warnings and errors, and returns one mock that gets both. */
export function spyOnConsole() {
  const log = vi.fn();
  for (const level of ["warn", "error"]) vi.spyOn(console, level).mockImplementation(log);
  return log;
}
