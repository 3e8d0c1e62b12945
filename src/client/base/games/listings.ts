import plainCover from "cover:../covers/plain.ts";
import { COVERS, LISTINGS } from "games:listings";
import type { Listing } from "../../../sdk/board/contract.ts";
import type { CoverArt } from "../../../sdk/board/ui/Banner.tsx";
import { own } from "../../../sdk/game/json.ts";
import { plain } from "./plain-board/listing.ts";

/** A game without a board gets the plain board, which has a button per legal command. */
export function listingOf(game: string): Listing {
  return own(LISTINGS, game) ?? plain;
}

export function coverOf(game: string): CoverArt {
  return own(COVERS, game) ?? plainCover;
}
