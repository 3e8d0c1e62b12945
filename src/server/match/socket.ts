// Handles the messages on a match's JSON socket. docs/api.md describes the protocol.
import { clientMessage } from "../../engine/api/schemas/match.ts";
import type { ServerMessage } from "../../engine/api/types.ts";
import { PING, PONG } from "../../engine/sockets.ts";
import { validate } from "../../engine/validate.ts";
import { isFields } from "../../sdk/game/json.ts";
import type { Enter } from "../../service/service.ts";
import { clientOf } from "../platform/connections.ts";
import { asProblem } from "../platform/errors.ts";
import { parseJson } from "../platform/parse.ts";
import { messageText, send } from "../platform/transports.ts";
import type { Subscriber } from "./subscribers.ts";

/** An error goes back to the sender as a message, and the socket stays open. */
export async function handleSocketMessage(
  socket: WebSocket,
  data: string | ArrayBuffer,
  enter: Enter,
): Promise<void> {
  const answer = (message: ServerMessage): void => send(socket, message);
  let id: string | null = null;
  try {
    const version = await enter((service) => {
      const subscriber = clientOf<Subscriber>(socket);
      const caller = service.admit(subscriber.tokenHash);
      if (data === PING) return send(socket, PONG);
      const sent = parseJson(messageText(data));
      if (isFields(sent) && typeof sent.id === "string") id = sent.id;
      service.throttle(caller);
      const message = validate(clientMessage, sent, "invalid_request");
      if (message.type === "command") return service.command(caller, message);
      if (message.type === "visible")
        return socket.serializeAttachment({ ...subscriber, visible: message.visible });
      return service.updates(caller, { have: subscriber.have }).forEach(answer);
    });
    if (id !== null && version !== undefined) answer({ type: "ack", id, version });
  } catch (error) {
    const { status, body } = asProblem(error);
    answer({ type: "error", id, status, error: body });
  }
}
