// esbuild makes a chunk for each set of entry points that shares some code. That would cut the client into
// dozens of small files, which compress badly and each cost a slow phone time. A group of modules stays one
// file if every part that uses any of it imports all of it, so the build adds those imports.
import { readFile } from "node:fs/promises";
import { relative, resolve, sep } from "node:path";
import { type BuildOptions, build, type Metafile, type Plugin } from "esbuild";

const BOARD = /(^|\/)src\/games\/[^/]+\/board\/index\.tsx?$/;
/** A module of the sdk belongs to the kit if at least this many boards use it. */
const KIT_USERS = 3;

/** Lists a module and all that it imports statically. */
function modulesOf({ inputs }: Metafile, entry: string): Set<string> {
  const found = new Set([entry]);
  for (const module of found)
    for (const { kind, path } of inputs[module]?.imports ?? [])
      if (kind === "import-statement") found.add(path);
  return found;
}

/** Returns the modules that a part must import: the shell, and where they apply the kit and its game's board. */
function addedImports(metafile: Metafile, shell: string, parts: string[]): Map<string, string[]> {
  const inShell = modulesOf(metafile, shell);
  const boards = new Map(
    parts.filter((part) => BOARD.test(part)).map((board) => [board, modulesOf(metafile, board)]),
  );
  const bundled = Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs));
  const kit = Object.keys(metafile.inputs).filter(
    (module) =>
      /(^|\/)src\/sdk\/.*\.tsx?$/.test(module) &&
      bundled.includes(module) &&
      !inShell.has(module) &&
      [...boards.values()].filter((used) => used.has(module)).length >= KIT_USERS,
  );
  const importsOf = (part: string): string[] => {
    const game = part.replace(/(src\/games\/[^/]+).*/, "$1");
    // A part that its board imports is left out, because the two would import each other.
    const ownBoard = [...boards].flatMap(([board, used]) =>
      board.startsWith(`${game}/`) && !used.has(part) ? board : [],
    );
    const used = modulesOf(metafile, part);
    const usesKit = ownBoard.length > 0 || kit.some((module) => used.has(module));
    return [shell, ...(usesKit ? kit : []), ...ownBoard];
  };
  return new Map(parts.map((part) => [part, importsOf(part)]));
}

/** `options` are the client's. A first build, which writes nothing, finds the parts that load on demand. */
export async function keepChunksWhole(
  root: string,
  shell: string,
  options: BuildOptions,
): Promise<Plugin> {
  const { metafile } = await build({ ...options, minify: false, write: false, metafile: true });
  const parts = Object.values(metafile.outputs).flatMap(({ entryPoint }) => entryPoint ?? []);
  const added = new Map(
    [...addedImports(metafile, relative(root, shell).replaceAll(sep, "/"), parts)].map(
      ([part, modules]) => [
        resolve(root, part),
        modules.map((module) => `\nimport ${JSON.stringify(resolve(root, module))};`).join(""),
      ],
    ),
  );
  return {
    name: "chunks",
    setup({ onLoad }) {
      onLoad({ filter: /\.tsx?$/ }, async ({ path }) => {
        const imports = added.get(path);
        return imports
          ? { contents: (await readFile(path, "utf8")) + imports, loader: "default" }
          : null;
      });
    },
  };
}
