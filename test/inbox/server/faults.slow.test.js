// Each fault of each server, as a receiver, a busy worker, an idle worker and close() meet it, all at the same time.
import { setTimeout as sleep } from "node:timers/promises";
import { createInbox } from "@partyflow-webhooks/inbox";
import { describe, it } from "vitest";
import { startPair } from "../../support/failover.js";
import { programs } from "../../support/programs.js";
import { event, signed } from "../../support/requests.js";
import { redisCall, sql } from "../../support/servers.js";
import { replica, spawnWorker, store } from "../inboxes.js";

/** The promise is 20 s. */
const RECOVERY = { timeout: 20_000, interval: 200 };

const admit = (isAdmitted) => ({
  redis: ({ primary }) => redisCall(primary.url, "ACL", "SETUSER", "app", isAdmitted ? "on" : "off"),
  postgres: ({ primary }) => sql(primary.url, `ALTER ROLE app ${isAdmitted ? "LOGIN" : "NOLOGIN"}`),
});
const setMode = (mode) => (pair) => Object.assign(pair.proxy, { mode });

const faults = {
  "fails over, and the old primary stays up as a replica": {
    begin: (pair) => pair.swap(),
    end: (pair) => pair.redirect(),
    cause: /read-only/,
  },
  "has its connections go silent, while new ones work": {
    begin: ({ proxy }) => proxy.silence(),
    end() {},
    cause: /does not respond/,
  },
  "is silent to new connections too": {
    begin: (pair) => setMode("swallow")(pair).silence(),
    end: setMode("pass"),
    cause: /does not respond/,
  },
  "is down behind a proxy that resets connections": {
    begin: (pair) => setMode("reset")(pair).reset(),
    end: setMode("pass"),
    cause: /connection was cut/,
  },
  "crashes, and restarts": {
    begin: ({ primary }) => primary.crash(),
    end: ({ primary }) => primary.boot(),
    cause: /connection was cut|does not respond/,
  },
  "shuts the user out": {
    begin: (pair, backend) => admit(false)[backend](pair).then(pair.proxy.reset),
    end: (pair, backend) => admit(true)[backend](pair),
    cause: /refused the user name|does not admit this role/,
    needsUser: true,
  },
};

async function addUser({ primary, url }, backend) {
  if (backend === "redis") await redisCall(primary.url, "ACL", "SETUSER", "app", "on", ">pw", "~*", "+@all");
  else await sql(primary.url, "CREATE ROLE app SUPERUSER LOGIN");
  return url.replace(/\/\/(postgres@)?/, "//app:pw@");
}

describe.each(["redis", "postgres"].filter((backend) => programs[backend]))("when %s", (backend) => {
  it.concurrent.for(Object.keys(faults))("%s", { timeout: 150_000 }, async (name, { expect, onTestFinished }) => {
    const { begin, end, cause, needsUser } = faults[name];
    const pair = await startPair(backend, ...(backend === "redis" ? ["--appendonly", "yes"] : []));
    onTestFinished(pair.stop);
    const url = needsUser ? await addUser(pair, backend) : pair.url;
    const roles = {};
    for (const role of ["busy", "idle", "closing"]) {
      const inbox = createInbox({ url, name: role, retrySeconds: [3600] });
      const worker = spawnWorker({ url, name: role, retrySeconds: [3600], heedsSignal: false });
      onTestFinished(() => Promise.all([inbox.close(), worker.stop()]));
      await inbox.queue.waitUntilReady();
      // A pending retry, which must not make a worker sleep through the recovery.
      await store(inbox, { event_id: "fails", data: "fail" });
      await expect.poll(inbox.counts, { timeout: 40_000 }).toMatchObject({ retrying: 1 });
      roles[role] = { inbox, worker };
    }
    const { busy, idle, closing } = roles;
    await Promise.all([busy, closing].map(({ inbox }) => store(inbox, { event_id: "running", data: 3000 })));
    await Promise.all([busy, closing].map(({ worker }) => worker.waitFor(/started running/)));

    await begin(pair, backend);
    const send = replica(idle.inbox.add);
    const request = signed({ body: event({ event_id: "during", data: 1 }) });
    const closed = closing.worker.stop("SIGTERM");
    expect(await send(request)).toBe(503);
    // The first call can meet the end of the old connection, and the second meets the fault itself.
    if (!name.includes("while new ones work")) expect(await sleep(1200).then(() => send(request))).toBe(503);
    expect(send.results.at(-1)).toMatchObject({ code: "store_unavailable", hint: expect.stringMatching(cause) });
    await busy.worker.waitFor(/finished running/);
    expect((await closed).code).toBe(0);

    await end(pair, backend);
    const isRecovered = async () => ({
      status: await send(request),
      idle: idle.worker.seen.stdout.match(/finished during/g)?.length,
      busy: await busy.inbox.counts().catch(() => ({})),
    });
    await expect.poll(isRecovered, RECOVERY).toMatchObject({ status: 200, idle: 1, busy: { done: 1, retrying: 1 } });
    expect(busy.worker.seen.stdout.match(/started running/g)).toHaveLength(1);

    const heir = spawnWorker({ url, name: "closing" });
    onTestFinished(() => heir.stop());
    await expect.poll(() => closing.inbox.counts().catch(() => ({})), RECOVERY).toMatchObject({ done: 1, failed: 0 });
  });
});
