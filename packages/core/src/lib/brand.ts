const markOf = (name: string): symbol => Symbol.for(`partyflow-webhooks.${name}`);

export const hasBrand = (value: unknown, name: string): boolean => markOf(name) in Object(value);

/**
 * Makes `instanceof` hold across copies of a class. One process can load this library twice, as ES modules and
 * as CommonJS, and both copies get the same symbol from `Symbol.for`. A subclass keeps the usual test.
 */
export function brand(branded: abstract new (...args: never[]) => object, name: string): void {
  Object.defineProperty(branded.prototype, markOf(name), { value: true });
  Object.defineProperty(branded, Symbol.hasInstance, {
    value(this: unknown, value: unknown): boolean {
      return this === branded ? hasBrand(value, name) : Function.prototype[Symbol.hasInstance].call(this, value);
    },
  });
}
