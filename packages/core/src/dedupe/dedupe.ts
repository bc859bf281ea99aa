import type { Identity } from "../events/delivery.js";
import { type Awaitable, within } from "../lib/async.js";
import { withoutPayload } from "../lib/errors.js";
import type { Hmac } from "../lib/hmac.js";
import type { Log } from "../lib/log.js";
import { checkValue, type Rules, SECONDS } from "../lib/options.js";
import { hasMethod, isFunction, isString } from "../lib/values.js";
import { WebhookError } from "../protocol/errors.js";
import { ageOf, type Signature } from "../protocol/headers.js";
import { CALL_TIMEOUT_MS } from "../protocol/retries.js";
import { DAY_SECONDS } from "../protocol/schemes.js";
import { Claims, type KeepAlive } from "./claims.js";
import { claimKeys, deliveryKey, fingerprintOf, type KeySource } from "./keys.js";
import { Lease } from "./lease.js";
import { defaultStore, lendLog } from "./memory-store.js";
import { assertStore, type ClaimState, type Store } from "./store.js";

export interface DedupeOptions<Args extends unknown[] = unknown[]> {
  /** Where claims are kept. Default: a bounded store in memory. `false` turns dedupe off. */
  store?: Store | ((...args: Args) => Awaitable<Store>) | false;
  /** Keeps the ids of different senders apart, so every bot needs its own. Default: a fingerprint of the matching secret. */
  namespace?: string | ((...args: Args) => Awaitable<string>);
  /** How long the claim of a crashed process blocks retries. Default: 30. */
  leaseSeconds?: number;
  /** How long a handler may run before its `signal` aborts, and a retry may run. Default: 300. */
  maxHandlerSeconds?: number;
}

type TimeLimits = Pick<DedupeOptions, "leaseSeconds" | "maxHandlerSeconds">;

/** The two time limits, with the defaults that a receiver and both inboxes share. */
export const timeLimitsOf = ({
  leaseSeconds = 30,
  maxHandlerSeconds = 300,
}: TimeLimits): { leaseMs: number; maxHandlerMs: number } => ({
  leaseMs: Math.ceil(leaseSeconds * 1000),
  maxHandlerMs: maxHandlerSeconds * 1000,
});

export const dedupeRules: Rules<DedupeOptions> = {
  store: {
    expected: "a store, such as redisStore(client) gives, a function that returns one, or false",
    test: (value) => hasMethod(value, "claim") || isFunction(value) || value === false,
    isSensitive: true,
  },
  namespace: {
    expected: "a string that is not empty, or a function that returns one",
    test: (value) => isFunction(value) || (isString(value) && value !== ""),
  },
  leaseSeconds: SECONDS,
  maxHandlerSeconds: SECONDS,
};

/** A genuine delivery, and what signed it. */
export interface Verified extends KeySource {
  signature: Signature;
  secret: Hmac;
}

interface Claimant<Args> {
  args: Args;
  keepAlive?: KeepAlive;
  /** The lease of a receiver that this request has passed already. */
  outerLease?: Lease;
}

export interface Dedupe<Args> {
  identify(verified: Verified, args: Args): Promise<Identity>;
  /** Resolves to `undefined` for a duplicate. */
  claim(verified: Verified, identity: Identity, request: Claimant<Args>, log: Log): Promise<Lease | undefined>;
}

/** With `store: false`, a run still has a lease for its time limit and its signal. */
const NO_STORE: Store = { claim: () => "claimed", renew: () => true, complete() {}, release() {} };

/** A finished key is kept for as long as its signature is accepted. The extra minute covers the time since the check, and clocks that differ. */
function keepMsOf({ signature, hasCustomId }: Verified): number {
  const acceptedFor = signature.spec.toleranceSeconds - ageOf(signature) + 60;
  // A retry that is signed again can come later, so an id is kept for a day. A native or Slack request has no id of its own.
  const hasId = hasCustomId || !signature.spec.incoming;
  return Math.ceil(Math.max(acceptedFor, hasId ? DAY_SECONDS : 0) * 1000);
}

/** Calls the user's function for the `store` or `namespace` option. */
async function lookUp<T>(name: string, call: () => Awaitable<T>, check: (value: T) => void): Promise<T> {
  try {
    const value = await within(call(), CALL_TIMEOUT_MS);
    check(value);
    return value;
  } catch (cause) {
    const hint = `The \`${name}\` function threw, returned no ${name}, or took longer than 2 s. See the error for the cause.`;
    throw new WebhookError("store_unavailable", hint, { cause: withoutPayload(cause) });
  }
}

const assertNamespace = (value: unknown): void =>
  checkValue("namespace()", value, { expected: "a string", test: isString });

export function createDedupe<Args extends unknown[]>(options: DedupeOptions<Args>): Dedupe<Args> {
  const { namespace: namespaceOption } = options;
  const chosen = options.store === undefined ? defaultStore() : { store: options.store, warning: undefined };
  const storeOption = chosen.store;
  const { leaseMs, maxHandlerMs } = timeLimitsOf(options);
  if (typeof storeOption === "object") assertStore("store", storeOption);

  function storeFor(args: Args): Awaitable<Store> {
    if (typeof storeOption !== "function") return storeOption || NO_STORE;
    return lookUp(
      "store",
      () => storeOption(...args),
      (store) => assertStore("store()", store),
    );
  }

  function namespaceFor(secret: Hmac, args: Args): Awaitable<string> {
    if (typeof namespaceOption !== "function") return namespaceOption ?? fingerprintOf(secret);
    return lookUp("namespace", () => namespaceOption(...args), assertNamespace);
  }

  return {
    async identify(verified, args) {
      const namespace = await namespaceFor(verified.secret, args);
      return { namespace, key: await deliveryKey(namespace, verified) };
    },

    async claim(verified, { namespace }, { args, keepAlive, outerLease }, log) {
      // The warning waits for a request, because only a request brings the app's logger.
      if (chosen.warning) log.notice(chosen.warning);
      const store = await storeFor(args);
      lendLog(store, log);
      const claims = new Claims({
        store,
        keys: await claimKeys(namespace, verified),
        owner: outerLease?.owner ?? crypto.randomUUID(),
        leaseMs,
        keepMs: keepMsOf(verified),
        keepAlive,
      });
      let state: ClaimState;
      try {
        // With the middleware mounted twice on one store, the outer receiver has claimed these keys for the same owner.
        // Claiming them again would find them running. So they are renewed, and only those that are not ours are claimed.
        state = await (outerLease ? claims.retake(await claims.renew()) : claims.take());
      } catch (cause) {
        const hint =
          "The store threw, gave an invalid result, did not respond within 2 s or has too many calls unanswered, so the handler did not run. Check that the store is up, accepts writes and keeps up with the load.";
        throw new WebhookError("store_unavailable", hint, { cause });
      }
      if (state === "claimed") return new Lease(claims, maxHandlerMs);
      if (state === "done") return undefined;
      throw new WebhookError(
        "in_progress",
        "Another copy of this delivery is still running, so this one is told to retry. If that is frequent, move slow work to the inbox.",
      );
    },
  };
}
