export const utf8 = (text: string): Uint8Array<ArrayBuffer> => new TextEncoder().encode(text);

/** It does not use `instanceof`, because under Jest and jsdom bytes can come from another realm. */
export const isBytes = (value: unknown): value is Uint8Array =>
  ArrayBuffer.isView(value) && Object.prototype.toString.call(value) === "[object Uint8Array]";

/** The bytes of a string, a buffer or a view of one. Anything else gives `undefined`. */
export function toBytes(value: unknown): Uint8Array | undefined {
  if (typeof value === "string") return utf8(value);
  if (value instanceof Uint8Array) return value;
  // `instanceof` is not enough: under Jest, bytes come from another realm.
  if (ArrayBuffer.isView(value)) return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  const isArrayBuffer = Object.prototype.toString.call(value) === "[object ArrayBuffer]";
  return isArrayBuffer ? new Uint8Array(value as ArrayBuffer) : undefined;
}

/** Copies chunks into one buffer as they come. A list of one-byte chunks would take hundreds of times their size. */
export class ByteCollector {
  #buffer = new Uint8Array(0);
  #length = 0;

  get length(): number {
    return this.#length;
  }

  add(chunk: Uint8Array): void {
    const length = this.#length + chunk.length;
    if (length > this.#buffer.length) {
      const larger = new Uint8Array(Math.max(length, this.#buffer.length * 2));
      larger.set(this.#buffer);
      this.#buffer = larger;
    }
    this.#buffer.set(chunk, this.#length);
    this.#length = length;
  }

  bytes(): Uint8Array<ArrayBuffer> {
    return this.#buffer.slice(0, this.#length);
  }
}
