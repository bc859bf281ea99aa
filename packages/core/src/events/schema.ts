// Checks an event's `data` with the user's own schema, through https://standardschema.dev.
import { printable } from "../lib/log.js";
import type { Rule } from "../lib/options.js";
import { hasMethod } from "../lib/values.js";
import { ATTEMPT, attemptOf, type ReceivedDelivery } from "./delivery.js";

interface Issue {
  readonly path?: readonly (PropertyKey | { readonly key: PropertyKey })[] | undefined;
}

type Validated<Output> =
  { readonly value: Output; readonly issues?: undefined } | { readonly issues: readonly Issue[] };

/** The part of a Standard Schema that is used here. The schemas of zod, valibot and arktype all have it. */
export interface DataSchema<Output = unknown> {
  readonly "~standard": {
    readonly validate: (value: unknown) => Validated<Output> | Promise<Validated<Output>>;
    readonly types?: { readonly output: Output } | undefined;
  };
}

export const SCHEMA: Rule = {
  expected: "a Standard Schema, such as z.object({ text: z.string() })",
  test: (value) => hasMethod(Object(value)["~standard"], "validate"),
};

const MAX_PATHS = 10;

/** It names only the paths. The values, and the schema's own messages, can quote people's chat. */
function mismatch(issues: readonly Issue[]): Error {
  const pathOf = ({ path = [] }: Issue): string =>
    ["data", ...path.map((step) => String(typeof step === "object" ? step.key : step))].join(".");
  const paths = [...new Set(issues.map((issue) => printable(pathOf(issue).slice(0, 100))))];
  const more = paths.length > MAX_PATHS ? ` and ${paths.length - MAX_PATHS} more` : "";
  return new Error(
    `The event does not match the listener's schema at ${paths.slice(0, MAX_PATHS).join(", ")}${more}. The delivery will be retried, so change the schema to accept what PartyFlow sends.`,
  );
}

/** A copy of the delivery whose `event.data` is the schema's output. It throws if the data does not match. */
export async function withCheckedData(delivery: ReceivedDelivery, schema: DataSchema): Promise<ReceivedDelivery> {
  const result = await schema["~standard"].validate(delivery.event.data);
  if (result.issues) throw mismatch(result.issues);
  const copy = { ...delivery, event: { ...delivery.event, data: result.value } } as ReceivedDelivery;
  // Reading `signal` has an effect, so the copy reads it only when its own listener does.
  return Object.defineProperties(copy, {
    signal: { get: () => delivery.signal },
    [ATTEMPT]: { value: attemptOf(delivery) },
  });
}
