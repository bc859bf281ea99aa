import { memoryStore, PermanentError } from "@partyflow-webhooks/core";
import { describe, expect, it, vi } from "vitest";
import { brief, targets } from "../support/adapters.js";
import { spyOnConsole } from "../support/console.js";
import { event, gate, SCHEMES, signed, withHeaders } from "../support/requests.js";
import { sendRaw } from "../support/sockets.js";

const fail = (error = new Error("database is down")) => {
  throw error;
};

/** The sender leaves while the handler waits at a gate. */
async function hangUp(app, request) {
  const { socket } = await sendRaw(app.url, request);
  await expect.poll(() => app.runs.length).toBe(1);
  socket.destroy();
  await expect.poll(app.connections).toBe(0);
}

describe.each(targets)("$name", ({ serve, mode, tenantOf }) => {
  it("runs a delivery of each scheme once", async () => {
    const app = await serve({ scheme: SCHEMES });
    for (const request of SCHEMES.map((scheme) => signed({ scheme }))) {
      expect(brief(await app.send(request))).toBe("200");
      expect((await app.send(request)).body).toEqual({ ok: true, duplicate: true });
    }
    expect(app.runs).toHaveLength(4);
  });

  it("runs the retry of a delivery whose handler threw", async () => {
    const app = await serve({}, (_, run) => (run === 1 ? fail() : undefined));
    const request = signed();
    const answers = [await app.send(request), await app.send(request), await app.send(request)];
    expect(answers.map(brief)).toEqual([mode === "route" ? "500" : "500 handler_failed", "200", "200 duplicate"]);
    expect(app.results.map(({ outcome }) => outcome)).toEqual(["failed", "handled", "duplicate"]);
  });

  if (mode === "route") {
    it("releases a delivery whose route ends with anything but 2xx", async () => {
      const statuses = [429, 500, 400, 404, 302, 204];
      const app = await serve({}, (_, run) => statuses[run - 1]);
      const request = signed();
      for (const _ of statuses) await app.send(request);
      expect([brief(await app.send(request)), app.runs.length]).toEqual(["200 duplicate", 6]);
    });
  } else {
    it("answers 500 to anything thrown, and gives it to onResult alone", async () => {
      const thrown = [Object.assign(new Error("private"), { status: 409 }), "private", null];
      const app = await serve({}, (_, run) => fail(thrown[run - 1]));
      for (const error of thrown) {
        const answer = await app.send(signed());
        expect(answer.body).toEqual({ ok: false, error: "handler_failed", message: "handler failed" });
        expect([answer.status, app.results.at(-1).error]).toEqual([500, error]);
      }
    });

    it("answers 422 to a PermanentError, and does not mark the delivery done", async () => {
      const error = new PermanentError("no such ticket");
      const app = await serve({}, (_, run) => (run === 1 ? fail(error) : undefined));
      const request = signed();
      expect([brief(await app.send(request)), app.results[0].error]).toEqual(["422 handler_failed", error]);
      expect(brief(await app.send(request))).toBe("200");
    });

    it("gives the handler the framework's request", async () => {
      const tenants = [];
      const app = await serve({ handler: (_, request) => tenants.push(tenantOf(request)) });
      expect([(await app.send(signed(), { tenant: "b" })).body, tenants]).toEqual([{ ok: true }, ["b"]]);
    });
  }

  it("runs one of 30 copies, and lets the others retry", async () => {
    const { open, opened } = gate();
    const app = await serve({}, () => opened);
    const request = signed();
    const answers = Promise.all(Array.from({ length: 30 }, () => app.send(request)));
    await expect.poll(() => app.results.length).toBe(29);
    open();
    expect((await answers).map(brief).sort()).toEqual(["200", ...Array(29).fill("503 in_progress")]);
    expect([brief(await app.send(request)), app.runs.length]).toEqual(["200 duplicate", 1]);
  });

  it.each([
    ["succeeds", () => {}, "200 duplicate", 1],
    ["fails", fail, "200", 2],
  ])("settles a handler that %s after the sender hung up", async (_, finish, retry, runs) => {
    const { open, opened } = gate();
    const app = await serve({}, (_, run) => (run === 1 ? opened.then(finish) : undefined));
    const request = signed();
    await hangUp(app, request);
    expect(brief(await app.send(request))).toBe("503 in_progress");
    open();
    await expect.poll(() => app.results.length).toBe(2);
    expect([brief(await app.send(request)), app.runs.length]).toEqual([retry, runs]);
  });

  it("gives a key, the namespace, and a signal that a hang-up does not abort", async () => {
    const { open, opened } = gate();
    const app = await serve({ namespace: "acme" }, () => opened);
    const request = signed();
    await hangUp(app, request);
    const [{ key, namespace, signal }] = app.runs;
    expect([key, namespace, signal.aborted]).toEqual([`4:acme:digest:${request.digest.slice(0, 32)}`, "acme", false]);
    open();
  });

  it("drains a handler whose sender has hung up", async () => {
    const { open, opened } = gate();
    const app = await serve({}, () => opened);
    await hangUp(app, signed());
    const settledByThen = app.drain().then(() => app.results.map(({ outcome }) => outcome));
    setTimeout(open, 50);
    expect(await settledByThen).toEqual(["handled"]);
  });

  it("does not run twice when a handler outlasts its lease", async () => {
    const { open, opened } = gate();
    const store = memoryStore();
    const renew = vi.spyOn(store, "renew");
    const app = await serve({ store, leaseSeconds: 0.15 }, () => opened);
    const request = signed();
    await hangUp(app, request);
    await expect.poll(() => renew.mock.calls.length).toBeGreaterThan(10);
    expect([brief(await app.send(request)), app.runs.length]).toEqual(["503 in_progress", 1]);
    open();
  });

  it("lets a retry run once a handler has passed maxHandlerSeconds", async () => {
    const app = await serve({ leaseSeconds: 0.05, maxHandlerSeconds: 0.1 }, (_, run) =>
      run === 1 ? gate().opened : undefined,
    );
    const request = signed();
    await hangUp(app, request);
    await expect.poll(() => app.results[0]?.hint).toMatch(/maxHandlerSeconds/);
    expect([brief(await app.send(request)), app.runs.length]).toEqual(["200", 2]);
  });

  it("does not run a finished delivery under a new id, or in upper case", async () => {
    const app = await serve({ scheme: ["outgoing", "native"] });
    for (const request of [signed(), signed({ scheme: "native" })]) {
      await app.send(request);
      const renamed = withHeaders(request, { "x-partyflow-delivery-id": "new" });
      const upper = withHeaders(renamed, {
        "x-partyflow-signature": `sha256=${request.digest.toUpperCase()}`,
      });
      for (const replay of [renamed, upper]) expect(brief(await app.send(replay))).toBe("200 duplicate");
    }
    expect(app.runs).toHaveLength(2);
  });

  it("knows a retry that was signed anew by its id", async () => {
    const app = await serve();
    const body = event();
    for (const scheme of ["outgoing", "bot"]) {
      await app.send(signed({ scheme, body, id: "same", age: 60 }));
      expect(brief(await app.send(signed({ scheme, body, id: "same" })))).toBe("200 duplicate");
    }
    expect(app.runs).toHaveLength(2);
  });

  it("still runs a delivery that was first replayed under a finished id", async () => {
    const app = await serve();
    await app.send(signed({ id: "finished" }));
    const genuine = signed();
    expect(brief(await app.send(withHeaders(genuine, { "x-partyflow-delivery-id": "finished" })))).toBe(
      "200 duplicate",
    );
    expect(brief(await app.send(genuine))).toBe("200");
  });

  it("keeps two bots apart by their secrets, or by namespace", async () => {
    const body = event();
    const second = async (options, tenant) => {
      const app = await serve({ secret: ["one", "two"], ...options });
      await app.send(signed({ scheme: "bot", body, secret: "one" }));
      return brief(await app.send(signed({ scheme: "bot", body, secret: "two" }), { tenant }));
    };
    expect(await second({})).toBe("200");
    expect(await second({ namespace: "bot" })).toBe("200 duplicate");
    expect(await second({ namespace: tenantOf }, "a")).toBe("200 duplicate");
    expect(await second({ namespace: tenantOf }, "b")).toBe("200");
  });

  it("merges two subscriptions by dedupeKey", async () => {
    const app = await serve({
      secret: ["one", "two"],
      namespace: "all",
      dedupeKey: ({ event }) => event.event_id,
    });
    const body = event();
    await app.send(signed({ body, secret: "one" }));
    expect(brief(await app.send(signed({ body, secret: "two" })))).toBe("200 duplicate");
    expect(app.runs.map(({ id }) => id)).toEqual([body.event_id]);
  });

  it("takes a store from a function, or none at all", async () => {
    const stores = { a: memoryStore(), b: memoryStore() };
    const request = signed();
    const byTenant = await serve({ store: (req) => stores[tenantOf(req)] });
    for (const tenant of ["a", "b", "a"]) await byTenant.send(request, { tenant });
    const none = await serve({ store: false });
    for (let i = 0; i < 3; i++) await none.send(request);
    expect([byTenant.runs.length, none.runs.length]).toEqual([2, 3]);
  });

  it("answers 503 and runs nothing when the store fails", async () => {
    for (const store of [{ ...memoryStore(), claim: async () => fail() }, () => fail(), () => undefined]) {
      const app = await serve({ store });
      expect([brief(await app.send(signed())), app.runs]).toEqual(["503 store_unavailable", []]);
    }
  });

  it("reports a settle that fails, and keeps the answer", async () => {
    const error = new Error("disk full");
    const app = await serve({ leaseSeconds: 0.2, store: { ...memoryStore(), complete: async () => fail(error) } });
    expect(brief(await app.send(signed()))).toBe("200");
    await expect
      .poll(() => app.results)
      .toMatchObject([{ outcome: "handled", status: 200, code: "store_unavailable", error }]);
  });

  it("calls onResult once, after the settle, with the request", async () => {
    const store = memoryStore();
    const complete = vi.spyOn(store, "complete");
    const calls = [];
    const app = await serve({
      store,
      namespace: "acme",
      onResult: (result, request) => calls.push([result, tenantOf(request), complete.mock.calls.length]),
    });
    await app.send(signed({ id: "d-1", body: event({ event_id: "e-1" }) }));
    const names = { namespace: "acme", key: expect.stringMatching(/^4:acme:digest:[\da-f]{32}$/) };
    const ids = { scheme: "outgoing", deliveryId: "d-1", eventId: "e-1", eventType: "MESSAGE_CREATED", ...names };
    expect(calls).toEqual([
      [{ outcome: "handled", status: 200, path: "/hook/a", ...ids, durationMs: expect.any(Number) }, "a", 2],
    ]);
  });

  it("keeps the answer when onResult throws or rejects", async () => {
    const warn = spyOnConsole();
    for (const onResult of [() => fail(), async () => fail()]) {
      const app = await serve({ onResult });
      const request = signed();
      const answers = [await app.send(request), await app.send(request), await app.send(signed({ secret: "x" }))];
      expect(answers.map(brief)).toEqual(["200", "200 duplicate", "401 invalid_signature"]);
    }
    expect(warn).toHaveBeenCalledWith(expect.stringContaining("onResult threw"));
  });

  it("throws on a bad option at construction", async () => {
    for (const [option, message] of [
      [{ maxBodyBytes: "1mb" }, '`maxBodyBytes` must be a positive number of bytes, but it is the string "1mb"'],
      [{ scheme: "github" }, '`scheme` must be "outgoing"'],
      [{ stroe: false }, "unknown option `stroe`. Did you mean `store`?"],
    ]) {
      await expect(serve(option)).rejects.toThrow(message);
    }
  });
});
