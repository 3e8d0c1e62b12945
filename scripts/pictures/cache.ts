import { createHash } from "node:crypto";
import { existsSync, globSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** These files decide how the same scene comes out. */
const DRAWING = ["scripts/pictures/*", "src/sdk/board/{renderer,solids}/*", "public/icon.svg"];
const drawing = createHash("sha256");
for (const file of globSync(DRAWING, { cwd: root }).sort())
  drawing.update(readFileSync(join(root, file)));

/**
 * Returns a folder with the files that `make` returns by name. It is only called if no earlier build has
 * had the same `inputs`.
 */
export async function cached(
  inputs: unknown,
  make: () => Promise<Record<string, Promise<Buffer>>>,
): Promise<string> {
  const key = drawing.copy().update(JSON.stringify(inputs)).digest("hex").slice(0, 16);
  const folder = join(root, "dist", "pictures", key);
  if (existsSync(folder)) return folder;
  // The folder gets its name last, so that an interrupted build leaves no incomplete one.
  const unfinished = `${folder}.part`;
  mkdirSync(unfinished, { recursive: true });
  for (const [name, bytes] of Object.entries(await make()))
    writeFileSync(join(unfinished, name), await bytes);
  renameSync(unfinished, folder);
  return folder;
}
