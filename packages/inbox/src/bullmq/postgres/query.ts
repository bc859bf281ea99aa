import type { PostgresConnection } from "bullmq";

export type PostgresQuery = <Row>(text: string, ...values: unknown[]) => Promise<Row[]>;

/** Runs the inbox's own statements on the queue's pool. Each is prepared, so the texts must be few and fixed. */
export function postgresQuery(connection: PostgresConnection): PostgresQuery {
  const names = new Map<string, string>();
  return async <Row>(text: string, ...values: unknown[]) => {
    const name = names.get(text) ?? `partyflow_${names.size}`;
    names.set(text, name);
    await connection.waitUntilReady();
    return (await connection.pool.query<Row>({ name, text, values } as never)).rows;
  };
}
