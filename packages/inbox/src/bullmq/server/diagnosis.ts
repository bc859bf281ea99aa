// What an error of Redis, PostgreSQL or the network means, and how to fix it.
import type { Log } from "@partyflow-webhooks/core/internal";

const MIGRATE = "Run `partyflow-webhook inbox migrate --name NAME` as a role that may create them";
/** BullMQ's error for a schema that needs migrating, and PostgreSQL's codes for a missing table, function and column. */
export const NEEDS_MIGRATION = /SchemaMigrationRequired|^42P01|^42883|^42703/;

/** Each pattern is tried on the error's code, name and message, and the first match counts. NAME is the inbox's name. */
const CAUSES: [pattern: RegExp, causeAndFix: string][] = [
  [
    /^28P01|^08P01 .*(password|SASL)|WRONGPASS|NOAUTH|invalid password|SASL/,
    "Its server refused the user name or password. Correct them in the URL, where they must be percent-encoded.",
  ],
  [
    /^28000 .*(no encryption|SSL off)/,
    "PostgreSQL takes only TLS from this client. Add sslmode=verify-full to the URL.",
  ],
  [/^28000/, "PostgreSQL does not admit this role from this address. Check the URL's user, and pg_hba.conf."],
  [/^3D000/, "PostgreSQL has no database of that name. Correct the URL, or create the database."],
  [
    /NOPERM|can't run this command|can't access|ACL failure/,
    "Redis's ACL denies this user a command or a key. Give it the permissions in @partyflow-webhooks/core/docs/inbox/managed-servers.md.",
  ],
  [
    /^42501 .*row-level security/,
    "The inbox's tables have row level security, which shuts out this role. Connect as their owner, or turn it off as @partyflow-webhooks/core/CHANGELOG.md shows.",
  ],
  [
    /^42501/,
    `PostgreSQL's role lacks a privilege on the inbox's tables. ${MIGRATE}, and give the grants in @partyflow-webhooks/core/docs/inbox/managed-servers.md.`,
  ],
  [NEEDS_MIGRATION, `The inbox's tables or functions are missing, or belong to another version. ${MIGRATE}.`],
  [
    /SchemaVersionMismatch/,
    "A newer BullMQ has migrated the schema. Upgrade the inbox, or give it a `connection.schema` of its own.",
  ],
  [
    /UnsupportedPostgresVersion|Redis version needs/,
    "The server is too old for BullMQ. Upgrade to PostgreSQL 13 or Redis 6.2, or later.",
  ],
  [
    /^08P01 .*startup parameter|^0A000|session's options were dropped/,
    "The URL leads to a pooler such as PgBouncer, Supavisor or RDS Proxy, which refuses or drops the session's options, and cannot serve BullMQ. Use the database's direct address.",
  ],
  [
    /^08P01 .*no more connections|^XX000 .*max client/i,
    "The URL leads to a pooler that has reached its limit of clients. A pooler cannot serve BullMQ, so use the database's direct address.",
  ],
  [
    /database's encoding is|^22P05/,
    "The database's encoding is not UTF-8, so it cannot hold every message. Use a database that was created with ENCODING 'UTF8'.",
  ],
  [
    /READONLY|^25006|read-only transaction|MASTERDOWN|master -> replica/,
    "Its server is read-only, as a replica is. After a failover the inbox reconnects by itself. Otherwise, point the URL at the primary.",
  ],
  [
    /\bOOM\b|close to maxmemory/,
    "Redis is at or near its maxmemory. Let the workers catch up, raise maxmemory, or lower `keepSeconds`.",
  ],
  [/MISCONF|^53100/, "Its server cannot write to its disk. Free some space there."],
  [/NOREPLICAS/, "Redis refuses writes while it has too few replicas. Bring one back, or lower min-replicas-to-write."],
  [
    /^53300|max number of clients/,
    "Its server has too many connections. Raise its limit, or on PostgreSQL lower `connection.max`.",
  ],
  [/LOADING|^57P03/, "Its server is starting, recovering or stopping. The inbox resumes by itself afterwards."],
  [/^57P0[12]/, "PostgreSQL ended the connection, as in a restart or a failover. The inbox reconnects by itself."],
  [/\bBUSY\b/, "Redis is busy with a script. Wait for it, or end it with SCRIPT KILL."],
  [
    /^57014|^55P03/,
    "PostgreSQL cancelled a statement. Look for a long lock, or raise statement_timeout and lock_timeout.",
  ],
  [
    /^40P01/,
    "PostgreSQL ended a statement for a deadlock, several times in a row. Its log names the other session: stop what locks the inbox's rows.",
  ],
  [
    /CROSSSLOT/,
    'Redis is in cluster mode, which needs all of a queue\'s keys in one slot. Give the inbox a hash tag, as in name: "{NAME}".',
  ],
  [
    /TRYAGAIN|non local key|\bASK \d|Too many Cluster redirections.*MOVED/,
    "The Redis Cluster is moving the queue's slot to another node. The inbox resumes by itself once that ends.",
  ],
  [
    /Another Redis responded/,
    "Redis restarted or changed its primary meanwhile, so jobs may have been skipped. Run the command again. A worker begins again by itself.",
  ],
  [
    /\bMOVED \d|CLUSTERDOWN|ClusterAllFailed/,
    "Redis is a Cluster, and the node with the queue was not reached. Give an ioredis Cluster as `connection`, and check the nodes.",
  ],
  [
    /ALTNAME/,
    "Its server's TLS certificate is for another host. Use that host in the URL, or give it as the TLS setting `servername`.",
  ],
  [
    /certificate required|bad certificate/i,
    "Its server wants a client's TLS certificate. Give `cert` and `key` in `connection.tls` for Redis, or `connection.ssl` for PostgreSQL.",
  ],
  [
    /CERT|UNABLE_TO_VERIFY/,
    "Its server's TLS certificate is not trusted. Give your provider's `ca` in `connection.tls` for Redis, or `connection.ssl` for PostgreSQL.",
  ],
  [
    /does not support SSL|wrong version number|packet length too long|before secure TLS/,
    "The TLS handshake failed. If the server has no TLS on this port, use redis:// for Redis, or no sslmode for PostgreSQL.",
  ],
  [
    /ENOTFOUND|EAI_AGAIN/,
    "Its server's host name is unknown to DNS. Correct the URL, or set `connection.family` for IPv6.",
  ],
  [/Protocol error|ParserError/, "The server at the URL is not Redis. Check the URL's scheme and port."],
  [
    /ECONNRESET|EPIPE|terminated unexpectedly/,
    "The connection was cut. If a proxy did that, bring the server behind it back up. If the server needs TLS, use rediss:// or sslmode, and give a client's TLS certificate if it needs one.",
  ],
  [
    /earlier calls are still unanswered/,
    "Too many calls are waiting for its server, so this one was not sent. Add at most 1,000 jobs at once, and check that the server keeps up with the load.",
  ],
  [
    /ECONNREFUSED|UNREACH|ENOENT|ETIMEDOUT|time(d )?out|sentinels are unreachable|Connection is closed/i,
    "Its server does not respond. Check the URL's host and port, and that the server is up.",
  ],
];

