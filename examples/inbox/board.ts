// Bull Board shows the jobs in a browser. It has no login, and jobs hold people's chat, so it listens on loopback only.
import type { AddressInfo } from "node:net";
import { createBullBoard } from "@bull-board/api";
import { BullMQAdapter } from "@bull-board/api/bullMQAdapter";
import { ExpressAdapter } from "@bull-board/express";
import { createInbox } from "@partyflow-webhooks/inbox";
import express from "express";
import { onStop } from "../serve.js";

const inbox = createInbox({ name: "example" });

// Read-only, because the board's own retry does not give a job a fresh schedule. `partyflow-webhook inbox retry` does.
const serverAdapter = new ExpressAdapter();
createBullBoard({ queues: [new BullMQAdapter(inbox.queue, { readOnlyMode: true })], serverAdapter });

const server = express()
  .use(serverAdapter.getRouter())
  .listen(Number(process.env.PORT || 3001), "127.0.0.1", (error) => {
    if (error) throw error;
    console.log(`Listening on http://127.0.0.1:${(server.address() as AddressInfo).port}`);
  });

onStop(() => server.close(() => inbox.close()).closeAllConnections());
