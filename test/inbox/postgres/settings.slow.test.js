import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inspect } from "node:util";
import { createInbox } from "@partyflow-webhooks/inbox";
import { Client } from "pg";
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { diagnose } from "../../../packages/inbox/dist/bullmq/server/diagnosis.js";
import { cli } from "../../cli/cli.js";
import { makeCertificate } from "../../support/certificates.js";
import { snippet } from "../../support/manual.js";
import { programs } from "../../support/programs.js";
import { sql, startPgBouncer, startPostgres } from "../../support/servers.js";
import { expectToWork, hintOf, open, reach, store, warnings } from "../inboxes.js";

describe.skipIf(!programs.postgres)("the settings of PostgreSQL", () => {
  let server;
  let certificate;
  const admin = (text) => sql(server.url, text);
  const as = (user, database = "postgres") => `postgres://${user}@127.0.0.1:${server.port}/${database}`;
  const show = async ({ queue }, name) =>
    (await queue.getBackend().connection.pool.query(`SHOW ${name}`)).rows[0][name];

  beforeAll(async () => {
    certificate = await makeCertificate();
    const files = ["-c", `ssl_cert_file=${certificate.certFile}`, "-c", `ssl_key_file=${certificate.keyFile}`];
    server = await startPostgres("-c", "ssl=on", ...files);
    const path = join(server.cwd, "data/pg_hba.conf");
    const rules = "host all guarded all scram-sha-256\nhostnossl all secure all reject\n";
    writeFileSync(path, rules + readFileSync(path, "utf8"));
    await admin("CREATE ROLE guarded SUPERUSER LOGIN PASSWORD 'p@ss word'; CREATE ROLE secure SUPERUSER LOGIN");
    await admin("SELECT pg_reload_conf()");
  });
  afterAll(() => server?.stop().then(() => rmSync(certificate.cwd, { recursive: true })));

  it("merges `schema` with the environment's URL", async () => {
    vi.stubEnv("PARTYFLOW_INBOX_URL", server.url);
    await expectToWork({ connection: { schema: "merged" } });
    expect(await admin("SELECT state FROM merged.job")).toEqual([{ state: "completed" }]);
  });

  it("keeps the options of the URL, those beside it, and BullMQ's", async () => {
    const url = `${server.url}?options=-c%20statement_timeout%3D9s&application_name=my%20app`;
    const [options, warned] = [{ url, connection: { options: "-c lock_timeout=8s" } }, warnings()];
    await expectToWork(options);
    const inbox = open(options);
    const shown = ["statement_timeout", "lock_timeout", "application_name"].map((name) => show(inbox, name));
    expect([await Promise.all(shown), warned()]).toEqual([["9s", "8s", "my app"], []]);
  });

  it("merges `ssl` with the URL's sslmode, and `password` with a URL that has none", async () => {
    await expectToWork({ url: `${as("secure")}?sslmode=verify-full`, connection: { ssl: { ca: certificate.cert } } });
    await expectToWork({ url: `${as("secure")}?sslmode=verify-full&sslrootcert=${certificate.certFile}` });
    await expectToWork({ url: as("guarded"), connection: { password: "p@ss word" } });
    const parts = { host: "127.0.0.1", port: server.port, user: "guarded", database: "postgres" };
    await expectToWork({ connection: { ...parts, connectionString: undefined, password: async () => "p@ss word" } });
  });

  it.each([
    ["", { tls: {} }, "ignores `connection.tls`"],
    ["", { database: "other" }, "ignores `connection.database`"],
    ["", { user: "other" }, "ignores `connection.user`"],
    ["?sslmode=disable", { ssl: true }, "ignores `connection.ssl`"],
    ["?options=-csearch_path%3Dapp", {}, "ignores the search_path"],
    ["?options=-cdefault_transaction_isolation%3Dserializable", {}, "ignores the isolation level"],
  ])("works, and warns of a setting that has no effect: %s %o", async (query, connection, warning) => {
    const warned = warnings();
    await expectToWork({ url: server.url + query, connection });
    expect(warned()).toEqual([expect.stringContaining(warning)]);
  });

  it("works with a pool of one", () => expectToWork({ url: server.url, connection: { max: 1 } }));

  it.each(["repeatable read", "serializable"])("works in silence where %s is the default", async (level) => {
    const [name, warned] = [level.replace(" ", "_"), warnings()];
    await admin(`CREATE DATABASE ${name}`);
    await admin(`ALTER DATABASE ${name} SET default_transaction_isolation = '${level}'`);
    const inboxes = [1, 2].map(() => open({ url: as("postgres", name), name: "shared" }));
    await Promise.all(inboxes.map((inbox) => inbox.work(() => {}) ?? inbox.queue.waitUntilReady()));
    await Promise.all(Array.from({ length: 60 }, (_, i) => store(inboxes[i % 2])));
    await reach(inboxes[0], { done: 60 });
    expect(warned()).toEqual([]);
  });

  it("works for a role that owns its schema, and may create none", async () => {
    await admin("CREATE ROLE owner LOGIN; CREATE SCHEMA owned AUTHORIZATION owner");
    await expectToWork({ url: as("owner"), connection: { schema: "owned" } });
  });

  it("works for a role with the manual's grants once `inbox migrate` has run, and says so until then", async () => {
    await admin("CREATE ROLE app LOGIN");
    await admin("CREATE DATABASE granted");
    expect((await hintOf(open({ url: as("app", "granted") }))).hint).toMatch(/lacks a privilege.*inbox migrate/);
    const env = { PARTYFLOW_INBOX_URL: as("postgres", "granted") };
    for (let i = 0; i < 2; i++) expect((await cli(["inbox", "migrate", "--name", "n"], { env })).code).toBe(0);
    await sql(env.PARTYFLOW_INBOX_URL, snippet("inbox/managed-servers.md", "grants.sql"));
    await expectToWork({ url: as("app", "granted") });
  });

  it("makes its tables again when the address leads to an empty database", async () => {
    const inbox = open({ url: server.url, connection: { schema: "dropped" } });
    await inbox.queue.waitUntilReady().then(() => store(inbox));
    await admin("DROP SCHEMA dropped CASCADE");
    await expect.poll(() => store(inbox).catch(() => 503)).toBe(200);
  });

  it.each([
    ["a wrong password", () => ({ url: as("guarded:hunter2") }), "user name or password"],
    ["a missing password", () => ({ url: as("guarded") }), "user name or password"],
    ["an unknown role", () => ({ url: as("nobody") }), "does not admit this role"],
    ["an unknown database", () => ({ url: as("postgres", "absent") }), "no database of that name"],
    ["no TLS, where it is needed", () => ({ url: as("secure") }), "takes only TLS"],
    ["an unknown authority", () => ({ url: `${as("secure")}?sslmode=verify-full` }), "certificate is not trusted"],
    ["missing tables", () => ({ url: server.url, connection: { schema: "none", migrate: false } }), "inbox migrate"],
  ])("names %s", async (_, options, cause) => {
    const refusal = await hintOf(open(options()));
    expect(refusal.hint).toContain(cause);
    expect(inspect(refusal, { depth: 9 })).not.toMatch(/hunter2|server is up/);
  });

  it("names a limit on connections", async () => {
    await admin("CREATE ROLE limited LOGIN CONNECTION LIMIT 0");
    expect((await hintOf(open({ url: as("limited") }))).hint).toContain("too many connections");
  });

  it.skipIf(!programs.pgbouncer)("names a pooler", async () => {
    const bouncer = await startPgBouncer(server);
    onTestFinished(bouncer.stop);
    expect((await hintOf(open({ url: bouncer.url }))).hint).toContain("a pooler such as PgBouncer");
  });

  it.skipIf(!programs.pgbouncer)(
    "names a transaction pooler that passes search_path on, before it stores anything",
    async () => {
      const bouncer = await startPgBouncer(
        server,
        "ignore_startup_parameters = options",
        "connect_query='SET search_path TO bullmq'",
      );
      onTestFinished(bouncer.stop);
      expect((await hintOf(open({ url: bouncer.url }))).hint).toContain("Use the database's direct address");
    },
  );

  it.skipIf(!programs.pgbouncer)("names a pooler's limit of clients", async () => {
    const bouncer = await startPgBouncer(server, "max_client_conn = 1\nignore_startup_parameters = options");
    onTestFinished(bouncer.stop);
    const first = new Client(bouncer.url).on("error", () => {});
    await first.connect();
    onTestFinished(() => first.end());
    expect((await hintOf(open({ url: bouncer.url }))).hint).toContain("limit of clients");
  });

  it.each([
    ["0A000", "Feature not supported: RDS Proxy currently doesn't support command-line options.", "RDS Proxy"],
    ["XX000", "Max client connections reached", "limit of clients"],
    ["3D000", 'база данных "NOAUTH" не существует', "no database of that name"],
    ["57014", 'statement timeout in "CERT"', "cancelled a statement"],
    ["42P01", 'relation "partyflow_line" does not exist', "inbox migrate"],
    ["42883", "function partyflow_leave() does not exist", "inbox migrate"],
    ["42703", 'column "stamp" does not exist', "inbox migrate"],
  ])("goes by the SQLSTATE %s", (code, message, cause) => {
    expect(diagnose(Object.assign(new Error(message), { code }), "inbox")).toContain(cause);
  });

  it("names each prepared statement by its text", async () => {
    const [first, second] = [0, 1].map(() => open({ url: server.url, connection: { max: 1 } }));
    await first.queue.waitUntilReady();
    await Promise.all([first.check().then(() => first.status()), second.status().then(second.check)]);
    const PREPARED = "SELECT name, statement FROM pg_prepared_statements ORDER BY name";
    const [one, two] = await Promise.all(
      [first, second].map(({ queue }) => queue.getBackend().connection.pool.query(PREPARED)),
    );
    expect([one.rows.length > 1, one.rows]).toEqual([true, two.rows]);
  });

  it("keeps its own schema when the URL has Prisma's parameter, and calls a password function beside a URL", async () => {
    const inbox = open({ url: `${server.url}?schema=public`, connection: { password: () => "token" } });
    await inbox.queue.waitUntilReady();
    const { options } = inbox.queue.getBackend().connection.pool;
    expect([await show(inbox, "search_path"), options.password()]).toEqual(['"bullmq"', "token"]);
  });

  it("refuses a URL whose certificate file is missing", () => {
    expect(() => createInbox({ name: "n", url: `${server.url}?sslrootcert=/absent.pem` })).toThrow(
      "files of sslrootcert",
    );
  });
});
