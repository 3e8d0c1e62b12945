import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** Returns a hash of all source that can change how a model looks. Devices store sprites under it. */
export function artVersion(root: string): string {
  const hash = createHash("sha256");
  const files = readdirSync(join(root, "src"), { recursive: true, encoding: "utf8" });
  for (const file of files.filter((path) => /\bboard\b.*\.ts$/.test(path)).sort())
    hash.update(readFileSync(join(root, "src", file)));
  return hash.digest("hex").slice(0, 12);
}
