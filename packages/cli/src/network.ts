import { networkCode, post, TimeoutError } from "@partyflow-webhooks/core/internal";
import type { Attempt, SignedRequest } from "@partyflow-webhooks/core/testing";

export type Result = Pick<Attempt, "status" | "text" | "error">;

/** One request, with the platform's 5 s timeout. */
export const deliverOnce = (url: URL, request: SignedRequest<string | Uint8Array>): Promise<Result> =>
  post(url, request, { timeoutMs: 5000, maxChars: 65_536 }).then(
    ({ status, text }) => ({ status, text }),
    (error: unknown) => ({ error }),
  );

/** Why a request got no response, in one line. */
export function explain(error: unknown, { host }: URL): string {
  if (error instanceof TimeoutError) return error.message;
  const code = networkCode(error);
  if (code === "ECONNREFUSED") return `Connection refused by ${host}. Is the receiver running?`;
  if (code === "ENOTFOUND") return `The host ${host} was not found.`;
  const { message, cause } = error as Error & { cause?: Error };
  return `The request to ${host} failed (${code ?? cause?.message ?? message}).`;
}
