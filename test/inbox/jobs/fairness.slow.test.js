// One worker with one place is kept busy by a stream of names that each send one message.
import { PermanentError, RetryAfterError } from "@partyflow-webhooks/core";
import { expect, it } from "vitest";
import { gate } from "../../support/requests.js";
import { onEachBackend, reach } from "../inboxes.js";
import { orderBy, range, say, settle, work } from "../ordering.js";

const [BURST, STREAM, STARTS] = [20, 5, 60];
const fairBy = ({ namespace }) => namespace;

onEachBackend((context) => {
  const open = (options) => context.open({ orderBy, fairBy, retrySeconds: [600], ...options });
  const sendBurst = async (inbox, lineOf = () => "") => {
    for (const i of range(BURST)) await say(inbox, lineOf(i), i, {}, "big");
  };
  /** Works the burst until it has all gone where `until` says. */
  async function before(inbox, error, until) {
    const worker = open({ name: inbox.queue.name });
    await sendBurst(inbox);
    work(worker, () => Promise.reject(error));
    await until().then(worker.close);
  }
  const comeDue = (inbox) => () => inbox.queue.promoteJobs();

  /** Each makes the burst, and gives what puts it in the queue beside the stream. */
  const ways = {
    "is stored": (inbox) => () => sendBurst(inbox),
    "comes out of its hold": (inbox) =>
      sendBurst(open({ name: inbox.queue.name, holdSeconds: 600 }), (i) => `c${i}-`).then(() => comeDue(inbox)),
    "waits for its turn": (inbox) => () => sendBurst(inbox, () => "line"),
    "waits for a slot": (inbox) => () => sendBurst(inbox),
    "comes due for a retry": (inbox) =>
      before(inbox, new Error(), () => settle(inbox, BURST)).then(() => comeDue(inbox)),
    "was deferred": (inbox) =>
      before(inbox, new RetryAfterError(600), () => settle(inbox, BURST)).then(() => comeDue(inbox)),
    "is retried by an operator": (inbox) =>
      before(inbox, new PermanentError("no"), () => reach(inbox, { failed: BURST })).then(() => () => inbox.retry()),
    async "is resumed"(inbox) {
      await inbox.pause({ namespace: "big" });
      await before(inbox, undefined, () => settle(inbox, BURST));
      return () => inbox.resume({ namespace: "big" });
    },
  };

  it.each(Object.keys(ways))("gives a burst that %s one start in each round, and the stream the rest", async (way) => {
    const [inbox, names, enough] = [open(), [], gate()];
    const enter = await ways[way](inbox);
    let sent = 0;
    const sendOne = () => say(inbox, "", 0, {}, `one-${sent++}`);
    for (const _ of range(STREAM)) await sendOne();
    await enter();
    async function handler({ namespace }) {
      if (names.push(namespace) >= STARTS) return enough.open();
      if (namespace !== "big") await sendOne();
    }
    inbox.work(handler, { concurrency: 1, concurrencyPerNamespace: way.includes("slot") ? 1 : undefined });
    await enough.opened;
    // A round has the stream's five and the burst's one, but a name that enters the queue joins the next round.
    const gaps = names
      .slice(0, STARTS)
      .map((name) => (name === "big" ? "b" : "-"))
      .join("");
    expect(gaps).not.toMatch(/b{4}|-{16}/);
  });

  it("starts a small tenant's 3 messages among the next 10, behind another's 2,000, whose own order stands", async () => {
    const [inbox, enough] = [open(), gate()];
    for (const batch of range(200))
      await Promise.all(range(10).map((i) => say(inbox, "", batch * 10 + i, {}, "large")));
    for (const i of range(3)) await say(inbox, `small${i}-`, 0, {}, "small");
    const started = work(inbox, () => started.length === 53 && enough.open(), { concurrency: 1 });
    await enough.opened;
    expect(started.slice(0, 10).filter((id) => id.startsWith("small"))).toHaveLength(3);
    const batches = started.slice(0, 53).flatMap((id) => (id.startsWith("small") ? [] : Math.floor(id / 10)));
    expect(batches).toEqual(range(50).map((i) => Math.floor(i / 10)));
  }, 90_000);

  it("starts a new conversation ahead of two long lines", async () => {
    const [inbox, first] = [open(), gate()];
    for (const i of range(60)) await say(inbox, "ab"[i % 2], i, {}, "big");
    const started = work(inbox, ({ event }) => (event.data.msg_index < 2 ? first.opened : undefined), {
      concurrency: 3,
    });
    await settle(inbox, 58, 2);
    first.open();
    await say(inbox, "new", 9, {}, "quiet");
    const stored = started.length;
    await reach(inbox, { done: 61 });
    expect(started.indexOf("new9") - stored).toBeLessThan(8);
  });
});
