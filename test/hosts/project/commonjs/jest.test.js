const { createFetchHandler } = require("@partyflow-webhooks/core");
const { fakeEvent, simulatePlatform } = require("@partyflow-webhooks/core/testing");

test("a delivery that fails is retried", async () => {
  const handler = jest.fn().mockRejectedValueOnce(new Error("The database is down."));
  const fetch = createFetchHandler({ secret: "test", handler });
  const platform = simulatePlatform({ fetch, secret: "test", timeScale: 0 });

  const { attempts } = await platform.deliver(fakeEvent("MESSAGE_CREATED"));
  expect(attempts.map(({ status }) => status)).toEqual([500, 200]);
});
