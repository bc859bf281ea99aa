import {
  type AttributeValue,
  DeleteItemCommand,
  type DynamoDBClient,
  GetItemCommand,
  PutItemCommand,
} from "@aws-sdk/client-dynamodb";
import type { Store } from "@partyflow-webhooks/core";
import { checkOptions, checkValue, hasMethod, onClient, type Rules } from "@partyflow-webhooks/core/internal";
import { storedKey } from "./stored-key.js";

export interface DynamoStoreOptions {
  /** The table's name or ARN. It needs the string hash key `key`, and TTL on `expires_at`. Default: `partyflow_claims`. */
  table?: string;
}

type Item = Record<string, AttributeValue>;

const rules: Rules<DynamoStoreOptions> = {
  table: {
    expected: "a table's name or ARN",
    test: (value) => typeof value === "string" && /^[\w.:/-]{3,1024}$/.test(value),
  },
};

// `key` and `owner` are reserved words.
const OWNER = { "#owner": "owner" };

/** This is a stored format: docs/reference/formats.md describes it. TTL deletes up to days late, so `until_ms` is what counts. */
function itemOf(key: AttributeValue, owner: string | undefined, ms: number): Item {
  const until = Date.now() + ms;
  const times = { until_ms: { N: `${until}` }, expires_at: { N: `${Math.ceil(until / 1000)}` } };
  return owner === undefined ? { key, ...times } : { key, owner: { S: owner }, ...times };
}

/**
 * Makes a store on DynamoDB. DynamoDB has no clock that a condition can read, so leases follow the clocks of your replicas.
 *
 * @example
 * ```ts
 * import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
 * import { dynamoStore } from "@partyflow-webhooks/stores/dynamodb";
 *
 * const store = dynamoStore(new DynamoDBClient(), { table: "partyflow_claims" });
 * ```
 * @throws {TypeError} If the client or an option is invalid.
 */
export function dynamoStore(client: Pick<DynamoDBClient, "send">, options: DynamoStoreOptions = {}): Store {
  checkValue("client", client, {
    expected: "a DynamoDBClient of the AWS SDK for JavaScript v3. The clients of v2 do not work",
    test: (value) => hasMethod(value, "send") && "middlewareStack" in (value as object),
    isSensitive: true,
  });
  checkOptions(options, rules);
  const { table: TableName = "partyflow_claims" } = options;
  const keyOf = async (key: string): Promise<AttributeValue> => ({ S: await storedKey(key) });

  /** Resolves to the refusal if the write's condition did not hold. */
  async function refusalOf(write: Promise<unknown>): Promise<{ Item?: Item } | undefined> {
    try {
      await write;
      return undefined;
    } catch (error) {
      const { name } = error as Error;
      if (name === "ConditionalCheckFailedException") return error as { Item?: Item };
      if (name !== "ResourceNotFoundException") throw error;
      throw new Error(
        `DynamoDB has no table ${TableName} in this region. Create it as @partyflow-webhooks/core/docs/start/stores.md shows.`,
        {
          cause: error,
        },
      );
    }
  }

  return onClient<Store>(client, {
    async claim(name, owner, leaseMs) {
      const key = await keyOf(name);
      const put = new PutItemCommand({
        TableName,
        Item: itemOf(key, owner, leaseMs),
        // A claim that finds its own owner succeeds, because the SDK may send it again.
        ConditionExpression: "attribute_not_exists(until_ms) OR until_ms <= :now OR #owner = :owner",
        ExpressionAttributeNames: OWNER,
        ExpressionAttributeValues: { ":now": { N: `${Date.now()}` }, ":owner": { S: owner } },
        ReturnValuesOnConditionCheckFailure: "ALL_OLD",
      });
      const refusal = await refusalOf(client.send(put));
      if (!refusal) return "claimed";
      // Local emulators of DynamoDB do not return the item that failed the condition.
      const { Item } = refusal.Item
        ? refusal
        : await client.send(new GetItemCommand({ TableName, Key: { key }, ConsistentRead: true }));
      return Item && !Item.owner ? "done" : "running";
    },

    async renew(name, owner, leaseMs) {
      const put = new PutItemCommand({
        TableName,
        Item: itemOf(await keyOf(name), owner, leaseMs),
        ...ifOwnedBy(owner),
      });
      return (await refusalOf(client.send(put))) === undefined;
    },

    async complete(name, keepMs) {
      await client.send(new PutItemCommand({ TableName, Item: itemOf(await keyOf(name), undefined, keepMs) }));
    },

    async release(name, owner) {
      await refusalOf(
        client.send(new DeleteItemCommand({ TableName, Key: { key: await keyOf(name) }, ...ifOwnedBy(owner) })),
      );
    },
  });
}

const ifOwnedBy = (owner: string): object => ({
  ConditionExpression: "#owner = :owner",
  ExpressionAttributeNames: OWNER,
  ExpressionAttributeValues: { ":owner": { S: owner } },
});
