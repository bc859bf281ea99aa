import { createRouter } from "@partyflow-webhooks/core";
import { fakeDelivery, fakeEvent } from "@partyflow-webhooks/core/testing";
import * as v from "valibot";
import { describe, expect, it, vi } from "vitest";
import { z } from "zod";
import { event, signed } from "../support/requests.js";
import { receiver } from "./receiving.js";

const upper = (text) => text.toUpperCase();

describe.each([
  ["zod", z.object({ text: z.string().transform(upper), mentions: z.array(z.enum(["u-1"])).optional() })],
  [
    "valibot",
    v.object({ text: v.pipe(v.string(), v.transform(upper)), mentions: v.optional(v.array(v.picklist(["u-1"]))) }),
  ],
  [
    "an async schema",
    z.object({
      text: z.string().transform(async (text) => upper(text)),
      mentions: z.array(z.enum(["u-1"])).optional(),
    }),
  ],
])("a listener with %s", (_, schema) => {
  it("gets the schema's output, and the others get the event unchanged", async () => {
    const [seen, sent] = [[], event()];
    const listener = ({ event }) => seen.push(event.data);
    const { send } = receiver({ handler: createRouter().on("MESSAGE_CREATED", schema, listener).onAny(listener) });
    expect([await send(signed({ body: sent })), seen]).toEqual(["ran", [{ text: "DEPLOY STARTED" }, sent.data]]);
  });

  it.each([
    [null, "at data."],
    [{ mentions: ["u-1", "private words"] }, "at data.text, data.mentions.1."],
  ])("fails the delivery for %j, and names only the paths", async (data, paths) => {
    const listener = vi.fn();
    const { send, results } = receiver({ handler: createRouter().on("MESSAGE_CREATED", schema, listener) });
    expect([await send(signed({ body: event({ data }) })), listener.mock.calls]).toEqual(["handler_failed", []]);
    expect([results[0].status, results[0].error.cause]).toEqual([500, undefined]);
    expect(results[0].error.message).toContain(paths);
    expect(results[0].error.stack).not.toMatch(/private|u-1/);
  });
});

it("reads the delivery's signal only when the listener reads its copy's", async () => {
  const read = vi.fn(() => "the signal");
  const delivery = Object.defineProperty({ event: fakeEvent("MESSAGE_CREATED"), attempt: 3 }, "signal", { get: read });
  let copy;
  await createRouter().on("MESSAGE_CREATED", z.any(), (given) => {
    copy = given;
  })(delivery);
  expect([read.mock.calls.length, copy.attempt, copy.signal]).toEqual([0, 3, "the signal"]);
});

it("refuses what is no schema, and a schema with no listener", () => {
  const callable = Object.assign(() => {}, { "~standard": { validate: (value) => ({ value }) } });
  expect(() => createRouter().on("MESSAGE_CREATED", {}, () => {})).toThrow("must be a Standard Schema");
  expect(() => createRouter().on("MESSAGE_CREATED", callable)).toThrow("`listener` must be a function");
});

it("stops at a listener that returns a Response which is not 2xx", async () => {
  const later = vi.fn();
  const router = createRouter()
    .onAny(() => new Response())
    .onAny(() => new Response(null, { status: 404 }))
    .onAny(later);
  await expect(router(fakeDelivery("MEMBER_LEFT"))).rejects.toThrow("status 404");
  expect(later).not.toHaveBeenCalled();
});
