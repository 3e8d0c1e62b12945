// Lists the files that a match's page needs. The Worker names them in the page, so a phone fetches them all
// at once and does not discover them one round trip after another.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Metafile } from "esbuild";
import { withImports } from "./offline-files.ts";

/** Copies a file of `assets` to where browsers keep it without asking whether it has changed. */
function hashedCopy(assets: string, name: string): string {
  const contents = readFileSync(join(assets, name));
  const copy = `hashed/${createHash("sha256").update(contents).digest("hex").slice(0, 12)}-${name}`;
  writeFileSync(join(assets, copy), contents);
  return `/assets/${copy}`;
}

export function writePreloads(assets: string, client: Metafile): void {
  const shell = withImports(client, "public/assets/main.js");
  const boards = Object.entries(client.outputs).flatMap(([output, { entryPoint = "" }]) => {
    const game = /(?:^|\/)src\/games\/([^/]+)\/board\/index\.tsx?$/.exec(entryPoint)?.[1];
    const scripts = [...withImports(client, output, new Set(shell))].filter((path) =>
      /hashed.*\.js$/.test(path),
    );
    return game ? [[game, scripts.map((path) => path.replace(/^public/, ""))]] : [];
  });
  const preloads = {
    script: hashedCopy(assets, "main.js"),
    styles: hashedCopy(assets, "main.css"),
    boards: Object.fromEntries(boards),
  };
  writeFileSync(join(assets, "preloads.json"), JSON.stringify(preloads));
}
