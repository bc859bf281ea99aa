import type { Delivery } from "@partyflow-webhooks/core";
import { parseBody, schemes } from "@partyflow-webhooks/core/internal";
import type { FastifyInstance, FastifyRequest } from "fastify";

type JsonParser = (request: FastifyRequest, text: string, done: (error: Error | null, body?: unknown) => void) => void;

/** Only JSON with one of these can spell `__proto__` or `prototype`, plainly or in escapes. The rest is not parsed twice. */
const MAY_BE_POISONED = /proto|\\u00/;

/**
 * Applies the app's `onProtoPoisoning` and `onConstructorPoisoning`, with Fastify's own JSON parser. The function that
 * it makes cleans the event or throws Fastify's own error. It returns a copy of the body that is cleaned in the same way.
 */
export function createBodyParser(fastify: FastifyInstance): (request: FastifyRequest, delivery: Delivery) => unknown {
  const { onProtoPoisoning = "error", onConstructorPoisoning = "error" } = fastify.initialConfig;
  const parseJson = fastify.getDefaultJsonParser(onProtoPoisoning, onConstructorPoisoning) as JsonParser;

  return (request, delivery) => {
    const { buffer, byteOffset, length } = delivery.rawBody;
    const bytes = Buffer.from(buffer, byteOffset, length);
    const isIncoming = schemes[delivery.scheme].incoming;
    if (!isIncoming && !MAY_BE_POISONED.test(bytes.toString("latin1"))) return parseBody(delivery);

    const text = isIncoming ? JSON.stringify(delivery.event.data) : new TextDecoder().decode(bytes);
    function parseClean(): unknown {
      let result: { error?: Error | null; cleaned?: unknown } = {};
      parseJson(request, text, (error, cleaned) => {
        result = { error, cleaned };
      });
      if (result.error) throw result.error;
      return result.cleaned;
    }
    Object.assign(delivery, { event: isIncoming ? { ...delivery.event, data: parseClean() } : parseClean() });
    return parseClean();
  };
}
