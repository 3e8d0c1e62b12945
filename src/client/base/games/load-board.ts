import type { BoardModule } from "../../../sdk/board/contract.ts";
import { type LoadedGame, loadGame } from "../api/site.ts";
import { listingOf } from "./listings.ts";

export async function loadGameWithBoard(
  id: string,
): Promise<{ game: LoadedGame; board: BoardModule }> {
  const [game, { default: board }] = await Promise.all([loadGame(id), listingOf(id).board()]);
  return { game, board };
}

/** The Worker names the game in a match's page, so that the game can load while the match is fetched. */
export function preloadNamedGame(): void {
  const id = document.querySelector<HTMLMetaElement>('meta[name="game"]')?.content;
  // The match's page loads the game again, and reports a failure.
  if (id) loadGameWithBoard(id).catch(() => {});
}
