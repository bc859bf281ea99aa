import { expect, onTestFinished } from "vitest";
import { post, SECRET } from "../../support/requests.js";
import { startWorker } from "../../support/workerd.js";

export async function setUpCloudflare({ r2Buckets = ["BODIES"], bindings } = {}) {
  const consumer = { maxBatchTimeout: 0.2, maxRetries: 6, deadLetterQueue: "dead" };
  const { url, stop } = await startWorker("inbox/cloudflare/worker.js", {
    bindings: { PARTYFLOW_SIGNING_SECRET: SECRET, ...bindings },
    d1Databases: ["DB"],
    r2Buckets,
    queueProducers: { JOBS: "jobs", SLOWER: "slower", DEAD: "dead" },
    queueConsumers: { jobs: consumer, slower: { ...consumer, maxBatchTimeout: 1.5 }, dead: { maxBatchTimeout: 0 } },
  });
  onTestFinished(stop);
  const seen = async () => (await fetch(`${url}/seen`)).json();
  return {
    seen,
    reach: (expected) => expect.poll(seen, { interval: 50 }).toMatchObject(expected),
    send: async (request, path = "/fetch") => (await post(url + path, request)).status,
    enqueue: (job) => post(`${url}/raw`, { body: JSON.stringify(job) }),
  };
}
