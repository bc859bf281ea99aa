import type { Delivery, Scheme } from "../events/delivery.js";
import type { Awaitable } from "../lib/async.js";
import { isBytes } from "../lib/bytes.js";
import { BOOLEAN, checkValue, FUNCTION, isPositive, type Rules } from "../lib/options.js";
import { isFunction, isObject, isString } from "../lib/values.js";
import { type EnabledScheme, isScheme, SCHEME, schemes } from "../protocol/schemes.js";

/**
 * One secret, or several while rotating. A string holds `whsec_` secrets that commas separate, or else a single word.
 * Give any other key as bytes. Empty entries in a list are skipped.
 */
export type SecretList = string | Uint8Array | readonly (string | Uint8Array | undefined)[];

/** The secrets of every scheme, or of each scheme by its name. */
export type Secret = SecretList | { [S in Scheme]?: SecretList };

/** `Args` is what the option functions receive: the framework's own request. */
export interface VerifyOptions<Args extends unknown[] = unknown[]> {
  /**
   * If it is left out, `PARTYFLOW_SIGNING_SECRET` is read, which can hold `new,old` during a rotation. `undefined` is a
   * missing secret. A function returns `[]` for an unknown tenant. It does not choose the schemes, so also set `scheme` to
   * accept `native` or `slack`.
   */
  secret?: Secret | ((...args: Args) => Awaitable<Secret | undefined>);
  /** The schemes to accept. Default: the keys of `secret`, or else `["outgoing", "bot"]`. */
  scheme?: Scheme | readonly Scheme[];
  /** The oldest timestamp accepted. Default: 24 hours for outgoing, one hour for a bot, and 300 s for the others. */
  toleranceSeconds?: number | { [S in Scheme]?: number };
  /** Default: 5 MiB. */
  maxBodyBytes?: number;
  /** Chooses the `id` by which a delivery is deduped. `undefined` or `""` keeps the usual one. */
  dedupeKey?: (delivery: Delivery) => Awaitable<string | undefined>;
  /**
   * Which refused requests get 503, so that they are retried. By default, those with PartyFlow's `User-Agent`, and those
   * with its signature header and a proxy's `Via`. `true` adds every request that has a signature header.
   * With `false`, every refusal gets its 4xx.
   */
  retryUnverified?: boolean;
}

export const DEFAULT_MAX_BODY_BYTES = 5 * 2 ** 20;

/** Whether an option has a value for each scheme, and not one value for all of them. */
export const isByScheme = (value: unknown): value is { [S in Scheme]?: SecretList } =>
  isObject(value) && !ArrayBuffer.isView(value);

function isOneOrByScheme(value: unknown, test: (value: unknown) => boolean): boolean {
  if (!isByScheme(value)) return test(value);
  return Object.entries(value).every(([name, own]) => isScheme(name) && (own === undefined || test(own)));
}

const isSecretList = (value: unknown): boolean =>
  [value].flat().every((entry) => isString(entry ?? "") || isBytes(entry));

export const isSecret = (value: unknown): value is Secret => isOneOrByScheme(value, isSecretList);

export const verifyRules: Rules<VerifyOptions> = {
  secret: {
    expected:
      "a string, a Uint8Array, a list of those, { outgoing, bot, native, slack } of those, or a function that returns one",
    test: (value) => isFunction(value) || isSecret(value),
    isSensitive: true,
  },
  scheme: {
    expected: `${SCHEME.expected}, or a list of at least one of them`,
    test: (value) => [value].flat().length > 0 && [value].flat().every(isScheme),
  },
  toleranceSeconds: {
    expected: "a positive number of seconds, or one for each scheme, as in { native: 600 }",
    test: (value) => isOneOrByScheme(value, isPositive),
  },
  maxBodyBytes: { expected: "a positive number of bytes", test: isPositive },
  dedupeKey: FUNCTION,
  retryUnverified: BOOLEAN,
};

export function enabledSchemes({ scheme, secret, toleranceSeconds }: VerifyOptions<never>): EnabledScheme[] {
  const names = [scheme ?? (isByScheme(secret) ? Object.keys(secret) : ["outgoing", "bot"])].flat() as Scheme[];
  checkValue("secret", secret, { expected: "set for at least one scheme", test: () => names.length > 0 });
  return names.map((name) => {
    const tolerance = isObject(toleranceSeconds) ? toleranceSeconds[name] : toleranceSeconds;
    return { scheme: name, ...schemes[name], toleranceSeconds: tolerance ?? schemes[name].toleranceSeconds };
  });
}
