// Sorts the client's files into the groups that the service worker stores for use without a network:
// `site`, `programs` for the editor and the puzzles, `language:CODE` and `game:ID`.
import type { Metafile } from "esbuild";

/** Lists a built file and everything that it imports at once, as opposed to on demand. */
export function withImports(built: Metafile, file: string, found = new Set<string>()): Set<string> {
  if (found.has(file)) return found;
  found.add(file);
  for (const { path, kind } of built.outputs[file]?.imports ?? []) {
    if (kind !== "dynamic-import") withImports(built, path.replace(/^\//, "public/"), found);
  }
  return found;
}

/** Returns null for a part that is of no use without the server. */
function groupOf(entryPoint: string): string | null {
  const language = /\/(\w\w)\.json$/.exec(entryPoint)?.[1];
  const game = /(?:^|\/)src\/games\/([^/]+)\//.exec(entryPoint)?.[1];
  if (language) return `language:${language}`;
  if (/features\/(classroom|lessons|club)\/(?!\w+Card)|app\/status\//.test(entryPoint)) return null;
  if (/features\/editor\/|\/puzzles\/(?!map\/PuzzleCard)/.test(entryPoint)) return "programs";
  return game ? `game:${game}` : "site";
}

/** `more` has the paths that no build lists, by group. A file of `site` is in no other group. */
export function offlineGroups(
  builds: Metafile[],
  more: Record<string, string[]>,
): Record<string, string[]> {
  const groups = new Map(Object.entries(more).map(([group, paths]) => [group, new Set(paths)]));
  for (const built of builds) {
    for (const [output, { entryPoint }] of Object.entries(built.outputs)) {
      const group = entryPoint && groupOf(entryPoint);
      if (!group) continue;
      for (const file of withImports(built, output)) {
        const name = file.endsWith(".wasm") ? "programs" : group;
        groups.set(name, (groups.get(name) ?? new Set<string>()).add(file.replace(/^public/, "")));
      }
    }
  }
  const isOwn = (name: string, path: string): boolean =>
    name === "site" || !groups.get("site")?.has(path);
  return Object.fromEntries(
    Array.from(groups, ([name, paths]) => [name, [...paths].filter((path) => isOwn(name, path))]),
  );
}
