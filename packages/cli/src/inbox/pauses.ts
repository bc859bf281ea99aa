import type { InboxPause } from "@partyflow-webhooks/inbox";
import { excerpt } from "../output.js";

export const describePause = ({ namespace, until }: InboxPause): string =>
  `${namespace === null ? "everything" : `the namespace ${excerpt(JSON.stringify(namespace), 200)}`}, until ${until?.toISOString() ?? "it is resumed"}`;

/** A namespace is a user's text, and this is meant to be pasted into a shell. */
const quoted = (text: string): string => (/^[\w.:@/-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`);

/** The flags that led to this inbox are part of the command. */
export function resumeCommand({ namespace }: InboxPause, { name, schema }: { name?: string; schema?: string }): string {
  const flags = Object.entries({ namespace, name, schema }).flatMap(([flag, value]) =>
    typeof value === "string" ? ` --${flag} ${quoted(value)}` : [],
  );
  return `partyflow-webhook inbox resume${flags.join("")}`;
}
