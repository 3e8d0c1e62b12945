// Builds the web worker that checks and runs programs. Its files have a folder of their own, because
// public/_headers lets only that folder compile WebAssembly.
import { readdirSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { type BuildOptions, build } from "esbuild";
import { inPackage } from "./site.ts";

const ENTRY = "src/client/features/editor/worker/main.ts";
const PATH = "/assets/programs";

/** Returns the worker's address. `options` are the client's. */
export async function buildProgramWorker(root: string, options: BuildOptions): Promise<string> {
  const outdir = join(root, "public", PATH);
  const { metafile } = await build({
    ...options,
    entryPoints: [inPackage(ENTRY)],
    outdir,
    splitting: true,
    metafile: true,
    loader: { ".wasm": "file" },
    publicPath: PATH,
    entryNames: "[name]-[hash]",
  });
  const files = Object.keys(metafile.outputs);
  const current = files.map((file) => basename(file));
  for (const name of readdirSync(outdir)) if (!current.includes(name)) rmSync(join(outdir, name));
  const entry = files.find((file) => metafile.outputs[file]?.entryPoint?.endsWith(ENTRY));
  return `${PATH}/${basename(entry ?? "")}`;
}
