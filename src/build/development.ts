// Serves the development panel from memory, and builds it again whenever a source file is saved.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { build, context, type Plugin } from "esbuild";
import { importGames } from "./import-source.ts";
import { browserOptions, pageOptions } from "./options.ts";
import { inPackage, type Site } from "./site.ts";

const PANEL = "src/client/development";

/** The page's own stylesheet is the site's, which the build of scripts would turn into a script. */
async function siteStyles(site: Site): Promise<Plugin> {
  const { outputFiles } = await build({
    ...browserOptions(site),
    entryPoints: [inPackage("src/client/app/main.css")],
    write: false,
  });
  const contents = outputFiles[0]?.text;
  return {
    name: "site-styles",
    setup({ onLoad }) {
      onLoad({ filter: /app[\\/]main\.css$/ }, () => ({ contents, loader: "copy" }));
    },
  };
}

/** Returns the panel's address. It shows every secret of a match, so only this computer can reach it. */
export async function serveDevelopment(site: Site, port: number): Promise<string> {
  mkdirSync(site.output, { recursive: true });
  await importGames(site);
  const page = pageOptions(site);
  const builder = await context({
    ...page,
    entryPoints: {
      index: inPackage(`${PANEL}/index.html`),
      panel: inPackage(`${PANEL}/main.tsx`),
      site: inPackage("src/client/app/main.css"),
    },
    outdir: join(site.output, "development"),
    write: false,
    minify: false,
    sourcemap: true,
    publicPath: "/",
    loader: { ...page.loader, ".html": "copy" },
    plugins: [await siteStyles(site), ...(page.plugins ?? [])],
  });
  await builder.watch();
  const served = await builder.serve({ host: "127.0.0.1", port });
  return `http://127.0.0.1:${served.port}`;
}
