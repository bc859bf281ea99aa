import { createFetchHandler } from "@partyflow-webhooks/core";
import { fakeEvent, signedRequest } from "@partyflow-webhooks/core/testing";
import { expect, test, vi } from "vitest";

test("a repeat does not run again", async () => {
  const handler = vi.fn();
  const receive = createFetchHandler({ secret: "test", handler });
  const request = await signedRequest(fakeEvent("MESSAGE_CREATED"), { secret: "test" });

  await receive(new Request("http://localhost/", request));
  await receive(new Request("http://localhost/", request));
  expect(handler).toHaveBeenCalledOnce();
});
