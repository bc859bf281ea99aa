import { createInterface } from "node:readline";
import { Failure } from "../failure.js";
import { printNotice } from "../output.js";

/** Says how many jobs match, and throws unless the user agrees. */
export async function confirm(command: string, count: number, yes: boolean | undefined): Promise<void> {
  printNotice(`Jobs that match: ${count}.`);
  if (yes) return;
  if (!process.stdin.isTTY) throw new Failure(`There is no terminal to ask on. Add --yes to ${command} them.`);
  if (count === 0) return;
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await new Promise<string>((resolve) => {
    terminal.on("close", () => resolve("")).question(`Do you want to ${command} them? [y/N] `, resolve);
  });
  terminal.close();
  if (!/^y(es)?$/i.test(answer.trim())) throw new Failure("Nothing was changed, because the answer was not yes.", 1);
}