/** The cause and its fix, in sentences that follow one about the inbox or its worker. */
export function diagnose(error: unknown, inboxName: string): string {
  const { code = "", name, message } = Object(error) as Error & { code?: string };
  // PostgreSQL's messages are translated, and quote the user's names. So where there is a SQLSTATE, the match must begin there.
  const isMatch = (index: number): boolean => (/^[\dA-Z]{2}\d|^\d\dP/.test(code) ? index === 0 : index >= 0);
  const [, causeAndFix] = CAUSES.find(([pattern]) => isMatch(`${code} ${name} ${message}`.search(pattern))) ?? [];
  return causeAndFix?.replace("NAME", () => inboxName) ?? "Its server refused the call. See the error for the cause.";
}

/** These say only that a call got nowhere. The connection's own last error says why. */
export const isVague = (error: unknown): boolean =>
  /TimeoutError|MaxRetriesPerRequest|Stream isn't writeable|Command timed out/.test(String(error));

/**
 * Whether an error is part of normal work. BullMQ cannot renew the lease of a job that has only just ended. PostgreSQL
 * may end an idle session.
 */
export function isRoutine(error: unknown): boolean {
  const { code, message = "" } = Object(error) as { code?: unknown; message?: string };
  return message.startsWith("could not renew lock") || code === "57P05";
}

/**
 * Whether a call would fail in the same way until someone changes the server or the code: a missing function, table or
 * privilege, bad data, or an error in a script, which includes the cursor of another Redis. A full or read-only Redis fails
 * inside a script too, but that ends by itself.
 */
export function isPermanent(error: unknown): boolean {
  const { code, message = "" } = Object(error) as { code?: string; message?: string };
  if (error instanceof TypeError || /^(42|22|0A|P0)\w{3}$/.test(code ?? "")) return true;
  return (
    /^(NOPERM|WRONGTYPE)|user_script/.test(message) && !/OOM|READONLY|MISCONF|NOREPLICAS|non local key/.test(message)
  );
}

export const ignored = (setting: string, reasonAndFix: string): string =>
  `the inbox ignores ${setting}. ${reasonAndFix}`;

export function warnIfUrlWins(given: object, fromUrl: object, log: Log): void {
  for (const name of ["host", "port", "db", "database", "user", "username", "password"]) {
    const [own, other] = [Object(given)[name], Object(fromUrl)[name]];
    if (!own || other === undefined || `${own}` === `${other}`) continue;
    log.notice(ignored(`\`connection.${name}\``, "The URL takes precedence over it. Put it in the URL, or remove it."));
  }
}

/** Whether BullMQ turned a call down because the job is gone, in another state, or another worker's. Its codes are negative. */
export function isRefusal(error: unknown): boolean {
  const { code } = Object(error) as { code?: unknown };
  return typeof code === "number" && code < 0;
}
