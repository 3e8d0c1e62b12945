// Generates the client's table of listings, from the games that have a board/listing.ts.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";

const games = new URL("../src/games/", import.meta.url);
const target = new URL("../src/client/base/games/listings.generated.ts", import.meta.url);

// Each listing is checked against its own game's types. The site handles all games alike, so the
// table drops those types.
const ids = readdirSync(games).filter((id) => existsSync(new URL(`${id}/board/listing.ts`, games)));
const source = [
  `import type { Listing } from "../../../sdk/board/contract.ts";`,
  ...ids.map((id, index) => `import game${index} from "../../../games/${id}/board/listing.ts";`),
  "export const LISTINGS: Record<string, Listing> = {",
  ...ids.map((id, index) => `  ${JSON.stringify(id)}: game${index} as unknown as Listing,`),
  "};",
].join("\n");

// Writing an unchanged file would make `wrangler dev`, which watches the source, build again.
if (!existsSync(target) || readFileSync(target, "utf8") !== source) writeFileSync(target, source);
