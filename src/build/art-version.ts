import { createHash } from "node:crypto";
import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** Returns a hash of all source in the folders that can change how a model looks. Devices store sprites under it. */
export function artVersion(folders: string[]): string {
  const hash = createHash("sha256");
  for (const cwd of folders)
    for (const file of globSync("**/board/**/*.{ts,tsx}", { cwd }).sort())
      hash.update(readFileSync(join(cwd, file)));
  return hash.digest("hex").slice(0, 12);
}
