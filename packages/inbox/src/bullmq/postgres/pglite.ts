// `memory:` is PostgreSQL in this process. This file gives PGlite, which has one connection, the shape of a pg pool.
import { EventEmitter } from "node:events";
import { setImmediate as nextTurn } from "node:timers/promises";
import { ignoringFailure, type Log, usageError } from "@partyflow-webhooks/core/internal";
import type { PgPool, PgQueryable } from "bullmq";
import type { BackendOptions } from "../backend.js";
import peers from "../server/peers.cjs";
import type { Database } from "./backend.js";
import { type PGlite, startPGlite } from "./pglite-cache.js";
import { prepareSchema } from "./schema.js";
import { MARKER } from "./settings.js";

interface Shared {
  started: Promise<PGlite>;
  users: number;
}

/** On `globalThis`, because one process can load this library twice. */
const PROCESS = Symbol.for("partyflow-webhooks.memory");
const ofProcess = globalThis as { [PROCESS]?: Map<string, Shared> };

async function query(
  db: PGlite,
  statement: string | { text: string; values?: unknown[] },
  given?: unknown[],
): Promise<unknown> {
  const { text, values } = typeof statement === "string" ? { text: statement, values: given } : statement;
  // Only a text with no values can have several statements. PGlite never waits, so timers and requests need their turn.
  return (values ? db.query(text, values) : db.exec(text).then((results) => results.at(-1))).finally(nextTurn);
}

async function start(pglite: unknown, name: string, log: Log): Promise<PGlite> {
  const db = await startPGlite(pglite);
  await db.exec(`SET search_path TO bullmq; SET ${MARKER} TO on`);
  const client = { query: (text: string, values?: unknown[]) => query(db, text, values) } as PgQueryable;
  await prepareSchema(client, "bullmq", { mayMigrate: true, name, log });
  return db;
}

function poolOn(started: Promise<PGlite>): PgPool {
  const run = async (text: string, values?: unknown[]): Promise<unknown> => query(await started, text, values);
  async function connect(): Promise<object> {
    const client = new EventEmitter();
    const release = (await started).onNotification((channel, payload) =>
      client.emit("notification", { channel, payload }),
    );
    return Object.assign(client, { query: run, release });
  }
  return Object.assign(new EventEmitter(), { query: run, connect, async end() {} }) as unknown as PgPool;
}

/** Open inboxes of one name share a database, which goes when the last of them closes. */
export function memoryDatabase({ name, log }: BackendOptions): Database {
  if (process.env.NODE_ENV === "production") {
    throw usageError(
      "the inbox's URL is memory:, which loses every job when the process ends, and NODE_ENV is production. Give it a redis:// or postgres:// URL.",
    );
  }
  const pglite = peers.loadPGlite();
  if (!ofProcess[PROCESS])
    log.notice("the inbox is in memory, so no job outlives this process. Production needs Redis or PostgreSQL.");
  ofProcess[PROCESS] ??= new Map();
  const open = ofProcess[PROCESS];
  const shared = open.get(name) ?? { started: start(pglite, name, log), users: 0 };
  open.set(name, shared);
  shared.users++;
  return {
    settings: {},
    starting: ignoringFailure(() => shared.started),
    connect: () => new (peers.loadBullMq().PostgresConnection)(poolOn(shared.started)),
    async close() {
      if (--shared.users > 0) return;
      open.delete(name);
      await ignoringFailure(async () => (await shared.started).close());
    },
  };
}
