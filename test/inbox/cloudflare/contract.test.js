import { describe } from "vitest";
import { declare } from "../attempt/contract.js";
import { setUpCloudflare } from "./cloudflare.js";

describe("on Cloudflare", () =>
  declare(async () => {
    const { send, seen } = await setUpCloudflare({ bindings: { CONTRACT: true } });
    async function state() {
      const { contract, acks, dead } = await seen();
      const isDead = contract.results.at(-1)?.outcome === "dead_letter";
      return { ...contract, isOver: acks === 1 && (!isDead || dead.length > 0), deadLetters: dead.length };
    }
    return { send, state };
  }));
