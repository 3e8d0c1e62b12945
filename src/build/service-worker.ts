import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type BuildOptions, build, type Metafile } from "esbuild";
import { withImports } from "./offline-files.ts";
import { inPackage } from "./site.ts";

/** The service worker's text changes whenever the client does, which is what makes browsers install it anew. */
export async function buildServiceWorker(
  root: string,
  options: BuildOptions,
  client: Metafile,
  groups: Record<string, string[]>,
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
      GROUPS: JSON.stringify(groups),
      SHELL: JSON.stringify(shell),
    },
  });
}
