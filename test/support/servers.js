// Real servers on loopback, each in a folder of its own that `stop` removes.
import { execFileSync, spawnSync } from "node:child_process";
import { chownSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Redis } from "ioredis";
import { Client } from "pg";
import { run, start } from "./processes.js";
import { programs } from "./programs.js";
import { freePort } from "./sockets.js";

export function folder({ uid, gid } = {}) {
  const path = mkdtempSync(join(tmpdir(), "partyflow-"));
  if (uid) chownSync(path, uid, gid);
  return path;
}

/** PostgreSQL and PgBouncer refuse to run as root. */
export function unprivileged() {
  const id = (flag) => Number(execFileSync("id", [flag, "postgres"]));
  return process.getuid() === 0 ? { uid: id("-u"), gid: id("-g") } : {};
}

async function server({ command, args, cwd, user, ready, crashSignal = "SIGKILL", ...rest }) {
  let current;
  async function boot() {
    current = start(command, args, { cwd, ...user, env: { LC_ALL: "C" } });
    await current.waitFor(ready);
  }
  /** PostgreSQL has a process for each connection. */
  function signalAll(signal) {
    if (!current.child.kill(signal)) return;
    const table = `${execFileSync("ps", ["-A", "-o", "pid=,ppid="])}`.trim().split("\n");
    for (const [pid, parent] of table.map((line) => line.trim().split(/\s+/).map(Number))) {
      try {
        if (parent === current.child.pid) process.kill(pid, signal);
      } catch {} // It ended by itself meanwhile.
    }
  }
  /** A signal takes effect some time after it is sent, and until then the server still responds. */
  function freeze() {
    signalAll("SIGSTOP");
    const state = () => `${spawnSync("ps", ["-o", "state=", "-p", `${current.child.pid}`]).stdout}`.trim();
    for (const deadline = Date.now() + 5000; /^[RSD]/.test(state()) && Date.now() < deadline; );
  }
  const crash = (signal = crashSignal) => current.stop(signal);
  await boot();
  return {
    ...rest,
    cwd,
    boot,
    crash,
    freeze,
    thaw: () => signalAll("SIGCONT"),
    async stop() {
      signalAll("SIGCONT");
      await crash();
      rmSync(cwd, { recursive: true, force: true });
    },
  };
}

export const startRedis = (...extra) => startRedisOf(programs.redis, ...extra);

export async function startRedisOf(command, ...extra) {
  const port = await freePort();
  const args = ["--bind", "127.0.0.1", "--port", `${port}`, "--save", "", ...extra];
  return server({
    command,
    args,
    cwd: folder(),
    ready: /Ready to accept/,
    port,
    url: `redis://127.0.0.1:${port}`,
    startSentinel: (name) => startSentinel(name, port),
  });
}

async function startSentinel(name, primaryPort) {
  const [cwd, port] = [folder(), await freePort()];
  writeFileSync(join(cwd, "sentinel.conf"), `sentinel monitor ${name} 127.0.0.1 ${primaryPort} 1\n`);
  const args = ["sentinel.conf", "--sentinel", "--bind", "127.0.0.1", "--port", `${port}`];
  return server({ command: programs.redis, args, cwd, ready: /\+monitor/, port });
}

/** One command, on a connection of its own. */
export function redisCall(url, ...command) {
  const client = new Redis(url, { maxRetriesPerRequest: 1 }).on("error", () => {});
  return client.call(...command).finally(() => client.disconnect());
}

/** The rows of one statement, on a connection of its own. */
export async function sql(url, text, values) {
  const client = new Client(url).on("error", () => {});
  await client.connect();
  return (await client.query(text, values).finally(() => client.end())).rows;
}

export async function startCluster() {
  const nodes = [];
  for (const [first, last] of [
    [0, 5460],
    [5461, 10_922],
    [10_923, 16_383],
  ]) {
    const busPort = await freePort();
    const node = await startRedis("--appendonly", "yes", "--cluster-enabled", "yes", "--cluster-port", `${busPort}`);
    const admin = new Redis(node.url);
    await admin.cluster("ADDSLOTSRANGE", first, last);
    if (nodes[0]) await admin.cluster("MEET", "127.0.0.1", nodes[0].port, nodes[0].busPort);
    nodes.push({ ...node, busPort, admin });
  }
  for (const { admin } of nodes) {
    for (let i = 0; i < 300 && !(await admin.cluster("INFO")).includes("cluster_state:ok"); i++) await sleep(100);
    admin.disconnect();
  }
  return { nodes, stop: () => Promise.all(nodes.map((node) => node.stop())) };
}

export const postgresTool = (name, command = programs.postgres) => join(dirname(realpathSync(command)), name);

export const startPostgres = (...extra) => startPostgresOf(programs.postgres, ...extra);

export const startPostgresOf = (command, ...extra) =>
  postgresFrom("initdb", ["-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-locale"], extra, command);

export const startStandby = (primary, ...extra) =>
  postgresFrom("pg_basebackup", ["-d", primary.url, "-R", "-c", "fast"], extra);

async function postgresFrom(tool, toolArgs, extra, command = programs.postgres) {
  const user = unprivileged();
  const cwd = folder(user);
  await run(postgresTool(tool, command), ["-D", "data", "--no-sync", ...toolArgs], { cwd, ...user });
  const port = await freePort();
  return server({
    command,
    args: ["-D", "data", "-h", "127.0.0.1", "-p", `${port}`, "-k", "", ...extra],
    cwd,
    user,
    ready: /ready to accept (read.only )?connections/,
    crashSignal: "SIGQUIT",
    port,
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
  });
}

export async function startPgBouncer(postgres, moreSettings = "", ofDatabase = "") {
  const user = unprivileged();
  const [cwd, port] = [folder(user), await freePort()];
  const settings = `[databases]
postgres = host=127.0.0.1 port=${postgres.port} user=postgres ${ofDatabase}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 3
${moreSettings}`;
  writeFileSync(join(cwd, "settings.ini"), settings);
  const url = `postgres://postgres@127.0.0.1:${port}/postgres`;
  return server({ command: programs.pgbouncer, args: ["settings.ini"], cwd, user, ready: /process up/, url });
}
