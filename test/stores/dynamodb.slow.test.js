import { PutItemCommand, ScanCommand } from "@aws-sdk/client-dynamodb";
import { checkStore } from "@partyflow-webhooks/core/testing";
import { dynamoStore } from "@partyflow-webhooks/stores/dynamodb";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { startDynamo } from "../support/dynamodb.js";
import sample from "./dynamodb-format-1.json";
import { expectAnyIdToWork, expectRacesToRunOnce, expectSampleToOpen } from "./shared.js";

let client, stop;
beforeEach(async () => {
  ({ client, stop } = await startDynamo());
});
afterEach(() => stop());

// Dynalite never deletes by TTL, so this also shows that a claim checks the expiry itself.
it("keeps the contract, with any id", async () => {
  await checkStore(dynamoStore(client));
  await expectAnyIdToWork(dynamoStore(client));
});

it("runs exactly one of racing copies", () => expectRacesToRunOnce(dynamoStore(client), dynamoStore(client)));

it("opens format 1", async () => {
  for (const Item of sample.items) await client.send(new PutItemCommand({ TableName: "partyflow_claims", Item }));
  await expectSampleToOpen(dynamoStore(client));
});

it("writes its TTL in whole seconds, never before the key's end", async () => {
  vi.spyOn(Date, "now").mockReturnValue(1_800_000_000_001);
  await dynamoStore(client).complete("key", 60_000);
  const { Items } = await client.send(new ScanCommand({ TableName: "partyflow_claims" }));
  expect(Items).toEqual([
    {
      key: { S: expect.stringMatching(/^[0-9a-f]{32}$/) },
      until_ms: { N: "1800000060001" },
      expires_at: { N: "1800000061" },
    },
  ]);
});

it("needs no second call where the refusal carries the item, as DynamoDB's own does", async () => {
  const refusal = Object.assign(new Error(), { name: "ConditionalCheckFailedException", Item: sample.items[0] });
  const send = vi.spyOn(client, "send").mockRejectedValueOnce(refusal);
  expect([await dynamoStore(client).claim("key", "a", 1), send.mock.calls.length]).toEqual(["done", 1]);
});

it("names a table that is missing", async () => {
  await expect(dynamoStore(client, { table: "absent" }).claim("key", "a", 1)).rejects.toThrow("no table absent");
});
