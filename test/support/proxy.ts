// A school's filtering proxy in front of a test's own server, with faults that can be switched on.
import { once } from "node:events";
import { createServer, request } from "node:http";
import { WebSocket, WebSocketServer } from "ws";

/**
 * `faults.sockets`: "refuse", or "swallow" to accept them and pass nothing on.
 * `faults.buffer`: holds each response back until it is complete.
 * `faults.mangle(deliver)`: decides how often, and when, each socket message is delivered.
 * `faults.loseReply(request)`: true to cut the connection after the server has answered.
 */
export async function startProxy(siteUrl, faults = {}) {
  const requests = [];
  const pairs = new Set();
  const server = createServer((incoming, outgoing) => {
    requests.push(`${incoming.method} ${incoming.url}`);
    const { method, headers } = incoming;
    const onward = request(
      siteUrl + incoming.url,
      { method, headers, agent: false },
      async (reply) => {
        reply.on("error", () => outgoing.destroy());
        if (faults.loseReply?.(incoming)) return outgoing.destroy();
        const whole = faults.buffer && (await reply.toArray().catch(() => []));
        outgoing.writeHead(reply.statusCode, reply.headers);
        if (whole) outgoing.end(Buffer.concat(whole));
        else reply.pipe(outgoing);
      },
    );
    onward.on("error", () => outgoing.destroy());
    outgoing.on("close", () => onward.destroy());
    incoming.pipe(onward);
  });

  const sockets = new WebSocketServer({ noServer: true });
  server.on("upgrade", (incoming, wire, head) => {
    wire.on("error", () => {});
    if (faults.sockets === "refuse") return wire.end("HTTP/1.1 403 Forbidden\r\n\r\n");
    const protocols = incoming.headers["sec-websocket-protocol"].split(/,\s*/);
    const far = new WebSocket(siteUrl.replace("http", "ws") + incoming.url, protocols);
    far.on("error", () => wire.destroy());
    far.on("open", () =>
      sockets.handleUpgrade(incoming, wire, head, (near) => {
        const pair = { near, dead: faults.sockets === "swallow" };
        pairs.add(pair);
        for (const [from, to] of [
          [near, far],
          [far, near],
        ]) {
          from.on("message", (data) => {
            const deliver = () => pair.dead || to.send(String(data));
            if (faults.mangle && !/^p[io]ng$/.test(data)) faults.mangle(deliver);
            else deliver();
          });
          from.on("error", () => {});
          from.on("close", () => (pair.dead && from === far) || to.terminate());
        }
      }),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    url: `http://127.0.0.1:${server.address().port}`,
    faults,
    requests,
    /** The open sockets stop working without being closed, as a phone's do in the background. */
    silence() {
      for (const pair of pairs) pair.dead = true;
    },
    stop() {
      for (const { near } of pairs) near.terminate();
      server.closeAllConnections();
      server.close();
    },
  };
}
