// Lets the client import the address of a web worker's script, which is bundled on its own:
//   import url from "worker-url:./worker.ts"
import { basename, resolve } from "node:path";
import { build, type Plugin } from "esbuild";

export function workers(target: string[]): Plugin {
  return {
    name: "workers",
    setup({ initialOptions, onResolve, onLoad }) {
      onResolve({ filter: /^worker-url:/ }, ({ path, resolveDir }) => {
        const source = resolve(resolveDir, path.replace("worker-url:", ""));
        return {
          namespace: "worker-url",
          path: `${basename(source, ".ts")}.js`,
          pluginData: source,
        };
      });
      onLoad({ filter: /./, namespace: "worker-url" }, async ({ pluginData }) => {
        const built = await build({
          entryPoints: [pluginData],
          bundle: true,
          minify: true,
          target,
          define: initialOptions.define,
          write: false,
        });
        return { contents: built.outputFiles[0]?.contents, loader: "file" };
      });
    },
  };
}
