// `retry` and `replay`.
import { usageError } from "@partyflow-webhooks/core/internal";
import type { JobRecord, JobRef } from "../backend.js";
import { fewAtATime } from "./few-at-a-time.js";
import { type Command, eachMatch, type Match } from "./matches.js";
import type { Progress } from "./progress.js";
import type { Selection } from "./selection.js";

/** All that is kept of a job until its line is requeued. */
type Kept = Pick<JobRecord, "queueState" | "history" | "stalls"> & { ref: JobRef; namespace: string };

export async function replay(command: Command, selection: Selection, progress: Progress): Promise<number> {
  const seen = { withBody: 0, without: 0 };
  const count = await requeue(command, selection, progress, ({ delivery }) => {
    seen[delivery ? "withBody" : "without"]++;
    return delivery !== undefined;
  });
  if (seen.without === 0 || seen.withBody > 0) return count;
  throw usageError(
    `${seen.without} finished jobs match, but none has its body, so none can run again. Bodies are kept only by a worker whose inbox has \`keepBodies: true\`, and not after erase().`,
  );
}

/** The jobs of a line are requeued last, in its order. Otherwise a worker would start whichever the scan met first. */
export async function requeue(
  command: Command,
  selection: Selection,
  progress: Progress,
  isEligible: (selected: Match) => boolean = () => true,
): Promise<number> {
  const startedAt = Date.now();
  const lines = new Map<string, Kept[]>();

  async function requeueInOrder(matches: Kept[]): Promise<void> {
    matches.sort(({ ref: a }, { ref: b }) => (`${a.position} ${a.id}` < `${b.position} ${b.id}` ? -1 : 1));
    let isFirst = true;
    for (const match of matches) {
      // If this call has requeued an earlier job of the line, a retrying job gives up its turn.
      const hasMoved: boolean = (await command.moves.requeue(match.ref, match, isFirst)) === "moved";
      isFirst &&= !hasMoved;
      progress.add(hasMoved, match.namespace);
    }
  }

  async function requeueOrKeep(selected: Match): Promise<void> {
    const { ref, record, ids } = selected;
    const { queueState, history, stalls } = record;
    // This call, or one that races with it, may have dealt with the job already.
    const { requeuedAt = 0 } = history;
    if (!isEligible(selected) || (requeuedAt >= startedAt && requeuedAt <= Date.now())) return;
    const match = { ref, queueState, history, stalls, namespace: ids.namespace ?? "" };
    if (ref.line === undefined) return requeueInOrder([match]);
    if (!lines.has(ref.line)) lines.set(ref.line, []);
    lines.get(ref.line)?.push(match);
  }

  for await (const _ of eachMatch(command, selection, requeueOrKeep));
  for await (const _ of fewAtATime(lines.values(), requeueInOrder));
  return progress.finish();
}
