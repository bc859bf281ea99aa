import { once } from "node:events";
import http, { type IncomingMessage, type ServerResponse } from "node:http";
import https from "node:https";
import type { AddressInfo } from "node:net";
import { pipeline } from "node:stream/promises";
import type { Delivery, WebhookResult } from "@partyflow-webhooks/core";
import {
  createReceiver,
  isSuccess,
  nodeHeaderReader,
  type Proceeded,
  parseKeys,
  readNodeBody,
  type StatusRule,
  schemeNames,
} from "@partyflow-webhooks/core/internal";
import getRawBody from "raw-body";
import { Failure } from "./failure.js";
import { type CommonOptions, parsePort, parseUrl, readSecrets } from "./input.js";
import { showable } from "./nesting.js";
import { explain } from "./network.js";
import { excerpt, printDetail, printJson, printMarked, printText } from "./output.js";

interface ListenOptions extends CommonOptions {
  port: string;
  forward?: string;
}

interface Seen {
  hasDeliveryId: boolean;
  /** These are filled in once the request is verified. */
  delivery?: Delivery;
  rule?: StatusRule;
}

const FORWARD_TIMEOUT_MS = 30_000;

/** Leaves out the headers that describe one connection. */
const endToEnd = ({ headers }: IncomingMessage): http.OutgoingHttpHeaders =>
  Object.fromEntries(
    Object.entries(headers).filter(([name]) => !/^(host|connection|keep-alive|transfer-encoding|expect)$/.test(name)),
  );

// Not `fetch`, which adds headers of its own and decompresses the response.
async function forward(
  url: URL,
  req: IncomingMessage,
  body: Uint8Array,
  res: ServerResponse,
  rule: StatusRule | undefined,
): Promise<Proceeded> {
  try {
    const options = {
      method: "POST",
      headers: endToEnd(req),
      signal: AbortSignal.timeout(FORWARD_TIMEOUT_MS),
    };
    const response = await new Promise<IncomingMessage>((resolve, reject) =>
      (url.protocol === "https:" ? https : http).request(url, options, resolve).on("error", reject).end(body),
    );
    const status = response.statusCode as number;
    // The status stands even if the sender has hung up.
    await pipeline(response, res.writeHead(rule?.forSender(status) ?? status, endToEnd(response))).catch(() => {});
    return { status };
  } catch (error) {
    res.writeHead(502).end();
    return { status: 502, error: explain(error, url) };
  }
}

function show(
  { outcome, status, code, hint, scheme, deliveryId, eventType, error }: WebhookResult,
  { delivery }: Seen,
): void {
  const what = eventType === undefined ? `refused: ${code}` : `${eventType} (${scheme})`;
  printMarked(isSuccess(status) ? "ok" : "FAIL", `${status} ${what}${outcome === "duplicate" ? ", a duplicate" : ""}`);
  if (deliveryId) printDetail(`id ${deliveryId}`);
  if (delivery) printDetail(excerpt(JSON.stringify(showable(delivery.event.data ?? null)), 2000));
  if (error) printDetail(String(error));
  // Core's hint for these two is about mounting the middleware.
  const isStray = code === "missing_signature" || code === "method_not_allowed";
  if (hint) printDetail(isStray ? "This is not a signed POST. Try the send command." : hint);
}

export async function listen(options: ListenOptions): Promise<void> {
  const port = parsePort(options.port);
  const target = options.forward === undefined ? undefined : parseUrl(options.forward);
  if (target && /^(localhost|127\.0\.0\.1)$/.test(target.hostname) && Number(target.port || 80) === port) {
    throw new Failure("--forward points back at this listener. Pick another --port.");
  }
  const secrets = parseKeys(await readSecrets(options), "The secret");
  if (!Array.isArray(secrets)) throw new Failure(secrets.problem);
  const { receive } = createReceiver<[Seen]>({
    // Outgoing and native signatures look the same, and only an outgoing request has a Delivery-Id.
    secret: ({ hasDeliveryId }) => (hasDeliveryId ? { outgoing: secrets, bot: secrets, slack: secrets } : secrets),
    scheme: schemeNames,
    // The receiver behind --forward gets repeats too, so that its own dedupe can be tested.
    store: target ? false : undefined,
    // Each result is printed below, so the log would only repeat it.
    logger: { warn() {}, error() {} },
    onResult: options.json
      ? (result, { delivery }) =>
          printJson({ ...result, error: result.error && String(result.error), event: showable(delivery?.event) })
      : show,
  });

  const server = http.createServer(async (req, res) => {
    const seen: Seen = { hasDeliveryId: "x-partyflow-delivery-id" in req.headers };
    const header = nodeHeaderReader(req.headers);
    const response = await receive({
      method: req.method,
      url: req.url,
      header,
      readBody: (limit) => readNodeBody({ stream: req, header, getRawBody, kept: () => [], fix: "" }, limit),
      args: [seen],
      applyRule: (rule) => Object.assign(seen, { rule }),
      proceed(delivery) {
        seen.delivery = delivery;
        return target ? forward(target, req, delivery.rawBody, res, seen.rule) : "run handler";
      },
    });
    if (response) res.writeHead(response.status, response.headers).end(response.body);
  });
  await once(server.listen(port, "127.0.0.1"), "listening").catch(({ code }: { code: string }) => {
    throw new Failure(
      `Port ${port} ${code === "EADDRINUSE" ? "is already in use" : `cannot be opened (${code})`}. Pick another with --port.`,
    );
  });

  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  if (options.json) printJson({ listening: url });
  else
    printText(
      `Listening on ${url} for all four schemes${target ? `, and forwarding to ${target.host}` : ""}. Ctrl+C stops.`,
    );
}
