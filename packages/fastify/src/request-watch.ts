import { hasMethod, type Proceeded, type ResponseStatus, ResponseWatch } from "@partyflow-webhooks/core/internal";
import type { FastifyReply, FastifyRequest } from "fastify";
import { beforeEachSend, hideBodyHeaders, resolveOnlyOnceSent } from "./internals.js";

const isStream = (payload: unknown): boolean =>
  hasMethod(payload, "pipe") ||
  hasMethod(payload, "getReader") ||
  hasMethod((payload as Response | null)?.body, "getReader");

/** Follows a genuine request from `preParsing` to its response, and tells `onEnd` how the app ended it. */
export class RequestWatch {
  /** Whether the app has called `reply.send()`. Async hooks can keep `reply.sent` false for a while after that. */
  isAnswering = false;
  readonly #reply: FastifyReply;
  readonly #watch: ResponseWatch;
  readonly #onEnd: (result: Proceeded) => void;
  #showHeaders: (() => void) | undefined;

  constructor(
    request: FastifyRequest,
    reply: FastifyReply,
    status: ResponseStatus,
    onEnd: (result: Proceeded) => void,
  ) {
    this.#reply = reply;
    this.#onEnd = onEnd;
    this.#watch = new ResponseWatch(reply.raw, status, onEnd);
    // With the plugin registered twice, the first has hidden them already.
    if (!Object.hasOwn(request, "headers")) this.#showHeaders = hideBodyHeaders(request);
    beforeEachSend(reply, (payload) => this.#onSend(payload));
    resolveOnlyOnceSent(reply);
  }

  /** The status of a response that is on its way through async hooks. An error handler may not have set it yet. */
  get pendingStatus(): number | undefined {
    if (!this.isAnswering) return undefined;
    return this.#watch.error !== undefined && this.#reply.statusCode < 400 ? 500 : this.#reply.statusCode;
  }

  /** Whether Fastify has responded because of its `handlerTimeout`. */
  get hasTimedOut(): boolean {
    return Object(this.#watch.error).code === "FST_ERR_HANDLER_TIMEOUT";
  }

  showBodyHeaders(): void {
    this.#showHeaders?.();
    this.#showHeaders = undefined;
  }

  /** The app's hooks have let the request through, so core may run the `handler` option. */
  runHandler(): void {
    if (!this.isAnswering) this.#onEnd("run handler");
  }

  /** An async route has resolved. If it returned nothing, Fastify responds with the current status, but only if the sender is still there. */
  routeReturned(value: unknown): void {
    if (value !== undefined || this.#reply.sent || this.#reply.raw.headersSent) return;
    // That status is 200 even if the route sent an error, and the error handler is still running.
    if (this.#watch.error !== undefined) this.#watch.fail();
    else if (!this.isAnswering && this.#watch.senderHasGone) this.#watch.end();
  }

  /** After a hang-up, Fastify may never finish the response to an error. */
  failed(error: unknown): void {
    this.#watch.error ??= error;
    this.#watch.needsSender();
  }

  #onSend(payload: unknown): void {
    this.isAnswering = true;
    this.showBodyHeaders();
    if (payload instanceof Error) this.failed(payload);
    else if (isStream(payload)) this.#watch.needsSender();
  }
}
