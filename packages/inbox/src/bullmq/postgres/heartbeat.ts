// A worker's listening connection only receives, so nothing else would show that it is dead or on a former primary.
import type { Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import type { Log } from "@partyflow-webhooks/core/internal";
import type { PostgresConnection } from "bullmq";
import { IDLE_MARGIN_MS, KEEPS_IDLE_SESSIONS } from "./settings.js";

type PgListenClient = Awaited<ReturnType<PostgresConnection["getListenClient"]>>;

const EVERY_MS = 5000;
/** Besides asking for the server's mode and time, it sets a limit on idleness, so the server ends the session of a worker that is gone. */
const PROBE = `SELECT current_setting('transaction_read_only') AS read_only, extract(epoch FROM clock_timestamp()) * 1000 AS now,
  CASE WHEN ${KEEPS_IDLE_SESSIONS} THEN set_config('idle_session_timeout', '${2 * EVERY_MS + IDLE_MARGIN_MS}', false) END`;

/** Runs until the connection is closed. It never rejects. */
export async function keepListening(connection: PostgresConnection, leaseMs: number, log: Log): Promise<void> {
  // A lease is renewed at half time, and two workers may be wrong in opposite directions.
  const maxOffsetMs = Math.max(leaseMs / 4, 1000);
  let hasWarned = false;
  while (!connection.isClosing) {
    let client: PgListenClient | undefined;
    try {
      client = await connection.getListenClient();
      const offsetMs = await probe(client);
      const isOff = Math.abs(offsetMs) > maxOffsetMs;
      if (isOff && !hasWarned) log.notice(clockWarning(offsetMs));
      hasWarned = isOff;
    } catch (error) {
      // The connection is dead, or leads to a former primary. BullMQ replaces it only when its socket fails, so we fail it.
      if (!connection.isClosing) (client?.connection?.stream as Socket | undefined)?.destroy(error as Error);
    }
    await sleep(EVERY_MS, undefined, { ref: false });
  }
}

/**
 * Resolves to how far this machine's clock is ahead of the server's, or to a negative number if it is behind. The server
 * read its clock at some moment during the call, so any time between the call's start and its end counts as no difference.
 */
async function probe(client: PgListenClient): Promise<number> {
  const sentAt = Date.now();
  const { rows } = await client.query<{ read_only: string; now: string }>(PROBE);
  if (rows[0]?.read_only === "on") throw new Error("The server is in a read-only transaction mode.");
  const serverNow = Number(rows[0]?.now);
  return serverNow < sentAt ? sentAt - serverNow : Math.min(Date.now() - serverNow, 0);
}

function clockWarning(offsetMs: number): string {
  const offset = `${Math.round(Math.abs(offsetMs) / 1000)} s ${offsetMs > 0 ? "ahead of" : "behind"}`;
  return `this worker's clock is ${offset} PostgreSQL's. Leases follow the workers' clocks, so a running job may be started again elsewhere. Set the clocks by NTP.`;
}
