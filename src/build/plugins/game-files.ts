// Lets the client reach the games of the site that is being built. client/base/games/game-files.d.ts has
// the types.
//   import { games } from "games:list"               the site's src/games/index.ts
//   import { LISTINGS, COVERS, HAS_PUZZLES } from "games:listings"
//   import files from "games:text/*.json"            a function that imports each such file, by its path
import { existsSync, globSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import type { Plugin } from "esbuild";
import { inPackage } from "../site.ts";

const quoted = JSON.stringify;

function pathsOf(folder: string, pattern: string): string[] {
  return globSync(`*/${pattern}`, { cwd: folder })
    .map((path) => path.replaceAll(sep, "/"))
    .sort();
}

function importers(folder: string, pattern: string): string {
  const rows = pathsOf(folder, pattern).map(
    (path) => `${quoted(path)}: () => import(${quoted(`./${path}`)})`,
  );
  return `export default { ${rows.join(", ")} };`;
}

/** A game whose board needs no listing of its own gets one. */
function listings(folder: string): string {
  const imports = [
    `import { listingOfBoard } from ${quoted(inPackage("src/client/base/games/board-listing.ts"))};`,
  ];
  const imported = (path: string): string => {
    imports.push(`import part${imports.length} from ${quoted(path)};`);
    return `part${imports.length - 1}`;
  };
  const gameOf = (path: string): string => quoted(dirname(dirname(path)));
  const boards = pathsOf(folder, "board/index.{ts,tsx}").map((path) => {
    const listing = `./${dirname(path)}/listing.ts`;
    return existsSync(join(folder, listing))
      ? `${gameOf(path)}: ${imported(listing)}`
      : `${gameOf(path)}: listingOfBoard(() => import(${quoted(`./${path}`)}))`;
  });
  const covers = pathsOf(folder, "board/cover.ts").map(
    (path) => `${gameOf(path)}: ${imported(`cover:./${path}`)}`,
  );
  return `${imports.join("\n")}
    export const LISTINGS = { ${boards.join(", ")} };
    export const COVERS = { ${covers.join(", ")} };
    export const HAS_PUZZLES = ${pathsOf(folder, "puzzles/index.ts").length > 0};`;
}

export function gameFiles(folder: string): Plugin {
  return {
    name: "game-files",
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^games:/ }, ({ path }) =>
        path === "games:list"
          ? { path: join(folder, "index.ts") }
          : { namespace: "games", path: path.replace("games:", "") },
      );
      onLoad({ filter: /./, namespace: "games" }, ({ path }) => ({
        contents: path === "listings" ? listings(folder) : importers(folder, path),
        resolveDir: folder,
        watchDirs: [folder, ...globSync(join(folder, "*/{,board,text}"))],
      }));
    },
  };
}
