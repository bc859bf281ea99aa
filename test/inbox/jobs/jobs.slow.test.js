import { setTimeout as sleep } from "node:timers/promises";
import { createRouter, PermanentError } from "@partyflow-webhooks/core";
import { fakeDelivery } from "@partyflow-webhooks/core/testing";
import { expect, it, vi } from "vitest";
import { spyOnConsole } from "../../support/console.js";
import { event, gate, SECRET, signed, withHeaders } from "../../support/requests.js";
import sample from "../format-1.json";
import { NO_SWEEP, onEachBackend, reach, replica, workOff } from "../inboxes.js";

const fail = (error = new Error("a bug")) => {
  throw error;
};
const fake = () => fakeDelivery("MESSAGE_CREATED");

onEachBackend(({ open }) => {
  it("runs a delivery once: at two replicas, under a new Delivery-Id, and after it has finished", async () => {
    const [inbox, handler] = [open(), vi.fn()];
    const other = open({ name: inbox.queue.name });
    const request = signed();
    expect(await Promise.all([replica(inbox.add)(request), replica(other.add)(request)])).toEqual([200, 200]);
    expect(await replica(inbox.add)(withHeaders(request, { "x-partyflow-delivery-id": "new" }))).toBe(200);
    expect(await inbox.counts()).toEqual({ waiting: 1, running: 0, retrying: 0, failed: 0, done: 0 });
    inbox.work(handler);
    await reach(inbox, { done: 1 });
    expect(await replica(other.add)(request)).toBe(200);
    expect([await inbox.counts(), handler.mock.calls.length]).toEqual([
      { waiting: 0, running: 0, retrying: 0, failed: 0, done: 1 },
      1,
    ]);
  });

  it("gives the handler the same bytes and the same event as inline", async () => {
    const envelope = (data) => `{"event_id":"e","event_type":"t","data":"${data}"}`;
    const requests = [
      { body: envelope("a\\u0000b \\ud800") },
      { body: `\ufeff${envelope("Я")}\r\n` },
      { body: Buffer.from(envelope("\xff\xfe"), "latin1") },
      { body: envelope("я".repeat(2_000_000)) },
      { scheme: "slack", body: "text=a%00b\0&to=1&to=2" },
      { scheme: "native", body: '{"text":"hi"}' },
    ].map(signed);
    const [inbox, inline, queued] = [open(), {}, {}];
    const keep = (seen) => (delivery) => {
      seen[delivery.key] = { ...delivery, rawBody: Buffer.from(delivery.rawBody).toString("hex") };
    };
    const options = { namespace: "\0\ud800", dedupeKey: ({ id }) => `\0\udc00${id}` };
    inbox.work(keep(queued));
    for (const request of requests) {
      expect([await replica(keep(inline), options)(request), await replica(inbox.add, options)(request)]).toEqual([
        200, 200,
      ]);
    }
    await reach(inbox, { done: requests.length });
    for (const key in inline) expect(queued[key]).toEqual({ ...inline[key], attempt: 1, isLastAttempt: false });
  });

  it("runs one event_id in two namespaces, and a router can pick its bot by the namespace", async () => {
    const [inbox, heard] = [open(), []];
    const router = createRouter({ botId: (_request, _env, { namespace }) => `bot ${namespace}` });
    inbox.work(router.onMention(({ namespace }) => heard.push(namespace)));
    const request = signed({ scheme: "bot", body: event({ data: { mentions: ["bot a:1", "bot б"] } }) });
    for (const namespace of ["a:1", "б", "a%3A1"]) await replica(inbox.add, { namespace })(request);
    await reach(inbox, { done: 3 });
    expect(heard.sort()).toEqual(["a:1", "б"]);
  });

  it("makes dead letters of 120 failures, and runs each once when two retries race", async () => {
    const inbox = open({ retrySeconds: [0, 0.05] });
    const runs = [];
    let isFixed = false;
    inbox.work(({ key, attempt }) => (isFixed ? runs.push(`${key} ${attempt}`) : fail(new Error(`bug in ${key}`))));
    const deliveries = Array.from({ length: 120 }, fake);
    for (const delivery of deliveries) await inbox.add(delivery);
    await reach(inbox, { failed: 120 });

    const letters = [...(await inbox.failed({ limit: 70 })), ...(await inbox.failed({ offset: 70 }))];
    expect(letters).toHaveLength(120);
    for (const { key, event } of deliveries) {
      const expected = {
        delivery: { event },
        attempts: 3,
        error: expect.stringContaining(`bug in ${key}`),
        failedAt: expect.any(Date),
      };
      expect(letters.find((letter) => letter.key === key)).toMatchObject(expected);
    }
    isFixed = true;
    const [first, second] = await Promise.all([inbox.retry(), open({ name: inbox.queue.name }).retry()]);
    await reach(inbox, { done: 120, failed: 0 });
    expect([first + second, runs.sort()]).toEqual([120, deliveries.map(({ key }) => `${key} 1`).sort()]);
  });

  it("retries only what was dead when it was asked, though the handler still fails", async () => {
    const [inbox, handler] = [open({ retrySeconds: [] }), vi.fn(() => fail())];
    inbox.work(handler, { ...NO_SWEEP });
    for (let i = 0; i < 450; i++) await inbox.add(fake());
    await workOff(inbox, { failed: 450 });
    expect(await inbox.retry()).toBe(450);
    await workOff(inbox, { failed: 450, waiting: 0, running: 0 });
    expect(handler).toHaveBeenCalledTimes(900);
  }, 120_000);

  it("retries and removes one dead letter, and no job in another state", async () => {
    const inbox = open({ retrySeconds: [600] });
    const [dead, gone, retrying, done] = Array.from({ length: 4 }, fake);
    const errors = new Map([
      [dead.key, new PermanentError("no")],
      [gone.key, new PermanentError("no")],
      [retrying.key, new Error()],
    ]);
    inbox.work(({ key }) => errors.has(key) && fail(errors.get(key)));
    for (const delivery of [dead, gone, retrying, done]) await inbox.add(delivery);
    await reach(inbox, { failed: 2, retrying: 1, done: 1 });
    expect(await inbox.failed({ key: dead.key })).toMatchObject([{ key: dead.key, attempts: 1 }]);
    for (const key of [retrying.key, done.key, "absent", "meta", "wait", "a:b"])
      expect([await inbox.retry(key), await inbox.remove(key), await inbox.failed({ key })]).toEqual([0, false, []]);
    errors.clear();
    expect([await inbox.retry(dead.key), await inbox.remove(gone.key)]).toEqual([1, true]);
    await reach(inbox, { failed: 0, retrying: 1, done: 2 });
  });

  it("records whatever is thrown, and no job sticks", async () => {
    const named = (name) => Object.assign(new Error("borrowed"), { name });
    const thrown = [
      [new Error(`a\0b \ud800 ${SECRET}`), "a\\u0000b \ufffd whsec_\n"],
      ["text", "text"],
      [undefined, "undefined"],
      [null, "null"],
      [{ code: 7 }, '{"code":7}'],
      [named("DelayedError"), "borrowed"],
      [named("UnrecoverableError"), "borrowed"],
      [new Error("bullmq:rateLimitExceeded"), "rateLimitExceeded"],
    ];
    const inbox = open({ retrySeconds: [0] });
    inbox.work(({ key }) => Promise.reject(thrown[key][0]));
    for (const key in thrown) await inbox.add({ ...fake(), key });
    await reach(inbox, { failed: thrown.length, running: 0 });
    for (const { key, error, attempts } of await inbox.failed())
      expect([error, attempts]).toEqual([expect.stringContaining(thrown[key][1]), 2]);
  });

  it("reports failures and dead letters with their stack, at a limited rate, whether or not onResult is set", async () => {
    const warn = spyOnConsole();
    const [logged, told, results] = [open({ retrySeconds: [0] }), open({ retrySeconds: [0.05] }), []];
    logged.work(() => fail());
    told.work(({ attempt }) => attempt === 1 && fail(), { onResult: (result) => results.push(result) });
    const delivery = fake();
    await told.add(delivery);
    for (let i = 0; i < 8; i++) await logged.add(fake());
    await Promise.all([reach(logged, { failed: 8 }), reach(told, { done: 1 })]);
    const kinds = warn.mock.calls.map(([line]) => line.match(/inbox (\w+).*\n +Error: a bug\n +at /)[1]).sort();
    expect(kinds).toEqual([...Array(5).fill("dead_letter"), ...Array(5 + 1).fill("failed")]);
    expect(results).toMatchObject([
      { outcome: "failed", key: delivery.key, attempt: 1, retryInSeconds: 0.05, error: { message: "a bug" } },
      { outcome: "handled", attempt: 2, eventId: delivery.event.event_id },
    ]);
  });

  it("keeps no chat of a finished job, and forgets its key after keepSeconds", async () => {
    const inbox = open({ retrySeconds: [0], keepSeconds: 1 });
    inbox.work(({ event, attempt }) => (attempt === 1 ? fail(new Error(event.data.text)) : event.data.text));
    await replica(inbox.add)(signed());
    await reach(inbox, { done: 1 });
    const [job] = await inbox.queue.getCompleted();
    expect([job.data, job.returnvalue ?? null]).toEqual([{ ...sample.finished, ids: expect.any(String) }, null]);
    expect(JSON.stringify(job)).not.toContain("Deploy started");
    await sleep(1100);
    await inbox.add(fake());
    await expect.poll(() => inbox.queue.getJob(job.id)).toBeUndefined();
  });

  it("writes format 1, and opens it: a waiting job runs, and one whose body was dropped does not", async () => {
    const [written, inbox, handler] = [open(), open(), vi.fn()];
    const { name, id, base64, opts } = sample.job;
    const request = signed({ scheme: "bot", body: sample.text, timestamp: sample.head.timestamp });
    await replica(written.add, { namespace: "acme", toleranceSeconds: 1e10 })(request);
    const stored = await written.queue.getJob(id);
    expect([stored.name, stored.data]).toEqual([name, { ...sample.head, text: sample.text }]);

    await inbox.queue.add(name, { ...sample.head, text: sample.text }, { ...opts, jobId: id });
    await inbox.queue.add(name, { ...sample.head, base64 }, { ...opts, jobId: "k-bytes" });
    await inbox.queue.add(name, sample.finished, { ...opts, jobId: "k-other" });
    inbox.work(handler);
    await reach(inbox, { done: 3 });
    const delivery = { key: sample.head.key, namespace: "acme", id: "evt-1", event: JSON.parse(sample.text) };
    expect(handler.mock.calls).toMatchObject([[delivery], [delivery]]);
  });

  it.each([[{ version: 2 }], [{ hello: 1 }], [{ ...sample.head, text: "{}" }]])(
    "makes a dead letter of the unknown format %j, that says so",
    async (data) => {
      const [inbox, handler] = [open(), vi.fn()];
      inbox.work(handler);
      await inbox.queue.add("other", data, { ...sample.job.opts, jobId: "foreign" });
      await reach(inbox, { failed: 1 });
      const error = expect.stringContaining("unknown format");
      expect([await inbox.failed(), handler.mock.calls]).toMatchObject([
        [{ key: "foreign", delivery: undefined, error }],
        [],
      ]);
      expect(await inbox.remove("foreign")).toBe(true);
    },
  );

  it("refuses a delivery that has no key", async () => {
    const { key, ...fiveFields } = fake();
    await expect(open().add(fiveFields)).rejects.toThrow("has no `key`");
  });

  it("does not run a job again that outlasts its lease", async () => {
    const [inbox, handler] = [open(), vi.fn(() => sleep(3000))];
    for (let i = 0; i < 2; i++) inbox.work(handler, { leaseSeconds: 1 });
    await inbox.add(fake());
    await reach(inbox, { done: 1 });
    expect(handler).toHaveBeenCalledOnce();
  });

  it.each([
    ["stops at its signal", ({ signal }) => sleep(60_000, null, { signal }).catch(() => {}), { failed: 1, done: 0 }],
    ["never ends", () => gate().opened, { failed: 1, done: 0 }],
    ["never reads its signal, and succeeds later", () => sleep(700), { failed: 0, done: 1 }],
  ])("at the time limit, decides for a handler that %s", async (_, work, counts) => {
    const [inbox, handler, results] = [open({ retrySeconds: [] }), vi.fn(work), []];
    inbox.work(handler, { maxHandlerSeconds: 0.1, onResult: (result) => results.push(result) });
    await inbox.add(fake());
    await reach(inbox, counts);
    // A result is reported after the move.
    await expect.poll(() => results).toMatchObject([{ error: { name: "TimeoutError" } }]);
    expect(handler).toHaveBeenCalledOnce();
  });

  it("waits in close() for a running job and its report, takes no other, and then answers 503", async () => {
    const [inbox, started, reported] = [open(), gate(), vi.fn()];
    inbox.work(() => started.open() ?? sleep(300), { concurrency: 1, onResult: () => sleep(100).then(reported) });
    for (let i = 0; i < 2; i++) await inbox.add(fake());
    await started.opened;
    await inbox.close();
    expect([await open({ name: inbox.queue.name }).counts(), reported.mock.calls.length]).toMatchObject([
      { done: 1, waiting: 1 },
      1,
    ]);
    expect(await replica(inbox.add)(signed())).toBe(503);
  });
});
