import { beasts } from "../../../games/beasts/board/listing.ts";
import { epochs } from "../../../games/epochs/board/listing.ts";
import { realms } from "../../../games/realms/board/listing.ts";
import { village } from "../../../games/village/board/listing.ts";
import { worms } from "../../../games/worms/board/listing.ts";
import type { Listing } from "../../../sdk/board/contract.ts";
import { own } from "../../../sdk/game/json.ts";
import { plain } from "./plain-board/listing.ts";

const LISTINGS: Record<string, Listing> = {
  realms,
  worms,
  epochs,
  village,
  beasts,
};

/** A game that is not listed gets a button per legal command. */
export function listingOf(game: string): Listing {
  return own(LISTINGS, game) ?? plain;
}
