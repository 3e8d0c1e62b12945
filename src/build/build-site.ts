// Builds a site's client into public/assets, and its Worker into dist.
import { cpSync, existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build, type Metafile } from "esbuild";
import { buildEngineWorkers } from "./engine-workers.ts";
import { writeGameSchemas } from "./game-schemas.ts";
import { importGames } from "./import-source.ts";
import { offlineGroups } from "./offline-files.ts";
import { writeOpenApi } from "./openapi.ts";
import { browserOptions, pageOptions } from "./options.ts";
import { writePublicPictures } from "./pictures/public.ts";
import { keepChunksWhole } from "./plugins/chunks.ts";
import { interpretersBeside } from "./plugins/interpreters.ts";
import { writePreloads } from "./preloads.ts";
import { buildServiceWorker } from "./service-worker.ts";
import { inPackage, type Site } from "./site.ts";

/** A project starts from the package's fixed files. Those in its own `public` replace them. */
function copyFixedFiles({ games, output }: Site): void {
  const own = join(games, "..", "..", "public");
  const filter = (path: string): boolean => !["assets", "sw.js"].includes(basename(path));
  cpSync(inPackage("public"), join(output, "public"), { recursive: true, filter });
  cpSync(inPackage("dist/interpreters"), join(output, "dist", "interpreters"), { recursive: true });
  if (existsSync(own)) cpSync(own, join(output, "public"), { recursive: true });
}

async function buildClient(
  site: Site,
  outdir: string,
): Promise<[client: Metafile, workers: Metafile]> {
  const browser = browserOptions(site);
  const workers = await buildEngineWorkers(site.output, browser);
  const page = {
    ...pageOptions(site, workers.define),
    entryPoints: { main: inPackage("src/client/app/main.tsx") },
    outdir,
  };
  const chunks = await keepChunksWhole(site.output, inPackage("src/client/app/App.tsx"), page);
  const [{ metafile }] = await Promise.all([
    build({ ...page, metafile: true, plugins: [...(page.plugins ?? []), chunks] }),
    build({ ...browser, outdir, entryPoints: { main: inPackage("src/client/app/main.css") } }),
  ]);
  const current = new Set(Object.keys(metafile.outputs).map((path) => resolve(site.output, path)));
  for (const name of readdirSync(join(outdir, "hashed")))
    if (!current.has(join(outdir, "hashed", name))) rmSync(join(outdir, "hashed", name));
  return [metafile, workers.metafile];
}

export async function buildSite(site: Site): Promise<void> {
  const { output } = site;
  const assets = join(output, "public", "assets");
  mkdirSync(join(output, "dist"), { recursive: true });
  if (join(output, "public") !== inPackage("public")) copyFixedFiles(site);
  const games = await importGames(site);
  const [[client, workers]] = await Promise.all([
    buildClient(site, assets),
    build({
      absWorkingDir: output,
      entryPoints: [site.worker],
      outfile: "dist/worker.js",
      bundle: true,
      format: "esm",
      logLevel: "warning",
      conditions: ["source", "workerd"],
      external: ["cloudflare:*", "node:*"],
      plugins: [interpretersBeside],
    }),
    writePublicPictures(site, games),
  ]);
  writeFileSync(join(output, "dist", "client-meta.json"), JSON.stringify(client));
  const blocklyMedia = fileURLToPath(new URL("media", import.meta.resolve("blockly")));
  cpSync(blocklyMedia, join(assets, "blockly"), { recursive: true });
  writePreloads(assets, client);
  writeOpenApi(join(assets, "openapi.json"));
  writeGameSchemas(games, join(assets, "schemas"));
  const groups = offlineGroups([client, workers], {
    site: ["/api/games"],
    programs: [
      ...readdirSync(blocklyMedia).map((name) => `/assets/blockly/${name}`),
      ...games.flatMap(({ id }) => [`/api/games/${id}/messages`, `/api/games/${id}/view`]),
    ],
    ...Object.fromEntries(games.map(({ id }) => [`game:${id}`, [`/api/games/${id}/messages`]])),
  });
  await buildServiceWorker(output, browserOptions(site), client, groups);
}
