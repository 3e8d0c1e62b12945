import type { RequestQuery } from "../../../engine/api/index.ts";
import type { MatchReply } from "../../../engine/api/types.ts";
import { applyPatch } from "../../../sdk/game/patch.ts";
import { api } from "../api/request.ts";
import type { Target } from "./connection.ts";
import { knownPartsOf, withKnownParts } from "./known-parts.ts";
import type { Frame } from "./updates.ts";

export type ReplayQuery = RequestQuery<"GET /api/matches/{id}/replay">;

/** Yields a replay's frames one page at a time, leaving out the lobby. `known` is any reply of the same match. */
export async function* replayFrames(
  { origin, id, token }: Target,
  known: MatchReply,
  query: ReplayQuery,
): AsyncGenerator<Frame[]> {
  const fetchPage = (page?: string) =>
    api("GET /api/matches/{id}/replay", {
      origin,
      params: { id },
      token,
      query: { ...query, page, have: knownPartsOf(known) },
    });
  let page = await fetchPage();
  let match = withKnownParts(page.first, known);
  let frames: Frame[] = [{ match, events: [] }];
  for (;;) {
    for (const { patch, ...frame } of page.frames) {
      match = applyPatch(match, patch);
      frames.push({ match, ...frame });
    }
    yield frames.filter((frame) => frame.match.view !== null);
    if (page.next === null) return;
    frames = [];
    page = await fetchPage(page.next);
  }
}
