// The fastest possible server to compare with: an object that writes a row for each message and broadcasts it.
import { DurableObject } from "cloudflare:workers";

export class Match extends DurableObject {
  fetch() {
    const { sql } = this.ctx.storage;
    sql.exec("CREATE TABLE IF NOT EXISTS log (seq INTEGER PRIMARY KEY, entry TEXT)");
    const { 0: client, 1: server } = new WebSocketPair();
    this.ctx.acceptWebSocket(server);
    server.send(JSON.stringify(sql.exec("SELECT count(*) AS time FROM log").one()));
    return new Response(null, { status: 101, webSocket: client });
  }

  webSocketMessage(_, message) {
    const { time } = JSON.parse(message);
    this.ctx.storage.sql.exec("INSERT INTO log VALUES (?, ?)", time, message);
    for (const socket of this.ctx.getWebSockets()) socket.send(JSON.stringify({ time: time + 1 }));
  }
}

export class Classroom extends DurableObject {}
export class Player extends DurableObject {}
export class Club extends DurableObject {}
export class Daily extends DurableObject {}
export class Status extends DurableObject {}
export class Vapid extends DurableObject {}

export default {
  fetch: (request, env) => env.MATCH.getByName(request.url.split("/").pop()).fetch(request),
};
