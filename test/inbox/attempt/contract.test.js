import { onEachBackend, replica } from "../inboxes.js";
import { declare } from "./contract.js";
import { CONTRACT, contractHandler } from "./contract-handler.js";

onEachBackend(
  ({ open }) =>
    declare(() => {
      const inbox = open({ retrySeconds: CONTRACT.retrySeconds });
      const { seen, handler, onResult } = contractHandler();
      inbox.work(handler, { maxHandlerSeconds: CONTRACT.maxHandlerSeconds, onResult });
      async function state() {
        const { done, failed } = await inbox.counts();
        return { ...seen, isOver: done + failed === 1, deadLetters: failed };
      }
      return { send: replica(inbox.add, { namespace: "acme" }), state };
    }),
  { withMemory: true },
);
