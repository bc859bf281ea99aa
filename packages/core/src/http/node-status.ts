// The only change that an adapter makes to a Node response: it replaces a status that PartyFlow would never retry.
import type { StatusRule } from "../protocol/statuses.js";

export interface NodeHead {
  statusCode: number;
  statusMessage?: string;
  headersSent: boolean;
  writableEnded: boolean;
  writeHead(status: number, ...rest: never[]): unknown;
}

/** Knows the status that the app gave a response, also after another one was sent in its place. */
export class ResponseStatus {
  readonly #response: NodeHead;
  #replaced: number | undefined;

  constructor(response: NodeHead) {
    this.#response = response;
  }

  get own(): number {
    return this.#replaced ?? this.#response.statusCode;
  }

  /** The app's own status, if the app has responded. After a hang-up, Node ends a response without sending its head. */
  get ifResponded(): number | undefined {
    return this.#response.headersSent || this.#response.writableEnded ? this.own : undefined;
  }

  /** Every response passes through `writeHead`, because Node calls it too if the app does not. */
  apply(rule: StatusRule): void {
    const response = this.#response;
    const { writeHead } = response;
    // V8 allocates a function in its old generation if it is written straight into an assignment to a property. From there
    // it would keep the whole request alive until a full garbage collection, so the function gets a name first.
    const writeHeadByRule: NodeHead["writeHead"] = (own, ...rest) => {
      const status = rule.forSender(Number(own));
      if (status === Number(own) || response.headersSent) return writeHead.call(response, own, ...rest);
      this.#replaced = Number(own);
      // The reason phrase, such as "Not Found", belongs to the status that is replaced.
      Reflect.deleteProperty(response, "statusMessage");
      return writeHead.call(response, status, ...rest.filter((argument) => argument && typeof argument !== "string"));
    };
    response.writeHead = writeHeadByRule;
  }
}
