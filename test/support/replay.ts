import { applyPatch } from "../../src/sdk/game/patch.ts";

/** Every reply in a viewer's replay, through all of its pages. */
export async function replayOf(viewer, query = "") {
  let page = await viewer.get(`replay?${query}`);
  const replies = [page.first];
  for (;;) {
    for (const { patch } of page.frames) replies.push(applyPatch(replies.at(-1), patch));
    if (page.next === null) return replies;
    page = await viewer.get(`replay?page=${page.next}`);
  }
}
