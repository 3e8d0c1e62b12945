// These are the types of the imports that build/plugins/game-files.ts provides. The key of a file is its path
// in the folder of the games, such as `realms/text/de.json`.
type GameFiles<Exports> = Record<string, () => Promise<Exports>>;

declare module "games:list" {
  export const games: import("../../../sdk/game/contract.ts").Game[];
}
declare module "games:listings" {
  export const LISTINGS: Record<string, import("../../../sdk/board/contract.ts").Listing>;
  export const COVERS: Record<string, import("../../../sdk/board/ui/Banner.tsx").CoverArt>;
  export const HAS_PUZZLES: boolean;
}
declare module "games:index.ts" {
  const files: GameFiles<object>;
  export default files;
}
declare module "games:puzzles/index.ts" {
  const files: GameFiles<{ puzzleSet: import("../../../sdk/game/puzzles.ts").PuzzleSet }>;
  export default files;
}
declare module "games:board/puzzles/index.ts" {
  const files: GameFiles<{ default: import("../../../sdk/board/programs/puzzles.ts").PuzzleBoard }>;
  export default files;
}
declare module "games:*.json" {
  const files: GameFiles<{ default: import("../../../sdk/game/text.ts").Messages }>;
  export default files;
}
