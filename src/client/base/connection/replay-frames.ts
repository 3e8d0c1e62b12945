import type { ReplayPage } from "../../../engine/api/types.ts";
import { applyPatch } from "../../../sdk/game/patch.ts";
import type { Frame } from "./feed.ts";

/** A replay's frames a page at a time, from the start of play on. `get` fetches a route of the match. */
export async function* replayFrames(
  get: (route: string) => Promise<ReplayPage>,
  query: string,
): AsyncGenerator<Frame[]> {
  let page = await get(`replay?${query}`);
  let match = page.first;
  let frames: Frame[] = [{ match, events: [] }];
  for (;;) {
    for (const { patch, events } of page.frames) {
      match = applyPatch(match, patch);
      frames.push({ match, events });
    }
    yield frames.filter((frame) => frame.match.view !== null);
    if (page.next === null) return;
    frames = [];
    page = await get(`replay?${query}&page=${page.next}`);
  }
}
