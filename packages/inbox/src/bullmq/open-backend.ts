// Picks the server from the options.
import { checkValue, hasMethod, type Log, usageError } from "@partyflow-webhooks/core/internal";
import type { Backend, BackendOptions } from "./backend.js";
import { postgresBackend, postgresServer } from "./postgres/backend.js";
import { memoryDatabase } from "./postgres/pglite.js";
import { redisBackend } from "./redis/backend.js";
import { ignored } from "./server/diagnosis.js";

type Settings = Record<string, unknown>;
type Options = Omit<BackendOptions, "name"> & { name: string | undefined };

const URL_VARIABLE = "PARTYFLOW_INBOX_URL";
const DEFAULT_NAME = "partyflow-inbox";

/** A `connection` that has only these settings is added to the URL from the environment. */
const ADDITIONS = ["tls", "ssl", "schema", "migrate", "skipMigrations"];
const REDIS_ADDRESSES = ["host", "path", "sentinels"];

const isPostgresUrl = (url: string): boolean => /^postgres(ql)?:\/\//i.test(url);

/** PostgreSQL's URLs may leave the host out, to name a socket. */
const isKnownUrl = (url: string): boolean =>
  (isPostgresUrl(url) || /^rediss?:\/\//i.test(url)) && URL.canParse(url.replace("@/", "@localhost/"));

export function openBackend(url: string | undefined, connection: object | undefined, options: Options): Backend {
  if (hasMethod(connection, "query")) {
    throw usageError(
      "`connection` is a pg client, which would look for BullMQ's tables in the wrong schema. Give its settings, or `url`.",
    );
  }
  if (hasMethod(connection, "connect")) {
    if (url !== undefined) throw usageError("`connection` is a client with its own address. Leave `url` out.");
    return redisBackend(connection as object, named(options));
  }
  const settings = connection as Settings | undefined;
  if (settings?.url !== undefined) throw usageError("`connection.url` is not an option. Give the URL as `url`.");
  if (url !== undefined) return openUrl("url", url, settings, options);
  const fromEnvironment = process.env[URL_VARIABLE]?.trim() ?? "";
  if (!settings || (fromEnvironment && isAddition(settings))) {
    return openUrl(URL_VARIABLE, fromEnvironment, settings, options);
  }
  if ("connectionString" in settings) return openPostgres(settings, named(options));
  warnOfLocalhost(settings, fromEnvironment !== "", options.log);
  return redisBackend(settings, named(options));
}

function named({ name, ...options }: Options): BackendOptions {
  if (name !== undefined) return { name, ...options };
  throw usageError(
    `the inbox has no \`name\`, so it would work the jobs of any other app on its server. Give it one of its own. The name ${DEFAULT_NAME} opens the jobs that were stored without a name.`,
  );
}

const openPostgres = (settings: Settings, options: BackendOptions): Backend =>
  postgresBackend(postgresServer(settings, options), options);

function isAddition(settings: Settings): boolean {
  const names = Object.keys(settings);
  return names.length > 0 && names.every((name) => ADDITIONS.includes(name));
}

function warnOfLocalhost(settings: Settings, hasEnvironmentUrl: boolean, log: Log): void {
  if (REDIS_ADDRESSES.some((name) => settings[name]) || (settings.port && !hasEnvironmentUrl)) return;
  log.notice(
    `\`connection\` names no host, so the inbox uses Redis on localhost${hasEnvironmentUrl ? `, and not ${URL_VARIABLE}` : ""}. Set \`url\` too, or set \`connection.host\`.`,
  );
}

/** `source` is where the user gave the URL. */
function openUrl(source: string, given: string, settings: Settings | undefined, options: Options): Backend {
  const url = given.trim();
  if (url === "") {
    throw usageError(
      `the inbox has no server. Set ${URL_VARIABLE} or the \`url\` option, for example to redis://127.0.0.1:6379, or to memory: while you develop.`,
    );
  }
  if (/^memory:(\/\/)?$/i.test(url)) {
    if (settings) options.log.notice(ignored("`connection`", "An inbox in memory has no server to connect to."));
    const inMemory = { ...options, name: options.name ?? DEFAULT_NAME };
    return postgresBackend(memoryDatabase(inMemory), inMemory);
  }
  checkValue(source, url, {
    expected:
      "a redis://, rediss://, postgres:// or postgresql:// URL, with no quotes and with its password percent-encoded, or memory:",
    test: () => isKnownUrl(url),
    isSensitive: true,
  });
  return isPostgresUrl(url)
    ? openPostgres({ ...settings, connectionString: url }, named(options))
    : redisBackend({ ...settings, url }, named(options));
}
