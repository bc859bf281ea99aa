// Reads the keys out of whatever the user gave, or says exactly what is wrong with it.
// An accident in a program's configuration must never become a key, because a stranger could guess that key.
import type { Scheme } from "../events/delivery.js";
import { isBytes } from "../lib/bytes.js";
import { describe } from "../lib/options.js";
import { environment, optionalEnvironment } from "../lib/runtime.js";
import { isString } from "../lib/values.js";
import { isByScheme, isSecret, type Secret, type SecretList } from "./options.js";

export type Key = string | Uint8Array;

/** A scheme's keys, or else a hint that says why it has none. An empty list means an unknown tenant. */
export type Found = Key[] | { problem: string };

const VARIABLE = "PARTYFLOW_SIGNING_SECRET";

/** What is left of a template such as `${NEW},${OLD}` or `whsec_${KEY}` where a value is not set. */
const UNSET = /^(whsec_)?(undefined|null)*$/;
/** What the platform issues. */
const ISSUED = /^whsec_[\w+/-]+={0,2}$/;
/** A secret from elsewhere, such as Slack's. It is never read out of a comma-separated string. */
const WORD = /^[\w-]+$/;

const NOT_A_SECRET =
  "holds text that is not a signing secret. A secret is whsec_ followed by base64, and commas separate several of them. A single word of letters, digits, _ and - is accepted too. Look for quotes, a placeholder, or a variable that was not expanded. Pass any other key as a Uint8Array.";

/** A bot's API token, or the token of an incoming webhook. */
export const isToken = (text: string): boolean => /^(fri_bot_|whk_)/.test(text);

const IS_A_TOKEN =
  "holds a token, which begins with fri_bot_ or whk_, and not a signing secret. Use the webhook's signing secret, which begins with whsec_.";

/** The secrets that PartyFlow and Slack issue have 32 characters or more. */
const MIN_LENGTH_IN_PRODUCTION = 24;

const TOO_SHORT = `holds a secret of fewer than ${MIN_LENGTH_IN_PRODUCTION} characters, and NODE_ENV is production. A stranger could guess such a placeholder. Set the webhook's real signing secret.`;

function problemOf(part: string, isAlone: boolean, isProduction: boolean): string | undefined {
  if (isToken(part)) return IS_A_TOKEN;
  if (!ISSUED.test(part) && !(isAlone && WORD.test(part))) return NOT_A_SECRET;
  return isProduction && part.length < MIN_LENGTH_IN_PRODUCTION ? TOO_SHORT : undefined;
}

/** The one parser of secrets. It drops whatever is unset, so the list can be empty. `source` names the value in the hint. */
export function parseKeys(
  given: SecretList | undefined,
  source: string,
  isProduction: boolean = optionalEnvironment().NODE_ENV === "production",
): Found {
  const keys: Key[] = [];
  for (const entry of [given].flat()) {
    if (isBytes(entry) && entry.length > 0) keys.push(entry);
    if (!isString(entry)) continue;
    const parts = entry.split(",").map((part) => part.trim());
    for (const part of parts.filter((each) => !UNSET.test(each))) {
      const problem = problemOf(part, parts.length === 1, isProduction);
      if (problem) return { problem: `${source} ${problem}` };
      keys.push(part);
    }
  }
  return keys;
}

const isEmpty = (found: Found): boolean => Array.isArray(found) && found.length === 0;

const holdsNoSecret = (value: unknown): string =>
  isString(value) && /undefined|null/.test(value)
    ? "it is the text of an unset value, which is never used as a key. Set the value that it was built from."
    : `it is ${isString(value) || isBytes(value) ? "empty" : describe(value, true)}. Set it to the webhook's signing secret.`;

/** `env` is the bindings of a Worker, which come before the process's own variables. */
export function fromEnvironment(scheme: Scheme, env?: unknown): Found {
  const value: unknown = Object(env)[VARIABLE] || environment()[VARIABLE];
  if (value === undefined)
    return { problem: `There is no ${scheme} secret. Set ${VARIABLE} or the \`secret\` option.` };
  if (!isString(value)) {
    return {
      problem: `${VARIABLE} must be a string, but it is ${describe(value, true)}. If it is a binding such as a Secrets Store's, give a \`secret\` function that returns its value.`,
    };
  }
  const found = parseKeys(value, VARIABLE);
  return isEmpty(found) ? { problem: `${VARIABLE} is set, but ${holdsNoSecret(value)}` } : found;
}

/** Reads the `secret` option. An option that is present never falls back to the environment. */
export function fromOption(scheme: Scheme, option: Secret | undefined): Found {
  const [name, given] = isByScheme(option) ? [`\`secret.${scheme}\``, option[scheme]] : ["`secret`", option];
  const found = parseKeys(given, name);
  if (!isEmpty(found)) return found;
  return {
    problem: `There is no ${scheme} secret in ${name}: ${holdsNoSecret(given)} ${VARIABLE} is read only when the \`secret\` option is left out.`,
  };
}

/** Reads the result of a `secret` function. `[]`, or an object without the scheme, says on purpose that there is none. */
export function fromFunction(scheme: Scheme, result: unknown, enabled: Scheme[]): Found {
  const mustReturn = "It must return a secret or a list of secrets, or [] for an unknown tenant.";
  if (!isSecret(result))
    return { problem: `The \`secret\` function returned ${describe(result, true)}. ${mustReturn}` };
  if (isByScheme(result) && !(scheme in result)) {
    const names = Object.keys(result);
    if (names.length === 0 || enabled.some((name) => name in result)) return [];
    return {
      problem: `The \`secret\` function returned secrets for ${names.join(" and ")} only, and a function does not choose the schemes. Also set \`scheme\` to ${JSON.stringify(names)}.`,
    };
  }
  const given = isByScheme(result) ? result[scheme] : result;
  const found = parseKeys(given, "The result of the `secret` function");
  // For an unknown tenant, `${tenant?.new},${tenant?.old}` is an empty list that is written as a string.
  const isEmptyList = isString(given) ? given.includes(",") : Array.isArray(given) && given.length === 0;
  if (!isEmpty(found) || isEmptyList) return found;
  return { problem: `The \`secret\` function gave no ${scheme} secret: ${holdsNoSecret(given)} ${mustReturn}` };
}
