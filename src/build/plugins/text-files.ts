// Lets the client import any file as a string, even one that esbuild would read as code:
//   import source from "text:./starter.js"
import { readFile } from "node:fs/promises";
import { relative, resolve } from "node:path";
import type { Plugin } from "esbuild";

export const textFiles: Plugin = {
  name: "text-files",
  setup({ initialOptions, onResolve, onLoad }) {
    const root = initialOptions.absWorkingDir ?? "";
    onResolve({ filter: /^text:/ }, ({ path, resolveDir }) => ({
      namespace: "text",
      path: relative(root, resolve(resolveDir, path.replace("text:", ""))),
    }));
    onLoad({ filter: /./, namespace: "text" }, async ({ path }) => ({
      contents: await readFile(resolve(root, path)),
      loader: "text",
    }));
  },
};
