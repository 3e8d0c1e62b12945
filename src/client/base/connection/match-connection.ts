import type { CommandRequest, MatchReply, MatchUpdate } from "../../../engine/api/types.ts";
import { api } from "../api/request.ts";
import { urlOf } from "../api/routes.ts";
import { Connection } from "./connection.ts";
import { knownPartsOf, withKnownParts } from "./known-parts.ts";

/** Follows one match, and sends a seat's commands to it. */
export class MatchConnection extends Connection<MatchReply> {
  /** Makes one attempt to send a command. It resolves with the version that contains the command. */
  async sendCommand(body: CommandRequest): Promise<number> {
    if (this.socket?.usable) return this.socket.sendCommand(body);
    const { origin, id, token } = this.target;
    return (await api("POST /api/matches/{id}/commands", { origin, params: { id }, token, body }))
      .version;
  }

  protected async fetchUpdates(known: MatchReply | null): Promise<MatchUpdate[]> {
    const { origin, id, token } = this.target;
    const { updates } = await api("GET /api/matches/{id}/updates", {
      origin,
      params: { id },
      token,
      query: { after: known?.version, have: knownPartsOf(known) },
    });
    return updates;
  }

  protected streamUrl(known: MatchReply | null): string {
    const { origin, id } = this.target;
    return urlOf("GET /api/matches/{id}/updates", {
      origin,
      params: { id },
      query: { stream: "true", after: known?.version, have: knownPartsOf(known) },
    });
  }

  protected socketUrl(known: MatchReply | null): string {
    const { origin, id } = this.target;
    return urlOf("GET /api/matches/{id}/socket", {
      origin,
      params: { id },
      query: { after: known?.version, have: knownPartsOf(known) },
    });
  }

  protected override complete(reply: MatchReply, known: MatchReply): MatchReply {
    return withKnownParts(reply, known);
  }
}
