import type { Inbox } from "@partyflow-webhooks/inbox";
import { excerpt } from "../output.js";

const looseForm = (namespace: string): string => namespace.toLowerCase().replace(/\s/g, "");

/** The quotes show where a namespace has a stray space. */
export const quoted = (namespace: string): string => excerpt(JSON.stringify(namespace), 200);

/** Set if no job has this namespace. `isTypo` says that some job's namespace differs from it only in case or spaces. */
export async function whyUnknown(
  inbox: Inbox,
  namespace: string | undefined,
): Promise<{ message: string; isTypo: boolean } | undefined> {
  if (namespace === undefined) return undefined;
  let similar: string | undefined;
  for await (const job of inbox.find()) {
    if (job.namespace === namespace) return undefined;
    if (job.namespace !== undefined && looseForm(job.namespace) === looseForm(namespace)) similar = job.namespace;
  }
  const suggestion = similar === undefined ? "" : ` Did you mean ${quoted(similar)}? Case and spaces matter.`;
  return { message: `No job has the namespace ${quoted(namespace)}.${suggestion}`, isTypo: similar !== undefined };
}
