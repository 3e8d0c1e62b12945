// The socket protocol of docs/api.md.

import { LIMITS } from "../../engine/limits.ts";
import { problem } from "../../engine/problems.ts";
import { PING, PONG, SOCKET_PROTOCOL, type Update } from "../../engine/protocol.ts";
import { validate } from "../../engine/validate.ts";
import { isFields } from "../../sdk/game/json.ts";
import { asProblem } from "../platform/answers.ts";
import { send } from "../platform/channels.ts";
import { parseJson } from "../platform/parse.ts";
import { clientMessage } from "../requests.ts";
import type { MatchService } from "./service.ts";
import { type Subscriber, type Subscribers, subscriberOf } from "./subscribers.ts";

export function openSocket(
  subscribers: Subscribers,
  subscriber: Subscriber,
  missed: Update[],
): Response {
  const { 0: client, 1: server } = new WebSocketPair();
  subscribers.accept(server, subscriber);
  for (const update of missed) send(server, update);
  return new Response(null, {
    status: 101,
    webSocket: client,
    headers: { "Sec-WebSocket-Protocol": SOCKET_PROTOCOL },
  });
}

/** Answers one message. Whatever goes wrong goes back to its sender, and the socket stays open. */
export async function handleSocketMessage(
  socket: WebSocket,
  data: string | ArrayBuffer,
  enter: <T>(work: (service: MatchService) => T) => T,
): Promise<void> {
  let id: string | null = null;
  try {
    const version = await enter((service) => {
      const caller = service.admit(subscriberOf(socket).tokenHash);
      if (data === PING) return send(socket, PONG);
      const sent = parseJson(textOf(data));
      if (isFields(sent) && typeof sent.id === "string") id = sent.id;
      service.charge(caller);
      const message = validate(clientMessage, sent, "invalid_request");
      if (message.type === "command") return service.command(caller, message);
      if (message.type === "visible")
        return socket.serializeAttachment({ ...subscriberOf(socket), visible: message.visible });
      return send(socket, { type: "full", match: service.store.reply(caller.key) });
    });
    if (id !== null && version !== undefined) send(socket, { type: "ack", id, version });
  } catch (error) {
    const { status, body } = asProblem(error);
    send(socket, { type: "error", id, status, error: body });
  }
}

function textOf(data: string | ArrayBuffer): string {
  if (Buffer.byteLength(data) > LIMITS.socketMessageBytes) {
    throw problem("message_too_large", { kilobytes: LIMITS.socketMessageBytes / 1024 });
  }
  return typeof data === "string" ? data : new TextDecoder().decode(data);
}
