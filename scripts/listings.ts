// Generates the client's tables of listings and covers, from the games that have those files in board/.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";

const games = new URL("../src/games/", import.meta.url);
const target = new URL("../src/client/base/games/listings.generated.ts", import.meta.url);

const gamesWith = (file: string): string[] =>
  readdirSync(games).filter((id) => existsSync(new URL(`${id}/board/${file}`, games)));
const [listed, covered] = [gamesWith("listing.ts"), gamesWith("cover.ts")];

// Each listing is checked against its own game's types. The site handles all games alike, so the
// table drops those types.
const source = [
  `import type { Listing } from "../../../sdk/board/contract.ts";`,
  `import type { CoverArt } from "../../../sdk/board/ui/Banner.tsx";`,
  ...listed.map((id, index) => `import game${index} from "../../../games/${id}/board/listing.ts";`),
  ...covered.map(
    (id, index) => `import cover${index} from "cover:../../../games/${id}/board/cover.ts";`,
  ),
  "export const LISTINGS: Record<string, Listing> = {",
  ...listed.map((id, index) => `  ${JSON.stringify(id)}: game${index} as unknown as Listing,`),
  "};",
  "export const COVERS: Record<string, CoverArt> = {",
  ...covered.map((id, index) => `  ${JSON.stringify(id)}: cover${index},`),
  "};",
].join("\n");

// Writing an unchanged file would make `wrangler dev`, which watches the source, build again.
if (!existsSync(target) || readFileSync(target, "utf8") !== source) writeFileSync(target, source);
