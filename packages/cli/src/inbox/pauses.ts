import type { InboxPause } from "@partyflow-webhooks/inbox";
import { quoted } from "./namespaces.js";

export const describePause = ({ namespace, until }: InboxPause): string =>
  `${namespace === null ? "everything" : `the namespace ${quoted(namespace)}`}, until ${until?.toISOString() ?? "it is resumed"}`;

/** A namespace is a user's text, and this is meant to be pasted into a shell. */
const forShell = (text: string): string => (/^[\w.:@/-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`);

/** The flags that led to this inbox are part of the command. */
export function resumeCommand({ namespace }: InboxPause, { name, schema }: { name?: string; schema?: string }): string {
  const flags = Object.entries({ namespace, name, schema }).flatMap(([flag, value]) =>
    typeof value === "string" ? ` --${flag} ${forShell(value)}` : [],
  );
  return `partyflow-webhook inbox resume${flags.join("")}`;
}
