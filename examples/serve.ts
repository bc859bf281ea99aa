import type { Server } from "node:http";
import type { AddressInfo } from "node:net";

export const PATH = "/webhooks/partyflow";

/** Most platforms send SIGTERM, and PM2 and a terminal send SIGINT. */
export function onStop(stop: () => unknown): void {
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, stop);
}

/** Listens on $PORT and resolves to the webhook's URL. On SIGTERM or SIGINT it stops taking requests, then calls `finish`. */
export function serve(server: Server, finish: () => Promise<unknown>): Promise<string> {
  const port = Number(process.env.PORT || 3000);
  server.on("error", ({ code }: NodeJS.ErrnoException) => {
    console.error(
      `Port ${port} ${code === "EADDRINUSE" ? "is already in use" : `cannot be opened (${code})`}. Set PORT to another.`,
    );
    process.exit(1);
  });

  onStop(() => {
    // `close` does not wait for a handler whose sender has hung up. `finish` does, through drain().
    server.close(() => finish().then(() => process.exit()));
    // PartyFlow waits 5 s for a response, so no connection is worth keeping for longer.
    setTimeout(() => server.closeAllConnections(), 5000).unref();
  });

  return new Promise((resolve) =>
    server.listen(port, "127.0.0.1", () => {
      const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}${PATH}`;
      console.log(`Listening on ${url}`);
      resolve(url);
    }),
  );
}
