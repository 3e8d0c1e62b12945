// esbuild makes a chunk for each set of entry points that shares some code, which would cut the shell
// into dozens of files that compress badly. If every part that loads on demand imports the whole shell,
// they all share all of it, and it stays one file.
import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { type BuildOptions, build, type Plugin } from "esbuild";

/** `options` are the client's. A first build, which writes nothing, finds the parts. */
export async function keepShellWhole(
  root: string,
  shell: string,
  options: BuildOptions,
): Promise<Plugin> {
  const { metafile } = await build({ ...options, minify: false, write: false, metafile: true });
  const parts = new Set(
    Object.values(metafile.outputs).flatMap(({ entryPoint }) =>
      entryPoint ? resolve(root, entryPoint) : [],
    ),
  );
  const line = `\nimport ${JSON.stringify(resolve(root, shell))};`;
  return {
    name: "shell",
    setup({ onLoad }) {
      onLoad({ filter: /\.tsx?$/ }, async ({ path }) =>
        parts.has(path)
          ? { contents: (await readFile(path, "utf8")) + line, loader: "default" }
          : null,
      );
    },
  };
}
