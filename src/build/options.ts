// The options for esbuild that several builds share.
import type { BuildOptions } from "esbuild";
import { artVersion } from "./art-version.ts";
import { covers } from "./pictures/covers.ts";
import { gameFiles } from "./plugins/game-files.ts";
import { onlyUsedExports } from "./plugins/only-used-exports.ts";
import { styles } from "./plugins/styles.ts";
import { textFiles } from "./plugins/text-files.ts";
import { workers } from "./plugins/workers.ts";
import { inPackage, type Site } from "./site.ts";

const BROWSERS = ["safari16", "chrome108", "firefox121"];
/** Importing a file with one of these endings gives its address. */
const MEDIA = ["woff2", "png", "jpg", "webp", "gif", "svg", "mp3", "m4a", "ogg", "wav"];

/** With the condition `source`, a game and the site share one copy of the sdk. */
export function browserOptions(site: Site): BuildOptions {
  return {
    absWorkingDir: site.output,
    bundle: true,
    format: "esm",
    logLevel: "warning",
    minify: true,
    target: BROWSERS,
    conditions: ["source", "module"],
    jsx: "automatic",
    jsxImportSource: "preact",
    tsconfigRaw: { compilerOptions: { target: "ES2022", verbatimModuleSyntax: true } },
    plugins: [gameFiles(site.games), onlyUsedExports],
  };
}

/** These are for a page that shows boards. */
export function pageOptions(site: Site, define: Record<string, string> = {}): BuildOptions {
  const browser = browserOptions(site);
  return {
    ...browser,
    splitting: true,
    define: {
      ART_VERSION: JSON.stringify(artVersion([inPackage("src/sdk"), site.games])),
      ...define,
    },
    loader: Object.fromEntries(MEDIA.map((ending) => [`.${ending}`, "file"])),
    publicPath: "/assets",
    chunkNames: "hashed/[name]-[hash]",
    assetNames: "hashed/[name]-[hash]",
    plugins: [
      ...(browser.plugins ?? []),
      covers(site),
      textFiles,
      workers(BROWSERS),
      styles(BROWSERS, inPackage("src/client/base/ui/add-styles.ts")),
    ],
  };
}
