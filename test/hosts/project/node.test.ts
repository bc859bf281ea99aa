import assert from "node:assert/strict";
import { mock, test } from "node:test";
import { createFetchHandler } from "@partyflow-webhooks/core";
import { fakeEvent, signedRequest } from "@partyflow-webhooks/core/testing";

test("a wrong secret is refused, with a status that PartyFlow retries", async () => {
  const handler = mock.fn();
  const receive = createFetchHandler({ secret: "test", handler });
  const request = await signedRequest(fakeEvent("MESSAGE_CREATED"), { secret: "a guess" });

  const response = await receive(new Request("http://localhost/", request));
  assert.deepEqual([response.status, handler.mock.callCount()], [503, 0]);
});
