// What the sender, the platform simulator and the CLI share when they make a request.
import { type Awaitable, ignoringFailure, TimeoutError } from "./async.js";

export interface Reply {
  status: number;
  headers: Headers;
  text: string;
}

interface PostOptions {
  timeoutMs: number;
  /** The response's text is cut to this length. It is empty if the body was interrupted. */
  maxChars: number;
  signal?: AbortSignal;
  fetch?: (request: Request) => Awaitable<Response>;
}

async function readReply(response: Response, maxChars: number): Promise<Reply> {
  const reader = response.body?.getReader();
  const decoder = new TextDecoder();
  let text = "";
  try {
    while (reader && text.length < maxChars) {
      const { done, value } = await reader.read();
      text += decoder.decode(value, { stream: !done });
      if (done) break;
    }
  } catch {
    // The status has come, and it alone says what became of the request. Half a body would only mislead.
    text = "";
  }
  ignoringFailure(() => reader?.cancel());
  return { status: response.status, headers: response.headers, text: text.slice(0, maxChars) };
}

/** One POST that follows no redirect. The timeout covers the body, and a `fetch` that ignores its signal. */
export async function post(
  url: string | URL,
  { headers, body }: { headers: Record<string, string>; body: string | Uint8Array },
  { timeoutMs, maxChars, signal, fetch = globalThis.fetch }: PostOptions,
): Promise<Reply> {
  signal?.throwIfAborted();
  const stop = new AbortController();
  const onAbort = (): void => stop.abort(signal?.reason);
  signal?.addEventListener("abort", onAbort);
  const timer = setTimeout(() => stop.abort(new TimeoutError(`No response within ${timeoutMs / 1000} s.`)), timeoutMs);
  try {
    const stopped = new Promise<never>((_, reject) =>
      stop.signal.addEventListener("abort", () => reject(stop.signal.reason)),
    );
    const request = new Request(url, {
      method: "POST",
      headers,
      body: body as BodyInit,
      redirect: "manual",
      signal: stop.signal,
    });
    return await Promise.race([
      stopped,
      Promise.resolve(fetch(request)).then((response) => readReply(response, maxChars)),
    ]);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", onAbort);
  }
}

/** The system's code for a failed `fetch`, such as ECONNREFUSED. Unlike its message, it never holds the URL. */
export function networkCode(error: unknown): string | undefined {
  const { code, cause } = Object(error) as { code?: unknown; cause?: { code?: unknown } };
  return [cause?.code, code].find((value): value is string => typeof value === "string" && /^\w{1,40}$/.test(value));
}
