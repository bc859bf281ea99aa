// Reads the secrets out of whatever the user gave, or says exactly what is wrong with it.
import type { Scheme } from "../events/delivery.js";
import { describe } from "../lib/options.js";
import { environment } from "../lib/runtime.js";
import { isObject, isString } from "../lib/values.js";
import { isSecret, type SecretList } from "./options.js";

/** A scheme's secrets, or else a hint that says why it has none. An empty list means an unknown tenant. */
export type Found = string[] | { problem: string };

const VARIABLE = "PARTYFLOW_SIGNING_SECRET";

/** A template such as `${a},${b}` writes an unset value as one of these words, and anyone could sign with that. */
const isUnset = (text: string): boolean => ["", "undefined", "null"].includes(text);

const partsOf = (text: string): string[] => text.split(",").map((part) => part.trim());

/** A secret may contain a comma, so a string is a list only if every part of it looks like one of PartyFlow's secrets. */
function splitIfList(text: string): string[] {
  const parts = partsOf(text).filter((part) => part !== "");
  return parts.every((part) => part.startsWith("whsec_")) ? parts : [text.trim()];
}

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
  const secrets = partsOf(value).filter((part) => !isUnset(part));
  return secrets.length > 0 ? secrets : { problem: `${VARIABLE} is set, but ${holdsNoSecret(value)}` };
}

const holdsNoSecret = (value: unknown): string =>
  /undefined|null/.test(String(value)) && isString(value)
    ? "it is the text of an unset value, which is never used as a key. Set the value that it was built from."
    : `it is ${isString(value) ? "empty" : describe(value, true)}. Set it to the webhook's signing secret.`;

/** Reads the `secret` option. An option that is set never falls back to the environment. */
export function fromOption(scheme: Scheme, option: unknown): Found {
  const [name, given] = isObject(option) ? [`secret.${scheme}`, option[scheme]] : ["secret", option];
  const secrets = usable(given as SecretList | undefined);
  if (secrets.length > 0) return secrets;
  return {
    problem: `There is no ${scheme} secret in \`${name}\`: ${holdsNoSecret(given)} ${VARIABLE} is read only when the \`secret\` option is left out.`,
  };
}

/** Reads the result of a `secret` function. `[]`, or an object without the scheme, says on purpose that there is none. */
export function fromFunction(scheme: Scheme, result: unknown, enabled: Scheme[]): Found {
  const mustReturn = "It must return a string or a list of strings, or [] for an unknown tenant.";
  if (!isSecret(result))
    return { problem: `The \`secret\` function returned ${describe(result, true)}. ${mustReturn}` };
  if (isObject(result) && !(scheme in result)) {
    const names = Object.keys(result);
    if (names.length === 0 || enabled.some((name) => name in result)) return [];
    return {
      problem: `The \`secret\` function returned secrets for ${names.join(" and ")} only, and a function does not choose the schemes. Also set \`scheme\` to ${JSON.stringify(names)}.`,
    };
  }
  const given = (isObject(result) ? result[scheme] : result) as SecretList | undefined;
  const secrets = usable(given);
  if (secrets.length > 0 || (Array.isArray(given) && given.length === 0)) return secrets;
  return { problem: `The \`secret\` function gave no ${scheme} secret: ${holdsNoSecret(given)} ${mustReturn}` };
}

const usable = (list: SecretList | undefined): string[] =>
  [list].flat().flatMap((entry) => splitIfList(entry ?? "").filter((secret) => !isUnset(secret)));
