// Colyseus on the trivial game, in memory, with a patch for each move.
import { createServer } from "node:http";
import { Room, Server } from "@colyseus/core";
import { schema, t } from "@colyseus/schema";
import { Client } from "@colyseus/sdk";
import { WebSocketTransport } from "@colyseus/ws-transport";

const State = schema({ time: t.number(), first: t.number(), second: t.number() }, "State");

class Trivial extends Room {
  onCreate() {
    this.state = new State({ time: 0, first: 0, second: 0 });
    this.patchRate = null;
    this.onMessage("add", (client) => {
      if (client.userData !== this.state.time % 2) return;
      this.state[client.userData ? "second" : "first"]++;
      this.state.time++;
      this.broadcastPatch();
    });
  }

  onJoin(client, { seat }) {
    client.userData = seat;
  }
}

export async function seat(url, match, index, hear) {
  const room = await new Client(url).joinOrCreate("trivial", { match, seat: index });
  room.reconnection.enabled = false;
  room.onStateChange(({ time }) => hear(time));
  if (room.state?.time !== undefined) setImmediate(() => hear(room.state.time));
  return { move: () => room.send("add"), close: () => room.connection.close() };
}

if (process.argv[2] === "serve") {
  const http = createServer();
  const server = new Server({ transport: new WebSocketTransport({ server: http }), greet: false });
  server.define("trivial", Trivial).filterBy(["match"]);
  await server.listen(Number(process.argv[4]), "127.0.0.1");
  console.log(`ready at http://127.0.0.1:${http.address().port}`);
}
