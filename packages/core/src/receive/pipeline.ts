import { createDedupe, type Verified } from "../dedupe/dedupe.js";
import type { Lease } from "../dedupe/lease.js";
import { checkReturnedValue } from "../events/returned-value.js";
import { checkOptions, usageError } from "../lib/options.js";
import { isObject } from "../lib/values.js";
import { WebhookError } from "../protocol/errors.js";
import type { HeaderReader, Signature } from "../protocol/headers.js";
import { parseDelivery } from "../protocol/payload.js";
import { retryableRefusal, StatusRule } from "../protocol/statuses.js";
import { createCheck, type Match } from "../verify/check.js";
import { applyCustomId } from "../verify/custom-id.js";
import type { Exchange, OwnResponse } from "./exchange.js";
import { type ReceiverOptions, receiverRules } from "./options.js";
import {
  asWebhookError,
  DUPLICATE,
  dedupeKeyFailed,
  failedAfterResponse,
  HANDLED,
  handlerThrew,
  OVERDUE,
  type RequestOutcome,
  refused,
  respondedEarly,
  routeEnded,
} from "./outcomes.js";
import { Report, Reporter } from "./report.js";
import { AcceptedDelivery, type Pass, passOf } from "./second-pass.js";
import { refuseSecondBot } from "./shared-namespace.js";

export interface Drainable {
  /** Resolves when every running delivery has ended and been reported. Await it on shutdown, before closing the store. */
  drain(): Promise<void>;
}

export interface Receiver<Args> extends Drainable {
  maxBodyBytes: number;
  /** Resolves to the response to send, or to nothing if the app has responded. By then the store has been told the result. */
  receive(exchange: Exchange<Args>): Promise<OwnResponse | undefined>;
}

/** `envPerRequest` is for runtimes that hand the environment to each request. */
export function createReceiver<Args extends unknown[]>(
  options: ReceiverOptions<Args>,
  { envPerRequest = false }: { envPerRequest?: boolean } = {},
): Receiver<Args> {
  requireOptions(options);
  const { handler, dedupeKey, namespace, retryUnverified } = options;
  const check = createCheck(options, envPerRequest);
  const dedupe = createDedupe(options);
  const reporter = new Reporter(options);

  /** Every request takes these steps: check the headers, read the body, verify, parse, claim, run, and record the result. */
  async function pipeline(exchange: Pass<Args>): Promise<OwnResponse | undefined> {
    const report = new Report(reporter, exchange);
    try {
      if (exchange.mistake) throw new WebhookError("handler_failed", exchange.mistake);
      requirePost(exchange.method);
      const signatures = check.readSignatures(exchange.header);
      report.signature = signatures[0];
      check.checkHeaders(signatures, exchange.header);
      const body = await exchange.readBody(check.maxBodyBytes);
      report.holdDrain();
      const match = await check.verify(signatures, body, exchange.args, exchange.env);
      const verified = parse(match, exchange.header);
      if (dedupeKey) verified.hasCustomId = await applyCustomId(verified.delivery, dedupeKey).catch(dedupeKeyFailed);
      const rule = exchange.outerRule ?? new StatusRule(verified.delivery.scheme);
      exchange.applyRule?.(rule);
      report.note(verified);
      const identity = await dedupe.identify(verified, exchange.args);
      report.identity = identity;
      if (namespace && verified.delivery.scheme === "bot") await refuseSecondBot(verified, identity.key, exchange.url);
      const lease = await dedupe.claim(verified, identity, exchange, reporter.logFor(exchange));
      if (!lease) {
        rule.markDone();
        return finish(report, DUPLICATE);
      }
      lease.hold(() => settle(lease, report, OVERDUE));
      const delivery = new AcceptedDelivery(verified.delivery, identity, { receiver, lease, body, rule });
      const outcome = await run(delivery, match.signature, lease, rule, exchange);
      if (outcome.kind === "handled") rule.markDone();
      else rule.allow(outcome.response?.status);
      await settle(lease, report, outcome);
      return outcome.response;
    } catch (error) {
      const refusal = retryableRefusal(asWebhookError(error), exchange.header, retryUnverified);
      return finish(report, refused(refusal, report.signature));
    }
  }

  /** Runs the app's route, or else the `handler` option. It never rejects. */
  async function run(
    delivery: AcceptedDelivery,
    signature: Signature,
    lease: Lease,
    rule: StatusRule,
    exchange: Exchange<Args>,
  ): Promise<RequestOutcome> {
    // If a failure has been sent already, the retry will do the work. After a 2xx no retry will come, so it is done now.
    const early = exchange.respondedStatus?.();
    if (early !== undefined && !rule.isSuccess(early)) return respondedEarly(early, rule);
    // That 2xx has gone out, so it is the status to report even if the work now fails.
    rule.allow(early);
    try {
      const result = await exchange.proceed(delivery, rule);
      if (result !== "run handler") return routeEnded(result, rule);
      checkReturnedValue(await handler?.(delivery, ...exchange.args));
      lease.watchdog.controller.throwIfAbortObserved();
      // A response that has appeared meanwhile may be how the handler says that it failed.
      const status = exchange.respondedStatus?.();
      return status === undefined || exchange.hasTimedOut?.() ? HANDLED : routeEnded({ status }, rule);
    } catch (error) {
      const failure = handlerThrew(error, signature);
      const canRespond = exchange.canReplaceResponse && !exchange.hasTimedOut?.();
      const status = canRespond ? undefined : exchange.respondedStatus?.();
      return status === undefined ? failure : failedAfterResponse(failure, status, rule);
    }
  }

  const receiver: Receiver<Args> = {
    maxBodyBytes: check.maxBodyBytes,
    receive(exchange) {
      const work = pipeline(passOf(exchange, receiver));
      exchange.keepAlive?.(work);
      return work;
    },
    drain: () => reporter.pending.idle(),
  };
  return receiver;
}

function requireOptions(options: unknown): void {
  // Express passes a request, which has a method, and Hono passes a context, which has a request.
  if (isObject(options) && (typeof options.method === "string" ? "headers" in options : isObject(options.req))) {
    throw usageError(
      "partyflowWebhook was mounted without being called, so it got a request as its options. Call it, as in app.use(partyflowWebhook()).",
    );
  }
  checkOptions(options, receiverRules);
}

function requirePost(method: string | undefined): void {
  if (method === "POST") return;
  const hint =
    "The request is not a POST, so it is not a webhook. Mount partyflowWebhook() on the webhook's route only.";
  throw new WebhookError("method_not_allowed", hint);
}

function parse(match: Match, header: HeaderReader): Verified {
  const { digest, signature, secret } = match;
  return { delivery: parseDelivery(match, header), hasCustomId: false, digest, signature, secret: secret.hmac };
}

function settle<Args extends unknown[]>(lease: Lease, report: Report<Args>, outcome: RequestOutcome): Promise<void> {
  return lease.settle(outcome.kind === "handled", (settled) => report.send(outcome, settled));
}

/** Ends a request that holds no claim. */
function finish<Args extends unknown[]>(report: Report<Args>, outcome: RequestOutcome): OwnResponse | undefined {
  report.send(outcome);
  return outcome.response;
}
