// `retry` and `replay`.
import { usageError } from "@partyflow-webhooks/core/internal";
import { placeOf } from "../jobs/lines.js";
import { unlessRefused } from "../server/diagnosis.js";
import type { Place } from "../server/line-index.js";
import { claim, isClaimedSince } from "./claim.js";
import { fewAtATime } from "./few-at-a-time.js";
import type { Progress } from "./progress.js";
import type { Selection } from "./selection.js";
import type { Selected, Selector } from "./selector.js";

const FRESH_SCHEDULE = { resetAttemptsMade: true, resetAttemptsStarted: true };

type Move = (selected: Selected) => Promise<boolean>;

export function retry(selector: Selector, selection: Selection, progress: Progress): Promise<number> {
  const move: Move = ({ job, state }) =>
    selector.call(() =>
      state === "failed"
        ? unlessRefused(job.retry("failed", FRESH_SCHEDULE))
        : selector.backend.internals.promote(job.id as string),
    );
  return requeue(selector, selection, progress, () => true, move);
}

export async function replay(selector: Selector, selection: Selection, progress: Progress): Promise<number> {
  const seen = { withBody: 0, without: 0 };
  function hasBody({ delivery }: Selected): boolean {
    seen[delivery ? "withBody" : "without"]++;
    return delivery !== undefined;
  }
  async function move({ job }: Selected): Promise<boolean> {
    const { finished: _marker, ...unfinished } = job.data;
    // Only if the data is unchanged, so that an erased body does not come back.
    const clearMarker = (): Promise<boolean> =>
      selector.backend.internals.compareAndSet(job.id as string, "data", job.data, unfinished);
    return (
      (await selector.call(clearMarker)) && selector.call(() => unlessRefused(job.retry("completed", FRESH_SCHEDULE)))
    );
  }
  const count = await requeue(selector, selection, progress, hasBody, move);
  if (seen.without === 0 || seen.withBody > 0) return count;
  throw usageError(
    `${seen.without} finished jobs match, but none has its body, so none can run again. Bodies are kept only by a worker whose inbox has \`keepBodies: true\`, and not after erase().`,
  );
}

/** The jobs of a line are requeued last, in its order. Otherwise a worker would start whichever the scan met first. */
async function requeue(
  selector: Selector,
  selection: Selection,
  progress: Progress,
  isEligible: (selected: Selected) => boolean,
  move: Move,
): Promise<number> {
  const startedAt = Date.now();
  const lines = new Map<string, Place[]>();

  async function requeueOne(selected: Selected | undefined): Promise<boolean> {
    if (!selected || isClaimedSince(selected.job, startedAt)) return false;
    if (!(await claim(selector, selected.job)) || !(await move(selected))) return false;
    const place = placeOf(selected.job);
    if (place) await selector.call(() => selector.backend.index.join(place));
    return true;
  }

  async function requeueOrKeep(selected: Selected): Promise<boolean> {
    if (!isEligible(selected)) return false;
    const place = placeOf(selected.job);
    if (!place) return requeueOne(selected);
    if (!lines.has(place.line)) lines.set(place.line, []);
    lines.get(place.line)?.push(place);
    return false;
  }

  async function requeueLine(places: Place[]): Promise<void> {
    places.sort((a, b) => (a.position + a.id < b.position + b.id ? -1 : 1));
    for (const { id } of places) {
      const selected = await selector.select(id, selection);
      progress.add(selected !== undefined && isEligible(selected) && (await requeueOne(selected)));
    }
  }

  for await (const hasActed of selector.each(selection, requeueOrKeep)) progress.add(hasActed === true);
  for await (const _ of fewAtATime(lines.values(), requeueLine));
  return progress.finish();
}
