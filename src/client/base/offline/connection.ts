import type { MatchUpdate } from "../../../engine/api/types.ts";
import { knownPartsOf } from "../connection/known-parts.ts";
import { MatchConnection } from "../connection/match-connection.ts";
import { listen } from "./client.ts";

/** Follows an offline match. Its time passes only while a page does this. */
export class OfflineConnection extends MatchConnection {
  protected override listen(stop: AbortSignal): Promise<boolean> {
    const { id, token } = this.target;
    const known = this.reply.peek();
    const query = { after: known?.version, have: knownPartsOf(known) };
    this.status.value = "live";
    let end: () => void;
    return new Promise<boolean>((resolve, reject) => {
      end = listen(
        { route: "GET /api/matches/{id}/socket", params: { id }, token, query },
        (update) => this.handleUpdate(update as MatchUpdate),
        reject,
      );
      stop.addEventListener("abort", () => resolve(false));
    }).finally(() => end());
  }
}
