// Gives a Node framework's request a `body` that is parsed when it is first read, because most apps never read it.

class Unparsed {
  constructor(readonly parse: () => unknown) {}
}

const BODY = Symbol("partyflow.body");
type Holder = { [BODY]?: unknown };

// All requests share one accessor. With a closure for each, V8 would keep every request alive through one more collection.
const lazyBody = {
  configurable: true,
  enumerable: true,
  get(this: Holder): unknown {
    if (this[BODY] instanceof Unparsed) this[BODY] = this[BODY].parse();
    return this[BODY];
  },
  set(this: Holder, body: unknown): void {
    this[BODY] = body;
  },
};

/** Returns the value to assign to `request.body`. Reading that property then gives the result of `parse`. */
export function deferBody(request: object, parse: () => unknown): unknown {
  Object.defineProperty(request, "body", lazyBody);
  return new Unparsed(parse);
}
