import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type BuildOptions, build, type Metafile } from "esbuild";
import { inPackage } from "./site.ts";

/** Lists a built file and everything that it imports at once, as opposed to on demand. */
export function withImports(built: Metafile, file: string, found = new Set<string>()): Set<string> {
  if (found.has(file)) return found;
  found.add(file);
  for (const { path, kind } of built.outputs[file]?.imports ?? []) {
    if (kind !== "dynamic-import") withImports(built, path.replace(/^\//, "public/"), found);
  }
  return found;
}

/** The service worker's text changes whenever the client does, which is what makes browsers install it anew. */
export async function buildServiceWorker(
  root: string,
  options: BuildOptions,
  client: Metafile,
): Promise<void> {
  const files = [
    "public/index.html",
    "public/icon.svg",
    "public/assets/main.css",
    ...withImports(client, "public/assets/main.js"),
  ];
  const release = createHash("sha256");
  for (const file of files) release.update(readFileSync(join(root, file)));
  const shell = files.map((file) => file.replace(/^public|index\.html$/g, ""));
  await build({
    ...options,
    entryPoints: { sw: inPackage("src/client/app/service-worker/index.ts") },
    outdir: join(root, "public"),
    format: "iife",
    define: {
      RELEASE: JSON.stringify(release.digest("hex").slice(0, 16)),
      SHELL: JSON.stringify(shell),
    },
  });
}
