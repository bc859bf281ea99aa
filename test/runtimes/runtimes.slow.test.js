import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { start } from "../support/processes.js";
import { programs } from "../support/programs.js";
import { event, post, signed, withHeaders } from "../support/requests.js";
import { freePort, sendHead } from "../support/sockets.js";
import known from "../support/vectors.json";
import { startWorker } from "../support/workerd.js";

const { secret } = known;
const env = { PARTYFLOW_SIGNING_SECRET: secret, DENO_NO_UPDATE_CHECK: "1" };

const inProcess = (program, ...args) =>
  program &&
  (async () => {
    const server = start(program, [...args, "runtimes/serve.js"], { env });
    return { url: (await server.waitFor(/http:\S+:\d+/))[0], stop: () => server.stop("SIGTERM") };
  });
const inWorkerd = (compatibilityFlags) => () => startWorker("runtimes/app.js", { compatibilityFlags, bindings: env });

const runtimes = {
  workerd: inWorkerd([]),
  "workerd with nodejs_compat": inWorkerd(["nodejs_compat"]),
  Bun: inProcess(programs.bun),
  Deno: inProcess(programs.deno, "run", "--allow-net=127.0.0.1", "--allow-env", "--allow-read", "--no-lock"),
  [`Node ${process.versions.node}`]: inProcess(process.execPath),
  "Node 24": inProcess(programs.node24),
};

for (const [name, launch] of Object.entries(runtimes)) {
  describe.skipIf(!launch)(name, () => {
    const isWorkerd = name.startsWith("workerd");
    let server;
    beforeAll(async () => {
      server = await launch();
    });
    afterAll(() => server?.stop());
    const get = async (path) => (await fetch(server.url + path)).text();
    const steps = async () => JSON.parse(await get("/steps"));

    it("takes HMAC from node:crypto where there is one", async () => {
      expect(await get("/engine")).toBe(name === "workerd" ? "WebCrypto" : "node:crypto");
    });

    if (!isWorkerd)
      it("lets the sender tell a connection that was never made", async () => {
        expect(await get(`/send?to=http://127.0.0.1:${await freePort()}/token`)).toBe("connection_failed");
      });

    it("lets a Hono route read the request again", async () => {
      const request = signed({ secret, headers: { "x-mine": "kept" } });
      expect(await (await post(`${server.url}/again?q=1`, request)).text()).toBe(`kept 1 ${isWorkerd} ${request.body}`);
    });

    if (name === "Bun")
      it("keeps the request by which Bun knows its connection", async () => {
        expect(await (await post(`${server.url}/address`, signed({ secret }))).text()).toBe("127.0.0.1");
      });

    describe.each(["/hono", "/fetch"])("%s", (path) => {
      const send = async (request) => {
        const answer = await post(server.url + path, request);
        return `${answer.status}${(await answer.text()).includes("duplicate") ? " duplicate" : ""}`;
      };

      it("accepts the known answers, and refuses them with a changed body", async () => {
        const seen = new Set();
        for (const { scheme, body, signature } of known.vectors) {
          const request = signed({ scheme, body, secret, timestamp: known.timestamp });
          expect(Object.values(request.headers)).toContain(signature);
          expect(await send({ ...request, body: `${body} ` })).toBe("401");
          expect(await send(request)).toBe(scheme === "bot" && seen.has(scheme) ? "200 duplicate" : "200");
          // The bot's vectors share one event_id.
          seen.add(scheme);
        }
      });

      it("runs a delivery, its retry after a failure, and no duplicate", async () => {
        await steps();
        const request = signed({ secret, body: event({ data: "Я".repeat(100_000) }) });
        const answers = [await send(withHeaders(request, { "x-fail": "1" })), await send(request), await send(request)];
        expect(answers).toEqual(["500", "200", "200 duplicate"]);
        expect((await steps()).filter((step) => step === "handler")).toHaveLength(2);
      });

      it("reads a chunked body", async () => {
        const { headers, body } = signed({ secret });
        const { socket, status, writeChunk } = await sendHead(server.url + path, {
          ...headers,
          "transfer-encoding": "chunked",
        });
        for (const part of [body.subarray(0, 9), body.subarray(9), Buffer.alloc(0)]) writeChunk(part);
        expect(await status).toBe(200);
        socket.destroy();
      });

      if (isWorkerd)
        it("hands handler and settle to waitUntil before they run", async () => {
          await steps();
          await send(signed({ secret }));
          expect((await steps()).slice(0, 4)).toEqual(["waitUntil", "handler", "settle", "settle"]);
        });
    });

    if (isWorkerd)
      it("warns once for each memory store that the host runs many instances", async () => {
        await expect.poll(() => server.log().match(/many instances/g)?.length).toBe(3);
      });
  });
}
