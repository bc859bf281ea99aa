// `sentry-worker.js RECIPE URL`. Two tenants fail side by side and a third after them. It prints what Sentry would have sent.
import { setTimeout as sleep } from "node:timers/promises";
import { fakeDelivery } from "@partyflow-webhooks/core/testing";
import { createInbox } from "@partyflow-webhooks/inbox";
import { runUntilIdle } from "@partyflow-webhooks/inbox/testing";
import * as Sentry from "@sentry/node";

const events = [];
Sentry.init({
  dsn: "http://key@127.0.0.1/1",
  transport: () => ({
    async send([, items]) {
      for (const [{ type }, event] of items) if (type === "event") events.push(event);
      return {};
    },
    flush: async () => true,
  }),
});

const { withSentry } = await import(process.argv[2]);
const inbox = createInbox({ url: process.argv[3], name: crypto.randomUUID(), retrySeconds: [] });
for (const namespace of ["a", "b", "c"]) await inbox.add(fakeDelivery("MESSAGE_CREATED", { namespace }));
async function handler({ namespace }) {
  if (namespace !== "c") {
    Sentry.setUser({ id: namespace });
    Sentry.addBreadcrumb({ message: namespace });
  }
  await sleep(100);
  throw new Error(namespace);
}
inbox.work(withSentry(handler), { concurrency: 2, onResult() {} });
await runUntilIdle(inbox).finally(inbox.close);
await Sentry.close();

const sent = events.map(({ exception, tags, user, breadcrumbs = [] }) => ({
  error: exception.values[0].value,
  namespace: tags.namespace,
  user: user?.id,
  breadcrumbs: breadcrumbs.map(({ message }) => message),
}));
console.log(JSON.stringify(sent.sort((a, b) => a.error.localeCompare(b.error))));
