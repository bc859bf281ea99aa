import { createHash } from "node:crypto";
import type { PostgresConnection } from "bullmq";

/** A statement names its values, as in `$id`. `$queue` and `$now` are always there. A NULL comes back as `undefined`. */
export type Query = <Row>(text: string, values?: object) => Promise<Row[]>;

const statements = new Map<string, { name: string; text: string; parameters: string[] }>();

/** A statement is named by its text, so that a name means the same in every process that shares a server connection. */
function prepare(named: string): { name: string; text: string; parameters: string[] } {
  const parameters = [...new Set(named.match(/(?<=\$)[a-z]+/gi))];
  const text = named.replace(/\$([a-z]+)/gi, (_, each) => `$${parameters.indexOf(each) + 1}`);
  return { name: `partyflow_${createHash("sha256").update(text).digest("hex").slice(0, 32)}`, text, parameters };
}

/** Runs the inbox's own statements on a connection's pool. Each is prepared, so the texts must be few and fixed. */
export function createQuery(connection: PostgresConnection, queue: string): Query {
  return async <Row>(named: string, given?: object) => {
    const statement = statements.get(named) ?? prepare(named);
    statements.set(named, statement);
    const { name, text, parameters } = statement;
    await connection.waitUntilReady();
    const all: Record<string, unknown> = { ...given, queue, now: Date.now() };
    const values = parameters.map((each) => all[each]);
    const { rows } = await connection.pool.query<Row>({ name, text, values } as never);
    for (const row of rows) for (const column in row) row[column] ??= undefined as never;
    return rows;
  };
}
