// Makes dead letters, and then finds them by namespace, retries them and erases them, once each.
import assert from "node:assert/strict";
import { PermanentError } from "@partyflow-webhooks/core";
import { backends, deliveryOf, fill, heapMb, workOff } from "./inbox-servers.js";
import { bodyOf, table } from "./measure.js";
import { queues } from "./queues.js";

/** Its time, and the most that it has added to the heap after a collection, of ten looks. */
async function measure(count, command) {
  const [base, start] = [heapMb(), performance.now()];
  let [most, nextLook] = [0, 0];
  const done = await command((sofar) => {
    if (sofar < nextLook) return;
    most = Math.max(most, heapMb() - base);
    nextLook += count / 10;
  });
  assert.equal(done, count);
  return `${((performance.now() - start) / 1000).toFixed(1)} s, ${most.toFixed(1)} MB`;
}

async function rowOf(backend, count, bytes) {
  const { url, stop } = await backends[backend]();
  const [inbox, worker] = [await queues.inbox(url, "b"), await queues.inbox(url, "b")];
  await fill(inbox, count, deliveryOf(bodyOf(bytes)), bytes > 1000 ? 2 : 50);
  const error = new PermanentError("no");
  await workOff(worker, count, () => Promise.reject(error)).finally(worker.close);
  const selection = { namespace: "test" };
  const row = {
    backend,
    jobs: `${count} of ${bytes / 1000} kB`,
    find: await measure(count, async (look) => {
      let found = 0;
      for await (const _ of inbox.find(selection)) look(++found);
      return found;
    }),
    retry: await measure(count, (onProgress) => inbox.retry(undefined, { onProgress })),
    erase: await measure(count, async (onProgress) => (await inbox.erase(selection, { onProgress })).erased),
  };
  await inbox.close().then(stop);
  return row;
}

const rows = [];
for (const backend in backends) {
  for (const [count, bytes] of [
    [10_000, 1000],
    [200, 2_000_000],
  ])
    rows.push(await rowOf(backend, count, bytes));
}
table("The operator's commands: the time, and the added heap", rows);
