// Builds the package: its own site, the command line, and the library with its types.
import { execFile } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { promisify } from "node:util";
import { type BuildOptions, build } from "esbuild";
import { buildSite } from "../src/build/build-site.ts";
import { inPackage, PACKAGE, siteIn } from "../src/build/site.ts";
import "./generate.ts";
import "./interpreters/index.ts";

const { dependencies } = JSON.parse(readFileSync(inPackage("package.json"), "utf8"));
const forNode: BuildOptions = {
  absWorkingDir: PACKAGE,
  bundle: true,
  format: "esm",
  logLevel: "warning",
  platform: "node",
  external: Object.keys(dependencies),
};

rmSync(inPackage("dist/library"), { recursive: true, force: true });
await Promise.all([
  buildSite(siteIn(PACKAGE)),
  build({
    ...forNode,
    entryPoints: ["src/cli/index.ts"],
    outfile: "dist/cli.js",
    // The other packages are bundled, so that a command starts quickly.
    external: ["miniflare", "commander", "cli-progress", "jsonc-parser"],
  }),
  build({ ...forNode, entryPoints: ["src/build/index.ts"], outfile: "dist/build.js" }),
  build({
    ...forNode,
    entryPoints: ["game", "client", "testing"].map((name) => `src/library/${name}.ts`),
    outdir: "dist/library",
    splitting: true,
  }),
  promisify(execFile)(
    process.execPath,
    [inPackage("node_modules/typescript/bin/tsc"), "--project", "src/library/tsconfig.types.json"],
    { cwd: PACKAGE },
  ),
]);
