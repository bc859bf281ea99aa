import { event } from "../support/requests.js";

/** A label, the bytes, and the calls in one round. */
export const SIZES = [
  ["700 B", 700, 4000],
  ["10 kB", 10_000, 500],
  ["100 kB", 100_000, 50],
];

export const quantile = (values, q) => values.toSorted((a, b) => a - b)[Math.round(q * (values.length - 1))];

const RESAMPLES = 2000;

/**
 * The median, with a 95% bootstrap interval. The rounds of one set of processes share its luck with the compiler and the
 * heap, so whole sets are resampled. A value that is not in a list is a set of its own.
 */
export function summarise(sets) {
  const medianOf = (some) => quantile(some.flat(), 0.5);
  const resample = () => medianOf(sets.map(() => sets[Math.floor(Math.random() * sets.length)]));
  const medians = Array.from({ length: RESAMPLES }, resample);
  return { median: medianOf(sets), low: quantile(medians, 0.025), high: quantile(medians, 0.975) };
}

export const show = ({ median, low, high }) => `${median.toFixed(2)} (${low.toFixed(2)} to ${high.toFixed(2)})`;

export const ratiosOf = (samples, name, base) => samples[name].map((value, round) => value / samples[base][round]);

export const ratio = (samples, name, base) => summarise(ratiosOf(samples, name, base));

/** Samples each entrant once a round, in a new order each time. */
export async function rounds(count, entrants, sample) {
  const samples = Object.fromEntries(Object.keys(entrants).map((name) => [name, []]));
  for (let round = 0; round < count; round++) {
    const order = Object.keys(entrants).map((name) => [Math.random(), name]);
    for (const [, name] of order.sort(([a], [b]) => a - b)) samples[name].push(await sample(entrants[name]));
  }
  return samples;
}

/** Microseconds a call. Only a promise is awaited, so a synchronous entrant pays for none. */
export async function time(call, times) {
  const start = performance.now();
  for (let i = 0; i < times; i++) {
    const result = call(i);
    if (result instanceof Promise) await result;
  }
  return ((performance.now() - start) * 1000) / times;
}

/** An event of exactly `bytes`, whose text is Cyrillic. */
export function bodyOf(bytes, fields) {
  const base = event({ data: { text: "" }, ...fields });
  const room = bytes - JSON.stringify(base).length;
  const phrase = "Сборка готова, проверьте релиз. ";
  const text = phrase.repeat(Math.floor(room / Buffer.byteLength(phrase)));
  base.data.text = text + "я".repeat((room - Buffer.byteLength(text)) >> 1);
  const body = Buffer.alloc(bytes, " ");
  body.write(JSON.stringify(base));
  return body;
}

export function table(title, rows) {
  const columns = Object.keys(rows[0]);
  const lines = [columns, columns.map(() => "---"), ...rows.map((row) => columns.map((column) => row[column]))];
  console.log(`\n${title}\n\n${lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n")}`);
}

/** For the parts that fail a job or send a forgery on purpose. */
export const silentLogger = { warn() {}, error() {} };
