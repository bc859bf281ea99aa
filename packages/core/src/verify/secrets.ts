import type { Scheme } from "../events/delivery.js";
import type { Awaitable } from "../lib/async.js";
import { CallLimit } from "../lib/call-limit.js";
import { type Hmac, prepareHmac } from "../lib/hmac.js";
import { WebhookError } from "../protocol/errors.js";
import { CALL_TIMEOUT_MS } from "../protocol/retries.js";
import type { VerifyOptions } from "./options.js";
import { type Found, fromEnvironment, fromFunction, fromOption } from "./secret-list.js";

/** A secret that is ready for use. Its text is not kept. */
export interface PreparedSecret {
  hmac: Hmac;
  /** Set if the text looks wrong. It is the hint for a signature that does not match. */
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

function flawOf(text: string): string | undefined {
  if (/^["']|["']$/.test(text)) {
    return "The secret has quotes around it, as `docker run --env-file` leaves them. Remove the quotes.";
  }
  if (!text.includes(",")) return undefined;
  return "The secret contains a comma, but not every part begins with whsec_, so it was used as a single secret. If it is a list, check that each value is set, or pass an array.";
}

/** `envPerRequest` is for runtimes that hand the environment to each request. */
export function createSecretSource<Args extends unknown[]>(
  option: VerifyOptions<Args>["secret"],
  enabled: Scheme[],
  envPerRequest: boolean,
): SecretSource<Args> {
  const prepared = new Map<string, PreparedSecret>();

  function prepare(text: string): PreparedSecret {
    if (prepared.size > MAX_PREPARED) prepared.clear();
    const secret = prepared.get(text) ?? { hmac: prepareHmac(text), flaw: flawOf(text) };
    prepared.set(text, secret);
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
        const result = await limit.run(() => option(...args), CALL_TIMEOUT_MS);
        return prepareAll((scheme) => fromFunction(scheme, result, enabled));
      } catch (cause) {
        const hint =
          "The `secret` function threw, took longer than 2 s, or has too many calls unanswered. Check the service that it reads from, and look for a flood of requests.";
        throw new WebhookError("secret_unavailable", hint, { cause });
      }
    };
  }
  if (option === undefined && envPerRequest)
    return (_args, env) => prepareAll((scheme) => fromEnvironment(scheme, env));

  const secrets = prepareAll((scheme) => (option === undefined ? fromEnvironment(scheme) : fromOption(scheme, option)));
  for (const { problem } of Object.values(secrets)) {
    // A crash at start-up shows only the message, so there the message has to carry the fix.
    if (problem) throw Object.assign(new WebhookError("missing_secret", problem), { message: problem });
  }
  return secrets;
}
