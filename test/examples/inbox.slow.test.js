import { readFileSync } from "node:fs";
import { createInbox } from "@partyflow-webhooks/inbox";
import { describe, expect, it, onTestFinished } from "vitest";
import { programs, root } from "../support/programs.js";
import { event, signed } from "../support/requests.js";
import { startRedis } from "../support/servers.js";
import { startScript, startServer } from "./examples.js";

describe.skipIf(!programs.redis)("the inbox", () => {
  async function withRedis() {
    const redis = await startRedis("--appendonly", "yes");
    onTestFinished(redis.stop);
    return { PARTYFLOW_INBOX_URL: redis.url, WORK_SECONDS: "1" };
  }
  const failing = () => signed({ body: event({ data: { text: "fail" } }) });

  it("example takes a delivery, finishes it during a shutdown, and shows it on the board", async () => {
    const env = await withRedis();
    const [receiver, board] = await Promise.all([startServer("inbox/receiver", env), startServer("inbox/board", env)]);
    expect([await receiver.send(failing()), await receiver.send(signed({ scheme: "bot" }))]).toEqual(["200", "200"]);

    const worker = startScript("inbox/worker", env);
    await worker.waitFor(/Started/);
    const { code, stdout, stderr } = await worker.stop("SIGTERM");
    expect([code, stdout, stderr]).toEqual([
      0,
      expect.stringContaining("Finished"),
      expect.stringContaining("dead_letter"),
    ]);

    const { queues } = await (await fetch(`${board.url}/api/queues`)).json();
    expect(queues).toMatchObject([{ name: "example", counts: { completed: 1, failed: 1 } }]);
    expect([(await receiver.stop("SIGTERM")).code, (await board.stop("SIGTERM")).code]).toEqual([0, 0]);
  });

  it("is watched by the monitoring example, with every series that the alert rules use", async () => {
    const { send, url } = await startServer("monitoring/server", await withRedis());
    const metrics = async () => (await fetch(new URL("/metrics", url))).text();
    expect(await send(failing())).toBe("200");
    await expect.poll(metrics, { interval: 100 }).toContain('partyflow_inbox_jobs{state="retrying"} 1');
    const text = await metrics();
    expect(text).toContain('partyflow_inbox_jobs{state="failed"} 0');
    expect(text).toContain("partyflow_inbox_oldest_job_seconds 0");
    const used = readFileSync(`${root}/examples/monitoring/alerts.yml`, "utf8").match(/partyflow_inbox_\w+/g);
    expect(used.filter((name) => !text.includes(name))).toEqual([]);
  });

  it("shows the age of a job that waits behind a pause, in the monitoring example", async () => {
    const env = await withRedis();
    const { send, url } = await startServer("monitoring/server", env);
    const inbox = createInbox({ name: "example", url: env.PARTYFLOW_INBOX_URL });
    onTestFinished(inbox.close);
    await inbox.pause({ namespace: "default" });
    expect(await send(signed())).toBe("200");
    const metrics = async () => (await fetch(new URL("/metrics", url))).text();
    await expect.poll(metrics, { interval: 100 }).toMatch(/^partyflow_inbox_oldest_job_seconds [1-9]/m);
  });
});
