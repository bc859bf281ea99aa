import type { ReceivedDelivery, ReceiverOptions } from "@partyflow-webhooks/core";
import {
  checkValue,
  createReceiver,
  hasMethod,
  ignoringFailure,
  isObject,
  SENDER_TIMEOUT_MS,
  usageError,
  within,
} from "@partyflow-webhooks/core/internal";
import type {
  FastifyInstance,
  FastifyPluginAsync,
  FastifyRequest,
  preParsingHookHandler,
  RegisterOptions,
  RouteShorthandOptions,
} from "fastify";
import fastifyPlugin from "fastify-plugin";
import { createGuard } from "./guard.js";
import { parserLender, runFirstOnClose } from "./internals.js";

export type {
  Delivery,
  EventType,
  PartyFlowEvent,
  ReceivedDelivery,
  Store,
  WebhookResult,
} from "@partyflow-webhooks/core";

declare module "fastify" {
  interface FastifyRequest {
    /** The verified delivery. It is set only on routes that `partyflowWebhook` guards. */
    partyflow: ReceivedDelivery;
  }

  interface FastifyInstance {
    /** Resolves when every running delivery of this scope's plugins has ended. `close()` waits for that by itself. */
    drainPartyflow(): Promise<void>;
  }
}

/** The option functions receive Fastify's `request`. */
export interface PartyflowWebhookOptions extends ReceiverOptions<[request: FastifyRequest]> {
  /** Adds one `POST` route for `handler` at this path, and leaves the other routes alone. */
  path?: string;
  /** The `config` of that route, such as `{ rateLimit: false }`. It needs `path`, as `logLevel` and `logSerializers` do. */
  config?: RouteShorthandOptions["config"];
}

async function plugin(fastify: FastifyInstance, given: PartyflowWebhookOptions & RegisterOptions): Promise<void> {
  if (!hasMethod(fastify, "addHook")) {
    throw usageError(
      "partyflowWebhook was called, but it is a plugin, which Fastify calls by itself. Pass it with its options, as in app.register(partyflowWebhook, { path, handler }).",
    );
  }
  const { path, prefix, config, logLevel, logSerializers, ...options } = given;
  checkPlacement(given);
  const receiver = createReceiver(options);
  const { preParsing, parser, onError, runHandler } = createGuard(fastify, receiver, options.handler !== undefined);
  if (!fastify.hasRequestDecorator("partyflow")) fastify.decorateRequest("partyflow");

  const lendParser = await parserLender(fastify, parser);
  const guard: preParsingHookHandler = function guardRoute(request, reply, payload, done) {
    lendParser(request);
    preParsing.call(this, request, reply, payload, done);
  };
  if (path === undefined) {
    fastify.addHook("preParsing", guard);
    fastify.addHook("onError", onError);
    if (options.handler) fastify.addHook("preHandler", runHandler);
  } else {
    const ofRoute = Object.entries({ config, logLevel, logSerializers }).filter(([, value]) => value !== undefined);
    // Hooks that read the body for themselves, as that of fastify-raw-body does, stop at the route's limit.
    const bodyLimit = Math.ceil(receiver.maxBodyBytes);
    fastify.post(path, { ...Object.fromEntries(ofRoute), bodyLimit, preParsing: guard, onError }, runHandler);
  }
  exposeDrain(fastify, receiver.drain);
  drainOnClose(fastify, receiver.drain);
}

function checkPlacement(options: PartyflowWebhookOptions & RegisterOptions): void {
  const { path, prefix, handler, config } = options;
  if (prefix !== undefined) {
    throw usageError(
      "`prefix` is ignored by Fastify on a plugin like this one, which would then guard every route. Set it on a scope around the plugin, or use `path` and `handler`.",
    );
  }
  if (path === undefined) {
    const name = (["config", "logLevel", "logSerializers"] as const).find((each) => options[each] !== undefined);
    if (!name) return;
    throw usageError(
      `\`${name}\` applies to the route that \`path\` adds, and there is no \`path\`. Set it on your own route, or give \`path\` and \`handler\`.`,
    );
  }
  checkValue("config", config ?? {}, { expected: "an object", test: isObject });
  checkValue("path", path, { expected: 'a route such as "/hook"', test: (value) => typeof value === "string" });
  if (!handler)
    throw usageError("`path` adds a route, which has nothing to run. Give `handler` too, or leave `path` out.");
}

/** One scope can have the plugin several times, for several paths. */
function exposeDrain(fastify: FastifyInstance, drain: () => Promise<void>): void {
  const drainEarlier: (() => Promise<void>) | undefined = fastify.drainPartyflow;
  const drainAll = async (): Promise<void> => void (await Promise.all([drainEarlier?.(), drain()]));
  if (Object.hasOwn(fastify, "drainPartyflow")) fastify.drainPartyflow = drainAll;
  else fastify.decorate("drainPartyflow", drainAll);
}

function drainOnClose(fastify: FastifyInstance, drain: () => Promise<void>): void {
  const { pluginTimeout } = fastify.initialConfig as { pluginTimeout?: number };
  const graceMs = Math.min((pluginTimeout || Infinity) / 2, SENDER_TIMEOUT_MS);
  fastify.addHook("preClose", async () => {
    runFirstOnClose(fastify, drain);
    // Fastify may cut the connections next, so a sender that still waits gets a moment to receive its response.
    await ignoringFailure(() => within(drain(), graceMs));
  });
}

/**
 * A plugin that adds one route at `path`, and runs `handler` only for a genuine delivery that has not been handled yet.
 * Without `path`, it guards every route of the scope in which it is registered, with the delivery in `request.partyflow`.
 *
 * @example
 * ```ts
 * import { partyflowWebhook } from "@partyflow-webhooks/fastify";
 * import Fastify from "fastify";
 *
 * await Fastify().register(partyflowWebhook, { path: "/hook", handler: ({ event }) => console.log(event.event_type) });
 * ```
 * @throws {TypeError} At start, if an option is invalid.
 * @throws {WebhookError} At start, if there is no secret in the `secret` option or in `PARTYFLOW_SIGNING_SECRET`.
 */
export const partyflowWebhook: FastifyPluginAsync<PartyflowWebhookOptions> = fastifyPlugin(plugin, {
  name: "partyflow-webhooks",
  fastify: "5.x",
});
