// Runs a site's own modules during the build. They are bundled first, because Node does not run TypeScript
// that lies in node_modules, as the sdk does in a game project.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import type { Game } from "../sdk/game/contract.ts";
import { onlyUsedExports } from "./plugins/only-used-exports.ts";
import type { Site } from "./site.ts";

export async function importSource<Exports>(file: string): Promise<Exports> {
  const { outputFiles } = await build({
    entryPoints: [file],
    bundle: true,
    format: "esm",
    write: false,
    logLevel: "warning",
    conditions: ["source", "module"],
    loader: { ".css": "empty" },
    external: ["worker-url:*"],
    plugins: [onlyUsedExports],
    // This names the module in a stack trace, in place of its whole text.
    footer: { js: `//# sourceURL=${file}` },
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0]?.text ?? "")}`);
}

/** Returns the listed games, once it has checked that the build will find their files. */
export async function importGames(site: Site): Promise<Game[]> {
  const { games } = await importSource<{ games?: Game[] }>(join(site.games, "index.ts"));
  if (!Array.isArray(games)) throw new Error("src/games/index.ts must export a list called games.");
  for (const { id } of games) {
    if (!/^[a-z][a-z0-9-]*$/.test(id))
      throw new Error(`The id "${id}" may have only small letters, digits and hyphens.`);
    if (!existsSync(join(site.games, id)))
      throw new Error(`The game with the id "${id}" must be in the folder src/games/${id}.`);
  }
  return games;
}
