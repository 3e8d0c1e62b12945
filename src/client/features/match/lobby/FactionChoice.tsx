import type { JSX } from "preact";
import type { FactionFieldProps } from "../../../../sdk/board/contract.ts";
import { unchecked } from "../../../../sdk/board/text/catalogue.ts";
import { LazyPart } from "../../../../sdk/board/ui/LazyPart.tsx";
import type { LoadedGame } from "../../../base/api/site.ts";
import { listingOf } from "../../../base/games/listings.ts";

/** Lets a player choose what to play as, if the game has factions. */
export function FactionChoice({
  game,
  ...field
}: { game: LoadedGame } & Omit<FactionFieldProps, "say">): JSX.Element | null {
  const load = listingOf(game.info.id).factionField;
  return load ? <LazyPart load={load} say={unchecked(game.say)} {...field} /> : null;
}
