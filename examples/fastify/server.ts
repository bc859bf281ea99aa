import { partyflowWebhook } from "@partyflow-webhooks/fastify";
import Fastify from "fastify";

const app = Fastify();

await app.register(partyflowWebhook, {
  path: "/webhooks/partyflow",
  async handler({ id, event }) {
    console.log("Received", { id, type: event.event_type, data: event.data });
  },
});

// The plugin drains running deliveries as part of close().
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => app.close());
const origin = await app.listen({ port: Number(process.env.PORT || 3000), host: "127.0.0.1" });
console.log(`Listening on ${origin}/webhooks/partyflow`);
