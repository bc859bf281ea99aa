import { expect } from "vitest";
import { store } from "./inboxes.js";

export const orderBy = ({ event }) => event.conversation_id;

/** Stores message `index` of a conversation. Its event_id is the two together, such as `a1`. */
export const say = (inbox, conversation_id, index, data, namespace) =>
  store(
    inbox,
    {
      conversation_id,
      event_id: `${conversation_id}${index}`,
      data: { message_id: `m${index}`, msg_index: index, ...data },
    },
    namespace,
  );

export const range = (length) => Array.from({ length }, (_, i) => i);

/** Works, and gives the ids of the events in the order in which they started. */
export function work(inbox, handler = () => {}, options = {}) {
  const started = [];
  inbox.work((delivery) => started.push(delivery.event.event_id) && handler(delivery), { ...options });
  return started;
}

/** Waits until this many jobs are parked, held or retrying, and no other is on its way there. */
export const settle = ({ queue }, delayed, active = 0) =>
  expect.poll(() => queue.getJobCounts()).toMatchObject({ delayed, active, waiting: 0, prioritized: 0 });

export const keyOf = (id) => `1:n:bot:${id}`;

const LEFT = `SELECT job_id FROM partyflow_line WHERE queue IN ($1, $1 || ':slots')
  UNION SELECT field FROM meta WHERE queue = $1 AND field LIKE 'partyflow:width:%'`;

/** Waits until no trace of any line is left on the server. */
export async function expectNoLines({ queue }) {
  const { client, connection } = queue.getBackend();
  const left = async () =>
    connection.pool
      ? (await connection.pool.query(LEFT, [queue.name])).rows
      : Promise.all(
          ((await client).nodes?.() ?? [await client]).map((node) => node.keys(queue.toKey("partyflow*"))),
        ).then((all) => all.flat().filter((key) => !key.endsWith(":pauses")));
  await expect.poll(left).toEqual([]);
}
