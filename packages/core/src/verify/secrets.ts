import type { Scheme } from "../events/delivery.js";
import type { Awaitable } from "../lib/async.js";
import { CallLimit } from "../lib/call-limit.js";
import { type Hmac, prepareHmac } from "../lib/hmac.js";
import { isString } from "../lib/values.js";
import { WebhookError } from "../protocol/errors.js";
import { CALL_TIMEOUT_MS } from "../protocol/retries.js";
import type { VerifyOptions } from "./options.js";
import { type Found, fromEnvironment, fromFunction, fromOption, type Key } from "./secret-list.js";

/** A secret that is ready for use. Its text is not kept. */
export interface PreparedSecret {
  hmac: Hmac;
  /** Set if the key looks wrong. It is the hint for a signature that does not match. */
  flaw: string | undefined;
}

export interface SchemeSecrets {
  /** Empty for an unknown tenant, or if there is a `problem`. */
  list: PreparedSecret[];
  /** Why the app has no secret for this scheme, if that is a mistake. */
  problem?: string;
}

/** Only the enabled schemes are present. */
export type SecretsByScheme = { [S in Scheme]?: SchemeSecrets };

/** The secrets, if they are fixed, or else a function that returns those for one request. `env` is a Worker's bindings. */
export type SecretSource<Args> = SecretsByScheme | ((args: Args, env: unknown) => Awaitable<SecretsByScheme>);

const MAX_PREPARED = 1000;

/** Bytes are used as they are, so a file that was read into them keeps its last newline. */
const flawOf = (key: Key): string | undefined =>
  !isString(key) && key.at(-1) === 0x0a
    ? "The secret was given as bytes that end in a newline, which is then part of the key. If it comes from a file, read the file as text."
    : undefined;

/** `envPerRequest` is for runtimes that hand the environment to each request. */
export function createSecretSource<Args extends unknown[]>(
  options: VerifyOptions<Args>,
  enabled: Scheme[],
  envPerRequest: boolean,
): SecretSource<Args> {
  const { secret: option } = options;
  const prepared = new Map<string, PreparedSecret>();

  function prepare(key: Key): PreparedSecret {
    if (prepared.size > MAX_PREPARED) prepared.clear();
    // No string that is a key holds a space, so the two kinds cannot be confused.
    const name = isString(key) ? key : `bytes ${key.join()}`;
    const secret = prepared.get(name) ?? { hmac: prepareHmac(key), flaw: flawOf(key) };
    prepared.set(name, secret);
    return secret;
  }

  function prepareAll(find: (scheme: Scheme) => Found): SecretsByScheme {
    const secrets: SecretsByScheme = {};
    for (const scheme of enabled) {
      const found = find(scheme);
      secrets[scheme] = Array.isArray(found) ? { list: found.map(prepare) } : { list: [], ...found };
    }
    return secrets;
  }

  if (typeof option === "function") {
    // Anyone can make this function run, because it is called before the request is verified.
    const limit = new CallLimit();
    return async (args) => {
      try {
        const result = await limit.admit(() => option(...args), CALL_TIMEOUT_MS);
        return prepareAll((scheme) => fromFunction(scheme, result, enabled));
      } catch (cause) {
        const hint =
          "The `secret` function threw, took longer than 2 s, or has too many calls unanswered. Check the service that it reads from, and look for a flood of requests.";
        throw new WebhookError("secret_unavailable", hint, { cause });
      }
    };
  }
  // `secret: process.env.BOT_SECRET` must not fall back to the default variable, which may hold another webhook's secret.
  const find = (scheme: Scheme, env?: unknown): Found =>
    "secret" in options ? fromOption(scheme, option) : fromEnvironment(scheme, env);
  // A build that has no secrets must still be able to load the app.
  if (option === undefined && envPerRequest) return (_args, env) => prepareAll((scheme) => find(scheme, env));

  const secrets = prepareAll(find);
  for (const { problem } of Object.values(secrets)) {
    // A crash at start-up shows only the message, so there the message has to carry the fix.
    if (problem) throw Object.assign(new WebhookError("missing_secret", problem), { message: problem });
  }
  return secrets;
}
