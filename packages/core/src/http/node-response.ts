// Learns how a Node response ends, and changes nothing about it. The types are structural.
import type { RouteResult } from "../receive/exchange.js";
import type { ResponseStatus } from "./node-status.js";

type Method = (...args: never[]) => unknown;

interface NodeResponse {
  headersSent: boolean;
  writableEnded: boolean;
  socket: { destroyed: boolean; readableEnded: boolean; errored: unknown; destroy: Method } | null;
  end: Method;
  destroy: Method;
  on(event: "close" | "pipe", listener: () => void): unknown;
}

/**
 * Tells `onEnd` once how the app ended its response, whether or not the sender is still there. After a hang-up Node
 * emits no `finish` event, so the calls of `end` and `destroy` are all that there is to see, in every version.
 */
export class ResponseWatch {
  /** What the route failed with, where the framework shows that. */
  error: unknown;
  readonly #response: NodeResponse;
  readonly #status: ResponseStatus;
  readonly #socket: NodeResponse["socket"];
  readonly #onEnd: (result: RouteResult) => void;
  #isClosed = false;
  #needsSender = false;

  constructor(response: NodeResponse, status: ResponseStatus, onEnd: (result: RouteResult) => void) {
    this.#status = status;
    this.#response = response;
    this.#socket = response.socket;
    this.#onEnd = onEnd;
    response.end = followedBy(response.end, () => this.end());
    response.destroy = followedBy(response.destroy, () => (response.writableEnded ? this.end() : this.fail()));
    response.on("pipe", () => this.needsSender());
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

  /** Says that this response, such as a stream, is never finished without a connection. A hang-up then fails it. */
  needsSender(): void {
    this.#needsSender = true;
    if (this.senderHasGone) this.fail();
  }

  /** The route has failed, whatever the response says. */
  fail(): void {
    const { own } = this.#status;
    this.#onEnd({ status: own >= 400 ? own : 500, error: this.error });
  }

  #onClose(): void {
    this.#isClosed = true;
    if (this.#response.writableEnded) {
      this.end();
      return;
    }
    // A route that throws after its headers went out cannot respond with 500, so the framework cuts the connection.
    const wasCut = this.#response.headersSent && !this.#socket?.readableEnded && !this.#socket?.errored;
    if (wasCut || this.#needsSender) this.fail();
    else this.#watchWithoutSender();
  }

  /** After a hang-up, a response can end in two more ways that we would otherwise miss. */
  #watchWithoutSender(): void {
    // The route throws after sending its headers, and the framework destroys the socket, although it is already closed.
    const socket = this.#socket;
    if (socket) socket.destroy = followedBy(socket.destroy, () => this.#response.headersSent && this.fail());

    // A later layer such as compression wraps `end`, and now never passes the call on to us.
    let end = followedBy(this.#response.end, () => this.end());
    Object.defineProperty(this.#response, "end", {
      get: () => end,
      set: (wrapper: Method) => {
        end = followedBy(wrapper, () => this.end());
      },
    });
  }
}

function followedBy(method: Method, tell: () => void): Method {
  return function callAndTell(this: unknown, ...args) {
    const result = method.apply(this, args);
    tell();
    return result;
  };
}
