// For the other packages of this repository, which pin core's exact version. Not a public API.
// biome-ignore-all assist/source/organizeImports: each group names those who need it, and a test holds them to that

// For express, fastify, hono, cli: receiving a request.
export { headerReaderOf, readFetchBody, readKeptBody } from "./http/fetch-body.js";
export { nodeHeaderReader, readNodeBody } from "./http/node-body.js";
export { ResponseWatch } from "./http/node-response.js";
export { ResponseStatus } from "./http/node-status.js";
export { parseBody } from "./protocol/payload.js";
export { SENDER_TIMEOUT_MS } from "./protocol/retries.js";
export type { StatusRule } from "./protocol/statuses.js";
export type { OwnResponse, Proceeded } from "./receive/exchange.js";
export { createReceiver, type Receiver } from "./receive/pipeline.js";
export type { Body } from "./verify/body.js";

// For inbox: running a stored delivery as a receiver runs a fresh one.
export { Claims } from "./dedupe/claims.js";
export { timeLimitsOf } from "./dedupe/dedupe.js";
export { claimLost, Lease, type Settled } from "./dedupe/lease.js";
export { lendLog } from "./dedupe/memory-store.js";
export { assertStore } from "./dedupe/store.js";
export { Received } from "./events/delivery.js";
export { checkReturnedValue } from "./events/returned-value.js";
export { PendingWork } from "./lib/async.js";
export { CallLimit, type Sending } from "./lib/call-limit.js";
export { withoutPayload } from "./lib/errors.js";
export type { LazyAbortController } from "./lib/lazy-abort-controller.js";
export { Log, type LogEntry, withoutSecrets } from "./lib/log.js";
export { BOOLEAN, COUNT, FUNCTION, TEXT } from "./lib/options.js";
export { Watchdog } from "./lib/watchdog.js";
export { askedWaitOf, leastWaitOf, NotStoredError } from "./protocol/errors.js";
export { parseEvent } from "./protocol/payload.js";
export { CALL_TIMEOUT_MS } from "./protocol/retries.js";
export { publish } from "./receive/report.js";
export { idsOf } from "./receive/result.js";

// For inbox, stores: keys, options and new tables.
export { hashKey, isKey } from "./dedupe/keys.js";
export { attemptOf } from "./events/delivery.js";
export { onClient } from "./lib/call-limit.js";
export { checkOptions, type Rule, type Rules, SECONDS } from "./lib/options.js";
export { revokeDefaultGrants } from "./lib/postgres-privileges.js";

// For cli: acting as the platform.
export { parseInstant } from "./events/position.js";
export { networkCode, post } from "./lib/http-client.js";
export { isRetried, isSuccess } from "./protocol/retries.js";
export { schemeNames } from "./protocol/schemes.js";
export { sampleTypes } from "./testing/fakes.js";
export { isToken, parseKeys } from "./verify/secret-list.js";

// For express, fastify, inbox, stores, cli: what all of them must do alike.
export { ignoringFailure, TimeoutError, within } from "./lib/async.js";
export { describeError } from "./lib/errors.js";
export { printable } from "./lib/log.js";
export { checkValue, LOGGER, usageError } from "./lib/options.js";
export { hasMethod, isObject, tryJson } from "./lib/values.js";
export { schemes } from "./protocol/schemes.js";
