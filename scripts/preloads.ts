// Lists the scripts that a match's page needs, by game. The Worker names them in the page, so a phone
// fetches them all at once and does not discover them one round trip after another.
import { writeFileSync } from "node:fs";
import type { Metafile } from "esbuild";
import { withImports } from "./service-worker.ts";

export function writePreloads(file: string, client: Metafile): void {
  const shell = withImports(client, "public/assets/main.js");
  const boards = Object.entries(client.outputs).flatMap(([output, { entryPoint = "" }]) => {
    const game = /^src\/games\/([^/]+)\/board\/index\.tsx?$/.exec(entryPoint)?.[1];
    const scripts = [...withImports(client, output, new Set(shell))].filter((path) =>
      /hashed.*\.js$/.test(path),
    );
    return game ? [[game, scripts.map((path) => path.replace(/^public/, ""))]] : [];
  });
  writeFileSync(file, JSON.stringify(Object.fromEntries(boards)));
}
