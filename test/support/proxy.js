// A small TCP proxy on loopback, as stands before a rented server.
import { connect, createServer } from "node:net";
import { Transform } from "node:stream";
import { listen } from "./sockets.js";

/** All that one direction carries shares `bytesPerSecond`. */
function limiter(bytesPerSecond) {
  let freeAt = 0;
  return () =>
    new Transform({
      transform(chunk, _encoding, done) {
        freeAt = Math.max(freeAt, performance.now()) + (chunk.length * 1000) / bytesPerSecond;
        setTimeout(done, freeAt - performance.now(), null, chunk);
      },
    });
}

/** Half of the round trip in each direction. Chunks keep their order, and do not wait for each other. */
const delayer = (roundTripMs) => () =>
  new Transform({
    transform(chunk, _encoding, done) {
      setTimeout(() => this.destroyed || this.writableEnded || this.push(chunk), roundTripMs / 2);
      done();
    },
  });

export async function startProxy(server, { bytesPerSecond, roundTripMs } = {}) {
  const pairs = new Set();
  const [up, down] = [0, 1].map(() => (bytesPerSecond ? limiter(bytesPerSecond) : roundTripMs && delayer(roundTripMs)));
  const proxy = {
    /** Where new connections go. */
    target: server,
    /** `pass`, `reset`, or `swallow`: what happens to new connections. */
    mode: "pass",
    connections: 0,
    /** How often a client has spoken after the server had, and how many bytes the server has sent. */
    roundTrips: 0,
    bytesDown: 0,
    /** A connection on which the server has sent this much more is no longer read, as if its link had gone. */
    stallAfterBytes: Infinity,
    /** The connections that are open now pass nothing more, not even their end. */
    silence() {
      for (const pair of pairs) silence(pair);
    },
    reset() {
      for (const pair of pairs) for (const socket of pair.sockets) socket.resetAndDestroy();
    },
  };

  function silence(pair) {
    pair.isSilent = true;
    for (const socket of pair.sockets) socket.unpipe().resume();
  }

  function onConnection(client) {
    proxy.connections++;
    client.on("error", () => {});
    if (proxy.mode === "reset") return client.resetAndDestroy();
    const upstream = connect({ port: proxy.target.port, host: "127.0.0.1", noDelay: true }).on("error", () => {});
    const pair = { sockets: [client, upstream] };
    pairs.add(pair);
    client.on("close", () => pairs.delete(pair) && upstream.destroy());
    upstream.on("close", () => pair.isSilent || client.destroy());
    (up ? client.pipe(up()) : client).pipe(upstream);
    (down ? upstream.pipe(down()) : upstream).pipe(client);
    let [isAnswered, bytes] = [true, 0];
    client.on("data", () => {
      if (isAnswered) proxy.roundTrips++;
      isAnswered = false;
    });
    upstream.on("data", ({ length }) => {
      isAnswered = true;
      proxy.bytesDown += length;
      bytes += length;
      if (bytes < proxy.stallAfterBytes) return;
      proxy.stallAfterBytes = Infinity;
      client.removeAllListeners("close").unpipe();
      upstream.unpipe().pause();
    });
    if (proxy.mode === "swallow") silence(pair);
  }

  const { port, close } = await listen(createServer({ noDelay: true, allowHalfOpen: true }, onConnection));
  return Object.assign(proxy, {
    port,
    url: server.url.replace(`:${server.port}`, `:${port}`),
    stop() {
      const closed = close();
      for (const { sockets } of pairs) for (const socket of sockets) socket.destroy();
      return closed;
    },
  });
}
