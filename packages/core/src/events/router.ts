import type { Awaitable } from "../lib/async.js";
import { checkOptions, checkValue, FUNCTION, type Rule, type Rules, TEXT, usageError } from "../lib/options.js";
import { isFunction } from "../lib/values.js";
import type { ReceivedDelivery } from "./delivery.js";
import { dataOf, isDirect } from "./helpers.js";
import { checkReturnedValue } from "./returned-value.js";
import { type DataSchema, SCHEMA, withCheckedData } from "./schema.js";
import type { EventEnvelope, EventType, PartyFlowEvent } from "./types.js";

/** A delivery whose `event.data` is the output of a schema. */
type Checked<Type extends EventType, Data> = Omit<ReceivedDelivery, "event"> & {
  event: { [T in Type]: Omit<EventEnvelope<T>, "data"> & { data: Data } }[Type];
};

/** Gets the delivery, then the framework's request and the fetch handler's `env`, if the host has them. */
export type Listener<Type extends EventType = EventType, Context = unknown, Env = unknown> = (
  delivery: ReceivedDelivery<Type>,
  context: Context,
  env: Env,
) => unknown;

export interface RouterOptions<Context = unknown, Env = unknown> {
  /**
   * The bot's user id. Its own events are dropped, so that it cannot reply to itself in a loop.
   * In the inbox there is no request, so a function can tell bots apart by the delivery's `namespace`.
   */
  botId?: string | ((context: Context, env: Env, delivery: ReceivedDelivery) => Awaitable<string>);
}

/**
 * A `handler` that awaits its listeners one by one, in the order in which they were added. If a listener throws, the
 * delivery fails, and its retry runs every listener again. `Context` is the type of the framework's request, and `Env`
 * is the type of the fetch handler's `env`.
 */
export interface Router<Context = unknown, Env = unknown> {
  /** Listeners get exactly what is passed here, so a test may pass just what they read. */
  (delivery: Pick<ReceivedDelivery, "event"> & Partial<ReceivedDelivery>, context?: Context, env?: Env): Promise<void>;
  /** Never set. It tells the compiler what the listeners read, so that the inbox can refuse a router that needs a request. */
  readonly needsRequest?: (context: Context, env: Env) => void;
  /** Listens for one type of event, or for several. */
  on<Type extends Exclude<EventType, "(unknown)">>(
    type: Type | readonly Type[],
    listener: Listener<Type, Context, Env>,
  ): this;
  /** Checks `event.data` with a Standard Schema first. The listener gets the schema's output, and a mismatch fails the delivery. */
  on<Type extends Exclude<EventType, "(unknown)">, Schema extends DataSchema>(
    type: Type | readonly Type[],
    schema: Schema,
    listener: (
      delivery: Checked<Type, NonNullable<Schema["~standard"]["types"]>["output"]>,
      context: Context,
      env: Env,
    ) => unknown,
  ): this;
  /** Listens for a new message that mentions `botId`. */
  onMention(listener: Listener<"MESSAGE_CREATED", Context, Env>): this;
  /** Listens for a new message in a direct conversation, or in a thread of one. It needs `botId`. */
  onDirect(listener: Listener<"MESSAGE_CREATED", Context, Env>): this;
  /** Listens for every event, of unknown types too. */
  onAny(listener: Listener<EventType, Context, Env>): this;
}

type Filter = (event: PartyFlowEvent, botId: string | undefined) => boolean;

/** A template makes the two words out of a variable that is not set. */
const BOT_ID: Rule = {
  expected: "the bot's user id, without which the bot would reply to its own replies",
  test: (value) => TEXT.test(value) && !/^\s*(undefined|null)\s*$/.test(value as string),
};

const rules: Rules<RouterOptions> = { botId: { ...BOT_ID, test: (value) => isFunction(value) || BOT_ID.test(value) } };

function isOwn(event: PartyFlowEvent, botId: string): boolean {
  const { author_id, user_id } = dataOf(event);
  switch (event.event_type) {
    case "MESSAGE_CREATED":
    case "MESSAGE_UPDATED":
      return event.actor_user_id === botId || author_id === botId;
    case "REACTION_ADDED":
    case "REACTION_REMOVED":
      return event.actor_user_id === botId || user_id === botId;
    default:
      return event.actor_user_id === botId;
  }
}

