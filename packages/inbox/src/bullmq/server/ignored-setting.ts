import { warn } from "@partyflow-webhooks/core/internal";

/** For a setting that earlier releases accepted, so that it cannot be refused. */
export const warnOfIgnored = (setting: string, reasonAndFix: string): void =>
  warn(`the inbox ignores ${setting}. ${reasonAndFix}`);

export const URL_WINS = "The URL takes precedence over it. Put it in the URL, or remove it.";
