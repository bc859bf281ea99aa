import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { brief, targets } from "../support/adapters.js";
import { event, signed } from "../support/requests.js";
import { sendHead, sendRaw } from "../support/sockets.js";

const ofSize = (bytes) => JSON.stringify(event()).padEnd(bytes);

describe.each(targets)("$name", ({ name, serve, mode }) => {
  it("parses a character that is split across two chunks", async () => {
    const app = await serve();
    for (const [text, offset] of [
      ["Я", 1],
      ["🎉", 2],
    ]) {
      const { headers, body } = signed({ body: event({ data: { text } }) });
      const { socket, status, writeChunk } = await sendHead(app.url, {
        ...headers,
        "transfer-encoding": "chunked",
      });
      const split = body.indexOf(text) + offset;
      writeChunk(body.subarray(0, split));
      await sleep(10);
      writeChunk(body.subarray(split));
      socket.write("0\r\n\r\n");
      expect([await status, app.runs.at(-1).event.data.text]).toEqual([200, text]);
    }
  });

  it("verifies escapes, indentation, CRLF and a BOM as sent", async () => {
    const app = await serve();
    const sent = event({ data: { text: "a < b" } });
    const json = JSON.stringify(sent);
    for (const body of [json.replace("<", "\\u003c"), JSON.stringify(sent, null, 4), `${json}\r\n`, `\ufeff${json}`]) {
      expect(brief(await app.send(signed({ body })))).toBe("200");
      expect(app.runs.at(-1).event).toEqual(sent);
      expect(Buffer.from(app.runs.at(-1).rawBody)).toEqual(Buffer.from(body));
      if (mode === "route") expect(app.bodies.at(-1)).toEqual(sent);
    }
  });

  it("takes any content type, or none, and headers in any case", async () => {
    const app = await serve();
    for (const type of [
      "application/json; charset=utf-8",
      "Application/JSON",
      "text/plain",
      "nonsense",
      "",
      undefined,
    ]) {
      const { headers, body } = signed({ headers: { "content-type": type, "content-encoding": "Identity" } });
      const upper = Object.fromEntries(Object.entries(headers).map(([name, value]) => [name.toUpperCase(), value]));
      // Fastify refuses a Content-Type that is not a media type, before it asks any parser.
      const isRefused = name.startsWith("Fastify") && ["nonsense", ""].includes(type);
      expect(await (await sendRaw(app.url, { headers: upper, body })).status).toBe(isRefused ? 500 : 200);
    }
    expect(app.runs).toHaveLength(name.startsWith("Fastify") ? 4 : 6);
  });

  it("accepts a 2 MB event, and up to 5 MiB by default", async () => {
    const app = await serve();
    const text = "я".repeat(1_000_000);
    expect(brief(await app.send(signed({ body: event({ data: { text } }) })))).toBe("200");
    expect(app.runs[0].event.data.text === text).toBe(true);
    expect(brief(await app.send(signed({ body: ofSize(5 * 2 ** 20) })))).toBe("200");
    expect(await (await sendHead(app.url, { ...signed().headers, "content-length": 5 * 2 ** 20 + 1 })).status).toBe(
      413,
    );
  });

  it("answers 413 one byte over the limit, without waiting for the rest", async () => {
    const app = await serve({ maxBodyBytes: 1000 });
    expect(brief(await app.send(signed({ body: ofSize(1000) })))).toBe("200");
    expect(brief(await app.send(signed({ body: ofSize(1001) })))).toBe("413 body_too_large");
    for (const size of [1000, 1001]) {
      const { headers, body } = signed({ body: ofSize(size) });
      const { socket, status, writeChunk } = await sendHead(app.url, {
        ...headers,
        "transfer-encoding": "chunked",
      });
      writeChunk(body);
      if (size === 1000) socket.write("0\r\n\r\n");
      expect(await status).toBe(size === 1000 ? 200 : 413);
    }
    expect(app.runs).toHaveLength(2);
  });

  it("refuses bad headers before the body arrives", async () => {
    const app = await serve();
    expect(await (await sendHead(app.url, { ...signed({ age: 90_000 }).headers, "content-length": 500 })).status).toBe(
      401,
    );
  });

  it("answers 415 to a gzipped body", async () => {
    const app = await serve();
    const request = signed({ headers: { "content-encoding": "gzip" } });
    expect(brief(await app.send({ ...request, body: gzipSync(request.body) }))).toBe("415 unsupported_encoding");
  });

  it("neither runs nor claims an upload that stops halfway", async () => {
    const app = await serve();
    const request = signed();
    const { socket } = await sendHead(app.url, { ...request.headers, "content-length": request.body.length });
    socket.end(request.body.subarray(0, 50));
    await expect.poll(() => app.results).toMatchObject([{ outcome: "refused", code: "body_incomplete" }]);
    expect(app.runs).toEqual([]);
    expect(brief(await app.send(request))).toBe("200");
  });

  it("passes on whatever has an envelope, whatever the event header says", async () => {
    const app = await serve();
    const bodies = [{ event_type: "POLL_CLOSED" }, { extra: [1] }, { schema_version: 2 }, { data: null }].map(event);
    bodies.push({ event_id: "e", event_type: "t" });
    for (const body of bodies) await app.send(signed({ body, headers: { "x-partyflow-event": "MESSAGE_DELETED" } }));
    expect(app.runs.map((delivery) => delivery.event)).toEqual(bodies);
  });

  it("answers 400 to a signed body that is no payload", async () => {
    const app = await serve({ scheme: ["outgoing", "slack"] });
    for (const body of ["", "{", "null", "[]", '"a=b"', "plain text", "payload=%5B%5D"]) {
      for (const scheme of ["outgoing", "slack"])
        expect(brief(await app.send(signed({ scheme, body })))).toBe("400 invalid_payload");
    }
    for (const body of [{}, event({ event_id: 1 }), event({ event_type: null })]) {
      expect(brief(await app.send(signed({ body })))).toBe("400 invalid_payload");
    }
    expect(app.runs).toEqual([]);
  });

  it("answers 400 to an unusable delivery id, and reports none of it", async () => {
    const app = await serve();
    for (const id of [undefined, "", "x".repeat(201), "a\tb", "a\u009bb"]) {
      expect(await (await sendRaw(app.url, signed({ headers: { "x-partyflow-delivery-id": id } }))).status).toBe(400);
    }
    for (const event_id of ["", "x".repeat(201), "a\nb", "\u001b[2J", "\0"]) {
      expect(brief(await app.send(signed({ scheme: "bot", body: event({ event_id }) })))).toBe(
        "400 missing_delivery_id",
      );
    }
    expect(app.results.map(({ code, deliveryId }) => [code, deliveryId])).toEqual(
      Array(10).fill(["missing_delivery_id", undefined]),
    );
    expect(brief(await app.send(signed({ id: "x".repeat(200) })))).toBe("200");
  });

  it("gives an incoming request an envelope, from JSON, a form or its payload", async () => {
    const app = await serve({ scheme: ["native", "slack"], toleranceSeconds: 1e9 });
    for (const [scheme, body, data] of [
      ["native", '{"text":"a=b"}', { text: "a=b" }],
      ["slack", "text=%D0%AF+b&to=1&to=2&to=3&constructor=c", { text: "Я b", to: ["1", "2", "3"], constructor: "c" }],
      ["slack", "payload=%7B%22text%22%3A%22two+words%22%7D", { text: "two words" }],
    ]) {
      const request = signed({ scheme, body, timestamp: 1744934400 });
      expect(brief(await app.send(request))).toBe("200");
      expect(app.runs.at(-1).event).toEqual({
        event_id: request.digest,
        event_type: "INCOMING",
        space_id: "",
        conversation_id: "",
        thread_id: "",
        actor_user_id: "",
        occurred_at: "2025-04-18T00:00:00.000Z",
        schema_version: 1,
        data,
      });
      if (mode === "route") expect(app.bodies.at(-1)).toEqual(data);
    }
  });
});
