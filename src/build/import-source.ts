// Runs a site's own modules during the build. They are bundled first, because Node does not run TypeScript
// that lies in node_modules, as the sdk does in a game project.
import { globSync } from "node:fs";
import { dirname, join } from "node:path";
import { build } from "esbuild";
import type { Game } from "../sdk/game/contract.ts";
import { own } from "../sdk/game/json.ts";
import { onlyUsedExports } from "./plugins/only-used-exports.ts";
import type { Site } from "./site.ts";

/** `more` is source whose exports are added to the file's. */
export async function importSource<Exports>(file: string, more = ""): Promise<Exports> {
  const contents = `import * as all from ${JSON.stringify(file)}; export { all };\n${more}`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: dirname(file) },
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
  const { all, ...rest } = await import(
    `data:text/javascript,${encodeURIComponent(outputFiles[0]?.text ?? "")}`
  );
  return { ...all, ...rest };
}

/** Returns the listed games, once it has checked that the build will find their files. */
export async function importGames(site: Site): Promise<Game[]> {
  const folders = globSync("*/index.ts", { cwd: site.games }).map(dirname);
  const { games, ...modules } = await importSource<{ games?: Game[] }>(
    join(site.games, "index.ts"),
    folders.map((id) => `export * as "${id}/" from "./${id}/index.ts";`).join("\n"),
  );
  if (!Array.isArray(games)) throw new Error("src/games/index.ts must export a list called games.");
  for (const game of games) {
    const { id } = game;
    if (!/^[a-z][a-z0-9-]*$/.test(id))
      throw new Error(`The id "${id}" may have only small letters, digits and hyphens.`);
    // A browser loads a game's rules from that file, and must get the same as the server.
    const exported: Partial<Game>[] = Object.values(own<object>(modules, `${id}/`) ?? {});
    if (exported.find((one) => one?.id === id) !== game)
      throw new Error(
        `The listed game "${id}" must be the one game that src/games/${id}/index.ts exports.`,
      );
  }
  return games;
}
