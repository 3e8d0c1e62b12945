import type { Loader } from "../../sdk/board/ui/LazyPart.tsx";
import { listingOf } from "../base/games/listings.ts";
import { withProps } from "../base/ui/Lazy.tsx";
import { workshopPage } from "../features/editor/entry-points.tsx";

function campaignPage(game: string): Loader {
  return withProps(
    () => import("../features/match/campaign/CampaignPage.tsx"),
    async () => ({ game }),
  );
}

/** Returns the pages at /g/GAME/NAME by name: the campaign and the editor, if the game has them. */
export function pagesOf(id: string): Record<string, Loader> {
  const { campaign, programs } = listingOf(id);
  return {
    ...(campaign && { campaign: campaignPage(id) }),
    ...(programs && { workshop: workshopPage(id) }),
  };
}
