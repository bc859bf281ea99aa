// pg lets everything in a URL replace the settings beside it, and BullMQ's own among them. Here the two are merged.
import { isObject, usageError } from "@partyflow-webhooks/core/internal";
import type { PgPool, PgQueryable, PostgresPoolConfig } from "bullmq";
import { MAX_INTEGER } from "../backend.js";
import { URL_WINS, warnOfIgnored } from "../server/ignored-setting.js";
import peers from "../server/peers.cjs";

type ParsedUrl = Record<"host" | "port" | "user" | "database" | "password" | "ssl", unknown>;
type PgClient = new (settings: object) => ParsedUrl;

/**
 * Without these, a connection that has gone silent is waited on for ever. The pool drops an idle one after 10 s, so
 * the last statement on a silent connection has failed after 17 s.
 */
const TIMEOUTS = { connectionTimeoutMillis: 10_000, query_timeout: 7000, keepAlive: true };
/** BullMQ's functions race each other by design, which under a stricter level is an error. */
const READ_COMMITTED = String.raw`-c default_transaction_isolation=read\ committed`;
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
const TLS_PARAMETERS = ["ssl", "sslmode", "sslcert", "sslkey", "sslrootcert"];

export function poolSettingsOf(given: PostgresPoolConfig): PostgresPoolConfig {
  const { Client } = peers.loadPg() as { Client: PgClient };
  const settings: PostgresPoolConfig = { ...TIMEOUTS, ...given };
  const [, address, query] = /^([^?]*)\??([^#]*)/s.exec(given.connectionString ?? "") as string[];
  const parameters = new URLSearchParams(query);
  const options = [parameters.get("options"), given.options].filter(Boolean).join(" ") || process.env.PGOPTIONS || "";
  checkSettings(given, options);
  if (given.connectionString) {
    const parsed = parseUrl(Client, given.connectionString);
    warnOfOverridden(given, parsed);
    if (typeof given.password === "string" && !parsed.password) parameters.set("password", given.password);
    if (isObject(given.ssl) && parsed.ssl) {
      // pg makes the key not enumerable, so that it is never logged.
      const fromUrl = Object(parsed.ssl) as { key?: unknown };
      settings.ssl = { ...fromUrl, ...given.ssl, key: given.ssl.key ?? fromUrl.key };
      for (const name of TLS_PARAMETERS) parameters.delete(name);
    } else if (given.ssl && !parsed.ssl && TLS_PARAMETERS.some((name) => parameters.has(name))) {
      warnOfIgnored("`connection.ssl`", "The URL turns TLS off. Remove its sslmode.");
    }
    parameters.delete("options");
    settings.connectionString = parameters.size > 0 ? `${address}?${parameters}` : address;
  }
  return { ...settings, options: `${END_SILENT_SESSIONS} ${options} ${READ_COMMITTED}` };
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

/** The client never connects. It only reads the URL, by pg's own rules. */
function parseUrl(Client: PgClient, connectionString: string): ParsedUrl {
  try {
    return new Client({ connectionString });
  } catch (cause) {
    throw usageError(
      "pg cannot use the inbox's URL. Check that its password is percent-encoded, and that the files of sslrootcert, sslcert and sslkey exist.",
      { cause },
    );
  }
}

function checkSettings(given: PostgresPoolConfig, options: string): void {
  if (given.tls) warnOfIgnored("`connection.tls`", "That is a setting of ioredis. For PostgreSQL, use `ssl`.");
  if (/search[_-]path/.test(options)) {
    warnOfIgnored("the search_path in `options`", "Its tables are in `connection.schema`, which is bullmq by default.");
  }
  if (/default_transaction_isolation=(?!read)/i.test(options)) {
    warnOfIgnored("the isolation level in `options`", "BullMQ needs READ COMMITTED. Remove it from the inbox's URL.");
  }
}

function warnOfOverridden(given: PostgresPoolConfig, parsed: ParsedUrl): void {
  for (const name of ["host", "port", "user", "database"] as const) {
    if (given[name] && `${given[name]}` !== `${parsed[name]}`) warnOfIgnored(`\`connection.${name}\``, URL_WINS);
  }
  if (typeof given.password === "function") {
    const fix = "Give `host`, `user` and `database` in place of the URL, with `connectionString: undefined`.";
    warnOfIgnored("the function in `connection.password`", `pg does not call it beside a URL. ${fix}`);
  } else if (given.password && parsed.password && given.password !== parsed.password) {
    warnOfIgnored("`connection.password`", URL_WINS);
  }
}
