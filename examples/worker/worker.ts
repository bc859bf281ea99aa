// Set the secret with `npx wrangler secret put PARTYFLOW_SIGNING_SECRET`. For `wrangler dev`, put it in a file named .dev.vars.
// The default store remembers within one isolate only. For production, see ../worker-d1.
import { partyflowWebhook } from "@partyflow-webhooks/hono";
import { Hono } from "hono";

const app = new Hono();

app.post("/webhooks/partyflow", partyflowWebhook(), (c) => {
  const { id, event } = c.var.partyflow;
  console.log("Received", { id, type: event.event_type });
  return c.json({ ok: true });
});

export default app;
