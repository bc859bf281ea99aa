// pg lets everything in a URL replace the settings beside it, and BullMQ's own among them. Here the two are merged.
import { isObject, type Log, usageError } from "@partyflow-webhooks/core/internal";
import type { PgPool, PgQueryable, PostgresPoolConfig } from "bullmq";
import { MAX_INTEGER } from "../backend.js";
import { ignored, warnIfUrlWins } from "../server/diagnosis.js";
import peers from "../server/peers.cjs";

/** A setting of our own among the session's options. If it does not arrive, a pooler has dropped them. */
export const MARKER = "partyflow.inbox";

/**
 * Without these, a connection that has gone silent is waited on for ever. The pool drops an idle one after 10 s, so
 * the last statement on a silent connection has failed after 17 s.
 */
const TIMEOUTS = { connectionTimeoutMillis: 10_000, query_timeout: 7000, keepAlive: true };
/** BullMQ's functions race each other by design, which under a stricter level is an error. */
const READ_COMMITTED = String.raw`-c default_transaction_isolation=read\ committed`;
/** A role that row level security shuts out then gets an error, where it would otherwise see an empty inbox. */
const SEE_ALL_ROWS = "-c row_security=off";
/**
 * The server ends a session whose link has gone silent: while it sends, which may be under the lock that every fetch
 * needs, and otherwise by keepalives. A user's own options come after these, and so win.
 */
const END_SILENT_SESSIONS =
  "-c tcp_user_timeout=10000 -c tcp_keepalives_idle=5 -c tcp_keepalives_interval=2 -c tcp_keepalives_count=3";
/** SQL for whether the server can end idle sessions, as it can from version 14, and nobody has told it when to. */
export const KEEPS_IDLE_SESSIONS = "current_setting('idle_session_timeout', true) = '0'";
/** A live connection is used, or closed by its pool, at least this long before the server would end it. */
export const IDLE_MARGIN_MS = 5000;

export function poolSettingsOf({ connectionString, ...given }: PostgresPoolConfig, log: Log): PostgresPoolConfig {
  // BullMQ loads pg by itself, but would not say how to install it.
  peers.loadPg();
  const { options: urlOptions, ssl, ...fromUrl } = connectionString ? parseUrl(connectionString) : {};
  const options = [urlOptions, given.options].filter(Boolean).join(" ") || process.env.PGOPTIONS || "";
  checkSettings(given, options, log);
  warnIfUrlWins(given, fromUrl, log);
  if (given.ssl && ssl === false) log.notice(ignored("`connection.ssl`", "The URL turns TLS off. Remove its sslmode."));
  // pg makes the key of `ssl` not enumerable, so that it is never logged.
  const merged = isObject(given.ssl) && ssl && { ...Object(ssl), ...given.ssl, key: given.ssl.key ?? Object(ssl).key };
  return {
    ...TIMEOUTS,
    ...given,
    ...fromUrl,
    ssl: merged || (ssl ?? given.ssl),
    options: `${END_SILENT_SESSIONS} ${options} ${READ_COMMITTED} ${SEE_ALL_ROWS} -c ${MARKER}=on`,
  };
}

/**
 * A proxy can answer keepalives for a client that is gone, so the pool's later connections get a time limit too. An older
 * server would refuse a connection that names this setting, so `client` asks first.
 */
export async function endIdleSessions(client: PgQueryable, pool: PgPool): Promise<void> {
  const settings = (pool as unknown as { options: { options: string; idleTimeoutMillis?: number; min?: number } })
    .options;
  // Such a pool keeps idle connections on purpose.
  if (!settings.idleTimeoutMillis || settings.min) return;
  if (!(await client.query(`SELECT ${KEEPS_IDLE_SESSIONS} AS yes`)).rows[0].yes) return;
  settings.options += ` -c idle_session_timeout=${Math.min(Math.ceil(settings.idleTimeoutMillis) + IDLE_MARGIN_MS, MAX_INTEGER)}`;
}

/** What the URL sets for a client. A parameter such as Prisma's `schema` must not reach BullMQ or the pool. */
function parseUrl(connectionString: string): PostgresPoolConfig {
  const { parse } = peers.loadUrlParser();
  try {
    const isForClient = ([name, value]: [string, unknown]): boolean =>
      (value ?? "") !== "" && !["schema", "migrate", "skipMigrations", "max", "min"].includes(name);
    return Object.fromEntries(Object.entries(parse(connectionString)).filter(isForClient));
  } catch (cause) {
    throw usageError(
      "pg cannot use the inbox's URL. Check that its password is percent-encoded, and that the files of sslrootcert, sslcert and sslkey exist.",
      { cause },
    );
  }
}

function checkSettings(given: PostgresPoolConfig, options: string, log: Log): void {
  if (given.tls) log.notice(ignored("`connection.tls`", "That is a setting of ioredis. For PostgreSQL, use `ssl`."));
  if (/search[_-]path/.test(options)) {
    log.notice(
      ignored("the search_path in `options`", "Its tables are in `connection.schema`, which is bullmq by default."),
    );
  }
  if (/default_transaction_isolation=(?!read)/i.test(options)) {
    log.notice(
      ignored("the isolation level in `options`", "BullMQ needs READ COMMITTED. Remove it from the inbox's URL."),
    );
  }
}
