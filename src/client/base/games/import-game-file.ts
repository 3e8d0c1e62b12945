/** Imports one of the files of a `games:` import, and rejects if the site has none with that path. */
export async function importGameFile<Exports>(
  files: GameFiles<Exports>,
  path: string,
): Promise<Exports> {
  const load = files[path];
  if (!load) throw new Error(`There is no src/games/${path}.`);
  return load();
}
