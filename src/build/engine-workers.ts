// Builds the web workers that run the engine: one for programs, and one for offline matches. Their files have
// a folder of their own, because public/_headers lets only that folder compile WebAssembly.
import { readdirSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { type BuildOptions, build, type Metafile } from "esbuild";
import { inPackage } from "./site.ts";

/** The key is the constant that holds a worker's address in the client. */
const ENTRIES = {
  PROGRAM_WORKER_URL: "src/client/features/editor/worker/main.ts",
  OFFLINE_WORKER_URL: "src/client/offline-worker/main.ts",
};
const PATH = "/assets/programs";

/** `options` are the client's. */
export async function buildEngineWorkers(
  root: string,
  options: BuildOptions,
): Promise<{ metafile: Metafile; define: Record<string, string> }> {
  const outdir = join(root, "public", PATH);
  const { metafile } = await build({
    ...options,
    entryPoints: {
      programs: inPackage(ENTRIES.PROGRAM_WORKER_URL),
      offline: inPackage(ENTRIES.OFFLINE_WORKER_URL),
    },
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
  const define = Object.entries(ENTRIES).map(([constant, entry]) => {
    const built = files.find((file) => metafile.outputs[file]?.entryPoint?.endsWith(entry));
    return [constant, JSON.stringify(`${PATH}/${basename(built ?? "")}`)];
  });
  return { metafile, define: Object.fromEntries(define) };
}
