// Serves the development panel from memory, and builds it again whenever a source file is saved.
import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { join, relative, sep } from "node:path";
import { unescape as unescapePath } from "node:querystring";
import { build, context, formatMessages, type Plugin } from "esbuild";
import { getMimeType } from "hono/utils/mime";
import { importGames } from "./import-source.ts";
import { browserOptions, pageOptions } from "./options.ts";
import { inPackage, type Site } from "./site.ts";

const PANEL = "src/client/development";

/** The page's own stylesheet is the site's, which the build of scripts would turn into a script. */
async function siteStyles(site: Site): Promise<Plugin> {
  const { outputFiles } = await build({
    ...browserOptions(site),
    absWorkingDir: process.cwd(),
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
  await importGames(site);
  const outdir = join(site.output, "development");
  const listeners = new Set<ServerResponse>();
  // A failed build leaves the files of the last good one, so that the panel can show its errors.
  let files = new Map<string, Uint8Array>();
  let latest = { build: "", errors: "" };
  const tell = (listener: ServerResponse): boolean =>
    listener.write(`data: ${JSON.stringify(latest)}\n\n`);
  const publish: Plugin = {
    name: "publish",
    setup({ onEnd }) {
      onEnd(async ({ errors, outputFiles = [] }) => {
        const text = (await formatMessages(errors, { kind: "error" })).join("");
        const pathOf = (path: string): string => `/${relative(outdir, path).replaceAll(sep, "/")}`;
        if (!text)
          files = new Map(outputFiles.map(({ path, contents }) => [pathOf(path), contents]));
        const build = text ? latest.build : outputFiles.map(({ hash }) => hash).join("");
        latest = { build, errors: text };
        for (const listener of listeners) tell(listener);
      });
    },
  };

  const page = pageOptions(site);
  const builder = await context({
    ...page,
    absWorkingDir: process.cwd(),
    entryPoints: {
      index: inPackage(`${PANEL}/index.html`),
      panel: inPackage(`${PANEL}/main.tsx`),
      site: inPackage("src/client/app/main.css"),
    },
    outdir,
    write: false,
    minify: false,
    sourcemap: true,
    publicPath: "/",
    loader: { ...page.loader, ".html": "copy" },
    plugins: [await siteStyles(site), ...(page.plugins ?? []), publish],
  });
  const server = createServer(({ url = "/", headers }, response) => {
    const path = url === "/" ? "/index.html" : unescapePath(url);
    const file = files.get(path);
    // Another site must not read the game's source by pointing a name of its own at this computer.
    if (!/^(127\.0\.0\.1|localhost):/.test(headers.host ?? "")) response.writeHead(403).end();
    else if (path === "/builds") {
      tell(response.writeHead(200, { "Content-Type": "text/event-stream" }));
      listeners.add(response.on("close", () => listeners.delete(response)));
    } else if (file) response.writeHead(200, { "Content-Type": getMimeType(path) ?? "" }).end(file);
    else response.writeHead(404).end(latest.errors);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  await builder.rebuild();
  await builder.watch();
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}
