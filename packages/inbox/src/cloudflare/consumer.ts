import type { Store } from "@partyflow-webhooks/core";
import { Claims, hashKey, ignoringFailure, Lease, type Settled } from "@partyflow-webhooks/core/internal";
import { Attempt, type AttemptSettings } from "../attempt/attempt.js";
import { type Report, verdictOf } from "../attempt/report.js";
import type { Outcome } from "../attempt/schedule.js";
import { unknownFormat } from "../stored/delivery.js";
import type { BucketBinding, QueueBinding, QueueMessage } from "./bindings.js";
import { isJobMessage, type JobMessage, open, send } from "./message.js";
import { secondsLeft, withinRetention } from "./retention.js";

/** What the messages of one batch share. */
export interface BatchSettings extends AttemptSettings {
  queueName: string;
  store: Store;
  bucket: BucketBinding | undefined;
  deadLetters: QueueBinding;
  leaseMs: number;
  report: Report;
  /** Keeps the Worker alive for a while after the batch. */
  keepAlive(work: Promise<unknown>): void;
}

/** A day more than the longest that Queues keeps a message. */
const KEEP_MS = 15 * 86_400_000;
const MAX_DELAY_SECONDS = 86_400;
const HOW_TO_RETRY = "send it from the dead-letter queue back to its queue";
const NOT_SETTLED =
  "The store did not record that the job is done, so another copy of it would run. Check that the store accepts writes.";

const retryIn = (message: QueueMessage, seconds: number): void =>
  message.retry({ delaySeconds: Math.min(Math.ceil(seconds), MAX_DELAY_SECONDS) });

/** Acknowledges a message only when its job is done, or is in the dead-letter queue. It never rejects. */
export async function consume(message: QueueMessage, settings: BatchSettings): Promise<void> {
  const { retrySeconds } = settings;
  const job = message.body;
  const isOutOfTime = secondsLeft(message, retrySeconds) <= 0;
  const attempt = new Attempt(isJobMessage(job) ? job.key : message.id, message.attempts, false, isOutOfTime);
  let outcome: Outcome;
  try {
    if (!isJobMessage(job)) throw unknownFormat(job);
    const claims = await claimsOf(job, settings);
    const state = await claims.take();
    if (state === "done") return await acknowledge(message, settings);
    if (state === "running") {
      // That run may yet fail, or its Worker may have died.
      const usual = Math.min(retrySeconds[attempt.number - 1] ?? 0, secondsLeft(message, retrySeconds));
      return retryIn(message, Math.max(settings.leaseMs / 1000, usual));
    }
    outcome = await runClaimed(job, attempt, claims, settings);
  } catch (error) {
    outcome = attempt.outcomeOf(error, settings);
  }
  outcome = withinRetention(outcome, secondsLeft(message, retrySeconds));
  await settings.report(attempt, verdictOf(await record(message, outcome, settings), HOW_TO_RETRY));
}

/** A receiver's keys begin with a number or are 32 hex digits, so none of them can equal one of these. */
async function claimsOf(job: JobMessage, { queueName, store, leaseMs }: BatchSettings): Promise<Claims> {
  const key = `inbox:${await hashKey(`${queueName} ${job.key}`)}`;
  return new Claims({ store, keys: [key], owner: crypto.randomUUID(), leaseMs, keepMs: KEEP_MS });
}

async function runClaimed(
  job: JobMessage,
  attempt: Attempt,
  claims: Claims,
  settings: BatchSettings,
): Promise<Outcome> {
  // A lease that outlasts the handler's time limit needs no renewal. On the Free plan, D1 allows 50 queries for a batch.
  const lease = new Lease(claims, settings.maxHandlerMs, settings.leaseMs <= settings.maxHandlerMs);
  const settle = (succeeded: boolean): Promise<Settled> => new Promise((resolve) => lease.settle(succeeded, resolve));
  const hooks = {
    open: () => open(job, settings.bucket),
    recordLateSuccess: () => settle(true),
    keepAlive: settings.keepAlive,
  };
  const outcome = await attempt.run(settings, hooks, lease.watchdog);
  const { failure, hint } = await settle(outcome.kind === "done");
  return outcome.kind === "done" ? { kind: "done", hint: failure ? NOT_SETTLED : hint } : outcome;
}

async function acknowledge(message: QueueMessage, { bucket }: BatchSettings): Promise<void> {
  message.ack();
  const { object } = message.body as JobMessage;
  if (object) await ignoringFailure(() => bucket?.delete(object));
}

/** Tells Queues the outcome, and resolves to the one that took effect. */
async function record(message: QueueMessage, outcome: Outcome, settings: BatchSettings): Promise<Outcome> {
  if (outcome.kind === "done") await acknowledge(message, settings);
  else if (outcome.kind === "dead letter") return moveToDeadLetters(message, outcome, settings);
  else retryIn(message, outcome.seconds);
  return outcome;
}

async function moveToDeadLetters(message: QueueMessage, outcome: Outcome, settings: BatchSettings): Promise<Outcome> {
  try {
    await send(settings.deadLetters, message.body);
  } catch (cause) {
    // When its retries run out, Queues itself moves the message to the consumer's dead_letter_queue.
    const error = new Error("The job could not be sent to `deadLetters`. Check that binding.", { cause });
    return record(message, { kind: "retry", error, seconds: settings.leaseMs / 1000 }, settings);
  }
  message.ack();
  return outcome;
}
