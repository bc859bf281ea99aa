/** Reads the text of a `Retry-After` header, in seconds or as an HTTP date. */
export function retryAfterSeconds(header: string | null): number | undefined {
  const text = header ?? "";
  if (/^\d+$/.test(text)) return Number(text);
  // Date.parse alone would take "1.5" for a date.
  const seconds = /^[a-z]{3}/i.test(text) ? (Date.parse(text) - Date.now()) / 1000 : Number.NaN;
  return Number.isNaN(seconds) ? undefined : Math.max(seconds, 0);
}
