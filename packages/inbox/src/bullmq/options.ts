import type { Logger } from "@partyflow-webhooks/core";
import {
  BOOLEAN,
  checkOptions,
  FUNCTION,
  hasMethod,
  isObject,
  LOGGER,
  type Rules,
  SECONDS,
  usageError,
} from "@partyflow-webhooks/core/internal";
import type { ConnectionOptions, PostgresPoolConfig, Telemetry } from "bullmq";
import { RETRY_SECONDS } from "../attempt/schedule.js";
import type { StoredDelivery } from "../stored/delivery.js";

export interface InboxOptions {
  /** A `redis://`, `rediss://`, `postgres://` or `postgresql://` URL, or `memory:` for development and tests. Default: `PARTYFLOW_INBOX_URL`. */
  url?: string;
  /**
   * BullMQ's own connection options, with `url` or instead of it. Pass options of ioredis (Sentinel, TLS), an ioredis
   * client or Cluster, or the settings of a pg pool. Without `url`, the settings of a pool need a `connectionString`.
   */
  connection?: ConnectionOptions | PostgresPoolConfig;
  /** The queue's name, which keeps the apps on one server apart. Only `memory:` works without one. */
  name?: string;
  /** The waits between attempts, so a job has one attempt more than this has entries. Default: from 5 s, over about 24 h. */
  retrySeconds?: readonly number[];
  /** How long a finished job's key is remembered. Default: 25 h. */
  keepSeconds?: number;
  /** Whether a finished job keeps its body for `keepSeconds`, so that it can be replayed. Default: `false`. */
  keepBodies?: boolean;
  /** Passed to BullMQ. With `bullmq-otel`, a job's span is in its request's trace. */
  telemetry?: Telemetry;
  /**
   * Names the delivery's ordering group, within its namespace. The jobs of one group run one at a time, across all
   * workers, in the order of `positionOf`. `undefined` or `""` means no group.
   */
  orderBy?: (delivery: StoredDelivery) => string | undefined;
  /** How long a delivery in an ordering group waits after it is stored, so that an earlier event can catch up. Default: 0. */
  holdSeconds?: number;
  /** Names who shares the workers, such as the tenant. The names that have a backlog take turns. */
  fairBy?: (delivery: StoredDelivery) => string | undefined;
  /** Where the inbox and its workers log. Default: the console. */
  logger?: Logger;
}

/** Outlasts the 24 h for which an outgoing retry is accepted. */
export const DEFAULT_KEEP_SECONDS = 25 * 3600;

const MAX_HOLD_SECONDS = 86_400;

const rules: Rules<InboxOptions> = {
  url: { expected: "a URL, as a string", test: (value) => typeof value === "string", isSensitive: true },
  connection: { expected: "BullMQ's connection options, or an ioredis client", test: isObject, isSensitive: true },
  name: {
    expected: "a string with no colon, space or control character",
    test: (value) => typeof value === "string" && /^[^:\s\p{C}]+$/u.test(value),
  },
  retrySeconds: RETRY_SECONDS,
  keepSeconds: SECONDS,
  keepBodies: BOOLEAN,
  telemetry: {
    expected: "BullMQ's telemetry, such as new BullMQOtel() of bullmq-otel",
    test: (value) => isObject(value) && hasMethod(value.tracer, "startSpan"),
  },
  orderBy: FUNCTION,
  holdSeconds: {
    expected: `a number of seconds from 0 to ${MAX_HOLD_SECONDS}`,
    test: (value) => typeof value === "number" && value >= 0 && value <= MAX_HOLD_SECONDS,
  },
  fairBy: FUNCTION,
  logger: LOGGER,
};

export function checkInboxOptions(options: InboxOptions): void {
  checkOptions(options, rules);
  if (options.holdSeconds && !options.orderBy) {
    throw usageError(
      "`holdSeconds` applies only to deliveries in an ordering group. Give `orderBy` too, or leave it out.",
    );
  }
}
