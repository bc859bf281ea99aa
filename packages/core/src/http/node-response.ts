// Learns how a Node response ends, and changes nothing about it. The types are structural.
import type { RouteResult } from "../receive/exchange.js";
import type { ResponseStatus } from "./node-status.js";

type Method = (...args: never[]) => unknown;

interface NodeResponse {
  headersSent: boolean;
  writableEnded: boolean;
  socket: { destroyed: boolean; readableEnded: boolean; errored: unknown; destroy: Method } | null;
  /** Set on HTTP/2. */
  stream?: object;
  end: Method;
  destroy: Method;
  on(event: "close" | "pipe", listener: () => void): unknown;
}

/**
 * Tells `onEnd` once how the app ended its response, whether or not the sender is still there. After a hang-up Node
 * emits no `finish` event, so the calls of `end` and `destroy` are all that there is to see, in every version.
 *
 * A later layer, such as compression, can hold the route's response for a while, and can still fail it. The watch
 * therefore waits for the real end. Once the sender has gone, such a layer may never finish, so the route's own end counts.
 */
export class ResponseWatch {
  /** What the route failed with, where the framework shows that. */
  error: unknown;
  readonly #response: NodeResponse;
  readonly #status: ResponseStatus;
  readonly #socket: NodeResponse["socket"];
  readonly #onEnd: (result: RouteResult) => void;
  #isClosed = false;
  /** What a hang-up means: the response is complete without the sender, or can never be, or the route is still at work. */
  #progress: "complete" | "needs sender" | "running" = "running";
  #isWhole = false;

  constructor(response: NodeResponse, status: ResponseStatus, onEnd: (result: RouteResult) => void) {
    this.#status = status;
    this.#response = response;
    this.#socket = response.socket;
    this.#onEnd = onEnd;
    response.destroy = followedBy(response.destroy, () => this.#onDestroy());
    watchEnd(
      response,
      () => this.end(),
      () => this.#onComplete(),
    );
    response.on("pipe", () => (this.#isWhole ? this.#onComplete() : this.requireSender()));
    response.on("close", () => this.#onClose());
    if (response.writableEnded) this.end();
    else if (this.senderHasGone) this.#watchWithoutSender();
  }

  get senderHasGone(): boolean {
    return this.#isClosed || this.#socket?.destroyed === true;
  }

  /** The app has produced its response, with the status that it has now. */
  end(): void {
    this.#onEnd({ status: this.#status.own, error: this.error });
  }

  /** Says that the route has given its whole response. If a stream is piped in after that, it only carries those bytes. */
  markWhole(): void {
    this.#isWhole = this.#progress === "running";
  }

  /** Says that this response, such as a stream, is never finished without a connection. A hang-up then fails it. */
  requireSender(): void {
    this.#progress = "needs sender";
    this.#isWhole = false;
    if (this.senderHasGone) this.fail();
  }

  /** The route has failed, whatever the response says. */
  fail(): void {
    const { own } = this.#status;
    this.#onEnd({ status: own >= 400 ? own : 500, error: this.error });
  }

  #onComplete(): void {
    this.#progress = "complete";
    if (this.senderHasGone) this.end();
  }

  #onDestroy(): void {
    if (this.#response.writableEnded || (this.#isWhole && this.senderHasGone)) this.end();
    else this.fail();
  }

  #onClose(): void {
    this.#isClosed = true;
    const response = this.#response;
    // A route that throws after its headers went out cannot respond with 500, so Express cuts the connection.
    // It does not run on HTTP/2, where the sender can reset a stream and leave the connection open.
    const wasCut = response.headersSent && !response.stream && !this.#socket?.readableEnded && !this.#socket?.errored;
    if (response.writableEnded) this.end();
    else if (wasCut || this.#progress === "needs sender") this.fail();
    else if (this.#progress === "complete") this.end();
    else this.#watchWithoutSender();
  }

  /** If the route now throws after sending its headers, Express destroys the socket, although it is already closed. */
  #watchWithoutSender(): void {
    const socket = this.#socket;
    if (socket) socket.destroy = followedBy(socket.destroy, () => this.#response.headersSent && this.fail());
  }
}

const END = Symbol("partyflow.end");
type Watched = { [END]?: { method: Method; onRouteEnd: () => void } };

// All responses share one accessor. With a closure for each, V8 would keep every request alive through one more collection.
const watchedEnd = {
  configurable: true,
  enumerable: true,
  get(this: Required<Watched>): Method {
    return this[END].method;
  },
  set(this: Required<Watched>, wrapper: Method): void {
    this[END].method = followedBy(wrapper, this[END].onRouteEnd);
  },
};

/** `onRealEnd` follows the `end` that the response has now. `onRouteEnd` follows any that a later layer puts around it. */
function watchEnd(response: NodeResponse & Watched, onRealEnd: () => void, onRouteEnd: () => void): void {
  // With the middleware mounted twice, the first one is watching already.
  const earlier = response[END]?.onRouteEnd;
  response[END] = {
    method: followedBy(response.end, onRealEnd),
    onRouteEnd: earlier ? followedBy(onRouteEnd, earlier) : onRouteEnd,
  };
  Object.defineProperty(response, "end", watchedEnd);
}

function followedBy(method: Method, tell: () => void): Method {
  return function callAndTell(this: unknown, ...args) {
    const result = method.apply(this, args);
    tell();
    return result;
  };
}
