import type { PostgresConnection } from "bullmq";

/** A statement names its values, as in `$id`. `$queue` is always there. A NULL comes back as `undefined`. */
export type Query = <Row>(text: string, values?: object) => Promise<Row[]>;

interface Prepared {
  name: string;
  text: string;
  parameters: string[];
}

function prepare(name: string, named: string): Prepared {
  const parameters = [...new Set(named.match(/(?<=\$)[a-z]+/gi))];
  return { name, parameters, text: named.replace(/\$([a-z]+)/gi, (_, each) => `$${parameters.indexOf(each) + 1}`) };
}

/** Runs the inbox's own statements on the queue's pool. Each is prepared, so the texts must be few and fixed. */
export function createQuery(connection: PostgresConnection, queue: string): Query {
  const statements = new Map<string, Prepared>();
  return async <Row>(named: string, given?: object) => {
    const statement = statements.get(named) ?? prepare(`partyflow_${statements.size}`, named);
    statements.set(named, statement);
    const { name, text, parameters } = statement;
    const all: Record<string, unknown> = { ...given, queue };
    await connection.waitUntilReady();
    const { rows } = await connection.pool.query<Row>({
      name,
      text,
      values: parameters.map((each) => all[each]),
    } as never);
    for (const row of rows) for (const column in row) row[column] ??= undefined as never;
    return rows;
  };
}
