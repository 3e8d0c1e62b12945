import { own } from "../../engine/json.ts";
import { beasts } from "./beasts/listing.ts";
import type { Listing } from "./board.ts";
import { epochs } from "./epochs/listing.ts";
import { plain } from "./plain/listing.ts";
import { realms } from "./realms/listing.ts";
import { village } from "./village/listing.ts";
import { worms } from "./worms/listing.ts";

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
