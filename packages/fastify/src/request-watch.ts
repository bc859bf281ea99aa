import {
  hasMethod,
  type Proceeded,
  type ResponseStatus,
  ResponseWatch,
  type StatusRule,
} from "@partyflow-webhooks/core/internal";
import type { FastifyReply } from "fastify";
import { beforeEachSend, resolveOnlyOnceSent } from "./internals.js";

const isStream = (payload: unknown): boolean =>
  hasMethod(payload, "pipe") ||
  hasMethod(payload, "getReader") ||
  hasMethod((payload as Response | null)?.body, "getReader");

/** Follows a genuine request from `preParsing` to its response, and tells `onEnd` how the app ended it. */
export class RequestWatch {
  /** Whether the app has called `reply.send()`. Async hooks can keep `reply.sent` false for a while after that. */
  isResponding = false;
  readonly #reply: FastifyReply;
  readonly #rule: StatusRule;
  readonly #watch: ResponseWatch;
  readonly #onEnd: (result: Proceeded) => void;
  #hasEnded = false;

  constructor(reply: FastifyReply, status: ResponseStatus, rule: StatusRule, onEnd: (result: Proceeded) => void) {
    this.#reply = reply;
    this.#rule = rule;
    this.#onEnd = onEnd;
    this.#watch = new ResponseWatch(reply.raw, status, (result) => {
      this.#hasEnded = true;
      onEnd(result);
    });
    beforeEachSend(reply, (payload) => this.#onSend(payload));
    resolveOnlyOnceSent(reply);
  }

  /** The status of a response that is on its way through async hooks. An error handler may not have set it yet. */
  get pendingStatus(): number | undefined {
    if (!this.isResponding) return undefined;
    return this.#watch.error !== undefined && this.#reply.statusCode < 400 ? 500 : this.#reply.statusCode;
  }

  /** Whether Fastify has responded because of its `handlerTimeout`. */
  get hasTimedOut(): boolean {
    return Object(this.#watch.error).code === "FST_ERR_HANDLER_TIMEOUT";
  }

  /** The app's hooks have let the request through, so core may run the `handler` option. */
  runHandler(): void {
    if (this.isResponding) return;
    this.#rule.doubt = undefined;
    this.#onEnd("run handler");
  }

  /** An async route has resolved, and Fastify is about to respond with its value. */
  routeReturned(value: unknown): void {
    if (this.#reply.sent || this.#reply.raw.headersSent) return;
    // With no value, Fastify responds with 200, even if the route sent an error and the error handler is still running.
    if (value === undefined && this.#watch.error !== undefined) this.#watch.fail();
    else if (this.#watch.senderHasGone) queueMicrotask(() => this.#endIfDropped(value));
  }

  /** Once the sender has gone, Fastify may drop the route's value and send nothing. The route has ended all the same. */
  #endIfDropped(value: unknown): void {
    if (this.isResponding || this.#reply.sent) return;
    this.#onSend(value);
    this.#watch.end();
  }

  /** After a hang-up, Fastify may never finish the response to an error. */
  failed(error: unknown): void {
    // A later error is about the response alone, as when a hang-up breaks the compression of a finished one.
    if (!this.#hasEnded) this.#rule.doubt = "error";
    this.#watch.error ??= error;
    this.#watch.requireSender();
  }

  #onSend(payload: unknown): void {
    this.isResponding = true;
    if (payload instanceof Error) this.failed(payload);
    else if (isStream(payload)) this.#watch.requireSender();
    else this.#watch.markWhole();
  }
}
