// Some modules behind `matchstick/board` start work when they load, such as the sprites' web worker. This
// leaves out every module from which a game imports nothing.
import { join } from "node:path";
import type { Plugin } from "esbuild";

const ENTRY = /[\\/]src[\\/]library[\\/](board|game)\.ts$/;

export const onlyUsedExports: Plugin = {
  name: "only-used-exports",
  setup({ onResolve }) {
    onResolve({ filter: /^\.\.\/sdk\// }, ({ path, importer, resolveDir }) =>
      ENTRY.test(importer) ? { path: join(resolveDir, path), sideEffects: false } : null,
    );
  },
};