function mentions(event: PartyFlowEvent, botId: string | undefined): boolean {
  const { mentions } = dataOf(event);
  return Array.isArray(mentions) && mentions.includes(botId);
}

function checkedId(id: string): string {
  checkValue("botId()", id, BOT_ID);
  return id.trim();
}

/**
 * Makes a router, which is a `handler` that calls listeners by the type of event.
 *
 * @example
 * ```ts
 * import { createFetchHandler, createRouter } from "@partyflow-webhooks/core";
 *
 * const router = createRouter({ botId: "your-bot-id" })
 *   .onMention(({ event }) => console.log("mentioned in", event.conversation_id))
 *   .on("REACTION_ADDED", ({ event }) => console.log(event.data.emoji));
 * export const receive = createFetchHandler({ handler: router });
 * ```
 * @throws {TypeError} If an option is invalid. The router's methods throw it for an invalid argument.
 */
export function createRouter<Context = unknown, Env = unknown>(
  options: RouterOptions<Context, Env> = {},
): Router<Context, Env> {
  type Route = { listener: Listener<EventType, Context, Env>; filter?: Filter };
  checkOptions(options, rules);
  const { botId } = options;
  if ("botId" in options) checkValue("botId", botId, rules.botId);

  // Each type's list holds the `onAny` listeners too, in their places, so a delivery costs one look-up.
  const byType = new Map<string, Route[]>();
  const forAny: Route[] = [];

  async function dispatch(delivery: ReceivedDelivery, context: Context, env: Env): Promise<void> {
    const { event } = delivery;
    const id = typeof botId === "function" ? checkedId(await botId(context, env, delivery)) : botId?.trim();
    if (id && isOwn(event, id)) return;
    for (const { listener, filter } of byType.get(event.event_type) ?? forAny) {
      if (!filter || filter(event, id)) checkReturnedValue(await listener(delivery, context, env));
    }
  }

  function routesOf(type: string): Route[] {
    checkValue("type", type, { ...TEXT, expected: 'an event type such as "MESSAGE_CREATED"' });
    if (!byType.has(type)) byType.set(type, [...forAny]);
    return byType.get(type) as Route[];
  }

  function add(lists: Route[][], listener: unknown, filter?: Filter): Router<Context, Env> {
    checkValue("listener", listener, FUNCTION);
    for (const routes of new Set(lists)) routes.push({ listener: listener as Route["listener"], filter });
    return router;
  }

  /** A direct message can mention the bot too. A listener that was given for both then runs only at its first place. */
  function addForBot(method: string, listener: unknown, filter: Filter): Router<Context, Env> {
    if (!botId) {
      throw usageError(
        `\`botId\` is not set, and ${method} needs it. It tells the bot's own messages and mentions from the others. Use createRouter({ botId }).`,
      );
    }
    const routes = routesOf("MESSAGE_CREATED");
    const earlier = routes.filter((route) => route.listener === listener);
    return add([routes], listener, (...args) => filter(...args) && !earlier.some((route) => route.filter?.(...args)));
  }

  function checking(schema: DataSchema, listener: Route["listener"]): Route["listener"] {
    checkValue("schema", schema, SCHEMA);
    checkValue("listener", listener, FUNCTION);
    return async (delivery, context, env) => listener(await withCheckedData(delivery, schema), context, env);
  }

  const router = Object.assign(dispatch, {
    on(type: string | readonly string[], first: DataSchema, second: Route["listener"]) {
      // A schema of arktype is a function too, and must not be taken for the listener.
      const hasSchema = second !== undefined || SCHEMA.test(first);
      return add([type].flat().map(routesOf), hasSchema ? checking(first, second) : first);
    },
    onAny: (listener: unknown) => add([forAny, ...byType.values()], listener),
    onDirect: (listener: unknown) => addForBot("onDirect", listener, isDirect),
    onMention: (listener: unknown) => addForBot("onMention", listener, mentions),
  }) as Router<Context, Env>;
  return router;
}
