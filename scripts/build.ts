// Builds the client into public/assets, and the Worker and the command line into dist.

import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { type BuildOptions, build } from "esbuild";
import { artVersion } from "./art-version.ts";
import { keepChunksWhole } from "./chunks.ts";
import { interpretersBeside } from "./interpreters/modules.ts";
import { writeOpenApi } from "./openapi.ts";
import { covers } from "./pictures/covers.ts";
import { writePublicPictures } from "./pictures/public.ts";
import { writePreloads } from "./preloads.ts";
import { buildProgramWorker } from "./program-worker.ts";
import { buildServiceWorker } from "./service-worker.ts";
import { styles } from "./styles.ts";
import { textFiles } from "./text-files.ts";
import { workers } from "./workers.ts";
import "./generate.ts";
import "./interpreters/index.ts";

const root = fileURLToPath(new URL("..", import.meta.url));
const assets = join(root, "public", "assets");
const BROWSERS = ["safari16", "chrome108", "firefox121"];
const common: BuildOptions = {
  absWorkingDir: root,
  bundle: true,
  format: "esm",
  logLevel: "warning",
};
const client: BuildOptions = {
  ...common,
  outdir: assets,
  minify: true,
  target: BROWSERS,
  // Boards lie outside src/client, where esbuild would not find its JSX settings.
  tsconfig: "src/client/tsconfig.json",
};

const plugins = [
  covers,
  textFiles,
  workers(BROWSERS),
  styles(BROWSERS, join(root, "src/client/base/ui/add-styles.ts")),
];
const app: BuildOptions = {
  ...client,
  entryPoints: { main: "src/client/app/main.tsx" },
  splitting: true,
  define: {
    ART_VERSION: JSON.stringify(artVersion(root)),
    PROGRAM_WORKER_URL: JSON.stringify(await buildProgramWorker(root, client)),
  },
  loader: { ".woff2": "file", ".webp": "file" },
  publicPath: "/assets",
  chunkNames: "hashed/[name]-[hash]",
  assetNames: "hashed/[name]-[hash]",
  plugins,
};
const chunks = await keepChunksWhole(root, "src/client/app/App.tsx", app);

const [scripts] = await Promise.all([
  build({ ...app, metafile: true, plugins: [...plugins, chunks] }),
  build({ ...client, entryPoints: { main: "src/client/app/main.css" } }),
  build({
    ...common,
    entryPoints: ["src/server/index.ts"],
    outfile: "dist/worker.js",
    conditions: ["workerd"],
    external: ["cloudflare:*", "node:*"],
    plugins: [interpretersBeside],
  }),
  build({
    ...common,
    entryPoints: ["src/cli/index.ts"],
    outfile: "dist/cli.js",
    platform: "node",
    external: ["miniflare", "commander", "cli-progress"],
  }),
  writePublicPictures(),
]);

// Old chunks are deleted only now, so that a server running from this folder never lacks a current one.
const current = new Set(Object.keys(scripts.metafile.outputs).map((path) => resolve(root, path)));
for (const name of readdirSync(join(assets, "hashed"))) {
  if (!current.has(join(assets, "hashed", name))) rmSync(join(assets, "hashed", name));
}
mkdirSync(join(root, "dist"), { recursive: true });
writeFileSync(join(root, "dist", "client-meta.json"), JSON.stringify(scripts.metafile));
cpSync(fileURLToPath(new URL("media", import.meta.resolve("blockly"))), join(assets, "blockly"), {
  recursive: true,
});
writePreloads(assets, scripts.metafile);
writeOpenApi(join(assets, "openapi.json"));
execFileSync(process.execPath, [join(root, "scripts", "game-schemas.ts"), join(assets, "schemas")]);
await buildServiceWorker(root, client, scripts.metafile);
