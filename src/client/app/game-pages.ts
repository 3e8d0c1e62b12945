import type { PageProps } from "../../sdk/board/contract.ts";
import { unchecked } from "../../sdk/board/text/catalogue.ts";
import type { Loader } from "../../sdk/board/ui/LazyPart.tsx";
import { loadGame } from "../base/api/site.ts";
import { listingOf } from "../base/games/listings.ts";
import { withProps } from "../base/ui/Lazy.tsx";
import { workshopPage } from "../features/editor/entry-points.tsx";
/** Returns the pages at /g/GAME/NAME by name: the game's own, and the editor if it has programs. */
export function pagesOf(id: string): Record<string, Loader> {
  const { pages = {}, programs } = listingOf(id);
  const loadText = async (): Promise<PageProps> => ({ say: unchecked((await loadGame(id)).say) });
  const own = Object.entries(pages).map(([name, load]) => [name, withProps(load, loadText)]);
  return { ...Object.fromEntries(own), ...(programs && { workshop: workshopPage(id) }) };
}
