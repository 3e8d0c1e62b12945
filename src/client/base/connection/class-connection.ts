import type { ClassReply, ClassUpdate } from "../../../engine/api/types.ts";
import { api } from "../api/request.ts";
import { urlOf } from "../api/routes.ts";
import { Connection } from "./connection.ts";

/** Follows one class. The target's `id` is the class's code. */
export class ClassConnection extends Connection<ClassReply> {
  protected async fetchUpdates(known: ClassReply | null): Promise<ClassUpdate[]> {
    const { origin, id: code, token } = this.target;
    const { updates } = await api("GET /api/classes/{code}/updates", {
      origin,
      params: { code },
      token,
      query: { after: known?.version },
    });
    return updates;
  }

  protected streamUrl(known: ClassReply | null): string {
    const { origin, id: code } = this.target;
    return urlOf("GET /api/classes/{code}/updates", {
      origin,
      params: { code },
      query: { stream: "true", after: known?.version },
    });
  }

  protected socketUrl(known: ClassReply | null): string {
    const { origin, id: code } = this.target;
    return urlOf("GET /api/classes/{code}/socket", {
      origin,
      params: { code },
      query: { after: known?.version },
    });
  }
}
