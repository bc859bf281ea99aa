// pg lets everything in a URL replace the settings beside it, and BullMQ's own among them. Here the two are merged.
import { isObject, usageError } from "@partyflow-webhooks/core/internal";
import type { PostgresPoolConfig } from "bullmq";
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
  return { ...settings, options: `${options} ${READ_COMMITTED}`.trim() };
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
