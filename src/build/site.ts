// Says where the parts of a site are. The package builds its own site, and a game project's, in the same way.
import { existsSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** This is the package's folder, both in a checkout and where it is installed. */
export const PACKAGE = fileURLToPath(new URL("..", import.meta.resolve("#dist/cli.js")));

export interface Site {
  /** This folder has `index.ts`, which exports `games`, and a folder for each game that is named by its id. */
  games: string;
  /** This is the Worker's entry point. */
  worker: string;
  /** The build writes the client into `public` in this folder, and the Worker into `dist`. */
  output: string;
}

export function inPackage(path: string): string {
  return join(PACKAGE, path);
}

/** Returns the site of the project in a folder, which may be a checkout of the package itself. */
export function siteIn(folder: string): Site {
  const root = realpathSync(folder);
  const games = join(root, "src", "games");
  if (!existsSync(join(games, "index.ts")))
    throw new Error(
      `${root} is no game project, because it has no src/games/index.ts. "matchstick new DIR" makes one.`,
    );
  return join(root, "src") === inPackage("src")
    ? { games, worker: inPackage("src/server/index.ts"), output: root }
    : { games, worker: join(root, "src", "worker.ts"), output: join(root, ".matchstick") };
}
