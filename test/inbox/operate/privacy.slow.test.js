// People's chat goes when the job's body goes.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { context as otel, trace } from "@opentelemetry/api";
import { InMemorySpanExporter, NodeTracerProvider, SimpleSpanProcessor } from "@opentelemetry/sdk-trace-node";
import { PermanentError } from "@partyflow-webhooks/core";
import { BullMQOtel } from "bullmq-otel";
import { expect, it } from "vitest";
import { run } from "../../support/processes.js";
import { event, gate, signed } from "../../support/requests.js";
import { postgresTool, redisCall } from "../../support/servers.js";
import { findAll, onEachBackend, reach, replica, store, warnings } from "../inboxes.js";
import { keyOf, orderBy, say } from "../ordering.js";

const exporter = new InMemorySpanExporter();
new NodeTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] }).register();

onEachBackend((context) => {
  async function dump() {
    const { url, cwd } = context.server;
    if (context.backend === "postgres") return run(postgresTool("pg_dump"), [url]);
    await redisCall(url, "CONFIG", "SET", "rdbcompression", "no");
    await redisCall(url, "SAVE");
    return readFileSync(join(cwd, "dump.rdb"), "latin1");
  }
  const has = async (...texts) => {
    const all = await dump();
    return texts.map((text) => all.includes(text));
  };

  it("leaves none of an erased tenant's text on the server, while workers run and fail", async () => {
    const inbox = context.open({ orderBy, keepBodies: true, retrySeconds: Array(20).fill(0.02) });
    const [text, kept] = [crypto.randomUUID(), crypto.randomUUID()];
    async function handler({ event: { data } }) {
      await sleep(data.msg_index % 7);
      if (data.msg_index % 4 > 0) throw new (data.msg_index % 4 === 1 ? PermanentError : Error)(`about ${data.text}`);
    }
    for (let i = 0; i < 2; i++) inbox.work(handler);
    await say(inbox, "c", 1, { text: kept }, "other");
    for (let i = 0; i < 120; i++) await say(inbox, i % 3 ? `c${i % 10}-` : "", i, { text }, "leaving");
    await expect.poll(async () => (await inbox.erase({ namespace: "leaving" })).running).toBe(0);
    expect(await has(text, kept)).toEqual([false, true]);
    await reach(inbox, { done: 120, failed: 1 });
    expect(await has(text, kept)).toEqual([false, true]);
  }, 60_000);

  it("leaves none of a removed dead letter, or of a job that failed and then finished", async () => {
    const inbox = context.open({ retrySeconds: [0] });
    const [removed, finished] = [crypto.randomUUID(), crypto.randomUUID()];
    inbox.work(
      ({ event: { data }, attempt }) => (data === removed || attempt === 1) && Promise.reject(new Error(data)),
    );
    for (const data of [removed, finished]) await store(inbox, { event_id: data === removed ? "e" : "f", data });
    await reach(inbox, { failed: 1, done: 1 });
    expect(await has(removed, finished)).toEqual([true, false]);
    await inbox.remove(keyOf("e"));
    expect(await has(removed, finished)).toEqual([false, false]);
  });

  it("does not bring an erased body back when a handler succeeds after its time limit", async () => {
    const [inbox, late, text] = [context.open({ keepBodies: true, retrySeconds: [600] }), gate(), crypto.randomUUID()];
    inbox.work(() => late.opened, { maxHandlerSeconds: 0.05 });
    await store(inbox, { data: text });
    await reach(inbox, { retrying: 1 });
    expect(await inbox.erase({ namespace: "n" })).toEqual({ erased: 1, running: 0 });
    await reach(inbox, { done: 1 });
    late.open();
    await sleep(0).then(inbox.close);
    expect(await has(text)).toEqual([false]);
  });

  it("puts a job's span in its request's trace, and no chat in any span", async () => {
    const telemetry = new BullMQOtel({ tracerName: "test" });
    const [inbox, text, traces] = [context.open({ telemetry, orderBy, retrySeconds: [0] }), crypto.randomUUID(), []];
    inbox.work(() => traces.push(trace.getActiveSpan().spanContext().traceId) && Promise.reject(new Error(text)));
    const request = trace.getTracer("test").startSpan("request");
    await otel.with(trace.setSpan(otel.active(), request), () =>
      store(inbox, { conversation_id: text, data: { text } }),
    );
    await reach(inbox, { failed: 1 });
    await findAll(inbox).then(inbox.close);
    expect(traces).toEqual(Array(2).fill(request.spanContext().traceId));
    const spans = JSON.stringify(
      exporter.getFinishedSpans().map(({ name, attributes, events, status }) => [name, attributes, events, status]),
    );
    expect([spans.includes(`"fail ${inbox.queue.name}"`), spans.includes(text)]).toEqual([true, false]);
  });

  it("gives the request's result, the job's result and both logs the same key and namespace", async () => {
    const [told, logged, results, warned] = [context.open(), context.open(), [], warnings()];
    const ids = { key: "4:acme:bot:e", namespace: "acme" };
    const request = signed({ scheme: "bot", body: event({ event_id: "e" }) });
    told.work(() => {}, { onResult: (result) => results.push(result) });
    logged.work(() => Promise.reject(new Error()));
    const send = replica(told.add, { namespace: "acme" });
    await send(request).then(() => send(request));
    await replica((delivery) => logged.add(delivery).then(() => Promise.reject()), {
      namespace: "acme",
      onResult: undefined,
    })(request);
    await expect.poll(() => [...send.results, ...results]).toMatchObject([ids, ids, ids]);
    await expect.poll(() => warned().map((line) => JSON.parse(line.match(/\{.*?\}/)))).toMatchObject([ids, ids]);
  });
});
