// The inbox, its last release, and what a team would write on plain BullMQ or on groupmq, in one shape.
import { createInbox } from "@partyflow-webhooks/inbox";
import { createPostgresBackend, Queue, Worker } from "bullmq";
import { importReleased } from "../support/released.js";
import { silentLogger as logger } from "./measure.js";

async function ready(inbox) {
  await inbox.queue.waitUntilReady();
  return inbox;
}

export const queues = {
  inbox: (url, name, options) => ready(createInbox({ url, name, logger, ...options })),

  releasedInbox: async (url, name, options) =>
    ready((await importReleased("inbox/index")).createInbox({ url, name, logger, ...options })),

  async groupmq(url, namespace) {
    const [groupmq, { Redis }] = await Promise.all([import("groupmq"), import("ioredis")]);
    const redis = new Redis(url, { maxRetriesPerRequest: null });
    const queue = new groupmq.Queue({ redis, namespace, keepCompleted: 100_000 });
    let worker;
    return {
      add: ({ id, event }) =>
        queue.add({ groupId: event.conversation_id, jobId: id, orderMs: Date.now(), data: { id, event } }),
      work(handler, { concurrency }) {
        worker = new groupmq.Worker({ queue, concurrency, handler: async (job) => handler(job.data) });
        worker.run();
      },
      async close() {
        await worker?.close();
        await queue.close();
        redis.disconnect();
      },
    };
  },

  async bullmq(url, name, { dropsBody } = {}) {
    const isRedis = url.startsWith("redis");
    const connection = isRedis ? { url } : { connectionString: url, migrate: true };
    const backend = isRedis ? undefined : createPostgresBackend;
    const queue = new Queue(name, { connection }, backend);
    await queue.waitUntilReady();
    const options = { attempts: 5, backoff: { type: "exponential", delay: 5000 }, removeOnComplete: { age: 90_000 } };
    let worker;
    return {
      queue,
      add: ({ id, event }) => queue.add("event", { id, event }, { ...options, jobId: `delivery-${id}` }),
      work(handler, { concurrency }) {
        worker = new Worker(
          name,
          async (job) => {
            handler(job.data);
            if (dropsBody) await job.updateData({});
          },
          { connection, concurrency },
          backend,
        );
      },
      close: () => Promise.all([worker?.close(), queue.close()]),
    };
  },
};
