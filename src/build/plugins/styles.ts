// `import "./board.css"` in code that loads on demand: the rules travel inside that code's chunk and
// are added when it runs. esbuild alone would put every board's rules into the shell's stylesheet.
import { readFile } from "node:fs/promises";
import { type Plugin, transform } from "esbuild";

export function styles(target: string[], runtime: string): Plugin {
  return {
    name: "styles",
    setup(build) {
      build.onLoad({ filter: /\.css$/ }, async ({ path }) => {
        const { code } = await transform(await readFile(path), {
          loader: "css",
          minify: true,
          target,
        });
        const contents = `import { addStyles } from ${JSON.stringify(runtime)}; addStyles(${JSON.stringify(code)});`;
        return { contents, loader: "js" };
      });
    },
  };
}
