import type { EventType, MessageData, Scheme } from "@partyflow-webhooks/core";
import { isRetried, isSuccess, schemes } from "@partyflow-webhooks/core/internal";
import { type Attempt, fakeEvent, signedRequest, simulatePlatform } from "@partyflow-webhooks/core/testing";
import { Failure } from "./failure.js";
import { type CommonOptions, parseEventType, parseScheme, parseUrl, readFile, readSecrets } from "./input.js";
import { deliverOnce, explain } from "./network.js";
import { excerpt, printDetail, printJson, printMarked } from "./output.js";

interface SendOptions extends CommonOptions {
  event?: string;
  scheme?: string;
  text?: string;
  conversation?: string;
  mention?: string[];
  direct?: boolean;
  file?: string;
  retry?: boolean;
  deliveryId?: string;
}

async function compose(options: SendOptions): Promise<{ scheme: Scheme; label: string; content: object }> {
  const wanted = options.event === undefined ? undefined : parseEventType(options.event);
  const scheme = parseScheme(options.scheme ?? (wanted === "INCOMING" ? "native" : "outgoing"));
  if (options.file !== undefined) {
    const content = await readFile(options.file);
    return { scheme, label: `${content.length} bytes`, content };
  }
  const type = wanted ?? (schemes[scheme].incoming ? "INCOMING" : "MESSAGE_CREATED");
  if ((type === "INCOMING") !== !!schemes[scheme].incoming)
    throw new Failure(`The ${scheme} scheme does not carry ${type} events.`);
  return { scheme, label: type, content: eventOf(type, options) };
}

function eventOf(type: EventType, { text, conversation, mention, direct }: SendOptions): object {
  const event = fakeEvent(type, { conversation_id: conversation });
  const data = event.data as Partial<MessageData>;
  const flags: [flag: string, value: unknown, what: string, hasIt: unknown][] = [
    ["text", text, "text", data.text],
    ["conversation", conversation, "conversation", type !== "INCOMING"],
    ["mention", mention, "mentions", data.mentions],
    ["direct", direct, "message", data.conversation_context],
  ];
  for (const [flag, value, what, hasIt] of flags) {
    if (value !== undefined && !hasIt) throw new Failure(`A ${type} event has no ${what}. Leave out --${flag}.`);
    if (flag !== "text" && [value].flat().includes("")) {
      throw new Failure(`--${flag} is empty, perhaps because a variable is not set. Give it a value.`);
    }
  }
  if (text !== undefined) data.text = text;
  if (mention) data.mentions = mention;
  if (direct)
    Object.assign(data.conversation_context ?? {}, { type: "chat", scope: "dm", is_direct: true, is_public: false });
  return event;
}

function checkDeliveryId(id: string | undefined, scheme: Scheme): void {
  if (id === undefined) return;
  if (scheme !== "outgoing")
    throw new Failure(`Only the outgoing scheme has a Delivery-Id. Leave out --delivery-id for ${scheme}.`);
  if (!/^[ -~]{1,200}$/.test(id) || !id.trim())
    throw new Failure("--delivery-id must be 1 to 200 printable ASCII characters.");
}

export async function send(target: string, options: SendOptions): Promise<void> {
  const url = parseUrl(target);
  const [secret] = await readSecrets(options);
  const { scheme, label, content } = await compose(options);
  const { deliveryId } = options;
  checkDeliveryId(deliveryId, scheme);

  function show({ number, status, text, error, waitSeconds }: Attempt): void {
    if (options.json) return;
    const prefix = options.retry ? `Attempt ${number}: ` : "";
    const outcome = status ? `${label} (${scheme}) got ${status}` : explain(error, url);
    printMarked(status && isSuccess(status) ? "ok" : "FAIL", prefix + outcome);
    if (text) printDetail(excerpt(text.trim()));
    if (waitSeconds) printDetail(`Waiting ${waitSeconds.toFixed(1)} s to retry.`);
    else if (options.retry && number === 8 && !isSuccess(status ?? 0)) printDetail("That was the last attempt.");
    else if (status && !isSuccess(status) && !schemes[scheme].incoming) {
      printDetail(`PartyFlow would ${isRetried(status, scheme) ? "retry" : "not retry"} after this response.`);
    }
  }

  let attempts: Attempt[];
  if (options.retry) {
    ({ attempts } = await simulatePlatform({ url, secret, scheme, onAttempt: show }).deliver(content, { deliveryId }));
  } else {
    const request = await signedRequest(content, { secret, scheme, deliveryId });
    const attempt = { number: 1, headers: request.headers, ...(await deliverOnce(url, request)) };
    if (!attempt.status) throw new Failure(explain(attempt.error, url), 1);
    show(attempt);
    attempts = [attempt];
  }

  const { status } = attempts.at(-1) as Attempt;
  const ok = isSuccess(status ?? 0);
  if (options.json) {
    printJson({
      ok,
      scheme,
      status,
      attempts: attempts.map(({ error, ...rest }) => ({ ...rest, error: error && explain(error, url) })),
    });
  }
  process.exitCode = ok ? 0 : 1;
}
