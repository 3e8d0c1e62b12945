import { basename } from "node:path";
import type { Plugin } from "esbuild";

/** A Worker's bundle in dist imports the interpreters from dist/interpreters, as modules of their own. */
export const interpretersBeside: Plugin = {
  name: "interpreters",
  setup(build) {
    build.onResolve({ filter: /\.wasm$/ }, ({ path }) => ({
      path: `./interpreters/${basename(path)}`,
      external: true,
    }));
  },
};
