// Generates the client's tables of listings, covers, rules and puzzles, from the files that games have.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";

const games = new URL("../src/games/", import.meta.url);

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

// The web worker that runs programs loads a game's rules from this table.
const rules = [
  "export const RULES: Record<string, () => Promise<object>> = {",
  ...listed.map((id) => `  ${JSON.stringify(id)}: () => import("../../../games/${id}/index.ts"),`),
  "};",
].join("\n");

// Both the page and that worker load a game's puzzles from this table.
const puzzles = [
  `import type { PuzzleSet } from "../../../sdk/game/puzzles.ts";`,
  "export const PUZZLES: Record<string, () => Promise<{ puzzleSet: PuzzleSet }>> = {",
  ...readdirSync(games)
    .filter((id) => existsSync(new URL(`${id}/puzzles/index.ts`, games)))
    .map((id) => `  ${JSON.stringify(id)}: () => import("../../../games/${id}/puzzles/index.ts"),`),
  "};",
].join("\n");

for (const [name, text] of Object.entries({ listings: source, rules, puzzles })) {
  const target = new URL(`../src/client/base/games/${name}.generated.ts`, import.meta.url);
  // Writing an unchanged file would make `wrangler dev`, which watches the source, build again.
  if (!existsSync(target) || readFileSync(target, "utf8") !== text) writeFileSync(target, text);
}
