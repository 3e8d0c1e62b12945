import { createHash } from "node:crypto";
import { existsSync, globSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inPackage, PACKAGE, type Site } from "../site.ts";

/** These files decide how the same scene comes out. */
const DRAWING = ["src/build/pictures/*", "src/sdk/board/{renderer,solids}/*"];
const drawing = createHash("sha256");
for (const file of globSync(DRAWING, { cwd: PACKAGE }).sort())
  drawing.update(readFileSync(inPackage(file)));

/** A site that is only being developed has no `public` folder yet, and uses the package's icon. */
export function iconOf({ output }: Site): string {
  const own = join(output, "public", "icon.svg");
  return existsSync(own) ? own : inPackage("public/icon.svg");
}

/**
 * Returns a folder with the files that `make` returns by name. It is only called if no earlier build has
 * had the same `inputs`.
 */
export async function cached(
  site: Site,
  inputs: unknown,
  make: () => Promise<Record<string, Promise<Buffer>>>,
): Promise<string> {
  const key = drawing
    .copy()
    .update(readFileSync(iconOf(site)))
    .update(JSON.stringify(inputs))
    .digest("hex")
    .slice(0, 16);
  const folder = join(site.output, "dist", "pictures", key);
  if (existsSync(folder)) return folder;
  // The folder gets its name last, so that an interrupted build leaves no incomplete one.
  const unfinished = `${folder}.part`;
  mkdirSync(unfinished, { recursive: true });
  for (const [name, bytes] of Object.entries(await make()))
    writeFileSync(join(unfinished, name), await bytes);
  renameSync(unfinished, folder);
  return folder;
}
